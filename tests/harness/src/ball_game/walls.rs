//! Sending the ball into a wall.

use super::ball_run::{BALL, BallRun, Motion, PADDLE};
use crate::entity::Entity;
use crate::evidence::Evidence;
use crate::geometry::{Axis, Side, Vector};
use crate::snapshot::Snapshot;
use crate::verdict::{Objection, Verdict};

/// The expectation in the evidence of every wall scenario.
pub const WALLS_TURN_THE_BALL: &str =
    "Each wall turns the ball back, and keeps its direction along the wall.";

/// One flight towards a wall.
#[derive(Clone, Copy, Debug)]
pub struct WallShot {
    /// The wall.
    pub side: Side,
    /// Where along the wall: the y of the ball's middle for a side wall, and otherwise its x.
    pub lane: f64,
    /// The sign of its velocity along the wall.
    pub sign: f64,
}

/// What came of a [`WallShot`].
pub enum WallOutcome {
    /// The wall turned the ball back as it should.
    Bounced(Box<Motion>),
    /// The ball flew out, stopped, or was put somewhere else.
    Lost(Evidence),
    /// The ball turned before it had got as far as [`Layout::reach`](super::Layout::reach).
    TurnedEarly(Evidence),
    /// A block or the paddle was in the way.
    Obstructed,
}

impl BallRun<'_> {
    /// Requires the wall on `side` to turn the ball, in the first lane that is free, trying
    /// `fraction` of the way along first. It gives `None` if solid blocks fill every lane.
    pub fn check_wall(
        &mut self,
        side: Side,
        fraction: f64,
        sign: f64,
    ) -> Result<Option<Motion>, Objection> {
        let mut early_turns = Vec::new();
        let fractions = [fraction, 0.5, 0.0, 1.0];
        for fraction in fractions {
            let lane = self.choose_lane(side, fraction)?;
            match self.send_to_wall(WallShot { side, lane, sign })? {
                WallOutcome::Bounced(bounce) => {
                    self.require_no_deeper_limit(&bounce, side)?;
                    return Ok(Some(*bounce));
                }
                WallOutcome::Lost(evidence) => return Err(evidence.into()),
                WallOutcome::TurnedEarly(evidence) => early_turns.push(evidence),
                WallOutcome::Obstructed => {}
            }
        }
        // Something that turns the ball in only some lanes is no wall.
        match early_turns.len() == fractions.len() {
            true => Err(early_turns.swap_remove(0).into()),
            false => Ok(None),
        }
    }

    /// Requires that the wall on `side` is not so far in that it cuts off the outermost blocks.
    /// Whatever else it does is for [`check_wall`](Self::check_wall).
    pub fn check_wall_position(&mut self, side: Side) -> Verdict {
        let mut verdict = Ok(());
        for fraction in [0.0, 1.0, 0.5] {
            let lane = self.choose_lane(side, fraction)?;
            let Ok(WallOutcome::TurnedEarly(evidence)) = self.send_to_wall(WallShot {
                side,
                lane,
                sign: 1.0,
            }) else {
                return Ok(());
            };
            verdict = Err(evidence.into());
        }
        verdict
    }

    /// Requires a ball that meets the wall on `side` and the top in the same tick to leave both.
    /// It passes if blocks keep the ball from that corner.
    pub fn check_top_corner(&mut self, side: Side) -> Verdict {
        let sign = side.outward().x;
        let (Some(at_side), Some(at_top)) = (
            self.check_wall(side, 0.5, -1.0)?,
            self.check_wall(Side::Top, 0.5 + sign / 2.0, sign)?,
        ) else {
            return Ok(());
        };
        let (start, velocity) = (
            Vector::new(at_side.before.center().x, at_top.before.center().y),
            self.velocity_towards(Vector::new(sign, -1.0)),
        );
        let area = self
            .ball()?
            .bounds_at(start)
            .grown(4.0 * self.step().length());
        self.remove_blocks_in(&area)?;
        if self
            .blocks()
            .iter()
            .any(|block| block.bounds.intersects(&area))
        {
            return Ok(());
        }
        self.run.begin_scenario();
        self.place_ball(start, velocity)?;
        // A game may attend to one wall in each tick.
        for _ in 0..8 {
            let is_leaving = |ball: Entity| ball.velocity.x * sign < 0.0 && ball.velocity.y > 0.0;
            if self
                .wait_for_motion()?
                .is_some_and(|motion| is_leaving(motion.after))
            {
                return Ok(());
            }
        }
        let cause = "Test each edge by itself, with `if` and not `else if`, and aim the ball inwards with `abs`.";
        Err(self
            .explain_wall_failure(
                format!("The ball did not come back out of the top {side} corner."),
                cause,
            )
            .into())
    }

    /// Finds the wall on `side`, and adds the room up to it to the play area. That may remove blocks.
    pub fn extend_play_area(&mut self, side: Side) -> Verdict {
        let lane = self.choose_lane(side, 0.0)?;
        if let Ok(WallOutcome::Bounced(bounce)) = self.send_to_wall(WallShot {
            side,
            lane,
            sign: 1.0,
        }) {
            // A game that bounces before it moves had let the ball a step into the wall.
            let edge = side.of(&bounce.before.bounds) - self.step().along(side.axis());
            let area = self.layout.play_area;
            let offset = side.outward() * (edge - side.of(&area)).max(0.0);
            self.layout.play_area = area.union(&area.moved(offset.x, offset.y));
        }
        Ok(())
    }

    /// The lane `fraction` of the way along the wall on `side`, clear of the other walls.
    pub fn choose_lane(&self, side: Side, fraction: f64) -> Result<f64, Objection> {
        let along = side.axis().other();
        let area = if along == Axis::X {
            self.layout.reach
        } else {
            self.layout.open_area
        };
        let range = (along.size_of(&area) - 2.0 * self.measure_lane_margin(along)?).max(0.0);
        Ok(Vector::from(area.center()).along(along) + (fraction - 0.5) * range)
    }

    /// How far from its lane's middle any part of the ball can get.
    pub fn measure_lane_margin(&self, along: Axis) -> Result<f64, Objection> {
        Ok(along.size_of(&self.ball()?.bounds)
            + 2.0 * self.step().along(along)
            + self.controls.pixel_size)
    }

    /// Removes the blocks in the shot's lane, and sends the ball outwards until it turns.
    ///
    /// # Errors
    /// If the wall turns the ball late or on the wrong axis, or holds on to it.
    pub fn send_to_wall(&mut self, shot: WallShot) -> Result<WallOutcome, Objection> {
        let WallShot { side, lane, sign } = shot;
        let (across, along) = (side.axis(), side.axis().other());
        let (ball, step) = (self.ball()?, self.step().along(across));
        let tolerance = (self.controls.get_wall_tolerance)(&ball);
        // One tick ends just beyond the tolerance, so a late turn shows at any speed.
        let limit = side.of(&self.layout.field) + tolerance + self.controls.pixel_size / 2.0;
        let start_edge =
            limit - step * (((limit - side.of(&self.layout.reach)) / step).ceil() + 3.0);
        let start = side.outward() * (start_edge - across.size_of(&ball.bounds) / 2.0)
            + along.unit() * lane;
        let end = start + side.outward() * (limit - start_edge);
        let margin =
            along.unit() * (self.measure_lane_margin(along)? - along.size_of(&ball.bounds) / 2.0);
        self.remove_blocks_in(
            &ball
                .bounds_at(start - margin)
                .union(&ball.bounds_at(end + margin)),
        )?;

        let velocity = self.velocity_towards(side.outward() + along.unit() * sign);
        self.run.begin_scenario();
        self.place_ball(start, velocity)?;
        self.run.set_claims_panics(true);
        let outcome = self.follow_to_wall(shot, tolerance, limit - start_edge);
        self.run.set_claims_panics(false);
        outcome
    }

    fn follow_to_wall(
        &mut self,
        shot: WallShot,
        tolerance: f64,
        distance: f64,
    ) -> Result<WallOutcome, Objection> {
        let WallShot { side, lane, .. } = shot;
        let (across, along) = (side.axis(), side.axis().other());
        let (step, field) = (self.step().along(across), self.layout.field);
        let get_depth = |ball: &Entity| side.of(&ball.bounds) - side.of(&field);
        let exit_depth = across.size_of(&self.ball()?.bounds) + tolerance + 2.0 * step;
        let mut late_depth = None;
        for _ in 0..self.count_flight_ticks(distance + exit_depth, step)? {
            let start = self.now().clone();
            let Some(motion) = self.wait_for_motion()? else {
                break;
            };
            let Motion { before, after, .. } = motion;
            let has_turned = after.velocity.dot(side.outward()) < 0.0;
            let has_hit = before.velocity != after.velocity
                || self.list_blocks(&start).len() != self.blocks().len();
            if has_hit && self.is_near_obstacle(&before, &start) {
                return Ok(WallOutcome::Obstructed);
            } else if has_turned
                && side.of(&before.bounds) + 2.0 * step < side.of(&self.layout.reach)
            {
                if self.is_near_initial_block(&before) {
                    return Ok(WallOutcome::Obstructed);
                }
                let happened = format!(
                    "The ball turned {} before the {side} edge, with nothing there.",
                    self.controls.format_length(-get_depth(&before))
                );
                let cause = "The limit is wrong. Are the width and the height swapped?";
                return Ok(WallOutcome::TurnedEarly(
                    self.explain_wall_failure(happened, cause),
                ));
            } else if self.is_jump(&motion, side) {
                let happened =
                    format!("The ball reached the {side} edge, and jumped somewhere else.");
                return Ok(WallOutcome::Lost(self.explain_wall_failure(
                    happened,
                    "At an edge the ball should turn, not wrap round or start again.",
                )));
            } else if has_turned {
                self.require_clean_bounce(&motion, side, late_depth)?;
                return Ok(WallOutcome::Bounced(Box::new(motion)));
            } else if get_depth(&after) > exit_depth {
                let cause = "Nothing tests for this edge, or the test reverses the wrong one of `dx` and `dy`.";
                return Ok(WallOutcome::Lost(self.explain_wall_failure(
                    format!("The ball flew out through the {side} edge."),
                    cause,
                )));
            }
            if get_depth(&before) > tolerance && get_depth(&after) > get_depth(&before) {
                late_depth = Some(get_depth(&after));
            }
            let drift = after.center().along(along) - lane;
            if drift.abs()
                > self
                    .step()
                    .along(along)
                    .max(along.size_of(&after.bounds) / 2.0)
                && get_depth(&after) < 0.0
            {
                self.place_ball(after.center() - along.unit() * drift, after.velocity)?;
            }
        }
        let cause = "This edge does not reverse the speed towards it: `dx` at the sides, `dy` at the top and bottom.";
        Ok(WallOutcome::Lost(self.explain_wall_failure(
            format!("The ball reached the {side} edge, and never came back from it."),
            cause,
        )))
    }

    fn require_clean_bounce(
        &mut self,
        motion: &Motion,
        side: Side,
        late_depth: Option<f64>,
    ) -> Verdict {
        let along = side.axis().other();
        if let Some(depth) = late_depth {
            return Err(self.explain_late_turn(depth, side).into());
        }
        if motion.before.velocity.along(along) * motion.after.velocity.along(along) <= 0.0 {
            let happened =
                format!("At the {side} edge the ball also changed its direction along the edge.");
            let cause = "Only one of `dx` and `dy` should change: `dx` at the sides, `dy` at the top and bottom.";
            return Err(self.explain_wall_failure(happened, cause).into());
        }
        let step = self.step().along(side.axis());
        let clear_edge = side.of(&motion.before.bounds) - 1.5 * step;
        for _ in 0..self.count_flight_ticks(5.0 * step, step)? {
            let ball = self.ball()?;
            let is_leaving =
                side.of(&ball.bounds) < clear_edge && ball.velocity.dot(side.outward()) < 0.0;
            if is_leaving
                || self.is_near_obstacle(&ball, self.now())
                || self.is_near_initial_block(&ball)
            {
                return Ok(());
            }
            self.wait_for_motion()?;
        }
        let cause = "A ball that is still in the edge is turned again on the next tick. Aim it inwards with `abs`, or move it back inside.";
        Err(self
            .explain_wall_failure(format!("The ball is stuck in the {side} edge."), cause)
            .into())
    }

    /// A ball that turned a tick after it passed the edge was either tested before it moved, or
    /// tested against a limit less than a step further out. A shorter step tells them apart.
    fn require_no_deeper_limit(&mut self, bounce: &Motion, side: Side) -> Verdict {
        let ball = bounce.before;
        let depth = side.of(&ball.bounds) - side.of(&self.layout.field);
        if depth <= (self.controls.get_wall_tolerance)(&ball) {
            return Ok(());
        }
        let end = self.run.inspect()?;
        let excess = (ball.velocity.dot(side.outward())
            - self.controls.pixel_size / self.step_scale)
            .max(0.0);
        self.place_ball(ball.center(), ball.velocity - side.outward() * excess)?;
        if let Some(motion) = self
            .wait_for_motion()?
            .filter(|motion| motion.after.velocity.dot(side.outward()) > 0.0)
        {
            return Err(self
                .explain_late_turn(
                    side.of(&motion.after.bounds) - side.of(&self.layout.field),
                    side,
                )
                .into());
        }
        self.run.rewind(&end).map(drop)
    }

    fn explain_late_turn(&self, depth: f64, side: Side) -> Evidence {
        let happened = format!(
            "The ball went {} past the {side} edge without turning.",
            self.controls.format_length(depth)
        );
        self.explain_wall_failure(happened, "The ball's size is forgotten. Its right side is at x + width, and its bottom at y + height.")
    }

    /// A game may replace a ball at the floor, and may push one well clear of any other wall.
    fn is_jump(&self, motion: &Motion, side: Side) -> bool {
        let (displacement, field) = (motion.displacement(), self.layout.field);
        let max_move = match side {
            Side::Bottom => {
                self.step() * 2.0
                    + Vector::new(2.0 * self.controls.pixel_size, motion.after.bounds.height)
            }
            _ => Vector::new(field.width, field.height) * 0.25,
        };
        displacement.x.abs() > max_move.x || displacement.y.abs() > max_move.y
    }

    /// A removed block that is still solid is no wall.
    fn is_near_initial_block(&self, ball: &Entity) -> bool {
        let area = self.grow_by_step(ball);
        (self.initial_blocks.iter()).any(|block| block.bounds.intersects(&area))
    }

    fn is_near_obstacle(&self, ball: &Entity, snapshot: &Snapshot) -> bool {
        let step = ball.velocity * self.step_scale;
        let path = ball.bounds.union(&ball.bounds.moved(step.x, step.y));
        let mut obstacles = self
            .list_blocks(snapshot)
            .into_iter()
            .chain(snapshot.entity(PADDLE));
        obstacles.any(|obstacle| obstacle.bounds.intersects(&path))
    }

    fn explain_wall_failure(&self, happened: String, cause: &str) -> Evidence {
        let evidence = self
            .now()
            .fail(WALLS_TURN_THE_BALL, happened)
            .because(cause);
        self.mark(evidence, self.now().entity(BALL), "ball")
    }
}
