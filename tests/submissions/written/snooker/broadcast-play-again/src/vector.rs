//! Places, directions and velocities.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// An arrow on the table: a place in millimetres, or a velocity in millimetres a second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector2D {
    /// Along the table, to the right.
    pub x: f64,
    /// Across the table, down the window.
    pub y: f64,
}

impl Vector2D {
    /// The vector that goes nowhere.
    pub const ZERO: Vector2D = Vector2D::new(0.0, 0.0);

    /// The vector (`x`, `y`).
    pub const fn new(x: f64, y: f64) -> Vector2D {
        Vector2D { x, y }
    }

    /// The dot product. With a unit vector, it is how far `self` goes in that direction.
    pub fn dot(self, other: Vector2D) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// How long it is.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The vector of length 1 that points the same way. The zero vector stays zero.
    pub fn unit(self) -> Vector2D {
        let length = self.length();
        if length == 0.0 { Vector2D::ZERO } else { Vector2D::new(self.x / length, self.y / length) }
    }
}

impl Add for Vector2D {
    type Output = Vector2D;

    fn add(self, other: Vector2D) -> Vector2D {
        Vector2D::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector2D {
    type Output = Vector2D;

    fn sub(self, other: Vector2D) -> Vector2D {
        Vector2D::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector2D {
    type Output = Vector2D;

    fn mul(self, factor: f64) -> Vector2D {
        Vector2D::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Vector2D {
    type Output = Vector2D;

    fn neg(self) -> Vector2D {
        Vector2D::new(-self.x, -self.y)
    }
}

impl AddAssign for Vector2D {
    fn add_assign(&mut self, other: Vector2D) {
        *self = *self + other;
    }
}

impl SubAssign for Vector2D {
    fn sub_assign(&mut self, other: Vector2D) {
        *self = *self - other;
    }
}
