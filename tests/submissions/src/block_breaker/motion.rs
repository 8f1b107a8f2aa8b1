//! The ball's flight.

use super::bugs::Bug;
use super::game::{Game, Phase};
use super::traits::{Order, Touch, Wall};
use crate::bricks::Quirk;
use breakout_framework::{BreakoutFrame, Point2D, Rectangle2D};

impl Game {
    /// One tick of flight.
    pub fn fly(&mut self, frame: &mut BreakoutFrame) {
        if self.t.has_trail {
            self.trail.insert(0, self.ball);
            self.trail.truncate(6);
        }
        if self.t.has(Bug::BallAccelerates) {
            self.dy *= 1.0002;
        }
        if self.t.order == Order::MoveFirst {
            self.ball = self.ball.moved(self.dx, self.dy);
        }
        self.meet_walls();
        self.meet_paddle();
        self.meet_bricks(frame);
        if self.t.order != Order::MoveFirst && self.phase == Phase::Flying {
            self.ball = self.ball.moved(self.dx, self.dy);
        }
    }

    /// Where the ball is tested for hits.
    fn tested(&self) -> Rectangle2D {
        match self.t.order {
            Order::LookAhead => self.ball.moved(self.dx, self.dy),
            _ => self.ball,
        }
    }

    fn touches(&self, ball: &Rectangle2D, other: &Rectangle2D) -> bool {
        let Point2D { x, y } = ball.center();
        ball.intersects(other)
            && match self.t.touch {
                Touch::Square => true,
                Touch::Centre => other.contains(x, y),
                Touch::Circle => {
                    let nearest = Point2D::new(
                        x.clamp(other.x, other.right()),
                        y.clamp(other.y, other.bottom()),
                    );
                    nearest.distance(ball.center()) <= ball.width / 2.0
                }
            }
    }

    fn meet_walls(&mut self) {
        let (t, ball) = (self.t, self.tested());
        let right = t.width
            - t.side_wall
            - if t.has(Bug::BallWidthForgotten) {
                0.0
            } else {
                ball.width
            };
        let side = if ball.x < t.side_wall && self.dx < 0.0 && !t.has(Bug::NoLeftWall) {
            Some(t.side_wall)
        } else {
            (ball.x > right && self.dx > 0.0 && !t.has(Bug::NoRightWall)).then_some(right)
        };
        if let Some(side) = side {
            turn(t.wall, t.order, &mut self.ball.x, &mut self.dx, side);
            self.score += u32::from(t.has(Bug::WallScores));
            if t.has(Bug::WallResetsDx) {
                self.dx = (2.0 * self.pace).copysign(self.dx);
            }
            if t.has(Bug::SideTurnsBothWays) {
                self.dy = -self.dy;
            }
        }
        if ball.y < t.ceiling && self.dy < 0.0 && !t.has(Bug::NoTop) {
            turn(t.wall, t.order, &mut self.ball.y, &mut self.dy, t.ceiling);
            if t.has(Bug::TopTurnsBothWays) {
                self.dx = -self.dx;
            }
        }
        if t.has(Bug::FloorBounces) && ball.bottom() > t.height {
            self.dy = -self.dy.abs();
        }
    }

    fn meet_paddle(&mut self) {
        let (t, ball) = (self.t, self.tested());
        let solid = match t.bug {
            Some(Bug::PaddleNotSolid) => return,
            Some(Bug::HalfPaddleSolid) => Rectangle2D {
                width: self.paddle.width * 0.45,
                ..self.paddle
            },
            Some(Bug::WholeRowSolid) => Rectangle2D {
                x: 0.0,
                width: t.width,
                ..self.paddle
            },
            _ => self.paddle,
        };
        let may_bounce = self.dy > 0.0 || t.quirks.has(Quirk::SteersWhileTouching);
        if !may_bounce || !self.touches(&ball, &solid) {
            return;
        }
        if t.quirks.has(Quirk::SidesOfPaddle) && ball.center().y > solid.y + 4.0 {
            self.dx = self.dx.copysign(ball.center().x - solid.center().x);
        } else {
            self.dy = match t.bug {
                Some(Bug::PaddleSpeedsBallUp) => -1.05 * self.dy.abs(),
                Some(Bug::PaddleResetsLevelSpeed) => -2.0,
                _ => -self.dy.abs(),
            };
            self.decor.note_return();
            self.steer((ball.center().x - self.paddle.x) / self.paddle.width);
            self.score += u32::from(t.has(Bug::PaddleScores));
            if t.lifts_ball_out {
                self.ball.y = self.paddle.y - ball.height;
            }
        }
    }

    fn steer(&mut self, place: f64) {
        let t = self.t;
        let pace = if t.zones_speed_up { self.pace } else { 1.0 };
        let is_end = place < t.end_zone || place > 1.0 - t.end_zone;
        let outwards = (place - 0.5).signum();
        self.dx = match (t.bug, is_end) {
            _ if t.has(Bug::NoZones) => self.dx,
            (Some(Bug::MiddleKeepsSpeed), false) => self.dx,
            (Some(Bug::ZonesSwapped), true) => -5.0 * outwards,
            (Some(Bug::ZoneSpeedFour), true) => 4.0 * outwards,
            (Some(Bug::ZoneKeepsDirection), true) => 5.0 * self.dx.signum(),
            (Some(Bug::MiddleAlwaysRight), false) => 2.0,
            (_, true) => 5.0 * pace * outwards,
            (_, false) => 2.0 * pace * self.dx.signum(),
        };
    }

    fn meet_bricks(&mut self, frame: &mut BreakoutFrame) {
        let (t, ball, level) = (self.t, self.tested(), self.level);
        // A hit may bring in a new row, which must wait for the next tick or the loop might not end.
        for index in (0..self.bricks.len()).filter(|_| !t.has(Bug::BlocksNotSolid)) {
            let Some(brick) = self.bricks.get(index).filter(|_| self.level == level) else {
                break;
            };
            let is_solid = (brick.broken_at.is_none() || t.has(Bug::RemovedButSolid))
                && !(t.has(Bug::OnlyRisingBallHits) && self.dy > 0.0);
            if is_solid && self.touches(&ball, &brick.area) {
                match t.bug {
                    Some(Bug::NoTurnAtBlock) => {}
                    Some(Bug::BlockReversesDy) => self.dy = -self.dy,
                    Some(Bug::BlockReversesDx) => (self.dx, self.dy) = (-self.dx, self.dy.abs()),
                    _ => self.dy = self.dy.abs(),
                }
                if self.needs_two_hits(index) {
                    self.ball.y = brick.area.bottom() + 2.0;
                }
                self.break_brick(index, frame);
                if !t.breaks_all_touched {
                    break;
                }
            }
        }
    }
}

fn turn(wall: Wall, order: Order, position: &mut f64, speed: &mut f64, limit: f64) {
    *speed = -*speed;
    match wall {
        _ if order == Order::LookAhead => {}
        Wall::Aims => {}
        Wall::Clamps => *position = limit,
        Wall::Mirrors => *position = 2.0 * limit - *position,
        Wall::UndoesStep => *position += *speed,
    }
}
