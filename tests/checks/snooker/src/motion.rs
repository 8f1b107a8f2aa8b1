//! Sending balls at cushions, pockets and each other, during a shot.
//!
//! A ball's velocity is set again before each tick, so it arrives at a known speed whatever the
//! friction. A control ball rolls freely meanwhile. It keeps the shot going, and measures what
//! friction takes in a tick.

use crate::game::Game;
use crate::state::SnookerState;
use crate::table::{Ball, Pocket, at};
use breakout_harness::{Objection, Snapshot, Vector};

/// In mm/s. It is 10 mm a tick, which needs no slices.
pub const GENTLE_SPEED: f64 = 600.0;

/// Each kind has a lane of its own, so that it is never put on an earlier control ball.
const fn get_control_position(ball: Ball) -> Vector {
    match ball {
        Ball::Cue => at(1250.0, -200.0),
        _ => at(1250.0, 60.0 + 60.0 * ball as u8 as f64),
    }
}

/// A ball with a position and a velocity.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub ball: Ball,
    pub position: Vector,
    pub velocity: Vector,
}

impl Motion {
    pub const fn new(ball: Ball, position: Vector, velocity: Vector) -> Motion {
        Motion {
            ball,
            position,
            velocity,
        }
    }

    /// `ball` as the control ball.
    pub const fn control(ball: Ball) -> Motion {
        Motion::new(ball, get_control_position(ball), at(GENTLE_SPEED, 0.0))
    }

    /// `ball`, heading gently into `pocket` from 60 mm before its rim.
    pub fn into_pocket(ball: Ball, pocket: &Pocket) -> Motion {
        Motion::new(
            ball,
            pocket.get_approach(60.0),
            pocket.inward * GENTLE_SPEED,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A ball's velocity changed by more than friction explains.
    Turned,
    /// The first ball left the table.
    Dropped,
    /// The first ball went the whole distance, or stood still until the timeout.
    None,
}

/// The last tick of a roll.
pub struct Roll<const N: usize> {
    pub event: Event,
    pub before: [Motion; N],
    /// The velocities are without that tick's friction.
    pub after: [Motion; N],
    pub snapshot: Snapshot,
    /// The time that the tick simulated. A game that carries spare time over has some long ticks.
    pub seconds: f64,
}

impl Game<'_> {
    /// Edits the nearest ball of each kind, and reads the result back.
    pub fn place(&mut self, motions: &[Motion]) -> Result<(), Objection> {
        for motion in motions {
            let entity = self.now().require_ball(motion.ball, motion.position)?;
            self.run.place(&entity, motion.position, motion.velocity)?;
        }
        Ok(())
    }

    /// Queues the same edits, without reading them back.
    pub fn queue_edits(&mut self, motions: &[Motion]) {
        for motion in motions {
            if let Some(entity) = self.now().find_nearest(motion.ball, motion.position) {
                self.run
                    .queue_edit(&entity, motion.position, motion.velocity);
            }
        }
    }

    /// Repeats the edits before each tick for `seconds`, and returns the state after each tick.
    pub fn pin(&mut self, motions: &[Motion], seconds: f64) -> Result<Vec<Snapshot>, Objection> {
        self.place(motions)?;
        for _ in 0..self.run.ticks_in(seconds) {
            self.queue_edits(motions);
            self.run.queue_watch(1);
        }
        let snapshots = self.run.send()?;
        self.close_messages()?;
        Ok(snapshots)
    }

    /// Rolls balls of different kinds until something happens, or the first has gone `distance`.
    pub fn roll<const N: usize>(
        &mut self,
        start: [Motion; N],
        distance: f64,
    ) -> Result<Roll<N>, Objection> {
        let is_spare =
            |ball: &Ball| start.iter().all(|it| it.ball != *ball) && self.now().count(*ball) > 0;
        let speed = start[0].velocity.length();
        let control = [Ball::Cue, Ball::Black, Ball::Pink, Ball::Blue]
            .into_iter()
            .find(is_spare);
        let control =
            control.map(|ball| Motion::new(ball, get_control_position(ball), at(speed, 0.0)));
        self.place(&start)?;
        let count = self.now().count(start[0].ball);
        let mut before = start;
        let mut remaining_ticks = self.run.ticks_in(0.5 + 2.0 * distance / speed);
        loop {
            self.queue_edits(&before);
            self.queue_edits(control.as_slice());
            let snapshot = self.tick()?;
            // With no ball to spare, the first ball's own loss of speed counts as friction.
            let measured = control.unwrap_or(before[0]);
            let control_now = snapshot.find_nearest(measured.ball, measured.position);
            let kept_share =
                control_now.map_or(1.0, |it| (it.velocity.length() / speed).clamp(0.5, 1.0));
            let after =
                before.map(
                    |motion| match snapshot.find_nearest(motion.ball, motion.position) {
                        Some(ball) => Motion::new(
                            motion.ball,
                            ball.center(),
                            ball.velocity * (1.0 / kept_share),
                        ),
                        None => motion,
                    },
                );
            // A game may put a potted ball back within the same tick, far from the pocket.
            let has_jumped = (after[0].position - before[0].position).length() > 300.0;
            let has_turned =
                |(a, b): (&Motion, &Motion)| (a.velocity - b.velocity).length() > 0.08 * speed;
            remaining_ticks -= 1;
            let event = if snapshot.count(start[0].ball) < count || has_jumped {
                Event::Dropped
            } else if before.iter().zip(&after).any(has_turned) {
                Event::Turned
            } else if remaining_ticks == 0
                || (after[0].position - start[0].position).length() > distance
            {
                Event::None
            } else {
                before = std::array::from_fn(|index| Motion {
                    position: after[index].position,
                    ..start[index]
                });
                continue;
            };
            let travel = control
                .zip(control_now)
                .map_or(0.0, |(old, new)| (new.center() - old.position).length());
            let seconds = (travel / speed).max(1.0 / f64::from(snapshot.tick_rate()));
            return Ok(Roll {
                seconds,
                event,
                before,
                after,
                snapshot,
            });
        }
    }

    /// Rolls `ball` gently at `pocket`, as far as its centre.
    pub fn roll_into(&mut self, ball: Ball, pocket: &Pocket) -> Result<Roll<1>, Objection> {
        self.roll([Motion::into_pocket(ball, pocket)], 60.0 + pocket.radius)
    }
}
