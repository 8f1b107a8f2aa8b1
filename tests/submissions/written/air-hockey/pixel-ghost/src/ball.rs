//! The ball, and how it bounces.

use crate::art;
use crate::rink::End;
use breakout_framework::*;

/// The puck.
#[derive(Debug, Default)]
pub struct Ball {
    /// Where it is.
    pub bounds: Rectangle2D,
    /// How far one tick moves it to the right.
    pub dx: f64,
    /// How far one tick moves it down.
    pub dy: f64,
    /// Ticks since it was made.
    age: u32,
}

impl Ball {
    /// A ball anywhere in the field but on the paddle, with neither `dx` nor `dy` zero.
    pub fn random(field: &Rectangle2D, paddle: &Rectangle2D, frame: &mut BreakoutFrame) -> Ball {
        let size = 28.0_f64;
        let bounds = loop {
            let spot = Rectangle2D::new(
                frame.random_between(field.x + 3.0, field.right() - size - 3.0),
                frame.random_between(field.y + 3.0, field.bottom() - size - 3.0),
                size,
                size,
            );
            if !spot.intersects(&paddle.grown(10.0)) {
                break spot;
            }
        };
        let mut speed =
            || frame.random_between(4.0, 8.0) * if frame.random_bool() { 1.0 } else { -1.0 };
        Ball {
            bounds,
            dx: speed(),
            dy: speed(),
            ..Ball::default()
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let b = self.bounds;
        let feet = if self.age / 6 % 2 == 0 {
            "#.#.#.#"
        } else {
            "##.#.##"
        };
        art::sprite(
            g,
            &[
                "..###..", ".#####.", "#oo#oo#", "#oo#oo#", "#######", "#######", feet,
            ],
            b,
            Color::rgb(255, 60, 60),
            Color::WHITE,
        );
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.age += 1;
        if self.age < 20 {
            return;
        }
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        let b = &mut self.bounds;
        if b.y < field.y {
            b.y = field.y;
            self.dy = self.dy.abs();
        } else if b.bottom() > field.bottom() {
            b.y = field.bottom() - b.height;
            self.dy = -self.dy.abs();
        }
        if b.x < field.x {
            b.x = field.x;
            self.dx = self.dx.abs();
            Some(End::Left)
        } else if b.right() > field.right() {
            b.x = field.right() - b.width;
            self.dx = -self.dx.abs();
            Some(End::Right)
        } else {
            None
        }
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        if self.bounds.intersects(paddle) {
            let from_left = self.bounds.center().x - self.dx < paddle.center().x;
            self.dx = if from_left {
                -self.dx.abs()
            } else {
                self.dx.abs()
            };
        }
    }
}
