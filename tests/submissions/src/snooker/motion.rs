//! Physics by slices of time and tests for overlap, as students write it.

use super::faults::Bug::*;
use super::traits::{Braking, Slicing, Traits};
use ::snooker::table::{BALL_RADIUS, Cushion, LENGTH};
use ::snooker::{Kind, Table, Vector2D};

#[derive(Clone, Copy, Debug)]
pub struct Marble {
    pub kind: Kind,
    pub at: Vector2D,
    pub velocity: Vector2D,
    pub is_down: bool,
}

impl Marble {
    pub fn new(kind: Kind, at: Vector2D) -> Marble {
        Marble {
            kind,
            at,
            velocity: Vector2D::ZERO,
            is_down: false,
        }
    }

    pub fn rolls(&self) -> bool {
        !self.is_down && self.velocity != Vector2D::ZERO
    }
}

/// What a shot has done so far.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub first_hit: Option<Kind>,
    pub potted: Vec<Kind>,
}

pub struct Motion<'a> {
    pub traits: &'a Traits,
    pub table: &'a Table,
    pub balls: &'a mut [Marble],
    pub record: &'a mut Record,
}

impl Motion<'_> {
    /// `spare` is the seconds that earlier ticks left over.
    pub fn tick(&mut self, seconds: f64, spare: &mut f64) {
        let traits = self.traits;
        let moving_time = if traits.has(MovesByTicks) {
            1.0 / 60.0
        } else {
            seconds
        };
        let braking_time = if traits.has(FrictionByTicks) {
            1.0 / 60.0
        } else {
            seconds
        };
        let Some(accumulator) = traits.accumulator else {
            return self.advance(moving_time, braking_time, true);
        };
        *spare += moving_time;
        let slice = accumulator.seconds();
        for left in (0..accumulator.take_slices(spare)).rev() {
            self.advance(slice, slice * braking_time / moving_time, left == 0);
        }
    }

    fn advance(&mut self, moving_time: f64, braking_time: f64, ends_tick: bool) {
        let traits = self.traits;
        let count = self.slices(moving_time);
        let share = 1.0 / f64::from(count);
        if traits.physics.braking == Braking::BeforeMoving {
            self.brake(braking_time);
        }
        for slice in 1..=count {
            for ball in self.balls.iter_mut().filter(|ball| ball.rolls()) {
                ball.at += ball.velocity * (moving_time * share);
                meet_edges(traits, self.table, ball, self.record);
            }
            let is_last = ends_tick && slice == count;
            if !traits.has(NoCollisions) && (is_last || !traits.has(CollisionsOnceATick)) {
                self.collide_all(moving_time * share);
            }
            if traits.has(FrictionInEachSlice) {
                self.brake(braking_time);
            } else if traits.physics.braking == Braking::WithEachSlice {
                self.brake(braking_time * share);
            }
        }
        if traits.physics.braking == Braking::AfterMoving {
            self.brake(braking_time);
        }
        if !self.balls.iter().any(Marble::rolls) {
            self.separate_resting_balls();
        }
    }

    /// Coarse slices can stop two balls deeper in each other than the handout allows.
    fn separate_resting_balls(&mut self) {
        for index in 0..self.balls.len() {
            let (first, rest) = self.balls[index..].split_at_mut(1);
            let first = &mut first[0];
            for second in rest.iter_mut().filter(|ball| !ball.is_down) {
                let apart = second.at - first.at;
                let excess = 2.0 * BALL_RADIUS - 4.0 - apart.length();
                if excess > 0.0 && !first.is_down {
                    first.at -= apart.unit() * (excess / 2.0);
                    second.at += apart.unit() * (excess / 2.0);
                }
            }
        }
    }

    fn slices(&self, seconds: f64) -> u32 {
        let speeds = self.balls.iter().map(|ball| ball.velocity.length());
        let furthest = speeds.fold(0.0, f64::max) * seconds;
        let limited_to = |distance: f64| ((furthest / distance) as u32).min(200) + 1;
        match self.traits.physics.slicing {
            _ if self.traits.has(NoSlices) => 1,
            Slicing::ByDistance(distance) => limited_to(distance),
            Slicing::Fixed(count) => count,
            Slicing::WithRewind => limited_to(20.0),
        }
    }

    fn brake(&mut self, seconds: f64) {
        let physics = self.traits.physics;
        for ball in self.balls.iter_mut().filter(|ball| ball.rolls()) {
            let speed = ball.velocity.length();
            let slower = match self.traits.bug {
                Some(NoFriction) => speed,
                Some(SteadyBraking) => speed - 900.0 * physics.friction * seconds,
                _ => speed * (-physics.friction * seconds).exp(),
            };
            let least = match self.traits.bug {
                Some(NeverStops) => 0.0,
                Some(StopsSuddenly) => 300.0,
                _ => physics.stop_speed,
            };
            ball.velocity = ball.velocity * if slower < least { 0.0 } else { slower / speed };
        }
    }

    fn collide_all(&mut self, slice: f64) {
        let firsts = if self.traits.has(OnlyCueBallCollides) {
            1
        } else {
            self.balls.len()
        };
        for index in 0..firsts {
            let (first, rest) = self.balls[index..].split_at_mut(1);
            let first = &mut first[0];
            for second in rest {
                let may_meet = (self.traits.has(PottedBallsCollide)
                    || !(first.is_down || second.is_down))
                    && (first.rolls() || second.rolls());
                let is_noted = self.record.first_hit.is_none() || self.traits.has(LastHitCounts);
                if may_meet && collide(self.traits, first, second, slice) && index == 0 && is_noted
                {
                    self.record.first_hit = Some(second.kind);
                }
            }
        }
    }
}

fn collide(traits: &Traits, a: &mut Marble, b: &mut Marble, slice: f64) -> bool {
    let reach = if traits.has(TouchAtRadius) {
        BALL_RADIUS
    } else {
        2.0 * BALL_RADIUS
    };
    let (dx, dy) = (b.at.x - a.at.x, b.at.y - a.at.y);
    if dx * dx + dy * dy >= reach * reach {
        return false;
    }
    let (apart, closing) = (b.at - a.at, a.velocity - b.velocity);
    let is_closing = apart.dot(closing) > 0.0;
    let mut late = 0.0;
    if traits.physics.slicing == Slicing::WithRewind && is_closing {
        let (along, across) = (
            apart.dot(closing.unit()),
            apart.dot(closing.unit().perpendicular()),
        );
        late = (((reach * reach - across * across).sqrt() - along) / closing.length()).min(slice);
    } else if traits.physics.pushes_apart {
        let push = apart.unit() * ((reach - apart.length()) / 2.0);
        (a.at, b.at) = (a.at - push, b.at + push);
    }
    if is_closing {
        let run = |ball: &mut Marble, time: f64| ball.at += ball.velocity * time;
        run(a, -late);
        run(b, -late);
        exchange(traits, a, b);
        run(a, late);
        run(b, late);
    }
    is_closing
}

/// Splits each velocity into its parts along and across the line of centres.
fn exchange(traits: &Traits, a: &mut Marble, b: &mut Marble) {
    let normal = (b.at - a.at).unit();
    let tangent = normal.perpendicular();
    let restitution = match traits.bug {
        Some(BallsStickTogether) => 0.0,
        Some(CollisionsAddSpeed) => 1.3,
        _ => traits.physics.ball_restitution,
    };
    let (u, v) = (a.velocity.dot(normal), b.velocity.dot(normal));
    let rebuilt = |ball: &Marble, along: f64| tangent * ball.velocity.dot(tangent) + normal * along;
    let first = rebuilt(a, (u + v - restitution * (u - v)) / 2.0);
    let second = rebuilt(b, (u + v + restitution * (u - v)) / 2.0);
    (a.velocity, b.velocity) = match traits.bug {
        Some(VelocitiesSwapped) => (b.velocity, a.velocity),
        Some(OnlyObjectBallChanges) => (a.velocity, second),
        _ => (first, second),
    };
}

fn meet_edges(traits: &Traits, table: &Table, ball: &mut Marble, record: &mut Record) {
    if ::snooker::table::distance_inside(ball.at) > 3.0 * BALL_RADIUS {
        return;
    }
    for cushion in table.cushions_near(ball.at, BALL_RADIUS) {
        let is_missing = match traits.bug {
            Some(NoCushions) => true,
            Some(OneCushionMissing) => cushion.from.x.min(cushion.to.x) >= LENGTH,
            Some(NoJaws) => (cushion.to - cushion.from).length() < 100.0,
            _ => false,
        };
        if !is_missing {
            rebound(traits, ball, cushion);
        }
    }
    let drops = table.pockets.iter().any(|pocket| {
        let radius = match traits.bug {
            Some(NoPockets) => 0.0,
            Some(NoMiddlePockets) if pocket.centre.x == LENGTH / 2.0 => 0.0,
            Some(CueBallNeverDrops) if ball.kind == Kind::Cue => 0.0,
            Some(PocketsTooWide) => 2.0 * pocket.radius + BALL_RADIUS,
            _ => pocket.radius,
        };
        (pocket.centre - ball.at).length() < radius
    });
    if drops {
        (ball.is_down, ball.velocity) = (true, Vector2D::ZERO);
        record.potted.push(ball.kind);
    }
}

fn rebound(traits: &Traits, ball: &mut Marble, cushion: Cushion) {
    let physics = traits.physics;
    let span = cushion.to - cushion.from;
    let share = ((ball.at - cushion.from).dot(span) / span.dot(span)).clamp(0.0, 1.0);
    let away = ball.at - (cushion.from + span * share);
    let (mut normal, mut depth) = (away.unit(), BALL_RADIUS - away.length());
    if traits.has(CushionAtCentre) && span.length() > 100.0 {
        let is_outside = ::snooker::table::distance_inside(ball.at) < 0.0;
        (normal, depth) = (-normal, if is_outside { away.length() } else { 0.0 });
    }
    if depth <= 0.0 {
        return;
    }
    if physics.pushes_apart {
        ball.at += normal * depth;
    }
    let into = normal * ball.velocity.dot(normal).min(0.0);
    let along = ball.velocity - into;
    ball.velocity = match traits.bug {
        _ if into == Vector2D::ZERO => ball.velocity,
        Some(CushionReversesBoth) => -ball.velocity * physics.cushion_restitution,
        Some(CushionAddsSpeed) => along - into * 1.2,
        Some(CushionIsDead) => along,
        _ if physics.cushion_scales_all => (along - into) * physics.cushion_restitution,
        _ => along - into * physics.cushion_restitution,
    };
}
