//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.96;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.78;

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
        balls.iter().fold(1.0_f64, |speed, ball| speed.max(ball.body().velocity.length()));
    let step_count = (max_speed * seconds / 3.5).ceil();
    for _ in 0..step_count as usize {
        for ball in balls.iter_mut().filter(|ball| ball.is_moving()) {
            ball.advance(seconds / step_count);
            ball.slow_down(seconds / step_count);
        }
        let mut bodies: Vec<Body> = balls.iter().map(|ball| *ball.body()).collect();
        for _ in 0..3 {
            let contacts = collect_contacts(&bodies, table);
            if contacts.is_empty() {
                break;
            }
            for Contact { index, other, normal, depth } in contacts {
                let other_velocity = other.map_or(Vector2D::ZERO, |other| bodies[other].velocity);
                let closing = (other_velocity - bodies[index].velocity).dot(normal).max(0.0);
                let (share, restitution) = if other.is_some() {
                    (0.5, BALL_RESTITUTION)
                } else {
                    (1.0, CUSHION_RESTITUTION)
                };
                let (impulse, correction) =
                    (normal * (closing * (1.0 + restitution) * share), normal * (depth * share));
                bodies[index].velocity += impulse;
                bodies[index].position += correction;
                if let Some(other) = other {
                    bodies[other].velocity -= impulse;
                    bodies[other].position -= correction;
                    if closing > 0.0 {
                        events.push(Event::Contact(balls[index].kind(), balls[other].kind()));
                    }
                }
            }
        }
        for (ball, mut body) in balls.iter_mut().zip(bodies) {
            if !body.is_potted
                && body.position.y.abs() > 850.0
                && table
                    .pockets
                    .iter()
                    .any(|pocket| (body.position - pocket.centre).length() < pocket.radius)
            {
                body.is_potted = true;
                body.velocity = Vector2D::ZERO;
                events.push(Event::Potted(ball.kind()));
            }
            *ball.body_mut() = body;
        }
    }
    events
}

/// A penetration of the ball at `index`. `other` is `None` for a cushion.
struct Contact {
    index: usize,
    other: Option<usize>,
    normal: Vector2D,
    depth: f64,
}

fn collect_contacts(bodies: &[Body], table: &Table) -> Vec<Contact> {
    let mut contacts = Vec::new();
    for (index, body) in bodies
        .iter()
        .enumerate()
        .filter(|(_, body)| !body.is_potted && body.velocity != Vector2D::ZERO)
    {
        let mut add_contact = |other, point: Vector2D, range: f64| {
            let offset = body.position - point;
            if offset.dot(offset) < range * range - 1e-6 {
                contacts.push(Contact {
                    index,
                    other,
                    normal: offset.unit(),
                    depth: range - offset.length(),
                });
            }
        };
        for (other_index, other) in bodies.iter().enumerate() {
            if !other.is_potted && (other_index > index || other.velocity == Vector2D::ZERO) {
                add_contact(Some(other_index), other.position, BALL_DIAMETER);
            }
        }
        for cushion in table.cushions_near(body.position, BALL_RADIUS) {
            add_contact(None, find_nearest_point(cushion, body.position), BALL_RADIUS);
        }
    }
    contacts
}

fn find_nearest_point(cushion: Cushion, point: Vector2D) -> Vector2D {
    let edge = cushion.to - cushion.from;
    cushion.from + edge * ((point - cushion.from).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0)
}
