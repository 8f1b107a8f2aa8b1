//! When a ball that keeps its velocity will touch something.

use crate::Vector2D;
use crate::table::{BALL_RADIUS, Cushion};

/// Closing more slowly than this, in millimetres a second, is only rounding error.
const CREEP: f64 = 1e-6;

/// How long until a point moving at `velocity` is within `distance` of one that is `offset` away.
/// It is 0 if the point is already that near and still closing, and `None` if it never will be.
pub fn time_to_reach(offset: Vector2D, velocity: Vector2D, distance: f64) -> Option<f64> {
    // |offset - velocity * t| = distance, which is a * t^2 - 2 * b * t + c = 0.
    let b = offset.dot(velocity);
    if b <= CREEP * distance {
        return None;
    }
    let a = velocity.dot(velocity);
    let c = offset.dot(offset) - distance * distance;
    let discriminant = b * b - a * c;
    // The earlier root, in the form that stays accurate when the gap is tiny.
    (discriminant > 0.0).then(|| c.max(0.0) / (b + discriminant.sqrt()))
}

/// How long until a ball touches a piece of cushion, along its face or at either end.
pub fn time_to_cushion(position: Vector2D, velocity: Vector2D, cushion: Cushion) -> Option<f64> {
    let to_end = |end| time_to_reach(end - position, velocity, BALL_RADIUS);
    let to_face = time_to_face(position, velocity, cushion);
    [to_face, to_end(cushion.from), to_end(cushion.to)]
        .into_iter()
        .flatten()
        .min_by(f64::total_cmp)
}

fn time_to_face(position: Vector2D, velocity: Vector2D, cushion: Cushion) -> Option<f64> {
    let span = cushion.to - cushion.from;
    let across = span.unit().perpendicular();
    let distance = (cushion.from - position).dot(across);
    let closing_speed = velocity.dot(across) * distance.signum();
    if closing_speed <= CREEP {
        return None;
    }
    let time = (distance.abs() - BALL_RADIUS).max(0.0) / closing_speed;
    let along = (position + velocity * time - cushion.from).dot(span);
    (0.0..=span.dot(span)).contains(&along).then_some(time)
}
