//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.88;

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

/// Simulates `seconds` and returns the events in order. Potted balls are ignored.
pub fn advance(balls: &mut [Box<dyn Ball>], table: &Table, seconds: f64) -> Vec<Event> {
    let mut events = Vec::new();
    let slice_count = (get_max_speed(balls) * seconds / 3.0).ceil().max(1.0);
    let slice_seconds = seconds / slice_count;
    for _ in 0..slice_count as u32 {
        for ball in balls.iter_mut().filter(|ball| ball.is_moving()) {
            ball.advance(slice_seconds);
            resolve_boundary(ball.as_mut(), table, &mut events);
            ball.slow_down(slice_seconds);
        }
        for second in (1..balls.len()).rev() {
            for first in 0..second {
                if balls[first].is_moving() || balls[second].is_moving() {
                    resolve_pair(balls, first, second, &mut events);
                }
            }
        }
    }
    events
}

fn get_max_speed(balls: &[Box<dyn Ball>]) -> f64 {
    balls
        .iter()
        .filter(|ball| ball.is_moving())
        .map(|ball| ball.body().velocity.length())
        .fold(0.0, f64::max)
}

/// Returns the point of `cushion` that is nearest to `position`.
fn find_nearest_point(cushion: Cushion, position: Vector2D) -> Vector2D {
    let edge = cushion.to - cushion.from;
    cushion.from + edge * ((position - cushion.from).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0)
}

fn is_over_pocket(body: &Body, table: &Table) -> bool {
    table
        .pockets
        .iter()
        .any(|pocket| (body.position - pocket.centre).length() < pocket.radius)
}

/// Applies the cushions and pockets to `ball`, and appends any pot to `events`.
fn resolve_boundary(ball: &mut dyn Ball, table: &Table, events: &mut Vec<Event>) {
    let kind = ball.kind();
    let body = ball.body_mut();
    for cushion in table.cushions_near(body.position, BALL_RADIUS) {
        let nearest = find_nearest_point(cushion, body.position);
        let offset = body.position - nearest;
        if offset.length() >= BALL_RADIUS {
            continue;
        }
        let normal = offset.unit();
        let normal_speed = body.velocity.dot(normal);
        body.position = nearest + normal * BALL_RADIUS;
        if normal_speed < 0.0 {
            body.velocity = (body.velocity - normal * (2.0 * normal_speed)) * CUSHION_RESTITUTION;
        }
    }
    if is_over_pocket(body, table) {
        body.velocity = Vector2D::ZERO;
        body.is_potted = true;
        events.push(Event::Potted(kind));
    }
}

/// Collides the balls at `first_index` and `second_index`, and appends any contact to `events`.
fn resolve_pair(
    balls: &mut [Box<dyn Ball>],
    first_index: usize,
    second_index: usize,
    events: &mut Vec<Event>,
) {
    let [first, second] = balls
        .get_disjoint_mut([first_index, second_index])
        .expect("first_index and second_index must be distinct and in bounds");
    if first.body().is_potted || second.body().is_potted {
        return;
    }
    if collide_bodies(first.body_mut(), second.body_mut()) {
        events.push(Event::Contact(first.kind(), second.kind()));
    }
}

fn collide_bodies(first: &mut Body, second: &mut Body) -> bool {
    let offset = second.position - first.position;
    if offset.dot(offset) >= BALL_DIAMETER * BALL_DIAMETER {
        return false;
    }
    // Rewind to the time of contact if it was at most 4 mm of relative travel ago.
    let relative = second.velocity - first.velocity;
    let (a, b) = (relative.dot(relative), offset.dot(relative));
    if b < 0.0 {
        let rewind_seconds =
            (b + (b * b - a * (offset.dot(offset) - BALL_DIAMETER * BALL_DIAMETER)).sqrt()) / a;
        if rewind_seconds * a.sqrt() <= 4.0 {
            let normal = (offset - relative * rewind_seconds).unit();
            let impulse = normal * (-relative.dot(normal) * (1.0 + BALL_RESTITUTION) / 2.0);
            first.velocity -= impulse;
            second.velocity += impulse;
            first.position -= impulse * rewind_seconds;
            second.position += impulse * rewind_seconds;
            return true;
        }
    }
    let normal = offset.unit();
    let correction = normal * ((BALL_DIAMETER - offset.length()) / 2.0);
    first.position -= correction;
    second.position += correction;
    let closing_speed = (first.velocity - second.velocity).dot(normal);
    if closing_speed <= 0.0 {
        return false;
    }
    let impulse = normal * (closing_speed * (1.0 + BALL_RESTITUTION) / 2.0);
    first.velocity -= impulse;
    second.velocity += impulse;
    true
}
