//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.97;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.8;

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
    // All velocities decay at one rate, so motion is linear in the integral of the decay factor.
    let friction = crate::ball::FRICTION;
    let mut remaining = (1.0 - (-friction * seconds).exp()) / friction;
    let mut events = Vec::new();
    for _ in 0..5000 {
        let next = find_next_impact(balls, table, remaining);
        let duration = next.map_or(remaining, |(time, _)| time);
        balls.iter_mut().filter(|ball| ball.is_moving()).for_each(|ball| ball.advance(duration));
        remaining -= duration;
        match next {
            None => break,
            Some((_, Impact::Pocket(index))) => {
                let body = balls[index].body_mut();
                body.is_potted = true;
                body.velocity = Vector2D::ZERO;
                events.push(Event::Potted(balls[index].kind()));
            }
            Some((_, Impact::Cushion(index, normal))) => {
                let body = balls[index].body_mut();
                body.velocity -= normal * (body.velocity.dot(normal) * (1.0 + CUSHION_RESTITUTION));
            }
            Some((_, Impact::Pair(i, j))) => {
                let (first, second) = (*balls[i].body(), *balls[j].body());
                let normal = (second.position - first.position).unit();
                let impulse = normal
                    * ((first.velocity - second.velocity).dot(normal) * (1.0 + BALL_RESTITUTION)
                        / 2.0);
                balls[i].body_mut().velocity -= impulse;
                balls[j].body_mut().velocity += impulse;
                events.push(Event::Contact(balls[i].kind(), balls[j].kind()));
            }
        }
    }
    balls.iter_mut().filter(|ball| ball.is_moving()).for_each(|ball| ball.slow_down(seconds));
    events
}

#[derive(Clone, Copy)]
enum Impact {
    Pocket(usize),
    Cushion(usize, Vector2D),
    Pair(usize, usize),
}

/// Returns when a point at `offset` with `velocity` enters the circle of `radius` at the origin.
fn solve_entry_time(offset: Vector2D, velocity: Vector2D, radius: f64) -> Option<f64> {
    let half_linear = offset.dot(velocity);
    if half_linear > -1e-4 {
        return None;
    }
    let quadratic = velocity.dot(velocity);
    let discriminant =
        half_linear * half_linear - quadratic * (offset.dot(offset) - radius * radius);
    (discriminant > 0.0).then(|| ((-half_linear - discriminant.sqrt()) / quadratic).max(0.0))
}

fn solve_face_time(body: &Body, cushion: Cushion) -> Option<(f64, Vector2D)> {
    let edge = cushion.to - cushion.from;
    let tangent = edge.unit();
    let offset = body.position - cushion.from;
    let normal = (offset - tangent * offset.dot(tangent)).unit();
    let closing = -body.velocity.dot(normal);
    if closing < 1e-6 {
        return None;
    }
    let time = ((offset.dot(normal) - BALL_RADIUS) / closing).max(0.0);
    (0.0..=edge.length())
        .contains(&(offset + body.velocity * time).dot(tangent))
        .then_some((time, normal))
}

fn find_next_impact(balls: &[Box<dyn Ball>], table: &Table, limit: f64) -> Option<(f64, Impact)> {
    let mut impacts = Vec::new();
    for (index, ball) in balls.iter().enumerate().filter(|(_, ball)| ball.is_moving()) {
        let body = ball.body();
        for (other_index, other) in balls.iter().map(|other| other.body()).enumerate() {
            if other_index != index
                && !other.is_potted
                && let Some(time) = solve_entry_time(
                    body.position - other.position,
                    body.velocity - other.velocity,
                    BALL_DIAMETER,
                )
            {
                impacts.push((time, Impact::Pair(index, other_index)));
            }
        }
        for pocket in &table.pockets {
            let offset = body.position - pocket.centre;
            let time = if offset.length() <= pocket.radius {
                Some(0.0)
            } else {
                solve_entry_time(offset, body.velocity, pocket.radius)
            };
            impacts.extend(time.map(|time| (time, Impact::Pocket(index))));
        }
        for cushion in
            table.cushions_near(body.position, BALL_RADIUS + body.velocity.length() * limit + 1.0)
        {
            impacts.extend(
                solve_face_time(body, cushion)
                    .map(|(time, normal)| (time, Impact::Cushion(index, normal))),
            );
            for vertex in [cushion.from, cushion.to] {
                let offset = body.position - vertex;
                impacts.extend(solve_entry_time(offset, body.velocity, BALL_RADIUS).map(|time| {
                    (time, Impact::Cushion(index, (offset + body.velocity * time).unit()))
                }));
            }
        }
    }
    impacts.into_iter().filter(|impact| impact.0 <= limit).min_by(|a, b| a.0.total_cmp(&b.0))
}
