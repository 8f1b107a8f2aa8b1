//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.88;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.9;

/// Something that happened on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// These two balls collided.
    Contact(Kind, Kind),
    /// This ball dropped.
    Potted(Kind),
}

/// Lets so many seconds pass, and returns what happened, in order. Potted balls take no part.
pub fn advance(balls: &mut [Box<dyn Ball>], table: &Table, seconds: f64) -> Vec<Event> {
    let mut events = Vec::new();
    let max_speed =
        balls.iter().map(|ball| ball.body().velocity.length() as u32).max().unwrap_or(0);
    let slice_count = 1 + (f64::from(max_speed) * seconds / 4.0) as u32;
    let slice = seconds / f64::from(slice_count);
    for _ in 0..slice_count {
        for ball in balls.iter_mut().filter(|ball| ball.is_moving()) {
            ball.slow_down(slice);
            ball.advance(slice);
        }
        for split in 1..balls.len() {
            let (head, tail) = balls.split_at_mut(split);
            let second = &mut tail[0];
            if second.body().is_potted {
                continue;
            }
            for first in head.iter_mut().filter(|ball| !ball.body().is_potted) {
                if (first.is_moving() || second.is_moving())
                    && resolve_pair(first.body_mut(), second.body_mut(), slice)
                {
                    events.push(Event::Contact(first.kind(), second.kind()));
                }
            }
        }
        for ball in balls.iter_mut().filter(|ball| !ball.body().is_potted) {
            let kind = ball.kind();
            let body = ball.body_mut();
            if crate::table::distance_inside(body.position) >= BALL_RADIUS {
                continue;
            }
            if table
                .pockets
                .iter()
                .any(|pocket| (pocket.centre - body.position).length() < pocket.radius)
            {
                body.velocity = Vector2D::ZERO;
                body.is_potted = true;
                events.push(Event::Potted(kind));
                continue;
            }
            for cushion in table.cushions_near(body.position, BALL_RADIUS) {
                let offset = body.position - find_nearest_point(cushion, body.position);
                let depth = BALL_RADIUS - offset.length();
                if depth <= 0.0 {
                    continue;
                }
                let normal = offset.unit();
                body.position += normal * (depth * (1.0 + CUSHION_RESTITUTION));
                let closing = -body.velocity.dot(normal);
                if closing > 0.0 {
                    body.velocity += normal * (closing + closing * CUSHION_RESTITUTION);
                }
            }
        }
    }
    events
}

/// Rewinds an overlapping pair by at most `slice` seconds, applies the impulse, and replays that time.
fn resolve_pair(first: &mut Body, second: &mut Body, slice: f64) -> bool {
    let offset = second.position - first.position;
    let excess = offset.dot(offset) - BALL_DIAMETER * BALL_DIAMETER;
    if excess >= 0.0 {
        return false;
    }
    let relative = second.velocity - first.velocity;
    let (a, b) = (relative.dot(relative), offset.dot(relative));
    if b >= 0.0 {
        return false;
    }
    let rewind = ((b + (b * b - a * excess).sqrt()) / a).min(slice);
    let normal = (offset - relative * rewind).unit();
    let impulse = normal * (relative.dot(normal) * (1.0 + BALL_RESTITUTION) / 2.0);
    first.velocity += impulse;
    first.position += impulse * rewind;
    second.velocity -= impulse;
    second.position -= impulse * rewind;
    let offset = second.position - first.position;
    let correction = offset.unit() * ((BALL_DIAMETER - offset.length()).max(0.0) / 2.0);
    first.position -= correction;
    second.position += correction;
    true
}

fn find_nearest_point(cushion: Cushion, point: Vector2D) -> Vector2D {
    let edge = cushion.to - cushion.from;
    cushion.from + edge * ((point - cushion.from).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0)
}
