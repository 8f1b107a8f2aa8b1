//! `lives`: a miss costs a life, and the last life the game.

use super::{block_removed, board, id, paddle_bounce, serve};
use crate::ending::{Defeat, study_defeat};
use breakout_harness::{Check, Verdict};

/// The number of lives, if the handout fixes it.
const LIFE_COUNT: Option<usize> = None; //= {{ life_count|option }}

pub const LIVES_RUN_OUT: Check = define_check!(
    id::LIVES,
    "A miss costs a life, and the last leads to the first level",
    |examiner| check_defeat(&*study_defeat(examiner)?)
)
.requires(&[
    serve::BALL_FLIES,
    board::LEVEL_IS_LOADED,
    block_removed::BLOCKS_GO,
    paddle_bounce::PADDLE_TURNS,
]);

pub const NEW_BALL_WAITS: Check =
    define_check!(id::LIVES, "A new ball waits for its serve", |examiner| {
        study_defeat(examiner)?.wait_verdict.clone()
    })
    .waived_by(&[serve::BALL_WAITS, paddle_bounce::PADDLE_TURNS])
    .requires(&[LIVES_RUN_OUT]);

/// Requires the blocks to have stayed after each miss, and the first level to have followed the last.
pub fn check_defeat(defeat: &Defeat) -> Verdict {
    defeat.miss_verdict.clone()?;
    let transition = &defeat.transition;
    let happened = match transition.level_index {
        Some(0) => return check_life_count(defeat),
        None if transition.is_stuck_on_message() => return check_life_count(defeat),
        Some(index) => format!("The last life was lost, and then came level {}.", index + 1),
        None => "A ball was lost, and neither waiting nor clicking brought either.".to_owned(),
    };
    let expected = "After a lost ball comes a new one, or after the last life the first level.";
    let cause = "Put a new ball in its waiting place. When the outcome is `Lost`, make a new GameLogic from the first level.";
    Err(transition
        .end
        .fail(expected, happened)
        .because(cause)
        .since(transition.start.tick())
        .into())
}

fn check_life_count(defeat: &Defeat) -> Verdict {
    let Some(life_count) = LIFE_COUNT.filter(|&count| count != defeat.miss_count) else {
        return Ok(());
    };
    let evidence = defeat.transition.end.fail(
        format!("The game ends when {life_count} balls have been lost."),
        format!("It ended with lost ball number {}.", defeat.miss_count),
    );
    let cause = "The ball in play is one of the lives, and each miss takes exactly one.";
    Err(evidence
        .because(cause)
        .since(defeat.transition.start.tick())
        .into())
}
