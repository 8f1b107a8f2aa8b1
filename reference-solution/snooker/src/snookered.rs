//! Whether the cue ball has a clear sight of a ball on.

use crate::spotting::is_free;
use crate::table::{self, BALL_DIAMETER, BAULK_LINE, D_RADIUS};
use crate::{Kind, PlacedBall, Vector2D};

/// The D is tried at this many places along its radius.
const D_STEPS: i32 = 20;

/// If the cue ball is snookered, the nearest ball that is in its way.
pub fn snookering_ball(standing: &[PlacedBall], ball_on: Kind) -> Option<Kind> {
    let cue_ball = standing.iter().find(|ball| ball.kind == Kind::Cue)?;
    hidden_by(cue_ball.place, standing, ball_on)
}

/// Whether the cue ball would be snookered wherever in the D it were placed.
pub fn is_snookered_in_hand(standing: &[PlacedBall], ball_on: Kind) -> bool {
    let along = |step| D_RADIUS * f64::from(step) / f64::from(D_STEPS);
    let column = |x| (-D_STEPS..=D_STEPS).map(move |y| Vector2D::new(x, along(y)));
    (0..=D_STEPS)
        .flat_map(|x| column(BAULK_LINE - along(x)))
        .filter(|&place| table::is_in_d(place) && is_free(place, standing))
        .all(|place| hidden_by(place, standing, ball_on).is_some())
}

/// It is a snooker unless some ball on can be hit on both of its edges.
fn hidden_by(cue_ball: Vector2D, standing: &[PlacedBall], ball_on: Kind) -> Option<Kind> {
    let mut in_the_way = Vec::new();
    for target in standing.iter().filter(|ball| ball.kind == ball_on) {
        let edges = thinnest_contacts(cue_ball, target.place);
        let blocks = |ball: &&PlacedBall| {
            let gap = |edge| (ball.place.nearest_between(cue_ball, edge) - ball.place).length();
            let is_near = edges.iter().any(|&edge| gap(edge) < BALL_DIAMETER);
            is_near && ball.kind != ball_on && ball.kind != Kind::Cue
        };
        let before = in_the_way.len();
        in_the_way.extend(standing.iter().filter(blocks));
        if in_the_way.len() == before {
            return None;
        }
    }
    let distance = |ball: &PlacedBall| (ball.place - cue_ball).length();
    let nearest = (in_the_way.into_iter()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.map(|ball| ball.kind)
}

/// Where the cue ball's centre is as it just grazes the target, on the left and on the right.
fn thinnest_contacts(cue_ball: Vector2D, target: Vector2D) -> [Vector2D; 2] {
    let back = (cue_ball - target).unit();
    let cosine = (BALL_DIAMETER / (cue_ball - target).length()).min(1.0);
    let sine = (1.0 - cosine * cosine).sqrt();
    [-sine, sine].map(|side| target + (back * cosine + back.perpendicular() * side) * BALL_DIAMETER)
}
