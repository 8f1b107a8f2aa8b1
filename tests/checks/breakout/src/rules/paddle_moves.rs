//! `paddle-moves`: the paddle is at the bottom, and the keys move it.

use super::id;
use super::start::BOARD_IS_SHOWN;
use crate::game::{
    Push, check_before_or_after_serve, describe_key, push_paddle, start_unfinished_game,
};
use breakout_harness::ball_game::{BallRun, PADDLE};
use breakout_harness::{Check, Evidence, Examiner, Side, Verdict};

const EXPECTED: &str =
    //= {{ key_pair }} keys
    "The left and right arrow keys move the paddle at the bottom left and right.";

/// The paddle is drawn where the model has it, in the lower half of the window.
pub const VISIBLE: Check = Check::new(
    id::PADDLE_MOVES,
    "The paddle can be seen, at the bottom",
    |examiner| check_before_or_after_serve(examiner, require_visible),
)
.requires(BOARD_IS_SHOWN);

/// Each key moves it its own way, also from the far edge.
pub const FOLLOWS_KEYS: Check = Check::new(
    id::PADDLE_MOVES,
    //= Each{{ ' arrow' if keys == 'arrows' }} key
    "Each arrow key moves the paddle its way",
    check_keys,
)
.requires(BOARD_IS_SHOWN);

/// Requires the paddle to be drawn where the model has it now.
pub fn require_visible(game: &mut BallRun) -> Verdict {
    let paddle = game.paddle()?.bounds;
    let (happened, cause) = if paddle.center().y < game.now().bounds().height / 2.0 {
        (
            "The paddle is in the upper half of the window.",
            "y grows downwards, so the bottom is at `frame.height()`.",
        )
    } else if game
        .wait_for_appearance(|game| game.now().entity(PADDLE))?
        .is_none()
    {
        (
            "Nothing shows the paddle.",
            "It is not painted, is painted somewhere else, is outside the window, or has the background's colour.",
        )
    } else {
        return Ok(());
    };
    let evidence = game.now().fail(
        "The paddle can be seen at the bottom, where the model has it.",
        happened,
    );
    Err(evidence
        .because(cause)
        .mark(game.paddle()?.bounds, "paddle")
        .into())
}

fn check_keys(examiner: &mut Examiner) -> Verdict {
    let mut game = start_unfinished_game(examiner)?;
    game.run.set_claims_panics(true);
    let Err(objection) = require_both_keys_work(&mut game) else {
        return Ok(());
    };
    // At the left edge, a right key that goes left only seems dead.
    let push = push_paddle(&mut start_unfinished_game(examiner)?, Side::Right)?;
    match push.goes_towards(Side::Left) {
        true => Err(explain_wrong_move(&push, &[]).into()),
        false => Err(objection),
    }
}

/// Requires the keys to take the paddle from edge to edge, and back.
pub fn require_both_keys_work(game: &mut BallRun) -> Verdict {
    let mut pushes: Vec<Push> = Vec::new();
    for side in [Side::Left, Side::Right, Side::Left] {
        let push = push_paddle(game, side)?;
        // The first push may find the paddle at its edge already.
        let is_excused = pushes.is_empty() && !push.goes_towards(side.opposite());
        if !push.goes_towards(side) && !is_excused {
            return Err(explain_wrong_move(&push, &pushes).into());
        }
        pushes.push(push);
    }
    Ok(())
}

fn explain_wrong_move(push: &Push, earlier: &[Push]) -> Evidence {
    let (side, opposite) = (push.side, push.side.opposite());
    let key = describe_key(side);
    let (happened, cause) = if push.goes_towards(opposite) {
        (
            format!("The {key} moved the paddle to the {opposite}."),
            "A sign or the two keys are swapped. Left makes x smaller.",
        )
    } else if push
        .paddles
        .iter()
        .any(|paddle| paddle.y != push.paddles[0].y)
    {
        (
            format!("The {key} moved the paddle up or down."),
            "It changes y instead of x.",
        )
    } else if earlier
        .last()
        .is_some_and(|last| last.goes_towards(opposite))
    {
        (
            format!("The paddle is at the {opposite} edge, and the {key} does not move it."),
            "`key_pressed` does not handle this key, or the test for one edge also stops moves away from it.",
        )
    } else {
        (
            format!("The {key} does not move the paddle."),
            "`key_pressed` does not move the paddle, moves a copy of it, or has the test for the edge the wrong way round.",
        )
    };
    let index = (push.snapshots.len() - 1).min(24);
    (push.snapshots[index].fail(EXPECTED, happened))
        .because(cause)
        .mark(push.paddles[index], "paddle")
}
