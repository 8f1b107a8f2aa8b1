//! How the ball flies and bounces.

use super::faults::Bug;
use super::game::{Flight, Game};
use super::kinds::{Bounce, Dead, Floor, Order, Walls};
use crate::bricks::Quirk;
use breakout_framework::engine::Random;
use breakout_framework::{BreakoutFrame, Rectangle2D};
use breakout_harness::{Axis, Side};

impl Game {
    pub fn fly(&mut self, frame: &mut BreakoutFrame) {
        self.trail.insert(0, self.ball);
        self.trail.truncate(self.traits.trail);
        let stood = self.standing();
        match self.traits.order {
            Order::MoveThenBounce if self.does(Quirk::Substeps) => self.fly_in_thirds(),
            Order::MoveThenBounce => {
                self.ball = self.ball.moved(self.dx, self.dy);
                self.bounce(None);
            }
            Order::BounceThenMove => {
                self.bounce(None);
                self.ball = self.ball.moved(self.dx, self.dy);
            }
            Order::AxisByAxis => {
                self.ball.x += self.dx;
                self.bounce(Some(Axis::X));
                self.ball.y += self.dy;
                self.bounce(Some(Axis::Y));
            }
        }
        if self.has(Bug::RemovedByTimer) && self.tick.is_multiple_of(150) {
            self.break_brick(
                self.bricks
                    .iter()
                    .position(|brick| brick.broken_at.is_none())
                    .unwrap_or(0),
            );
        }
        if self.does(Quirk::Cheers) && self.standing() < stood && self.standing().is_multiple_of(5)
        {
            frame.show_message("Keep going!");
        }
        if self.flight == Flight::Away(0) {
            self.new_ball(frame);
        }
    }

    fn fly_in_thirds(&mut self) {
        (self.dx, self.dy) = (self.dx / 3.0, self.dy / 3.0);
        for _ in 0..3 {
            if self.flight == Flight::Flying {
                self.ball = self.ball.moved(self.dx, self.dy);
                self.bounce(None);
            }
        }
        (self.dx, self.dy) = (self.dx * 3.0, self.dy * 3.0);
    }

    /// `axis` is the one that just moved, if the game goes axis by axis.
    fn bounce(&mut self, axis: Option<Axis>) {
        for side in Side::ALL
            .into_iter()
            .filter(|side| axis.is_none_or(|axis| axis == side.axis()))
        {
            self.meet_wall(side);
        }
        self.meet_paddle(axis);
        self.meet_bricks(axis);
    }

    fn meet_wall(&mut self, side: Side) {
        let mut board = self.traits.board;
        match (self.bug, side) {
            (Some(Bug::NoWalls), _)
            | (Some(Bug::NoLeftWall), Side::Left)
            | (Some(Bug::NoRightWall), Side::Right)
            | (Some(Bug::NoTopWall), Side::Top)
            | (Some(Bug::NoFloor), Side::Bottom) => return,
            (Some(Bug::BallSizeForgotten), _) => {
                (board.width, board.height) = (
                    board.width + self.ball.width,
                    board.height + self.ball.height,
                )
            }
            (Some(Bug::RightWallTooNear), _) => board.width *= 0.62,
            _ => {}
        }
        let depth = side.of(&self.ball) - side.of(&board);
        if depth <= 0.0 {
            return;
        }
        if side == Side::Bottom {
            match self.traits.floor {
                Floor::Wall => self.misses += 1,
                Floor::FallsOut(_) if self.ball.y < f64::from(self.traits.window[1]) => return,
                Floor::Vanishes(delay) | Floor::FallsOut(delay) => {
                    self.misses += 1;
                    return self.flight = Flight::Away(delay);
                }
            }
        }
        let inward = if matches!(side, Side::Left | Side::Top) {
            1.0
        } else {
            -1.0
        };
        let (place, speed, other) = match side.axis() {
            Axis::X => (&mut self.ball.x, &mut self.dx, &mut self.dy),
            Axis::Y => (&mut self.ball.y, &mut self.dy, &mut self.dx),
        };
        let limit = *place + inward * depth;
        match (self.bug, side.axis()) {
            (Some(Bug::SidesReverseDy), Axis::X) => return *other = -*other,
            (Some(Bug::BallWraps), Axis::X) => {
                return *place += inward * (board.width - self.traits.ball[0]);
            }
            (Some(Bug::BallSticksToWall), Axis::X) => return *place = limit,
            (Some(Bug::WallsReverseBoth), _) => *other = -*other,
            _ => {}
        }
        *speed = if self.traits.walls == Walls::Classic {
            -*speed
        } else {
            inward * speed.abs()
        };
        match self.traits.walls {
            Walls::Classic => *place += *speed,
            Walls::Supplied => *place += inward * depth.max(speed.abs()),
            Walls::Clamp => *place = limit,
            Walls::Mirror => *place = limit + inward * depth,
            Walls::AimInwards => {}
        }
    }

    fn meet_paddle(&mut self, axis: Option<Axis>) {
        let mut solid = self.paddle;
        let middle = (self.ball.center().x - solid.x) / solid.width;
        match self.bug {
            Some(Bug::PaddleNotSolid) => return,
            Some(Bug::LeftHalfNotSolid) if middle < 0.5 => return,
            Some(Bug::RightThirdNotSolid) if middle > 0.67 => return,
            Some(Bug::PaddleEverywhere) => (solid.x, solid.width) = (-5000.0, 10_000.0),
            _ => {}
        }
        if !self.ball.intersects(&solid) {
            return;
        }
        if self.has(Bug::PaddleReversesDx) {
            return self.dx = -self.dx;
        }
        let was_falling = self.dy > 0.0;
        if self.traits.steers && self.dy > 0.0 && axis != Some(Axis::X) {
            let (sin, cos) =
                ((2.0 * middle - 1.0).clamp(-1.0, 1.0) * 60.0_f64.to_radians()).sin_cos();
            let speed = self.dx.hypot(self.dy);
            (self.dx, self.dy) = (speed * sin, -speed * cos);
            self.ball.y = solid.y - self.ball.height;
        } else if self.traits.bounce == Bounce::AlwaysDy && axis.is_none() {
            self.dy = -self.dy.abs();
        } else {
            self.turn_from(&solid, axis);
        }
        if was_falling && self.dy < 0.0 {
            self.meddle_with_return(middle);
        }
    }

    /// `place` is where the ball met the paddle, from 0 at its left end to 1 at its right.
    fn meddle_with_return(&mut self, place: f64) {
        self.decor.note_return();
        self.returns += 1;
        let mut speed = self.dx.hypot(self.dy);
        let nudge = if self.does(Quirk::Jitter) {
            Random::new(self.tick).between(-0.2, 0.2)
        } else if self.does(Quirk::PaddleSpins) {
            place - 0.5
        } else if self.does(Quirk::PaddleSpeedsUp) {
            0.0
        } else {
            return;
        };
        if self.does(Quirk::PaddleSpeedsUp) && self.returns <= 8 {
            speed *= 1.05;
        }
        let angle = (self.dx.atan2(-self.dy) + nudge).clamp(-1.15, 1.15);
        (self.dx, self.dy) = (speed * angle.sin(), -speed * angle.cos());
    }

    fn meet_bricks(&mut self, axis: Option<Axis>) {
        if self.has(Bug::BlocksNotSolid) {
            return;
        }
        let board = self.traits.board;
        let phantom = Rectangle2D::new(
            board.center().x - 100.0,
            board.y + board.height * 0.55,
            110.0,
            24.0,
        );
        if self.has(Bug::PhantomBlock) && self.ball.intersects(&phantom) {
            self.turn_from(&phantom, axis);
        }
        for index in (0..self.bricks.len()).rev() {
            let Some(&brick) = self.bricks.get(index) else {
                continue;
            };
            if !self.ball.intersects(&brick.bounds)
                || brick.broken_at.is_some() && !self.has(Bug::DeadBlocksSolid)
            {
                continue;
            }
            match (self.bug, self.face_of(&brick.bounds, axis)) {
                (Some(Bug::TopFaceNotSolid), Side::Top) => continue,
                (Some(Bug::NoTurn), _) | (Some(Bug::LeftFaceNoTurn), Side::Left) => {}
                _ => self.turn_from(&brick.bounds, axis),
            }
            self.hit_brick(index);
            if !self.traits.takes_all_it_touches {
                break;
            }
        }
    }

    /// The face of `solid` that the ball is least far past.
    fn face_of(&self, solid: &Rectangle2D, axis: Option<Axis>) -> Side {
        let depth = |face: &Side| face.of(solid) + face.opposite().of(&self.ball);
        let faces = Side::ALL
            .into_iter()
            .rev()
            .filter(|face| axis.is_none_or(|axis| axis == face.axis()));
        faces
            .min_by(|a, b| depth(a).total_cmp(&depth(b)))
            .unwrap_or(Side::Top)
    }

    fn turn_from(&mut self, solid: &Rectangle2D, axis: Option<Axis>) {
        let face = self.face_of(solid, axis);
        let depth = face.of(solid) + face.opposite().of(&self.ball);
        let outward = if matches!(face, Side::Left | Side::Top) {
            -1.0
        } else {
            1.0
        };
        if self.traits.bounce == Bounce::AlwaysDy && axis.is_none() {
            return self.dy = -self.dy;
        }
        let (place, speed) = match face.axis() {
            Axis::X => (&mut self.ball.x, &mut self.dx),
            Axis::Y => (&mut self.ball.y, &mut self.dy),
        };
        match self.traits.bounce {
            Bounce::IfApproaching if axis.is_none() => *speed = outward * speed.abs(),
            Bounce::PushOut if axis.is_none() => {
                (*place, *speed) = (*place + outward * depth, outward * speed.abs())
            }
            _ => {
                *speed = -*speed;
                *place += *speed;
            }
        }
    }

    fn hit_brick(&mut self, index: usize) {
        self.bricks[index].hits += 1;
        let brick = self.bricks[index];
        match self.bug {
            Some(Bug::NeverRemoved) => {}
            Some(Bug::TwoHitsNeeded) if brick.hits < 2 => {}
            Some(Bug::TopRowStays) if brick.row == 0 => {}
            Some(Bug::PanicAfterRemoval) => {
                panic!("index out of bounds: the len is 29 but the index is 29")
            }
            Some(Bug::FirstBlockRemoved) => self.break_brick(
                self.bricks
                    .iter()
                    .position(|brick| brick.broken_at.is_none())
                    .unwrap_or(0),
            ),
            Some(Bug::WholeRowRemoved) => {
                while let Some(next) = self
                    .bricks
                    .iter()
                    .position(|other| other.row == brick.row && other.broken_at.is_none())
                {
                    self.break_brick(next);
                }
            }
            _ => self.break_brick(index),
        }
    }

    fn break_brick(&mut self, index: usize) {
        let Some(brick) = self
            .bricks
            .get_mut(index)
            .filter(|brick| brick.broken_at.is_none())
        else {
            return;
        };
        brick.broken_at = Some(self.tick);
        self.last_break = Some((self.tick, brick.bounds.center()));
        let brick = *brick;
        self.decor
            .note_broken(brick.bounds, self.brick_color(&brick));
        if self.does(Quirk::PaddleShrinks) {
            self.paddle.width -= 0.012 * self.traits.paddle[0];
        }
        if self.traits.speeds_up {
            (self.dx, self.dy) = (self.dx * 1.013, self.dy * 1.013);
        }
        match self.traits.dead {
            _ if self.has(Bug::DeadBlocksSolid) => {}
            Dead::Removed => _ = self.bricks.remove(index),
            Dead::SwapRemoved => _ = self.bricks.swap_remove(index),
            _ => {}
        }
    }
}
