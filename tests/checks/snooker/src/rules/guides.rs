//! `guides`: the aim and the power are shown.

use super::basics::SHOT_STARTS;
use super::id;
use super::shooting::{FOLLOWS_HOLD, FOLLOWS_POINTER};
use crate::game::{Game, PRESS};
use crate::layout::Layout;
use crate::state::SnookerState;
use crate::table::{Ball, at, normalize, rotate};
use breakout_framework::engine::Setup;
use breakout_harness::drawing::Difference;
use breakout_harness::{Check, Examiner, Objection, Snapshot, Vector, Verdict};

pub const AIM_IS_SHOWN: Check =
    Check::new(id::GUIDES, "The aim is shown", check_aim).requires(&[SHOT_STARTS, FOLLOWS_POINTER]);
pub const POWER_IS_SHOWN: Check = Check::new(id::GUIDES, "The power is shown", check_power)
    .requires(&[SHOT_STARTS, FOLLOWS_HOLD]);

const CUE_BALL: Vector = at(2300.0, -100.0);

/// Paints after one second, with the button down for the last `hold_seconds` of it.
fn paint_aiming(
    examiner: &mut Examiner,
    setup: &Setup,
    offset: Vector,
    hold_seconds: f64,
) -> Result<Snapshot, Objection> {
    let mut game = Game::load_with(examiner, setup.clone(), &Layout::with_cue_at(CUE_BALL))?;
    game.aim(CUE_BALL + offset);
    game.wait(1.0 - hold_seconds)?;
    if hold_seconds > 0.0 {
        game.run.input(PRESS);
    }
    game.wait(hold_seconds)?;
    game.run.look()
}

/// Each changed pixel in millimetres from the cue ball: `x` along `offset`, and `y` across it.
fn list_changes(pictures: [&Snapshot; 2], offset: Vector) -> Result<Vec<Vector>, Objection> {
    let origin = pictures[0].to_window(CUE_BALL);
    let direction = pictures[0].to_window(CUE_BALL + normalize(offset)) - origin;
    let along = direction * (1.0 / direction.dot(direction));
    let pixels = Difference::in_window(pictures[0], pictures[1])?
        .pixels
        .into_iter();
    let offsets = pixels.map(|pixel| Vector::from(pixel.bounds().center()) - origin);
    Ok(offsets
        .map(|pixel| at(pixel.dot(along), pixel.dot(rotate(along, 90.0))))
        .collect())
}

/// Compares two aims. What is drawn only at the pointer is no guide.
pub fn check_aim(examiner: &mut Examiner) -> Verdict {
    let setup = examiner.setup();
    let degrees = examiner.random().between(15.0, 30.0) + examiner.effort(0.0, 180.0);
    let offsets = [degrees, degrees + 105.0].map(|degrees| rotate(at(800.0, 0.0), degrees));
    let mut verdict = Ok(());
    // The second try is for a game that wrongly shoots on the press, which `shooting` reports.
    for hold_seconds in [0.4, 0.0] {
        let first = paint_aiming(examiner, &setup, offsets[0], hold_seconds)?;
        let second = paint_aiming(examiner, &setup, offsets[1], hold_seconds)?;
        let is_in_line =
            |change: &&Vector| change.y.abs() < 12.0 && (70.0..650.0).contains(&change.x.abs());
        let is_aiming = first
            .entity(Ball::Cue.name())
            .is_some_and(|cue| (cue.center() - CUE_BALL).length() < 1.0);
        let count = list_changes([&first, &second], offsets[0])?
            .iter()
            .filter(is_in_line)
            .count();
        let evidence = first.fail_at(
            CUE_BALL + offsets[0],
            "A line or a cue shows where the shot will go.",
            "Nothing is drawn in line with the cue ball and the pointer.",
        );
        verdict = if count >= 8 {
            Ok(())
        } else {
            Err(evidence
                .because("`paint` does not call `view::draw_aim_line`.")
                .into())
        };
        if is_aiming {
            break;
        }
    }
    verdict
}

/// Compares two holds. The cue and the aim line do not count, though they may move with the power.
fn check_power(examiner: &mut Examiner) -> Verdict {
    let (setup, offset) = (examiner.setup(), at(500.0, 0.0));
    let short = paint_aiming(examiner, &setup, offset, 0.2)?;
    let long = paint_aiming(examiner, &setup, offset, 0.8)?;
    let is_gauge = |change: &Vector| change.y.abs() > 40.0 || change.length() < 40.0;
    if list_changes([&short, &long], offset)?.iter().any(is_gauge) {
        return Ok(());
    }
    let evidence = long.fail(
        "The power bar grows while the button is held.",
        "After 0.8 seconds it looks as it did after 0.2.",
    );
    Err(evidence
        .because("`paint` does not give the power to `view::draw_power_bar`.")
        .into())
}
