//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.9;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.7;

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
    let speed_bound =
        balls.iter().map(|ball| ball.body().velocity.dot(ball.body().velocity)).sum::<f64>().sqrt();
    let substep_count = (speed_bound * seconds / 4.0) as usize + 1;
    let duration = seconds / substep_count as f64;
    for _ in 0..substep_count {
        let mut grid = std::collections::BTreeMap::<(i32, i32), Vec<usize>>::new();
        for (index, ball) in balls.iter_mut().enumerate() {
            if ball.body().is_potted {
                continue;
            }
            if ball.is_moving() {
                ball.advance(duration);
                ball.slow_down(duration);
            }
            if crate::table::distance_inside(ball.body().position) < BALL_RADIUS
                && constrain_body(ball.body_mut(), table)
            {
                events.push(Event::Potted(ball.kind()));
            } else {
                grid.entry(get_cell(ball.body().position)).or_default().push(index);
            }
        }
        for index in 0..balls.len() {
            if !balls[index].is_moving() {
                continue;
            }
            let (column, row) = get_cell(balls[index].body().position);
            for neighbour_column in column - 1..=column + 1 {
                for &other in grid
                    .range((neighbour_column, row - 1)..=(neighbour_column, row + 1))
                    .flat_map(|(_, indices)| indices)
                {
                    let offset = balls[other].body().position - balls[index].body().position;
                    if other == index || offset.length() >= BALL_DIAMETER {
                        continue;
                    }
                    let normal = offset.unit();
                    let closing = (balls[index].body().velocity - balls[other].body().velocity)
                        .dot(normal)
                        .max(0.0);
                    for (target, sign) in [(index, -0.5), (other, 0.5)] {
                        let body = balls[target].body_mut();
                        body.position += normal * (sign * (BALL_DIAMETER - offset.length()));
                        body.velocity += normal * (sign * closing * (1.0 + BALL_RESTITUTION));
                    }
                    if closing > 0.0 {
                        events.push(Event::Contact(balls[index].kind(), balls[other].kind()));
                    }
                }
            }
        }
    }
    events
}

fn get_cell(position: Vector2D) -> (i32, i32) {
    ((position.x / 64.0).floor() as i32, (position.y / 64.0).floor() as i32)
}

/// Applies cushions and pockets to `body`, and returns whether it was potted.
fn constrain_body(body: &mut Body, table: &Table) -> bool {
    for Cushion { from, to } in table.cushions_near(body.position, BALL_RADIUS) {
        let axis = (to - from).unit();
        let contact =
            from + axis * (body.position - from).dot(axis).max(0.0).min((to - from).length());
        if (body.position - contact).length() >= BALL_RADIUS {
            continue;
        }
        let normal = (body.position - contact).unit();
        body.position = contact + normal * BALL_RADIUS;
        let normal_speed = body.velocity.dot(normal);
        if normal_speed < 0.0 {
            body.velocity = (body.velocity - normal * (2.0 * normal_speed)) * CUSHION_RESTITUTION;
        }
    }
    for pocket in &table.pockets {
        if (pocket.centre - body.position).length() < pocket.radius {
            body.is_potted = true;
            body.velocity = Vector2D::ZERO;
        }
    }
    body.is_potted
}
