//! The game.

use crate::cell::{BOARD, COLUMNS, Cell, ROWS};
use breakout_framework::*;

const TICKS_PER_MOVE: u64 = 8;
const FOOD_POINTS: u32 = 10; //= {{ food_points }}

/// The whole game.
#[derive(Debug, Default)]
pub struct Snake {
    /// The head comes first.
    segments: Vec<Cell>,
    direction: Cell,
    food: Cell,
    score: u32,
    is_dead: bool,
}

impl Snake {
    fn place_food(&mut self, frame: &mut BreakoutFrame) {
        // Put the food on a random cell that the snake is not on.
        // BEGIN SOLUTION step 1: place the food
        let free_cells: Vec<Cell> = (0..COLUMNS)
            .flat_map(|x| (0..ROWS).map(move |y| Cell::new(x, y)))
            .filter(|cell| !self.segments.contains(cell))
            .collect();
        if !free_cells.is_empty() {
            self.food = free_cells[frame.random_index(free_cells.len())];
        }
        // END SOLUTION
    }

    // BEGIN SOLUTION
    fn is_fatal(&self, head: Cell) -> bool {
        let is_on_board = (0..COLUMNS).contains(&head.x) && (0..ROWS).contains(&head.y);
        // The tip of the tail moves on, so its cell is safe.
        !is_on_board || self.segments[..self.segments.len() - 1].contains(&head)
    }
    // END SOLUTION
}

impl BreakoutMvc for Snake {
    fn settings(&self) -> Settings {
        Settings::new("Snake", BOARD.right() as u32, BOARD.bottom() as u32).with_tick_rate(60)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        // Make three segments in a row, heading right. Then place the food.
        // BEGIN SOLUTION step 1: make the snake
        self.segments = vec![Cell::new(5, 7), Cell::new(4, 7), Cell::new(3, 7)];
        self.direction = Cell::new(1, 0);
        self.place_food(frame);
        // END SOLUTION
    }

    fn paint(&self, g: &mut Graphics2D) {
        // Paint the board, the food and every segment. From step 5 on, paint the score too.
        // BEGIN SOLUTION step 2: paint
        g.set_color(Color::DARK_GRAY);
        g.fill(&BOARD);
        g.draw_string(&format!("Score: {}", self.score), 10.0, 26.0);
        g.set_color(Color::RED);
        g.fill(&self.food.bounds().grown(-5.0));
        g.set_color(Color::GREEN);
        for segment in &self.segments {
            g.fill(&segment.bounds().grown(-1.0));
        }
        // END SOLUTION
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        // On some ticks, add a new head and remove the tail. Steps 5 and 6 add eating and dying.
        // BEGIN SOLUTION step 3: move the snake
        if self.is_dead || !frame.ticks().is_multiple_of(TICKS_PER_MOVE) {
            return;
        }
        let head = self.segments[0].plus(self.direction);
        if self.is_fatal(head) {
            self.is_dead = true;
            return;
        }
        self.segments.insert(0, head);
        if head == self.food {
            self.score += FOOD_POINTS;
            self.place_food(frame);
        } else {
            self.segments.pop();
        }
        // END SOLUTION
    }

    fn key_pressed(&mut self, key: Key, _frame: &mut BreakoutFrame) {
        // Set the direction, unless that leads into the neck.
        // BEGIN SOLUTION step 4: steer
        let direction = match key {
            Key::Left => Cell::new(-1, 0),
            Key::Right => Cell::new(1, 0),
            Key::Up => Cell::new(0, -1),
            Key::Down => Cell::new(0, 1),
            _ => return,
        };
        if self.segments[0].plus(direction) != self.segments[1] {
            self.direction = direction;
        }
        // END SOLUTION
    }

    fn is_game_over(&self) -> bool {
        self.is_dead
    }

    // The checks see your game through these two methods. Keep them true when you change a field.
    fn inspect(&self, state: &mut GameState) {
        state.add_entity("board", BOARD, Color::DARK_GRAY);
        for segment in &self.segments {
            state.add_entity("snake", segment.bounds(), Color::GREEN);
        }
        state.add_entity("food", self.food.bounds(), Color::RED);
        state.set_value("score", self.score as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let target = Cell::from_corner(edit.x, edit.y);
        if edit.kind == "food" {
            self.food = target;
        } else if let Some(&head) = self.segments.first() {
            let offset = Cell::new(target.x - head.x, target.y - head.y);
            for segment in &mut self.segments {
                *segment = segment.plus(offset);
            }
        }
    }
}
