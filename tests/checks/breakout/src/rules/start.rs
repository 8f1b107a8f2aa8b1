//! The checks without which no game gets going. Most others name them as prerequisites.

use super::id;
use crate::game::CONTROLS;
use crate::parameters::LEFT_KEY;
use breakout_harness::ball_game::{BallRun, PADDLE};
use breakout_harness::drawing::{find_appearance, read_visible_text};
use breakout_harness::{Check, Examiner, Verdict};

/// The expectation in the evidence of `game-over`.
//= no blocks{{ ' or no lives' if has_lives }}
pub const OVER_WHEN_DUE: &str = "`is_game_over` is true when no blocks are left, and not before.";

/// A game may show only its ending while it is over, and may move nothing.
pub const NOT_OVER_AT_START: Check =
    Check::new(id::GAME_OVER, "A new game is not over", check_not_over);

/// The game does not stay on a screen of text.
pub const NO_TITLE_SCREEN: Check = Check::new(
    id::BALL_MOVES,
    "The game gets past its title screen",
    check_title_screen,
)
.requires(&[NOT_OVER_AT_START]);

/// What must hold for anything on the board to be seen or moved.
pub const BOARD_IS_SHOWN: &[Check] = &[NOT_OVER_AT_START, NO_TITLE_SCREEN];

/// Some start input sets the ball in flight.
pub const BALL_SETS_OFF: Check =
    Check::new(id::BALL_MOVES, "The ball sets off", check_serve).requires(BOARD_IS_SHOWN);

/// A finished game that shows text, and in which nothing ever moves, is waiting for something.
fn check_title_screen(examiner: &mut Examiner) -> Verdict {
    let mut game = BallRun::new(examiner.start()?, &CONTROLS);
    let first = game.now().clone();
    if read_visible_text(&first, |_| true)?.is_empty() || game.try_serve()? {
        return Ok(());
    }
    let paddle = game.run.press(LEFT_KEY).skip(5).inspect()?.entity(PADDLE);
    let is_playable = match paddle.filter(|_| paddle != first.entity(PADDLE)) {
        Some(paddle) => find_appearance(&mut game.run, &paddle)?.is_some(),
        None => false,
    };
    let evidence = game.now().fail(
        //= {{ 'an arrow key' if keys == 'arrows' else keys|upper|replace('-', ', ') }}
        "The game starts by itself, or at an arrow key, Space, Enter or a click.",
        "It shows some text, and nothing moved after any of those.",
    );
    if is_playable || !evidence.unwritten.is_empty() || evidence.crash.is_some() {
        return Ok(());
    }
    Err(evidence.because("A title screen or a menu waits for some other input. Start on one of those too, or show it only if `frame.allows_extras()`.").into())
}

/// A panic at every tick is this check's, wherever in `step` it is.
fn check_serve(examiner: &mut Examiner) -> Verdict {
    let mut game = BallRun::new(examiner.start()?, &CONTROLS);
    game.run.set_claims_panics(true);
    game.serve()
}

fn check_not_over(examiner: &mut Examiner) -> Verdict {
    let mut game = BallRun::new(examiner.start()?, &CONTROLS);
    // A tick that never ends is for the ball's checks to report.
    let snapshot = game.advance().unwrap_or_else(|_| game.now().clone());
    if !snapshot.is_over() || game.blocks().is_empty() {
        return Ok(());
    }
    Err((snapshot.fail(
        OVER_WHEN_DUE,
        "It is true before a single block has been hit.",
    ))
    .because("The test is the wrong way round. Look for a stray `!`.")
    .into())
}
