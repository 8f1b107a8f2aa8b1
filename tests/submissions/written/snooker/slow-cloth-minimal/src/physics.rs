//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.8;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.5;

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
    let total_speed: f64 = balls.iter().map(|ball| ball.body().velocity.length()).sum();
    let step_count = (seconds * total_speed.max(1000.0) / 4.0).ceil() as usize;
    for _ in 0..step_count {
        for index in 0..balls.len() {
            if !balls[index].is_moving() {
                continue;
            }
            balls[index].advance(seconds / step_count as f64);
            let mut body = *balls[index].body();
            for other_index in (0..balls.len()).filter(|&other_index| other_index != index) {
                let mut other = *balls[other_index].body();
                let offset = other.position - body.position;
                if other.is_potted || offset.dot(offset) >= BALL_DIAMETER * BALL_DIAMETER {
                    continue;
                }
                let angle = offset.y.atan2(offset.x);
                let (u, v) =
                    (rotate_vector(body.velocity, -angle), rotate_vector(other.velocity, -angle));
                if u.x > v.x {
                    body.velocity = rotate_vector(
                        Vector2D::new((u.x + v.x - BALL_RESTITUTION * (u.x - v.x)) / 2.0, u.y),
                        angle,
                    );
                    other.velocity = rotate_vector(
                        Vector2D::new((u.x + v.x + BALL_RESTITUTION * (u.x - v.x)) / 2.0, v.y),
                        angle,
                    );
                    events.push(Event::Contact(balls[index].kind(), balls[other_index].kind()));
                }
                let correction = rotate_vector(
                    Vector2D::new((BALL_DIAMETER - offset.length()) / 2.0, 0.0),
                    angle,
                );
                body.position -= correction;
                other.position += correction;
                *balls[other_index].body_mut() = other;
            }
            for cushion in table.cushions_near(body.position, BALL_RADIUS) {
                let nearest = find_nearest_point(cushion, body.position);
                let offset = body.position - nearest;
                if offset.length() < BALL_RADIUS {
                    let angle = offset.y.atan2(offset.x);
                    let mut local = rotate_vector(body.velocity, -angle);
                    if local.x < 0.0 {
                        local.x *= -CUSHION_RESTITUTION;
                    }
                    body.velocity = rotate_vector(local, angle);
                    body.position = nearest + offset.unit() * BALL_RADIUS;
                }
            }
            if table
                .pockets
                .iter()
                .any(|pocket| (body.position - pocket.centre).length() < pocket.radius)
            {
                body = Body { is_potted: true, ..Body::at(body.position) };
                events.push(Event::Potted(balls[index].kind()));
            }
            *balls[index].body_mut() = body;
            balls[index].slow_down(seconds / step_count as f64);
        }
    }
    events
}

fn rotate_vector(vector: Vector2D, angle: f64) -> Vector2D {
    let (sin, cos) = angle.sin_cos();
    Vector2D::new(vector.x * cos - vector.y * sin, vector.x * sin + vector.y * cos)
}

fn find_nearest_point(cushion: Cushion, point: Vector2D) -> Vector2D {
    let edge = cushion.to - cushion.from;
    cushion.from + edge * ((point - cushion.from).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0)
}
