//! Dropping the ball on the paddle, or beside it.

use super::ball_run::{BALL, BallRun, Motion, PADDLE};
use crate::geometry::{Axis, Side, Vector};
use crate::verdict::{Objection, Verdict};

const PADDLE_TURNS_THE_BALL: &str = "A ball that falls on the paddle's top bounces back up.";

/// The longest that a paddle may glide on after its last input.
const GLIDE_SECONDS: f64 = 30.0;

/// What came of a ball that fell to the height of the paddle's top.
pub struct BallDrop {
    /// Its turn upwards, if it turned before it was below the paddle.
    pub bounce: Option<Motion>,
    /// How far below the paddle's top its bottom was seen before that.
    pub depth: f64,
    /// The depth that the first tick of overlap was timed to give.
    pub contact_depth: f64,
}

impl BallRun<'_> {
    /// Parks the ball until the paddle stands still.
    pub fn wait_for_paddle_rest(&mut self) -> Verdict {
        let mut last_bounds = None;
        self.park_until(GLIDE_SECONDS, |game| {
            let bounds = game.now().entity(PADDLE).map(|paddle| paddle.bounds);
            last_bounds.replace(bounds) == Some(bounds)
        })
        .map(drop)
    }

    /// An x on `side` of the paddle at which a falling ball clears it and the walls, if there is one.
    pub fn find_lane_beside_paddle(&self, side: Side) -> Result<Option<f64>, Objection> {
        let margin = self.measure_lane_margin(Axis::X)?;
        let outermost = side.of(&self.layout.play_area) - margin;
        let innermost =
            (self.now().entity(PADDLE)).map_or(f64::MIN, |paddle| side.of(&paddle.bounds) + margin);
        let lane = outermost.max(innermost);
        // The play area may be much narrower than the board, but only then is it left.
        let is_last_resort = self.layout.play_area.width < self.layout.field.width / 2.0
            && lane + margin < side.of(&self.layout.field);
        Ok((innermost <= outermost || is_last_resort).then_some(lane * side.outward().x))
    }

    /// Lets the ball fall so that its middle is at `x` when it reaches the paddle's top. `sign` is
    /// that of its `dx`.
    pub fn drop_ball(&mut self, x: f64, sign: f64) -> Result<BallDrop, Objection> {
        let (ball, paddle, step) = (self.ball()?, self.paddle()?, self.step());
        // Less than a step, so that the ball does not touch the paddle before it is at `x`.
        let contact_depth = self.choose_contact_depth(&ball, &paddle).min(0.9 * step.y);
        let contact = Vector::new(
            x,
            paddle.bounds.y + contact_depth - ball.bounds.height / 2.0,
        );
        let velocity = self.velocity_towards(Vector::new(sign, 1.0));
        let start = contact - velocity * (2.0 * self.step_scale);
        self.run.begin_scenario();
        let mut depth = self
            .place_ball(start, velocity)?
            .require_entity(BALL)?
            .bounds
            .bottom()
            - paddle.bounds.y;
        let distance = paddle.bounds.bottom() + ball.bounds.height - start.y;
        let mut bounce = None;
        for _ in 0..self.count_flight_ticks(distance, step.y)? {
            let Some(motion) = self.wait_for_motion()? else {
                break;
            };
            if motion.after.velocity.y < 0.0 {
                bounce = Some(motion);
                break;
            }
            depth = depth.max(motion.after.bounds.bottom() - paddle.bounds.y);
            if motion.after.bounds.y > paddle.bounds.bottom() {
                break;
            }
        }
        Ok(BallDrop {
            bounce,
            depth,
            contact_depth,
        })
    }

    /// Requires the paddle to send back a ball that lands `fraction` of the way along its top,
    /// before the ball is `floor_depth` below that top. Where the floor bounces or replaces a ball
    /// at once, pass the [`depth`](BallDrop::depth) of a miss, and otherwise infinity.
    pub fn check_paddle_bounce(
        &mut self,
        fraction: f64,
        sign: f64,
        floor_depth: f64,
    ) -> Result<Motion, Objection> {
        self.wait_for_paddle_rest()?;
        let paddle = self.paddle()?;
        self.run.set_claims_panics(true);
        let ball_drop = self.drop_ball(paddle.bounds.x + fraction * paddle.bounds.width, sign)?;
        self.run.set_claims_panics(false);
        let is_in_time = ball_drop.depth < floor_depth - 1e-6;
        if let Some(bounce) = ball_drop.bounce.filter(|_| is_in_time)
            && self.wait_until_clear_of_paddle()?
        {
            return Ok(bounce);
        }
        let part = match fraction {
            ..0.35 => "left part",
            0.65.. => "right part",
            _ => "middle",
        };
        let evidence = (self.now().fail(PADDLE_TURNS_THE_BALL, format!("The ball went on through the paddle's {part}.")))
            .because("`step` does not bounce the ball off the paddle, reverses `dx` in place of `dy`, or tests only a part of the paddle.");
        let evidence = self.mark(evidence, Some(paddle), "paddle");
        Err(self.mark(evidence, self.now().entity(BALL), "ball").into())
    }

    /// Whether the ball does not fall after all. It may rattle in the paddle for a while.
    fn wait_until_clear_of_paddle(&mut self) -> Result<bool, Objection> {
        let (ball, paddle) = (self.ball()?, self.paddle()?.bounds);
        for _ in 0..self.count_flight_ticks(paddle.height + ball.bounds.height, self.step().y)? {
            match self.wait_for_motion()?.map(|motion| motion.after) {
                Some(ball) if ball.bounds.bottom() <= paddle.y => return Ok(true),
                Some(ball) if ball.bounds.y <= paddle.bottom() => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
