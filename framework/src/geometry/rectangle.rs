//! The upright rectangle, which is also every other shape's bounding box.

use super::Point2D;

/// An upright rectangle. One whose width or height is 0 or less is empty.
///
/// ```
/// # use breakout_framework::Rectangle2D;
/// let block = Rectangle2D::new(10.0, 10.0, 60.0, 20.0);
/// assert_eq!(block.right(), 70.0);
/// assert!(block.contains(10.0, 10.0));
/// assert!(block.intersects(&Rectangle2D::new(65.0, 25.0, 10.0, 10.0)));
/// // Touching is not overlapping.
/// assert!(!block.intersects(&Rectangle2D::new(70.0, 10.0, 10.0, 10.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rectangle2D {
    /// The left edge.
    pub x: f64,
    /// The top edge.
    pub y: f64,
    /// From the left edge to the right edge.
    pub width: f64,
    /// From the top edge to the bottom edge.
    pub height: f64,
}

impl Rectangle2D {
    /// A rectangle whose top left corner is (`x`, `y`).
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Rectangle2D {
        Rectangle2D {
            x,
            y,
            width,
            height,
        }
    }

    /// The right edge.
    pub fn right(&self) -> f64 {
        self.x + self.width
    }

    /// The bottom edge.
    pub fn bottom(&self) -> f64 {
        self.y + self.height
    }

    /// The middle.
    pub fn center(&self) -> Point2D {
        Point2D::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Whether it has no area.
    pub fn is_empty(&self) -> bool {
        !(self.width > 0.0 && self.height > 0.0)
    }

    /// Whether a point is inside. The left and top edges are; the right and bottom edges are not.
    pub fn contains(&self, x: f64, y: f64) -> bool {
        x >= self.x && y >= self.y && x < self.right() && y < self.bottom()
    }

    /// Whether the two share some area.
    pub fn intersects(&self, other: &Rectangle2D) -> bool {
        other.right() > self.x
            && other.bottom() > self.y
            && other.x < self.right()
            && other.y < self.bottom()
            && !self.is_empty()
            && !other.is_empty()
    }

    /// The smallest rectangle that holds both.
    pub fn union(&self, other: &Rectangle2D) -> Rectangle2D {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Rectangle2D::new(x, y, right - x, bottom - y)
    }

    /// A copy with every edge moved out by `margin`, or in if that is negative.
    pub fn grown(&self, margin: f64) -> Rectangle2D {
        Rectangle2D::new(
            self.x - margin,
            self.y - margin,
            self.width + 2.0 * margin,
            self.height + 2.0 * margin,
        )
    }

    /// A copy moved right by `dx` and down by `dy`.
    pub fn moved(&self, dx: f64, dy: f64) -> Rectangle2D {
        Rectangle2D::new(self.x + dx, self.y + dy, self.width, self.height)
    }
}
