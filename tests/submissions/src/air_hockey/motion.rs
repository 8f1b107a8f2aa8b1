//! How the paddle travels, and what turns the ball.

use super::bugs::Bug;
use super::game::Game;
use super::quirks::Quirk;
use super::traits::{Edge, Hit};
use breakout_framework::{BreakoutFrame, Rectangle2D};

impl Game {
    /// One tick of the paddle.
    pub fn move_paddle(&mut self) {
        let (t, field) = (self.t, self.field);
        let has_stopped = match t.bug {
            Some(Bug::PaddleStill) => true,
            Some(Bug::PaddleStopsAfterGoal) => self.scores != [0; 2],
            Some(Bug::NewGameStopsPaddle) => self.finished_game_count > 0,
            _ => false,
        };
        if has_stopped || self.ticks < self.paddle_rests_until {
            return;
        }
        let top = if t.has(Bug::PaddleEntersStrip) {
            0.0
        } else {
            field.y
        };
        let bottom = field.bottom() - self.paddle.height;
        // A swaying paddle slows down towards each end.
        let ease = ((self.paddle.y - top).min(bottom - self.paddle.y) / 40.0).clamp(0.1, 1.0);
        self.paddle.y += self.paddle_dy * if t.paddle_sways { ease } else { 1.0 };
        if self.paddle.y <= top {
            self.paddle_dy = t.paddle_speed;
        } else if self.paddle.y >= bottom && self.paddle_dy > 0.0 {
            self.paddle_dy = -t.paddle_speed;
            match t.bug {
                Some(Bug::PaddleEscapes) => self.paddle_dy = t.paddle_speed,
                Some(Bug::PaddleWraps) => (self.paddle.y, self.paddle_dy) = (top, t.paddle_speed),
                Some(Bug::PaddleStopsAtEnd) => self.paddle_dy = 0.0,
                Some(Bug::PaddleRests) => self.paddle_rests_until = self.ticks + t.tick_rate,
                _ => {}
            }
        }
    }

    /// Bounces the ball off the paddle.
    pub fn meet_paddle(&mut self) {
        let (t, ball) = (self.t, self.ball);
        let solid = match t.bug {
            Some(Bug::PaddleNotSolid) => return,
            Some(Bug::OneFaceSolid) if self.dx < 0.0 => return,
            Some(Bug::OnlyTopHalfSolid) if ball.center().y > self.paddle.center().y => return,
            Some(Bug::WholeColumnSolid) => Rectangle2D {
                y: 0.0,
                height: self.field.bottom(),
                ..self.paddle
            },
            _ => self.paddle,
        };
        if !ball.intersects(&solid) {
            return;
        }
        let side = (ball.center().x - solid.center().x).signum();
        let depth_x = (ball.right() - solid.x).min(solid.right() - ball.x);
        let depth_y = (ball.bottom() - solid.y).min(solid.bottom() - ball.y);
        match t.hit {
            _ if t.has(Bug::PaddleReversesDy) => self.dy = -self.dy,
            Hit::Reverses => self.dx = -self.dx,
            Hit::ByNearestSide if depth_y < depth_x => {
                self.dy = self.dy.abs() * (ball.center().y - solid.center().y).signum();
            }
            Hit::OnlyIfComing | Hit::ByNearestSide => self.dx = self.dx.abs() * side,
            Hit::PushesOut => {
                self.ball.x = if self.dx > 0.0 {
                    solid.x - ball.width
                } else {
                    solid.right()
                };
                self.dx = -self.dx;
            }
        }
        self.scores[0] += u32::from(t.has(Bug::PaddleHitScores));
        if t.quirks.has(Quirk::HitStop) && self.since_hit().is_none() {
            self.freeze_ticks = 3;
        }
        self.last_hit = Some((self.ticks, ball));
        if t.quirks.has(Quirk::SpeedsUp) && self.dx.hypot(self.dy) < 1.6 * t.speed {
            (self.dx, self.dy) = (1.08 * self.dx, 1.08 * self.dy);
        }
        if t.quirks.has(Quirk::PaddleSteers) {
            let offset = (ball.center().y - solid.center().y) / solid.height;
            self.dy = t.speed * (offset + 0.3_f64.copysign(offset));
        }
    }

    /// Bounces the ball off the edges, and scores.
    pub fn meet_edges(&mut self, frame: &mut BreakoutFrame) {
        let (t, edges, ball) = (self.t, self.edges, self.ball);
        match self.entered {
            Some(end) if !ball.intersects(&self.field) => return self.count_goal(end, frame),
            Some(_) => return,
            None => {}
        }
        let top = if t.has(Bug::BallEntersStrip) {
            0.0
        } else {
            edges.y
        };
        let bottom = if t.has(Bug::NoBottom) {
            f64::MAX
        } else {
            edges.bottom() - ball.height
        };
        if turn(t.edge, &mut self.ball.y, &mut self.dy, top, bottom)
            && t.has(Bug::EdgeTurnsBothWays)
        {
            self.dx = -self.dx;
        }
        let faces_goal = ball.bottom() > self.goals[0].y && ball.y < self.goals[0].bottom();
        let inset = if t.turns_at_goal_front || (faces_goal && t.quirks.has(Quirk::SolidGoals)) {
            t.goal_width
        } else {
            0.0
        };
        let right = match t.bug {
            Some(Bug::NoRightEnd) => f64::MAX,
            Some(Bug::BallWidthForgotten) => self.field.right(),
            _ => edges.right() - inset - ball.width,
        };
        if turn(
            t.edge,
            &mut self.ball.x,
            &mut self.dx,
            edges.x + inset,
            right,
        ) {
            if t.quirks.has(Quirk::NeverFlat) {
                self.dy = self.dy.abs().max(0.3 * t.speed).copysign(self.dy);
            }
            self.reach_end(usize::from(self.dx < 0.0), frame);
        }
    }
}

/// Keeps a position from `low` to `high`, and says whether it turned.
fn turn(edge: Edge, position: &mut f64, speed: &mut f64, low: f64, high: f64) -> bool {
    let limit = position.clamp(low, high);
    if (*position - limit) * *speed <= 0.0 {
        return false;
    }
    *speed = -*speed;
    match edge {
        Edge::Aims => {}
        Edge::Clamps => *position = limit,
        Edge::Mirrors => *position = 2.0 * limit - *position,
    }
    true
}
