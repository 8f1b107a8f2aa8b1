//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 1.0;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 1.0;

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
    let mut elapsed = 0.0;
    loop {
        let active: Vec<usize> =
            (0..balls.len()).filter(|&index| balls[index].is_moving()).collect();
        let Some(max_speed) =
            active.iter().map(|&index| balls[index].body().velocity.length()).reduce(f64::max)
        else {
            break;
        };
        let duration = (4.5 / max_speed).min(seconds - elapsed);
        for &index in &active {
            let ball = &mut balls[index];
            ball.slow_down(duration / 2.0);
            ball.advance(duration);
            ball.slow_down(duration / 2.0);
        }
        for &index in &active {
            for other in 0..balls.len() {
                if other != index
                    && let Some(event) = exchange_momentum(balls, index, other)
                {
                    events.push(event);
                }
            }
            if resolve_boundary(balls[index].body_mut(), table) {
                events.push(Event::Potted(balls[index].kind()));
            }
        }
        elapsed += duration;
        if elapsed >= seconds - 1e-12 {
            break;
        }
    }
    events
}

/// Reflects both velocities in the centre-of-mass frame, if the balls at `i` and `j` collide.
fn exchange_momentum(balls: &mut [Box<dyn Ball>], i: usize, j: usize) -> Option<Event> {
    let (a, b) = (*balls[i].body(), *balls[j].body());
    let distance = (a.position.x - b.position.x).hypot(a.position.y - b.position.y);
    if distance >= BALL_DIAMETER || a.is_potted || b.is_potted {
        return None;
    }
    let mean_velocity = (a.velocity + b.velocity) * 0.5;
    let axis = (a.position - b.position).unit();
    let is_closing = (a.velocity - mean_velocity).dot(axis) < 0.0;
    for (index, normal) in [(i, axis), (j, -axis)] {
        let body = balls[index].body_mut();
        body.position += normal * (BALL_RADIUS - distance / 2.0);
        if is_closing {
            body.velocity -=
                normal * ((body.velocity - mean_velocity).dot(normal) * (1.0 + BALL_RESTITUTION));
        }
    }
    is_closing.then(|| Event::Contact(balls[i].kind(), balls[j].kind()))
}

/// Bounces `body` off the nearest cushion, and returns whether it was potted.
fn resolve_boundary(body: &mut Body, table: &Table) -> bool {
    let offsets = table
        .cushions_near(body.position, BALL_RADIUS)
        .into_iter()
        .map(|cushion| body.position - find_nearest_point(cushion, body.position));
    if let Some(offset) = offsets.min_by(|a, b| a.length().total_cmp(&b.length()))
        && offset.length() < BALL_RADIUS
    {
        let normal = offset.unit();
        body.position += normal * BALL_RADIUS - offset;
        body.velocity +=
            normal * ((-body.velocity.dot(normal)).max(0.0) * (1.0 + CUSHION_RESTITUTION));
    }
    body.is_potted =
        table.pockets.iter().any(|pocket| (pocket.centre - body.position).length() < pocket.radius);
    if body.is_potted {
        body.velocity = Vector2D::ZERO;
    }
    body.is_potted
}

fn find_nearest_point(cushion: Cushion, point: Vector2D) -> Vector2D {
    let edge = cushion.to - cushion.from;
    cushion.from + edge * ((point - cushion.from).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0)
}
