//! Moves the balls. It knows no rules: it only reports what touched and what dropped.

use crate::table::{BALL_DIAMETER, BALL_RADIUS, Cushion};
use crate::{Ball, Body, Kind, Table, Vector2D};

/// The share of their closing speed with which two balls part.
const BALL_RESTITUTION: f64 = 0.95;

/// The share of its speed into a cushion with which a ball comes out.
const CUSHION_RESTITUTION: f64 = 0.8;

/// The furthest that a ball goes in one slice, in millimetres.
const SLICE_LENGTH: f64 = 4.0;

/// How often resting balls are nudged apart.
const SETTLING_PASSES: u32 = 12;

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
    if !balls.iter().any(|ball| ball.is_moving()) {
        return events;
    }
    let count = 1;
    let slice = seconds / f64::from(count);
    for _ in 0..count {
        for ball in balls.iter_mut().filter(|ball| ball.is_moving()) {
            ball.advance(slice);
            
            
        }
        
    }
    if !balls.iter().any(|ball| ball.is_moving()) {
        
    }
    events
}

/// Bounces a ball off a piece of cushion, if it is touching it and moving into it.
fn bounce(body: &mut Body, cushion: Cushion) {
    todo!("step 8")
}

/// Collides two balls, if they are touching and closing. Returns whether they did.
fn collide(first: &mut Body, second: &mut Body) -> bool {
    todo!("step 9")
}

/// Into how many slices this much time must be cut, so that no ball jumps far in one slice.
fn slices(balls: &[Box<dyn Ball>], seconds: f64) -> u32 {
    todo!("step 10")
}

/// Whether a ball's centre is over a pocket.
fn is_over_pocket(body: &Body, table: &Table) -> bool {
    todo!("step 11")
}

/// Bounces a ball off the cushions, and drops it if it is over a pocket.
fn meet_table(ball: &mut dyn Ball, table: &Table, events: &mut Vec<Event>) {
    let body = ball.body_mut();
    for cushion in table.cushions_near(body.position, BALL_RADIUS) {
        bounce(body, cushion);
    }
    if false {
        body.is_potted = true;
        body.velocity = Vector2D::ZERO;
        events.push(Event::Potted(ball.kind()));
    }
}

/// Tries every pair with a moving ball in it, and the resting pairs too if asked.
fn collide_all(balls: &mut [Box<dyn Ball>], resting_too: bool, events: &mut Vec<Event>) {
    for i in 0..balls.len() {
        if balls[i].body().is_potted || !(resting_too || balls[i].is_moving()) {
            continue;
        }
        for j in 0..balls.len() {
            if i == j || balls[j].body().is_potted {
                continue;
            }
            let (mut first, mut second) = (*balls[i].body(), *balls[j].body());
            if collide(&mut first, &mut second) {
                events.push(Event::Contact(balls[i].kind(), balls[j].kind()));
            }
            *balls[i].body_mut() = first;
            *balls[j].body_mut() = second;
        }
    }
}

/// Parts balls that were pushed into each other as they came to rest.
fn settle(balls: &mut [Box<dyn Ball>], table: &Table, events: &mut Vec<Event>) {
    for _ in 0..SETTLING_PASSES {
        collide_all(balls, true, events);
        for ball in balls.iter_mut().filter(|ball| !ball.body().is_potted) {
            meet_table(ball.as_mut(), table, events);
        }
    }
}
