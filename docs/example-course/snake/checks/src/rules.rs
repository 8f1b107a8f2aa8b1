//! A check for each rule.

use crate::game::{Game, get_neighbor};
use breakout_framework::Key::{Down, Left, Right, Up};
use breakout_harness::drawing::{Difference, parse_numbers, read_visible_text};
use breakout_harness::{Check, Examiner, Verdict};

const FOOD_POINTS: i64 = 10; //= {{ food_points }}

pub const START: Check = Check::new("start", "The game starts as described", check_start);
pub const DRAWN: Check = Check::new("drawn", "Each part shows", check_drawn).requires(&[START]);
pub const MOVES: Check = Check::new("moves", "It moves right", check_moves).requires(&[START]);
pub const STEERING: Check = Check::new("steering", "It turns", check_turns).requires(&[MOVES]);
pub const REVERSING: Check = Check::new(
    "reversing",
    "It ignores a key for its neck",
    check_reversing,
)
.requires(&[STEERING]);
pub const GROWTH: Check = Check::new("growth", "It grows", check_growth).requires(&[MOVES]);
pub const SCORE: Check = Check::new("score", "The score shows", check_score).requires(&[GROWTH]);
pub const FOOD: Check = Check::new("food", "The food moves on", check_food).requires(&[GROWTH]);
pub const WALLS: Check = Check::new("walls", "Each wall kills", check_walls).requires(&[STEERING]);
pub const TAIL: Check =
    Check::new("tail", "The body kills", check_tail).requires(&[STEERING, GROWTH]);

fn check_start(examiner: &mut Examiner) -> Verdict {
    let game = Game::start(examiner)?;
    let (snake, [x, y], now) = (game.list_cells("snake"), game.get_head(), game.run.now());
    let is_row = snake == [[x, y], [x - 1, y], [x - 2, y]];
    let has_room = game.is_on_board([x - 2, y]) && game.is_on_board([x + 5, y]);
    let expected = "Three segments are in a row, with five free cells to the right of the head.";
    game.require(is_row && has_room, expected, format!("They are {snake:?}."))?;
    let is_new = now.require_value("score")? == 0.0 && !now.is_over();
    game.require(is_new, "A game starts at 0.", "It is over, or has points.")?;
    game.require_free_food()
}

/// Moves each thing between two paintings. Decoration cancels, and what changes is that thing.
fn check_drawn(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start_in_middle(examiner)?;
    let [x, y] = game.get_head();
    game.place_food(Some([x + 3, y]))?;
    for (kind, target) in [("food", [x + 3, y + 3]), ("snake", [x, y - 3])] {
        let (before, after) = (game.run.look()?, game.place(kind, target)?);
        let difference = Difference::in_window(&before, &after)?;
        if let Some(part) = after
            .entities(kind)
            .find(|it| !difference.spans(&it.bounds))
        {
            let evidence = after.fail(format!("The {kind} is drawn."), "It is not seen here.");
            return Err(evidence.mark(part.bounds, kind).into());
        }
    }
    Ok(())
}

fn check_moves(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start_in_middle(examiner)?;
    game.place_food(None)?;
    let mut ticks = Vec::new();
    for _ in 0..5 {
        let mut expected = game.list_cells("snake");
        expected.insert(0, get_neighbor(game.get_head(), Right));
        expected.pop();
        game.wait_for_move()?;
        let snake = game.list_cells("snake");
        let claim = format!("Within a second the segments move on, to {expected:?}.");
        game.require(snake == expected, &claim, format!("They are {snake:?}."))?;
        ticks.push(game.run.now().tick() as f64);
    }
    // A pace that is counted in seconds falls on whole ticks, so allow one tick each way.
    let (rate, duration) = (f64::from(game.run.now().tick_rate()), ticks[4] - ticks[0]);
    let is_steady = duration + 1.0 >= 4.0 * rate / 20.0 && duration - 1.0 <= 4.0 * rate / 2.0;
    let happened = format!("It moves {:.1} times.", 4.0 * rate / duration);
    game.require(is_steady, "It moves 2 to 20 times a second.", happened)
}

fn check_turns(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start_in_middle(examiner)?;
    for key in [Up, Left, Down, Right, Down, Left, Up, Right] {
        game.steer(key, false)?;
        let target = get_neighbor(game.get_head(), key);
        game.wait_for_move()?;
        let expected = "The snake keeps its direction when the key is let go.";
        game.require(game.get_head() == target, expected, "It turned or stopped.")?;
    }
    Ok(())
}

fn check_reversing(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start_in_middle(examiner)?;
    let expected = "The snake never turns straight back into its neck.";
    for (key, opposite) in [(Right, Left), (Up, Down), (Left, Right), (Down, Up)] {
        game.steer(key, false)?;
        let target = get_neighbor(game.get_head(), key);
        game.advance(opposite, false)?;
        let happened = format!("Heading {key:?}, it did not go on at the {opposite:?} key.");
        game.require(game.get_head() == target, expected, happened)?;
    }
    let allowed = [Down, Left].map(|key| get_neighbor(game.get_head(), key));
    game.run.tap(Left);
    game.advance(Up, false)?;
    let happened = "Heading Down, it turned back at Left and then Up between two moves.";
    game.require(allowed.contains(&game.get_head()), expected, happened)
}

fn check_growth(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start_in_middle(examiner)?;
    for _ in 0..2 {
        let length = game.list_cells("snake").len() as i32 + 1;
        for is_fed in [true, false, false] {
            game.steer(Right, is_fed)?;
        }
        let (snake, [x, y]) = (game.list_cells("snake"), game.get_head());
        let is_longer = snake.iter().copied().eq((0..length).map(|it| [x - it, y]));
        let expected = format!("After its food, the snake is {length} segments in a row.");
        game.require(is_longer, &expected, format!("They are {snake:?}."))?;
    }
    Ok(())
}

fn check_score(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start_in_middle(examiner)?;
    let mut score = game.run.now().require_value("score")? as i64;
    for is_fed in [true, false, true, true] {
        game.steer(Right, is_fed)?;
        score += FOOD_POINTS * i64::from(is_fed);
        let now = game.run.look()?;
        let (expected, actual) = (
            format!("The score is {score}."),
            now.require_value("score")?,
        );
        game.require(
            actual == score as f64,
            &expected,
            format!("It is {actual}."),
        )?;
        let lines = read_visible_text(&now, |text| parse_numbers(text).contains(&score))?;
        game.require(!lines.is_empty(), &expected, "No visible text says so.")?;
    }
    Ok(())
}

fn check_food(examiner: &mut Examiner) -> Verdict {
    let mut cells = Vec::new();
    loop {
        let mut game = Game::start_in_middle(examiner)?;
        game.steer(Right, true)?;
        game.require_free_food()?;
        cells.push(game.list_cells("food")[0]);
        if cells.len() == 12 {
            let varies = |axis: usize| cells.iter().any(|cell| cell[axis] != cells[0][axis]);
            let happened = "In twelve games it always went to the same row or column.";
            return game.require(varies(0) && varies(1), "Its cell is random.", happened);
        }
    }
}

fn check_walls(examiner: &mut Examiner) -> Verdict {
    for keys in [&[Right][..], &[Up], &[Down], &[Up, Left]] {
        let mut game = Game::start_in_middle(examiner)?;
        keys.iter().try_for_each(|&key| game.steer(key, false))?;
        let key = keys[keys.len() - 1];
        while game.is_on_board(get_neighbor(game.get_head(), key)) {
            let target = get_neighbor(game.get_head(), key);
            game.advance(key, false)?;
            let goes_on = game.get_head() == target && !game.run.now().is_over();
            game.require(goes_on, "Every cell is safe.", "The game ended early.")?;
        }
        game.advance(key, false)?;
        let expected = "The game is over when the head would leave the board.";
        game.require(game.run.now().is_over(), expected, "It is not over.")?;
    }
    Ok(())
}

fn check_tail(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start_in_middle(examiner)?;
    for (key, is_fed) in [(Right, true), (Right, true), (Up, false), (Left, false)] {
        game.steer(key, is_fed)?;
    }
    let was_over = game.run.now().is_over();
    game.advance(Down, false)?;
    let has_ended = !was_over && game.run.now().is_over();
    let expected = "The game ends when the head would move on to the body.";
    game.require(has_ended, expected, "It did not end at this move.")
}
