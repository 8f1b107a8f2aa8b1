//! The checks without which no game gets going. Most others name them as prerequisites.

use super::id;
use crate::game::{CONTROLS, start_game};
use breakout_harness::ball_game::BallRun;
use breakout_harness::{Check, Examiner, Verdict};

/// The expectation in the evidence of an early end.
pub const GAME_GOES_ON: &str = "The game goes on while there are lives and blocks left.";

/// A game may show only its ending while it is over, and may move nothing.
pub const NOT_OVER_AT_START: Check =
    Check::new(id::GAME_OVER, "A new game is not over", check_not_over);

/// Some start input sets the ball in flight.
pub const BALL_SETS_OFF: Check = Check::new(id::SERVE, "The ball sets off", |examiner| {
    start_game(examiner).map(drop)
})
.requires(&[NOT_OVER_AT_START]);

fn check_not_over(examiner: &mut Examiner) -> Verdict {
    let mut game = BallRun::new(examiner.start()?, &CONTROLS);
    let snapshot = game.advance()?;
    // With no blocks it is rightly over.
    if !snapshot.is_over() || game.blocks().is_empty() {
        return Ok(());
    }
    Err(
        (snapshot.fail(GAME_GOES_ON, "It is over before it has begun."))
            .because("`is_game_over` has its test the wrong way round, or `init` gives no lives.")
            .into(),
    )
}
