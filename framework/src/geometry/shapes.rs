//! The shapes that are only drawn.

use super::Rectangle2D;

/// A place in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point2D {
    /// The distance from the left edge.
    pub x: f64,
    /// The distance from the top edge.
    pub y: f64,
}

impl Point2D {
    /// The point (`x`, `y`).
    pub const fn new(x: f64, y: f64) -> Point2D {
        Point2D { x, y }
    }

    /// The length of the straight line to another point.
    pub fn distance(&self, other: Point2D) -> f64 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        (dx * dx + dy * dy).sqrt()
    }
}

/// The ellipse, or circle, that just fits in a rectangle.
///
/// ```
/// # use breakout_framework::Ellipse2D;
/// assert_eq!(Ellipse2D::circle(50.0, 50.0, 10.0), Ellipse2D::new(40.0, 40.0, 20.0, 20.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ellipse2D {
    /// The rectangle round it.
    pub bounds: Rectangle2D,
}

impl Ellipse2D {
    /// The ellipse in the rectangle whose top left corner is (`x`, `y`).
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Ellipse2D {
        Ellipse2D {
            bounds: Rectangle2D::new(x, y, width, height),
        }
    }

    /// The circle round a centre.
    pub const fn circle(center_x: f64, center_y: f64, radius: f64) -> Ellipse2D {
        Ellipse2D::new(
            center_x - radius,
            center_y - radius,
            2.0 * radius,
            2.0 * radius,
        )
    }
}

/// A rectangle with round corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoundRectangle2D {
    /// The rectangle before its corners are cut.
    pub bounds: Rectangle2D,
    /// The radius of each corner. At most half the shorter side is used.
    pub radius: f64,
}

impl RoundRectangle2D {
    /// Rounds the corners of `bounds`.
    pub const fn new(bounds: Rectangle2D, radius: f64) -> RoundRectangle2D {
        RoundRectangle2D { bounds, radius }
    }
}

/// Part of an ellipse. `draw` gives the curve alone, and `fill` a slice of pie.
///
/// Angles are in degrees: 0 points right, and they grow clockwise, like a ball's direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arc2D {
    /// The rectangle round the whole ellipse.
    pub bounds: Rectangle2D,
    /// The angle at which the arc begins.
    pub start: f64,
    /// How far it turns from there; anticlockwise if negative.
    pub sweep: f64,
}

impl Arc2D {
    /// The part of the ellipse in `bounds` from the angle `start` to `start + sweep`.
    pub const fn new(bounds: Rectangle2D, start: f64, sweep: f64) -> Arc2D {
        Arc2D {
            bounds,
            start,
            sweep,
        }
    }
}

/// A straight line. It has no inside, so only `draw` shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Line2D {
    /// One end.
    pub from: Point2D,
    /// The other end.
    pub to: Point2D,
}

impl Line2D {
    /// The line from (`x1`, `y1`) to (`x2`, `y2`).
    pub const fn new(x1: f64, y1: f64, x2: f64, y2: f64) -> Line2D {
        Line2D {
            from: Point2D::new(x1, y1),
            to: Point2D::new(x2, y2),
        }
    }
}

/// A closed shape with straight sides.
///
/// ```
/// # use breakout_framework::{Polygon2D, Rectangle2D, Shape};
/// let mut roof = Polygon2D::default();
/// roof.add_point(0.0, 10.0);
/// roof.add_point(10.0, 0.0);
/// roof.add_point(20.0, 10.0);
/// assert_eq!(roof.figure().bounds(), Rectangle2D::new(0.0, 0.0, 20.0, 10.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygon2D {
    /// The corners, in order. The last is joined to the first.
    pub points: Vec<Point2D>,
}

impl Polygon2D {
    /// The polygon with these corners.
    pub fn new(points: &[Point2D]) -> Polygon2D {
        Polygon2D {
            points: points.to_vec(),
        }
    }

    /// Adds a corner after the last.
    pub fn add_point(&mut self, x: f64, y: f64) {
        self.points.push(Point2D::new(x, y));
    }
}
