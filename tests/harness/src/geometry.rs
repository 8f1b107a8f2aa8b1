//! Vectors, axes and the sides of a rectangle.

use breakout_framework::{Point2D, Rectangle2D};
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};

/// A position, a displacement or a velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Vector {
    /// No displacement.
    pub const ZERO: Vector = Vector::new(0.0, 0.0);

    /// A vector with these components.
    pub const fn new(x: f64, y: f64) -> Vector {
        Vector { x, y }
    }

    /// Its length.
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// The dot product.
    pub fn dot(self, other: Vector) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The angle to `other`, from 0 to 180 degrees. It is 0 if either has no length.
    pub fn degrees_to(self, other: Vector) -> f64 {
        let cross = self.x * other.y - self.y * other.x;
        // Adding zero turns -0 into 0, for which `atan2` gives 0 and not 180 degrees.
        cross.abs().atan2(self.dot(other) + 0.0).to_degrees()
    }

    /// The component on `axis`.
    pub fn along(self, axis: Axis) -> f64 {
        self.dot(axis.unit())
    }
}

impl From<Point2D> for Vector {
    fn from(point: Point2D) -> Vector {
        Vector::new(point.x, point.y)
    }
}

impl Add for Vector {
    type Output = Vector;

    fn add(self, other: Vector) -> Vector {
        Vector::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Vector;

    fn sub(self, other: Vector) -> Vector {
        self + -other
    }
}

impl Neg for Vector {
    type Output = Vector;

    fn neg(self) -> Vector {
        self * -1.0
    }
}

impl Mul<f64> for Vector {
    type Output = Vector;

    fn mul(self, factor: f64) -> Vector {
        Vector::new(self.x * factor, self.y * factor)
    }
}

/// One of the two axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Across.
    X,
    /// Down.
    Y,
}

impl Axis {
    /// The axis at right angles to this one.
    pub fn other(self) -> Axis {
        match self {
            Axis::X => Axis::Y,
            Axis::Y => Axis::X,
        }
    }

    /// The vector of length 1 in its positive direction.
    pub fn unit(self) -> Vector {
        match self {
            Axis::X => Vector::new(1.0, 0.0),
            Axis::Y => Vector::new(0.0, 1.0),
        }
    }

    /// The size of `area` on this axis.
    pub fn size_of(self, area: &Rectangle2D) -> f64 {
        Vector::new(area.width, area.height).along(self)
    }
}

/// A side of a rectangle: a wall of the field, or a face of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    /// All four.
    pub const ALL: [Side; 4] = [Side::Left, Side::Right, Side::Top, Side::Bottom];

    /// The axis that crosses it.
    pub fn axis(self) -> Axis {
        match self {
            Side::Left | Side::Right => Axis::X,
            Side::Top | Side::Bottom => Axis::Y,
        }
    }

    /// The side across from it.
    pub fn opposite(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
            Side::Top => Side::Bottom,
            Side::Bottom => Side::Top,
        }
    }

    /// The vector of length 1 that points out through it.
    pub fn outward(self) -> Vector {
        match self {
            Side::Left | Side::Top => -self.axis().unit(),
            Side::Right | Side::Bottom => self.axis().unit(),
        }
    }

    /// How far out this side of `area` is. It is negated for the left and the top, so a greater
    /// number is always further out.
    pub fn of(self, area: &Rectangle2D) -> f64 {
        match self {
            Side::Left => -area.x,
            Side::Right => area.right(),
            Side::Top => -area.y,
            Side::Bottom => area.bottom(),
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Side::Left => "left",
            Side::Right => "right",
            Side::Top => "top",
            Side::Bottom => "bottom",
        })
    }
}

/// The area that two rectangles share. Its width or height is 0 if they share none.
pub fn intersect(a: &Rectangle2D, b: &Rectangle2D) -> Rectangle2D {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    let (right, bottom) = (a.right().min(b.right()), a.bottom().min(b.bottom()));
    Rectangle2D::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
}
