//! Sending the ball to an end of the field.

use crate::game::{
    ENDS, GOALS_TO_WIN, Game, PAUSE_SECONDS, Scores, TIMEOUT_SECONDS, get_goals, get_scores,
};
use breakout_harness::ball_game::BALL;
use breakout_harness::{Entity, Objection, Snapshot, Vector};

/// A shot's pixels a tick along the end. It is nearly flat, so the ball has the same height wherever
/// the game tests it: at the goal's front, at the window's edge, or beyond.
const SHOT_DRIFT: f64 = 0.005;

/// The least pixels a tick of a [`Pace::Fast`] shot.
const FAST_STEP: f64 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// At the game's own speed, and followed until it has left the end.
    Normal,
    /// Followed only until it has scored and turned, for a check that needs many goals and judges none.
    Fast,
}

/// One flight to an end.
pub struct Shot {
    /// The game when the ball was placed.
    pub start: Snapshot,
    /// How far the ball moved up or down on its way there.
    pub drift: f64,
    /// Whether the game then put the ball somewhere else.
    pub is_ball_replaced: bool,
}

impl Game<'_> {
    /// Sends the ball, which is in flight, to `ENDS[end_index]` with its middle `offset` below the
    /// goal's. A message box that ends the flight stays open.
    pub fn shoot(&mut self, end_index: usize, offset: f64, pace: Pace) -> Result<Shot, Objection> {
        let (end, goal) = (ENDS[end_index], get_goals(self.now())?[end_index]);
        let game = &mut self.ball_run;
        let (mut ball, layout) = (game.ball()?, game.layout);
        let step = game
            .step()
            .x
            .max(if pace == Pace::Fast { FAST_STEP } else { 0.0 });
        let start_edge = end.of(&layout.reach) - 0.6 * step;
        let center = end.outward() * (start_edge - ball.bounds.width / 2.0)
            + Vector::new(0.0, goal.center().y + offset);
        let velocity =
            (end.outward() * step + Vector::new(0.0, SHOT_DRIFT)) * game.step_scale.recip();
        let distance = end.of(&layout.field) - start_edge + ball.bounds.width;
        let timeout_ticks =
            game.count_flight_ticks(distance, step)? + game.run.ticks_in(TIMEOUT_SECONDS);

        game.run.begin_scenario();
        let mut shot = Shot {
            start: game.place_ball(center, velocity)?,
            drift: 0.0,
            is_ball_replaced: false,
        };
        let scores = get_scores(&shot.start)?;
        ball = game.ball()?;
        let step_scale = game.step_scale;
        let is_match_point = scores.iter().any(|score| score + 1 >= GOALS_TO_WIN);

        for _ in 0..timeout_ticks {
            self.ball_run.run.tick()?;
            // The game may go on with this ball after a box that cheers the goal.
            if self.now().message().is_some() && (!is_match_point || self.is_routine_message()) {
                self.close_message()?;
            }
            let (before, new_scores) = (ball, get_scores(self.now())?);
            let Some(after) = self.now().entity(BALL) else {
                shot.is_ball_replaced = true;
                break;
            };
            ball = after;
            let has_scored = new_scores != scores;
            let fall = before.velocity.y * step_scale;
            shot.is_ball_replaced = (after.center().x - before.center().x).abs()
                > distance + 2.0 * step
                || (has_scored && !is_on_course(&before, &after, step_scale));
            if !has_scored && before.velocity.dot(end.outward()) > 0.0 {
                shot.drift = shot
                    .drift
                    .max((before.center().y - center.y).abs() + fall.abs());
            }
            let has_turned = after.velocity.dot(end.outward()) <= 0.0;
            if shot.is_ball_replaced
                || end.of(&after.bounds) < start_edge
                || self.now().message().is_some()
                || (pace == Pace::Fast && has_scored && has_turned)
            {
                break;
            }
        }
        Ok(shot)
    }

    /// Parks the ball until the scores differ from `before`, or for as long as a goal may take.
    pub fn wait_for_goal(&mut self, before: Scores) -> Result<Scores, Objection> {
        self.close_messages()?;
        for _ in 0..(TIMEOUT_SECONDS / PAUSE_SECONDS).ceil() as usize {
            if get_scores(self.now())? != before {
                break;
            }
            self.park(PAUSE_SECONDS)?;
        }
        get_scores(self.now())
    }
}

/// Whether `after` is the ball `before`, one tick on, and not a new one that started near it.
fn is_on_course(before: &Entity, after: &Entity, step_scale: f64) -> bool {
    let [fall, new_fall] = [before, after].map(|ball| ball.velocity.y * step_scale);
    let drop = after.center().y - before.center().y;
    if after.velocity != Vector::ZERO && new_fall.abs() <= fall.abs() {
        return drop.abs() <= 2.0 * fall.abs() + 1.0;
    }
    // The old ball has moved by its velocity from before the bounce, from after it, or both.
    [0.0, fall, new_fall, fall + new_fall]
        .iter()
        .any(|expected| (drop - expected).abs() < 1e-6)
}
