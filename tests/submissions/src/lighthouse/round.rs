//! One level in play: the ball, the paddle and the blocks. Lengths are in windows.

use super::faults::Bug;
use super::levels::{COLORS, Grid, blocks};
use super::quirks::Quirk;
use super::traits::{Collision, Serve, Steering, Stepping, Traits, Waiting};
use breakout_framework::{BreakoutFrame, Color, Point2D, Rectangle2D};

/// A block that has just gone.
pub struct Debris {
    pub column: usize,
    pub row: usize,
    pub color: Color,
    pub age: f64,
}

pub struct Round {
    traits: Traits,
    pub level: Grid,
    pub grid: Grid,
    pub paddle: Rectangle2D,
    pub ball: Point2D,
    pub is_flying: bool,
    pub debris: Vec<Debris>,
    /// Seconds since the paddle was hit.
    pub since_bounce: f64,
    pub velocity: Point2D,
    unspent: f64,
    cracked: Vec<(usize, usize)>,
}

impl Round {
    pub fn new(traits: Traits, level: Grid) -> Round {
        let mut round = Round {
            traits,
            level,
            grid: level,
            paddle: traits.motion.paddle,
            ball: Point2D::default(),
            is_flying: false,
            debris: Vec::new(),
            since_bounce: 1.0,
            velocity: Point2D::default(),
            unspent: 0.0,
            cracked: Vec::new(),
        };
        round.new_ball();
        round
    }

    pub fn ball_bounds(&self) -> Rectangle2D {
        let extra = f64::from(self.traits.quirks.has(Quirk::CellSizedBall));
        Rectangle2D::new(self.ball.x - extra / 2.0, self.ball.y, extra, 0.0)
            .grown(self.traits.motion.ball_size / 2.0)
    }

    pub fn new_ball(&mut self) {
        self.is_flying = false;
        self.ball = match self.traits.motion.waiting {
            Waiting::Fixed => Point2D::new(13.0, 11.7),
            _ => Point2D::new(
                self.paddle.center().x,
                self.paddle.y - self.traits.motion.ball_size / 2.0,
            ),
        };
    }

    pub fn put_paddle(&mut self, middle: f64) {
        let half = self.paddle.width / 2.0;
        let is_rounded = self.traits.quirks.has(Quirk::PaddleByWindows);
        let middle = if is_rounded {
            (middle - half).round() + half
        } else {
            middle
        };
        let middle = match self.traits.bug {
            Some(Bug::PaddleDead) => 14.0,
            Some(Bug::NoPaddleLimits) => middle,
            Some(Bug::PaddleWidthForgotten) => middle.clamp(half, 28.0 + half),
            Some(Bug::MiddleClamped) => middle.clamp(0.0, 28.0),
            _ => middle.clamp(half, 28.0 - half),
        };
        self.paddle.x = middle - half;
        if !self.is_flying {
            self.new_ball();
        }
    }

    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        if self.traits.has(Bug::ClickResetsBall) {
            self.new_ball();
        }
        if self.traits.has(Bug::NeverServed)
            || self.is_flying && !self.traits.has(Bug::ClickServesAgain)
        {
            return;
        }
        let motion = self.traits.motion;
        let (rise, side) = (
            motion.rows_a_second,
            if frame.random_bool() { 1.0 } else { -1.0 },
        );
        let (slant, rise) = match motion.serve {
            Serve::Fixed => (motion.slant, rise),
            Serve::RandomAngle => (side * frame.random_between(0.3, 1.6), rise),
            Serve::RandomSpeed => (side * motion.slant, rise * frame.random_between(1.0, 1.25)),
            Serve::Upright => (0.0, rise),
        };
        (self.velocity, self.is_flying) = (Point2D::new(slant * rise, -rise), true);
    }

    pub fn is_lost(&self) -> bool {
        // A fast ball may be past that line in the same step in which the paddle turns it.
        self.is_flying && self.velocity.y >= 0.0 && self.ball.y > self.traits.motion.lost_at
    }

    pub fn is_won(&self) -> bool {
        if self.debris.is_empty() {
            return false;
        }
        let is_counted = |block: &(usize, usize, Color)| {
            !self.traits.has(Bug::WonIgnoringLastColumn) || block.0 < 13
        };
        let left = blocks(&self.grid).filter(is_counted).count();
        left <= usize::from(self.traits.has(Bug::WonWithOneLeft))
    }

    pub fn age(&mut self, seconds: f64) {
        self.since_bounce += seconds;
        self.debris
            .iter_mut()
            .for_each(|debris| debris.age += seconds);
        self.debris.retain(|debris| debris.age < 0.5);
    }

    pub fn advance(&mut self, seconds: f64, frame: &mut BreakoutFrame) {
        let seconds = match self.traits.bug {
            Some(Bug::MovesPerTick) => 1.0 / 60.0,
            Some(Bug::TimeCapped) => seconds.min(1.0 / 60.0),
            Some(Bug::WholeMilliseconds) => (seconds * 1000.0).floor() / 1000.0,
            _ => seconds,
        };
        let (count, slice) = match self.traits.motion.stepping {
            Stepping::Whole => (1.0, seconds),
            Stepping::Sliced => (4.0, seconds / 4.0),
            Stepping::Accumulated(rate) => {
                let count = ((self.unspent + seconds) * rate).floor();
                self.unspent += seconds - count / rate;
                (count, 1.0 / rate)
            }
        };
        for _ in 0..count as usize {
            if self.is_flying && !self.is_lost() {
                self.fly(slice);
                self.meet_walls();
                self.meet_paddle(frame);
            }
        }
    }

    fn fly(&mut self, seconds: f64) {
        let across = if self.traits.has(Bug::AcrossPerTick) {
            1.0 / 60.0
        } else {
            seconds
        };
        let (from, step) = (
            self.ball,
            Point2D::new(self.velocity.x * across, self.velocity.y * seconds),
        );
        self.ball.x += step.x;
        if self.traits.motion.collision == Collision::AxisByAxis && self.break_block().is_some() {
            self.turn(true, from);
        }
        self.ball.y += step.y;
        let Some(block) = self.break_block() else {
            return;
        };
        let is_sideways = match self.traits.motion.collision {
            Collision::Middle => (block.y..block.bottom()).contains(&from.y),
            Collision::NearerFace => {
                (from.y - block.center().y).abs()
                    < (1.0 + self.traits.motion.ball_size) / 2.0 - 1e-6
            }
            Collision::AxisByAxis | Collision::VerticalOnly => false,
        };
        self.turn(is_sideways, from);
    }

    fn turn(&mut self, is_sideways: bool, from: Point2D) {
        let quirks = self.traits.quirks;
        let from = if quirks.has(Quirk::StaysInBlock) {
            self.ball
        } else {
            from
        };
        if quirks.has(Quirk::FasterEachBlock) && self.velocity.y.abs() < 20.0 {
            self.velocity = Point2D::new(1.02 * self.velocity.x, 1.02 * self.velocity.y);
        }
        match self.traits.bug {
            Some(Bug::Ploughs) => {}
            Some(Bug::AlwaysSentDown) => self.velocity.y = self.velocity.y.abs(),
            _ if is_sideways => (self.ball.x, self.velocity.x) = (from.x, -self.velocity.x),
            _ => (self.ball.y, self.velocity.y) = (from.y, -self.velocity.y),
        }
    }

    fn break_block(&mut self) -> Option<Rectangle2D> {
        let ball = match self.traits.motion.collision {
            Collision::Middle => Rectangle2D::new(self.ball.x, self.ball.y, 1e-6, 1e-6),
            _ => self.ball_bounds(),
        };
        let bounds =
            |column: usize, row: usize| Rectangle2D::new(2.0 * column as f64, row as f64, 2.0, 1.0);
        let solid = if self.traits.has(Bug::GhostsStaySolid) {
            &self.level
        } else {
            &self.grid
        };
        let span = |from: f64, to: f64| from as usize..(to.ceil() as usize).min(14);
        let rows = span(ball.y, ball.bottom());
        let mut cells = rows.flat_map(|row| {
            span(ball.x / 2.0, ball.right() / 2.0).map(move |column| (column, row))
        });
        let (column, row) = cells.find(|&(column, row)| solid[row][column].is_some())?;
        match self.traits.bug {
            Some(Bug::NoCollisions) => return None,
            Some(Bug::NeverRemoved) => {}
            Some(Bug::PanicsOnHit) => self.remove(column, row + 14),
            Some(Bug::TwoHits) if !self.cracked.contains(&(column, row)) => {
                self.cracked.push((column, row))
            }
            Some(Bug::BlueTakesTwoHits)
                if self.grid[row][column] == Some(COLORS[5].1)
                    && !self.cracked.contains(&(column, row)) =>
            {
                self.cracked.push((column, row))
            }
            Some(Bug::NeighbourRemoved) => {
                (row.saturating_sub(1)..=row).for_each(|row| self.remove(column, row))
            }
            Some(Bug::MirrorRemoved) => self.remove(13 - column, row),
            Some(Bug::WholeRowRemoved) => (0..14).for_each(|column| self.remove(column, row)),
            _ => self.remove(column, row),
        }
        if self.traits.has(Bug::DoubleFlip) {
            if self.break_block().is_some() {
                self.velocity.y = -self.velocity.y;
            }
        } else if self.traits.quirks.has(Quirk::BreaksAllTouched)
            && self.grid[row][column].is_none()
            && !self.traits.has(Bug::GhostsStaySolid)
        {
            self.break_block();
        }
        Some(bounds(column, row))
    }

    fn remove(&mut self, column: usize, row: usize) {
        let debris = |color| Debris {
            column,
            row,
            color,
            age: 0.0,
        };
        self.debris
            .extend(self.grid[row][column].take().map(debris));
    }

    fn meet_walls(&mut self) {
        let (traits, half) = (self.traits, self.ball_bounds().width / 2.0);
        let right = if traits.has(Bug::RightWallInCells) {
            18.0
        } else if traits.has(Bug::RightWallForgetsWidth) {
            28.0 + 2.0 * half
        } else {
            28.0
        } - half;
        let is_left = self.ball.x < half && !traits.has(Bug::NoLeftWall);
        let is_right = self.ball.x > right && !traits.has(Bug::NoRightWall);
        assert!(
            !(is_right && traits.has(Bug::PanicsAtRightWall)),
            "index out of bounds: 14"
        );
        if is_left && self.velocity.x < 0.0 || is_right && self.velocity.x > 0.0 {
            match traits.bug {
                Some(Bug::StopsAtSides) => self.ball.x = self.ball.x.clamp(half, right),
                Some(Bug::WrapsAround) => self.ball.x = 28.0 - self.ball.x,
                Some(Bug::WallsReverseBoth) => {
                    self.velocity = Point2D::new(-self.velocity.x, -self.velocity.y)
                }
                Some(Bug::LeftWallSendsDown) if is_left => {
                    self.velocity = Point2D::new(-self.velocity.x, self.velocity.y.abs())
                }
                _ => self.velocity.x = -self.velocity.x,
            }
            if traits.motion.walls_clamp && !traits.has(Bug::RightWallInCells) {
                self.ball.x = self.ball.x.clamp(half, right);
            }
        }
        let half = traits.motion.ball_size / 2.0;
        if self.ball.y < half && !traits.has(Bug::NoTopWall) {
            self.velocity.y = self.velocity.y.abs();
        }
        if self.ball.y > 14.0 - half.max(0.2) && traits.has(Bug::FloorBounces) {
            (self.ball.y, self.velocity.y) = (14.0 - half.max(0.2), -self.velocity.y.abs());
        }
    }

    fn meet_paddle(&mut self, frame: &mut BreakoutFrame) {
        let motion = self.traits.motion;
        let mut solid = Rectangle2D {
            height: 1.0,
            ..self.paddle
        };
        match self.traits.bug {
            Some(Bug::PaddleNotSolid) => return,
            Some(Bug::RightHalfNotSolid) if self.ball.x > solid.center().x => return,
            Some(Bug::PaddleTestedAtStart) => (solid.x, solid.width) = (13.0, 2.0),
            _ => {}
        }
        if self.velocity.y <= 0.0 || !self.ball_bounds().intersects(&solid) {
            return;
        }
        let offset = ((self.ball.x - solid.center().x) / (solid.width / 2.0)).clamp(-1.0, 1.0);
        let Point2D { x, y } = self.velocity;
        let (x, y) = match motion.steering {
            Steering::Mirror => (x, y),
            Steering::Angle => (
                x.hypot(y) * (1.1 * offset).sin(),
                x.hypot(y) * (1.1 * offset).cos(),
            ),
            Steering::Across => (1.5 * offset * y, y),
            Steering::Jitter => (x * frame.random_between(0.8, 1.25), y),
        };
        let gain = if y < 1.8 * motion.rows_a_second && y < 36.0 {
            motion.speed_up
        } else {
            1.0
        };
        if self.traits.quirks.has(Quirk::PaddleShrinks) {
            self.paddle.width = (0.95 * self.paddle.width).max(2.0);
        }
        (self.velocity, self.since_bounce) = (Point2D::new(gain * x, -gain * y), 0.0);
    }
}
