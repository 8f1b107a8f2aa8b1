//! What only a longer snake shows.

use crate::game::{Game, get_neighbor};
use crate::rules::{GROWTH, STEERING, TAIL};
use breakout_framework::Key::{Down, Left, Right, Up};
use breakout_harness::{Check, Examiner, Verdict};

pub const CHECKS: &[Check] = &[
    Check::new("tail", "It may follow its tail", check_tail_tip)
        .waived_by(&[STEERING, GROWTH, TAIL]),
    Check::new("food", "Food avoids a long snake", check_long_snake).waived_by(&[STEERING]),
];

fn check_tail_tip(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start_in_middle(examiner)?;
    for (key, is_fed) in [(Right, true), (Right, false), (Up, false), (Left, false)] {
        game.steer(key, is_fed)?;
    }
    game.advance(Down, false)?;
    let expected = "The head may move on to the cell that the tip of the tail leaves.";
    game.require(!game.run.now().is_over(), expected, "The game is over.")
}

/// Feeds the snake at every move, along the rows, while it can follow. It keeps off the walls.
fn check_long_snake(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start(examiner)?;
    game.place("snake", [3, 1])?;
    for _ in 0..130 {
        let [x, y] = game.get_head();
        let key = match y % 2 {
            1 if x < game.size[0] - 2 => Right,
            0 if x > 1 => Left,
            _ => Down,
        };
        game.advance(key, true)?;
        if game.get_head() != get_neighbor([x, y], key) {
            break;
        }
        game.require_free_food()?;
    }
    Ok(())
}
