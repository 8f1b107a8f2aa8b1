//! `paddle`: it starts at the bottom centre, and follows the mouse.

use super::id;
use super::start::{BALL_SETS_OFF, NOT_OVER_AT_START};
use crate::game::{fail_at, open_game, round_number, start_game, wait_parked};
use breakout_framework::Rectangle2D;
use breakout_framework::engine::Input;
use breakout_harness::ball_game::{BallRun, PADDLE};
use breakout_harness::{Check, Examiner, Objection, Snapshot, Verdict};

/// How far from the centre the paddle's middle may start, as a share of its width.
const CENTER_TOLERANCE: f64 = 0.1;

/// A paddle may dip by so many pixels, as at a hit.
const HEIGHT_TOLERANCE: f64 = 4.0;

/// In the lower half, and half way across the window or the board.
pub const STARTS_AT_CENTER: Check = Check::new(
    id::PADDLE,
    "The paddle starts at the bottom centre",
    check_start,
);

/// It is drawn where the model has it.
pub const VISIBLE: Check = Check::new(id::PADDLE, "The paddle can be seen", |examiner| {
    require_visible(&mut open_game(examiner)?)
})
.requires(&[NOT_OVER_AT_START]);

/// While the ball waits.
pub const FOLLOWS: Check = Check::new(id::PADDLE, "The paddle follows the mouse", |examiner| {
    require_following(&mut open_game(examiner)?)
})
.requires(&[NOT_OVER_AT_START]);

/// And while it flies.
pub const FOLLOWS_IN_FLIGHT: Check = Check::new(
    id::PADDLE,
    "The paddle follows the mouse after the serve",
    |examiner| require_following(&mut start_game(examiner)?),
)
.waived_by(&[BALL_SETS_OFF]);

fn check_start(examiner: &mut Examiner) -> Verdict {
    let first = examiner.start()?.now().clone();
    let mut game = open_game(examiner)?;
    let opened = game.now().clone();
    let mut centers = vec![opened.bounds().center().x];
    centers.extend(
        game.blocks()
            .iter()
            .map(|block| block.bounds)
            .reduce(|all, bounds| all.union(&bounds))
            .map(|grid| grid.center().x),
    );
    let (left, right) = (
        find_stop(&mut game, 0.0)?,
        find_stop(&mut game, opened.bounds().width - 1.0)?,
    );
    // A paddle that stops at both walls shows where the board is.
    if left.x < right.x && left.x >= 0.0 && right.right() <= opened.bounds().width {
        centers.push(left.x.midpoint(right.right()));
    }
    // A title's button took the pointer elsewhere, before there was a paddle to see.
    let has_pointer_moved =
        (opened.replay().inputs.iter()).any(|timed| matches!(timed.input, Input::MouseMove(_)));
    if has_pointer_moved && first.entity(PADDLE).is_none() {
        centers.push(opened.require_entity(PADDLE)?.center().x);
    }
    // The paddle may be put in position by `init`, by the first `step`, or after a title screen.
    if first.entity(PADDLE).is_some() && require_centered(&first, &centers).is_ok() {
        return Ok(());
    }
    require_centered(&opened, &centers)
}

/// Where the paddle stops with the pointer at `x`.
fn find_stop(game: &mut BallRun, x: f64) -> Result<Rectangle2D, Objection> {
    game.run.move_mouse(x, game.now().bounds().center().y);
    Ok(wait_parked(game, 1.0)?.require_entity(PADDLE)?.bounds)
}

fn require_centered(snapshot: &Snapshot, centers: &[f64]) -> Verdict {
    let (paddle, window) = (snapshot.require_entity(PADDLE)?, snapshot.bounds());
    let middle = paddle.center();
    let (happened, cause) = if !(window.center().y..=window.height).contains(&middle.y) {
        (
            format!(
                "Its middle is at y = {}, and the window's bottom is at {}.",
                round_number(middle.y),
                window.height
            ),
            "y grows downwards. Its `y` should be a little less than `frame.height()`.",
        )
    } else if centers
        .iter()
        .all(|x| (middle.x - x).abs() > CENTER_TOLERANCE * paddle.bounds.width)
    {
        (
            format!(
                "Its middle is at x = {}, and the window's is at {}.",
                round_number(middle.x),
                centers[0]
            ),
            "Its `x` should be `(frame.width() - width) / 2.0`.",
        )
    } else {
        return Ok(());
    };
    Err(fail_at(
        snapshot,
        PADDLE,
        "The paddle starts at the bottom centre.",
        happened,
    )
    .because(cause)
    .into())
}

/// Requires the paddle to be drawn.
pub fn require_visible(game: &mut BallRun) -> Verdict {
    game.paddle()?;
    if game
        .wait_for_appearance(|game| game.now().entity(PADDLE))?
        .is_some()
    {
        return Ok(());
    }
    Err(fail_at(
        game.now(),
        PADDLE,
        "The paddle can be seen, where the model has it.",
        "Nothing shows it.",
    )
    .because("It is not painted, is painted somewhere else, or has the background's colour.")
    .into())
}

/// Requires the paddle to be under the pointer, at its own height, a second after each move.
pub fn require_following(game: &mut BallRun) -> Verdict {
    let (first, window) = (game.paddle()?.bounds, game.now().bounds());
    // The walls may be anywhere outside the blocks, so the pointer stays among those.
    let area = game
        .blocks()
        .iter()
        .map(|block| block.bounds)
        .filter(|bounds| bounds.right() <= window.width)
        .fold(first, |all, bounds| all.union(&bounds));
    for (x_fraction, y_fraction) in [(0.25, 0.6), (0.95, 0.3), (0.05, 0.9), (0.6, 0.6)] {
        let x = (area.x + x_fraction * area.width).round();
        game.run
            .begin_scenario()
            .move_mouse(x, (y_fraction * window.height).round());
        let snapshot = wait_parked(game, 1.0)?;
        let paddle = game.paddle()?.bounds;
        let (happened, cause) = if !paddle.grown(2.0).contains(x, paddle.y) {
            let (left, right) = (round_number(paddle.x), round_number(paddle.right()));
            (
                format!(
                    "The pointer has been at x = {x} for a second, but the paddle reaches from {left} to {right}."
                ),
                "`mouse_moved` does not set the paddle's `x` from its own `x`.",
            )
        } else if (paddle.y - first.y).abs() > HEIGHT_TOLERANCE {
            (
                format!(
                    "Its y went from {} to {}.",
                    round_number(first.y),
                    round_number(paddle.y)
                ),
                "`mouse_moved` must leave the paddle's `y` alone.",
            )
        } else {
            continue;
        };
        return Err(fail_at(
            &snapshot,
            PADDLE,
            "The paddle moves sideways to be under the pointer.",
            happened,
        )
        .because(cause)
        .into());
    }
    Ok(())
}
