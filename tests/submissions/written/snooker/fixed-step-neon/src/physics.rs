//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.92;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.85;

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
    let step_count = (seconds / TIME_STEP - 1e-6).ceil().max(1.0);
    for _ in 0..step_count as u32 {
        let active: Vec<usize> =
            (0..balls.len()).filter(|&index| balls[index].is_moving()).collect();
        for &index in &active {
            balls[index].slow_down(seconds / step_count);
            balls[index].advance(seconds / step_count);
        }
        for &index in &active {
            for other in 0..balls.len() {
                let Ok([first, second]) = balls.get_disjoint_mut([index, other]) else { continue };
                if apply_impulse(first.body_mut(), second.body_mut()) {
                    events.push(Event::Contact(first.kind(), second.kind()));
                }
            }
            let kind = balls[index].kind();
            let body = balls[index].body_mut();
            if crate::table::distance_inside(body.position) > BALL_RADIUS {
                continue;
            }
            table.cushions.iter().for_each(|cushion| reflect_body(body, cushion));
            if table
                .pockets
                .iter()
                .any(|pocket| (pocket.centre - body.position).length() <= pocket.radius)
            {
                *body = Body { is_potted: true, ..Body::at(body.position) };
                events.push(Event::Potted(kind));
            }
        }
    }
    events
}

/// The integration step, in seconds.
pub const TIME_STEP: f64 = 0.0005;

fn reflect_body(body: &mut Body, cushion: &Cushion) {
    let edge = cushion.to - cushion.from;
    let fraction = ((body.position - cushion.from).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0);
    let offset = body.position - cushion.from - edge * fraction;
    let depth = BALL_RADIUS - offset.length();
    if depth > 0.0 {
        let normal = offset.unit();
        body.position += normal * depth;
        body.velocity -=
            normal * (body.velocity.dot(normal).min(0.0) * (1.0 + CUSHION_RESTITUTION));
    }
}

fn apply_impulse(first: &mut Body, second: &mut Body) -> bool {
    if first.is_potted
        || second.is_potted
        || (first.position.x - second.position.x).abs() >= BALL_DIAMETER
    {
        return false;
    }
    let offset = first.position - second.position;
    let distance_squared = offset.dot(offset);
    if distance_squared >= BALL_DIAMETER * BALL_DIAMETER {
        return false;
    }
    let correction = (offset.unit() * BALL_DIAMETER - offset) * 0.5;
    first.position += correction;
    second.position -= correction;
    let projection = (first.velocity - second.velocity).dot(offset);
    if projection >= 0.0 {
        return false;
    }
    let impulse = offset * (projection / distance_squared * (1.0 + BALL_RESTITUTION) * 0.5);
    first.velocity -= impulse;
    second.velocity += impulse;
    true
}
