//! Reading the ball that a launch, a resize or a new game has made.

use crate::game::{Game, TIMEOUT_SECONDS};
use breakout_harness::ball_game::{BALL, PADDLE};
use breakout_harness::{Entity, Objection, Snapshot, Vector};

/// A ball that has moved less than so many pixels, as by rescaling, is where it was.
const MAX_NUDGE: f64 = 3.0;

/// The same for its speed on each axis, as a share of that.
const MAX_SPEED_CHANGE: f64 = 0.05;

/// How a ball began.
pub struct BallStart {
    pub snapshot: Snapshot,
    pub ball: Entity,
    /// Whether it was made in `step`, so that it and the paddle may have moved once.
    pub is_late: bool,
    /// Whether it is the ball from before the event, flying on.
    pub is_previous: bool,
}

impl Game<'_> {
    /// The ball after an event that should replace `previous`, at once or in a later `step`.
    pub fn read_ball_start(&mut self, previous: Option<Entity>) -> Result<BallStart, Objection> {
        self.close_messages()?;
        let snapshot = self.now().clone();
        let Some(ball) = snapshot.entity(BALL) else {
            self.wait_for_ball_change(None)?;
            return self.read_late_start();
        };
        let is_previous = previous.is_some_and(|previous| is_continuation(&previous, &ball, 0.0));
        if is_previous {
            self.wait_for_ball_change(Some(ball))?;
            let moved = self.ball_run.ball()?;
            // A ball that waits may get its velocity only when it sets off.
            let velocity = if ball.velocity == Vector::ZERO {
                moved.velocity
            } else {
                ball.velocity
            };
            let flight = 2.0 * velocity.length() * self.ball_run.step_scale;
            // A hit by the paddle may steer it, and push it out of the paddle.
            let is_hit = self.now().entity(PADDLE).is_some_and(|paddle| {
                let max_push = flight + paddle.bounds.width + ball.bounds.width;
                paddle.bounds.intersects(&ball.bounds.grown(flight))
                    && (moved.center() - ball.center()).length() <= max_push
            });
            if !is_hit && !is_continuation(&Entity { velocity, ..ball }, &moved, flight) {
                return self.read_late_start();
            }
        }
        Ok(BallStart {
            snapshot,
            ball,
            is_late: false,
            is_previous,
        })
    }

    /// The ball's velocity. A ball that waits may get one only when it sets off.
    pub fn wait_for_velocity(&mut self, ball: &Entity) -> Result<Vector, Objection> {
        const POLL_SECONDS: f64 = 0.25;
        let mut velocity = ball.velocity;
        for _ in 0..(TIMEOUT_SECONDS / POLL_SECONDS).ceil() as usize {
            if velocity != Vector::ZERO {
                break;
            }
            let tick_count = self.ball_run.run.ticks_in(POLL_SECONDS);
            self.ball_run.run.skip(tick_count - 1);
            self.tick()?;
            velocity = self
                .now()
                .entity(BALL)
                .map_or(Vector::ZERO, |ball| ball.velocity);
        }
        Ok(velocity)
    }

    /// Lets ticks pass until the ball's bounds are not those of `ball`, for as long as it may wait.
    pub fn wait_for_ball_change(
        &mut self,
        ball: Option<Entity>,
    ) -> Result<Option<Entity>, Objection> {
        for _ in 0..self.ball_run.run.ticks_in(TIMEOUT_SECONDS) {
            self.tick()?;
            let changed = self
                .now()
                .entity(BALL)
                .filter(|now| ball.is_none_or(|ball| ball.bounds != now.bounds));
            if changed.is_some() {
                return Ok(changed);
            }
        }
        Ok(None)
    }

    fn read_late_start(&self) -> Result<BallStart, Objection> {
        Ok(BallStart {
            snapshot: self.now().clone(),
            ball: self.ball_run.ball()?,
            is_late: true,
            is_previous: false,
        })
    }
}

/// Whether `after` is `before`, having flown at most `distance`, and perhaps bounced.
fn is_continuation(before: &Entity, after: &Entity, distance: f64) -> bool {
    let is_alike = |a: f64, b: f64| (a.abs() - b.abs()).abs() <= MAX_SPEED_CHANGE * a.abs();
    (after.center() - before.center()).length() <= distance + MAX_NUDGE
        && is_alike(before.velocity.x, after.velocity.x)
        && is_alike(before.velocity.y, after.velocity.y)
}
