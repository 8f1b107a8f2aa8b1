//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.95;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.75;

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
    let slice_count = count_slices(balls, seconds);
    let slice = seconds / f64::from(slice_count);
    for _ in 0..slice_count {
        for ball in balls.iter_mut().filter(|ball| ball.is_moving()) {
            ball.advance(slice);
            ball.slow_down(slice);
            for cushion in table.cushions_near(ball.body().position, BALL_RADIUS) {
                resolve_cushion(ball.body_mut(), cushion);
            }
            if is_over_pocket(ball.body(), table) {
                ball.body_mut().is_potted = true;
                ball.body_mut().velocity = Vector2D::ZERO;
                events.push(Event::Potted(ball.kind()));
            }
        }
        for i in 0..balls.len() {
            for j in i + 1..balls.len() {
                if !balls[i].is_moving() && !balls[j].is_moving() {
                    continue;
                }
                let (mut first, mut second) = (*balls[i].body(), *balls[j].body());
                if first.is_potted || second.is_potted {
                    continue;
                }
                if resolve_collision(&mut first, &mut second) {
                    events.push(Event::Contact(balls[i].kind(), balls[j].kind()));
                }
                *balls[i].body_mut() = first;
                *balls[j].body_mut() = second;
            }
        }
    }
    events
}

fn resolve_cushion(body: &mut Body, cushion: Cushion) {
    let segment = cushion.to - cushion.from;
    let direction = segment.unit();
    let nearest = cushion.from
        + direction * (body.position - cushion.from).dot(direction).clamp(0.0, segment.length());
    let normal = (body.position - nearest).unit();
    if (body.position - nearest).length() < BALL_RADIUS {
        body.position = nearest + normal * BALL_RADIUS;
        if body.velocity.dot(normal) < 0.0 {
            body.velocity -= normal * (body.velocity.dot(normal) * (1.0 + CUSHION_RESTITUTION));
        }
    }
}

fn resolve_collision(first: &mut Body, second: &mut Body) -> bool {
    let offset = second.position - first.position;
    let overlap = BALL_DIAMETER - offset.length();
    if overlap <= 0.0 {
        return false;
    }
    let normal = offset.unit();
    first.position -= normal * (overlap / 2.0);
    second.position += normal * (overlap / 2.0);
    let closing = (first.velocity - second.velocity).dot(normal);
    if closing > 0.0 {
        let change = normal * (closing * (1.0 + BALL_RESTITUTION) / 2.0);
        first.velocity -= change;
        second.velocity += change;
    }
    closing > 0.0
}

fn count_slices(balls: &[Box<dyn Ball>], seconds: f64) -> u32 {
    let max_speed = balls.iter().map(|ball| ball.body().velocity.length()).fold(0.0, f64::max);
    ((max_speed * seconds / 5.0).ceil() as u32).max(1)
}

fn is_over_pocket(body: &Body, table: &Table) -> bool {
    table.pockets.iter().any(|pocket| (body.position - pocket.centre).length() < pocket.radius)
}
