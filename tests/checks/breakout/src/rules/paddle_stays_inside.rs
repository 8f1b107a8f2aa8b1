//! `paddle-stays-inside`: the paddle never passes the window's edges.

use super::{id, paddle_moves};
use crate::game::{CONTROLS, Push, push_paddle, start_unfinished_game};
use breakout_harness::{Check, Examiner, Side, Verdict};

const EXPECTED: &str = "The paddle stops at the edges of the window.";

/// Rounding to whole pixels may put an edge this far out.
const TOLERANCE: f64 = 0.51;

/// Held against either edge, the paddle stays inside.
pub const STOPS: Check = Check::new(
    id::PADDLE_STAYS_INSIDE,
    "The paddle stops at both edges",
    check_stops,
)
.requires(&[paddle_moves::FOLLOWS_KEYS]);

fn check_stops(examiner: &mut Examiner) -> Verdict {
    let mut pushes = Vec::new();
    for first in [Side::Left, Side::Right] {
        let mut game = start_unfinished_game(examiner)?;
        for side in [first, first.opposite()] {
            let push = push_paddle(&mut game, side)?;
            require_inside(&push)?;
            pushes.push(push);
        }
    }
    match [Side::Left, Side::Right]
        .into_iter()
        .find(|side| !pushes.iter().any(|push| push.goes_towards(*side)))
    {
        Some(side) => Err(pushes[0].snapshots[0]
            .fail(EXPECTED, format!("No key takes it to the {side} edge."))
            .into()),
        None => Ok(()),
    }
}

/// Requires the paddle to be inside after every key repeat and every tick of `push`.
pub fn require_inside(push: &Push) -> Verdict {
    for ([before, paddle], snapshot) in push.paddles.array_windows().zip(&push.snapshots[1..]) {
        let window = snapshot.bounds();
        for side in [Side::Left, Side::Right] {
            let overshoot = side.of(paddle) - side.of(&window);
            let has_wrapped = push.goes_towards(side)
                && side.of(before) - side.of(paddle) > (window.width - paddle.width) / 2.0;
            let (happened, cause) = match side {
                _ if has_wrapped => (
                    format!("It left by the {side} edge and came back on the other side."),
                    "At an edge the paddle should stop, not wrap round.",
                ),
                _ if overshoot <= TOLERANCE => continue,
                Side::Right => (
                    describe_overshoot(overshoot, side),
                    "Move first and then limit x. The paddle's right edge is x plus its width.",
                ),
                _ => (
                    describe_overshoot(overshoot, side),
                    "Move first and then limit x, so that the last stride cannot take it below 0.",
                ),
            };
            return Err(snapshot
                .fail(EXPECTED, happened)
                .because(cause)
                .mark(*paddle, "paddle")
                .into());
        }
    }
    Ok(())
}

fn describe_overshoot(overshoot: f64, side: Side) -> String {
    format!(
        "It is {} past the {side} edge.",
        CONTROLS.format_length(overshoot)
    )
}
