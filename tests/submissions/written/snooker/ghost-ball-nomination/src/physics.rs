//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.94;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.65;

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
    let mut remaining = seconds;
    while remaining > 0.0 {
        let max_speed = balls
            .iter()
            .filter(|ball| ball.is_moving())
            .map(|ball| ball.body().velocity.length())
            .fold(0.0, f64::max);
        if max_speed == 0.0 {
            break;
        }
        let duration = remaining.min(3.0 / max_speed);
        remaining -= duration;
        for ball in balls.iter_mut().filter(|ball| ball.is_moving()) {
            ball.advance(duration);
        }
        let mut order: Vec<usize> =
            (0..balls.len()).filter(|&index| !balls[index].body().is_potted).collect();
        order.sort_by(|&a, &b| balls[a].body().position.x.total_cmp(&balls[b].body().position.x));
        for (rank, &left) in order.iter().enumerate() {
            for &right in &order[rank + 1..] {
                let (a, b) = (*balls[left].body(), *balls[right].body());
                if b.position.x - a.position.x > BALL_DIAMETER {
                    break;
                }
                if let Some((new_a, new_b)) = compute_rebound(a, b) {
                    if new_a.velocity != a.velocity {
                        events.push(Event::Contact(balls[left].kind(), balls[right].kind()));
                    }
                    *balls[left].body_mut() = new_a;
                    *balls[right].body_mut() = new_b;
                }
            }
        }
        for index in order {
            let ball = &mut balls[index];
            let position = ball.body().position;
            if ball.is_moving() {
                ball.slow_down(duration);
            }
            if position.y.abs() > 800.0
                && table
                    .pockets
                    .iter()
                    .any(|pocket| (position - pocket.centre).length() < pocket.radius)
            {
                *ball.body_mut() = Body { position, velocity: Vector2D::ZERO, is_potted: true };
                events.push(Event::Potted(ball.kind()));
            } else {
                *ball.body_mut() = table
                    .cushions_near(position, BALL_RADIUS)
                    .into_iter()
                    .fold(*ball.body(), compute_bounce);
            }
        }
    }
    events
}

fn compute_rebound(a: Body, b: Body) -> Option<(Body, Body)> {
    let offset = b.position - a.position;
    if offset.length() >= BALL_DIAMETER || a.velocity == b.velocity {
        return None;
    }
    let normal = offset.unit();
    let midpoint = a.position + offset * 0.5;
    let transfer =
        normal * ((a.velocity - b.velocity).dot(normal).max(0.0) * (0.5 + 0.5 * BALL_RESTITUTION));
    Some((
        Body { position: midpoint - normal * BALL_RADIUS, velocity: a.velocity - transfer, ..a },
        Body { position: midpoint + normal * BALL_RADIUS, velocity: b.velocity + transfer, ..b },
    ))
}

fn compute_bounce(body: Body, cushion: Cushion) -> Body {
    let edge = cushion.to - cushion.from;
    let projection = (body.position - cushion.from).dot(edge);
    let nearest = if projection <= 0.0 {
        cushion.from
    } else if projection >= edge.dot(edge) {
        cushion.to
    } else {
        cushion.from + edge * (projection / edge.dot(edge))
    };
    if (body.position - nearest).length() >= BALL_RADIUS {
        return body;
    }
    let normal = (body.position - nearest).unit();
    let inward = normal * body.velocity.dot(normal).min(0.0);
    Body {
        position: nearest + normal * BALL_RADIUS,
        velocity: body.velocity - inward - inward * CUSHION_RESTITUTION,
        ..body
    }
}
