//! The rules, case by case. Cases 48 and 49 would be the miss and the touching ball, which the
//! game leaves out.

mod colours;
mod frame;
mod free_ball;
mod reds;

use frame::{A, B, Frame, spot};
use snooker::BallOn::{self, AnyColour, InOrder};
use snooker::Kind::{self, *};
use snooker::table::BALL_DIAMETER;
use snooker::{Shot, Vector2D};

const ONE_RED: &str = "red 3000 500";
const TWO_REDS: &str = "red 3000 500/red 3000 600";
const FOUR_REDS: &str = "red 3000 500/red 3000 600/red 3000 700/red 3000 800";
const BEHIND_BROWN: &str = "cue 600 0/red 1200 0";

fn on_red() -> Frame {
    Frame::new(FOUR_REDS)
}

fn after_red(nominated: Kind) -> Frame {
    let mut frame = on_red();
    frame.shot(&[Red], &[Red]).nominate(nominated);
    frame
}

fn after_last_red() -> Frame {
    let mut frame = Frame::new(ONE_RED);
    frame.shot(&[Red], &[Red]);
    frame
}

fn respotted_black() -> Frame {
    let mut frame = Frame::new("on black/scores 43 50");
    frame.shot(&[Black], &[Black]);
    frame
}

/// `place` is in line with `blocker`, on the side given by `direction`, and not quite touching it.
#[track_caller]
fn assert_just_clear(place: Vector2D, blocker: Vector2D, direction: f64) {
    let gap = (place.x - blocker.x) * direction - BALL_DIAMETER;
    assert!(place.y == blocker.y && gap > 0.0 && gap < 1.0, "{place:?}");
}
