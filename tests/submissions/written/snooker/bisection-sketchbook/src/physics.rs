//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.85;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.6;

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
    let max_speed = balls
        .iter()
        .filter(|ball| ball.is_moving())
        .map(|ball| ball.body().velocity.length())
        .fold(0.0, f64::max);
    if max_speed * seconds > MAX_DISPLACEMENT {
        let mut events = advance(balls, table, seconds / 2.0);
        events.extend(advance(balls, table, seconds / 2.0));
        return events;
    }
    let mut events = Vec::new();
    let mut pending = Vec::new();
    for (index, ball) in balls.iter_mut().enumerate().filter(|(_, ball)| ball.is_moving()) {
        ball.advance(seconds);
        ball.slow_down(seconds);
        let position = ball.body().position;
        if table.pockets.iter().any(|pocket| (position - pocket.centre).length() < pocket.radius) {
            *ball.body_mut() = Body { is_potted: true, ..Body::at(position) };
            events.push(Event::Potted(ball.kind()));
        } else {
            pending.push(index);
        }
    }
    // Each impulse queues both balls again, so chains resolve within this interval.
    for _ in 0..400 {
        let Some(index) = pending.pop() else { break };
        let position = balls[index].body().position;
        for cushion in table.cushions_near(position, BALL_RADIUS) {
            let body = balls[index].body_mut();
            body.velocity += compute_impulse(
                position - find_nearest_point(cushion, position),
                body.velocity,
                BALL_RADIUS,
                CUSHION_RESTITUTION,
            );
        }
        for other_index in 0..balls.len() {
            let other = *balls[other_index].body();
            if other.is_potted
                || other_index == index
                || (other.position.x - position.x).abs() > BALL_DIAMETER
            {
                continue;
            }
            let impulse = compute_impulse(
                position - other.position,
                balls[index].body().velocity - other.velocity,
                BALL_DIAMETER,
                BALL_RESTITUTION,
            ) * 0.5;
            if impulse != Vector2D::ZERO {
                balls[index].body_mut().velocity += impulse;
                balls[other_index].body_mut().velocity -= impulse;
                events.push(Event::Contact(balls[index].kind(), balls[other_index].kind()));
                pending.extend([index, other_index]);
            }
        }
    }
    events
}

/// The greatest distance that a ball moves between contact tests, in millimetres.
const MAX_DISPLACEMENT: f64 = 1.5;

/// Returns the change in relative `velocity` when `offset` is within `range` and closing.
fn compute_impulse(offset: Vector2D, velocity: Vector2D, range: f64, restitution: f64) -> Vector2D {
    if offset.length() >= range || offset.dot(velocity) > -1e-3 {
        return Vector2D::ZERO;
    }
    offset * (-(1.0 + restitution) * offset.dot(velocity) / offset.dot(offset))
}

fn find_nearest_point(cushion: Cushion, point: Vector2D) -> Vector2D {
    let edge = cushion.to - cushion.from;
    cushion.from + edge * ((point - cushion.from).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0)
}
