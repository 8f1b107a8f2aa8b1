//! A run of Snake, in cells and moves instead of pixels and ticks.

use breakout_framework::{Key, Rectangle2D};
use breakout_harness::{Examiner, Objection, Run, Snapshot, Vector, Verdict};

/// A column and a row.
pub type Cell = [i32; 2];

pub struct Game<'a> {
    pub run: Run<'a>,
    /// The numbers of columns and rows.
    pub size: Cell,
    first_cell: Rectangle2D,
}

/// The cell next to `cell` in the direction of `key`.
pub fn get_neighbor([x, y]: Cell, key: Key) -> Cell {
    match key {
        Key::Left => [x - 1, y],
        Key::Up => [x, y - 1],
        Key::Down => [x, y + 1],
        _ => [x + 1, y],
    }
}

impl<'a> Game<'a> {
    pub fn start(examiner: &'a mut Examiner) -> Result<Game<'a>, Objection> {
        let run = examiner.start()?;
        let board = run.now().require_entity("board")?.bounds;
        let Some(head) = run.now().entity("snake") else {
            let evidence = run.now().fail("There is a snake.", "It has no segments.");
            return Err(evidence.into());
        };
        let side = head.bounds.width;
        Ok(Game {
            run,
            size: [board.width, board.height].map(|length| (length / side).round() as i32),
            first_cell: Rectangle2D::new(board.x, board.y, side, side),
        })
    }

    /// Starts a game with the head in the middle, so that no wall is near.
    pub fn start_in_middle(examiner: &'a mut Examiner) -> Result<Game<'a>, Objection> {
        let mut game = Game::start(examiner)?;
        game.place("snake", game.size.map(|count| count / 2))?;
        Ok(game)
    }

    pub fn get_bounds(&self, cell: Cell) -> Rectangle2D {
        let [dx, dy] = cell.map(|index| f64::from(index) * self.first_cell.width);
        self.first_cell.moved(dx, dy)
    }

    pub fn list_cells(&self, kind: &'static str) -> Vec<Cell> {
        let Rectangle2D { x, y, width, .. } = self.first_cell;
        let entities = self.run.now().entities(kind);
        let offsets = entities.map(|it| [it.bounds.x - x, it.bounds.y - y]);
        Vec::from_iter(offsets.map(|pair| pair.map(|it| (it / width).round() as i32)))
    }

    /// A snake that has vanished has its head off the board.
    pub fn get_head(&self) -> Cell {
        *self.list_cells("snake").first().unwrap_or(&[-9, -9])
    }

    pub fn is_on_board(&self, [x, y]: Cell) -> bool {
        (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y)
    }

    /// Moves the food, or the head with the rest of the snake, and has the game paint.
    pub fn place(&mut self, kind: &'static str, cell: Cell) -> Result<Snapshot, Objection> {
        let entity = self.run.now().require_entity(kind)?;
        let center = self.get_bounds(cell).center().into();
        self.run.place(&entity, center, Vector::ZERO)?;
        self.run.look()
    }

    /// Holds `key` until the next move, or the end of the game, or a timeout. The food is in the
    /// cell that `key` leads to if `is_fed`, and otherwise in a corner.
    pub fn advance(&mut self, key: Key, is_fed: bool) -> Verdict {
        self.place_food(is_fed.then_some(get_neighbor(self.get_head(), key)))?;
        self.run.press(key);
        self.wait_for_move()?;
        self.run.release(key);
        Ok(())
    }

    pub fn place_food(&mut self, cell: Option<Cell>) -> Verdict {
        self.place("food", cell.unwrap_or([0, 0])).map(drop)
    }

    pub fn wait_for_move(&mut self) -> Verdict {
        let (head, was_over) = (self.run.now().entity("snake"), self.run.now().is_over());
        self.run.wait_until(self.run.ticks_in(1.0), |now| {
            let has_moved = now.entity("snake").map(|it| it.bounds) != head.map(|it| it.bounds);
            has_moved || now.is_over() != was_over
        })?;
        Ok(())
    }

    /// Like `advance`, and fails unless the head goes that way.
    pub fn steer(&mut self, key: Key, is_fed: bool) -> Verdict {
        let target = get_neighbor(self.get_head(), key);
        self.advance(key, is_fed)?;
        let happened = format!("With {key:?} held, it did not reach the cell {target:?}.");
        let expected = "The head moves one cell in the direction of the key.";
        self.require(self.get_head() == target, expected, happened)
    }

    /// Fails unless `holds`, with a picture in which the head is ringed.
    pub fn require(&self, holds: bool, expected: &str, happened: impl Into<String>) -> Verdict {
        if holds {
            return Ok(());
        }
        let head = self.get_bounds(self.get_head());
        let evidence = self.run.now().fail(expected, happened);
        Err(evidence.mark(head, "head").into())
    }

    pub fn require_free_food(&self) -> Verdict {
        self.run.now().require_entity("food")?;
        let food = self.list_cells("food")[0];
        let is_free = self.is_on_board(food) && !self.list_cells("snake").contains(&food);
        let expected = "The food is on the board, and not on the snake.";
        self.require(is_free, expected, format!("It is on the cell {food:?}."))
    }
}
