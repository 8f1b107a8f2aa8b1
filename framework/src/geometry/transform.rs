//! Moving, turning and stretching the plane.

use super::{Point2D, Rectangle2D};

/// An affine map, as Java2D's `AffineTransform`: (x, y) goes to `origin + x * x_axis + y * y_axis`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Where one unit to the right leads.
    pub x_axis: Point2D,
    /// Where one unit down leads.
    pub y_axis: Point2D,
    /// Where (0, 0) goes.
    pub origin: Point2D,
}

impl Transform {
    /// Leaves every point where it is.
    pub const IDENTITY: Transform = Transform::from_scale(1.0, 1.0);

    /// Stretches away from (0, 0).
    pub const fn from_scale(sx: f64, sy: f64) -> Transform {
        Transform {
            x_axis: Point2D { x: sx, y: 0.0 },
            y_axis: Point2D { x: 0.0, y: sy },
            origin: Point2D { x: 0.0, y: 0.0 },
        }
    }

    /// Moves right and down.
    pub fn from_translation(dx: f64, dy: f64) -> Transform {
        Transform {
            origin: Point2D::new(dx, dy),
            ..Transform::IDENTITY
        }
    }

    /// Turns clockwise round (0, 0). Quarter turns are exact, as in Java2D.
    pub fn from_rotation(degrees: f64) -> Transform {
        let (mut sin, mut cos) = (degrees % 360.0).to_radians().sin_cos();
        if degrees % 90.0 == 0.0 {
            (sin, cos) = (sin.round(), cos.round());
        }
        Transform {
            x_axis: Point2D::new(cos, sin),
            y_axis: Point2D::new(-sin, cos),
            ..Transform::IDENTITY
        }
    }

    /// The map that applies `inner` first, and then this one.
    pub fn compose(&self, inner: &Transform) -> Transform {
        Transform {
            x_axis: self.map_vector(inner.x_axis),
            y_axis: self.map_vector(inner.y_axis),
            origin: self.map_point(inner.origin),
        }
    }

    /// The map that undoes this one, unless this one flattens the plane.
    pub fn invert(&self) -> Option<Transform> {
        let (u, v) = (self.x_axis, self.y_axis);
        let factor = 1.0 / (u.x * v.y - u.y * v.x);
        let linear = Transform {
            x_axis: Point2D::new(v.y * factor, -u.y * factor),
            y_axis: Point2D::new(-v.x * factor, u.x * factor),
            ..Transform::IDENTITY
        };
        let back = Transform::from_translation(-self.origin.x, -self.origin.y);
        factor.is_finite().then(|| linear.compose(&back))
    }

    /// Where a point goes.
    pub fn map_point(&self, point: Point2D) -> Point2D {
        let offset = self.map_vector(point);
        Point2D::new(self.origin.x + offset.x, self.origin.y + offset.y)
    }

    /// The upright rectangle round where a rectangle goes. An empty one stays empty.
    pub fn map_bounds(&self, area: &Rectangle2D) -> Rectangle2D {
        let center = self.map_point(area.center());
        let (u, v) = (self.x_axis, self.y_axis);
        if area.width < 0.0 || area.height < 0.0 {
            return Rectangle2D::new(center.x, center.y, 0.0, 0.0);
        }
        let width = u.x.abs() * area.width + v.x.abs() * area.height;
        let height = u.y.abs() * area.width + v.y.abs() * area.height;
        Rectangle2D::new(
            center.x - width / 2.0,
            center.y - height / 2.0,
            width,
            height,
        )
    }

    /// The same map, but with (0, 0) left where it is.
    pub fn without_translation(&self) -> Transform {
        Transform {
            origin: Transform::IDENTITY.origin,
            ..*self
        }
    }

    /// Whether it only moves.
    pub fn is_translation(&self) -> bool {
        (self.x_axis, self.y_axis) == (Transform::IDENTITY.x_axis, Transform::IDENTITY.y_axis)
    }

    /// Whether upright rectangles stay upright.
    pub fn is_axis_aligned(&self) -> bool {
        let (u, v) = (self.x_axis, self.y_axis);
        (u.y, v.x) == (0.0, 0.0) || (u.x, v.y) == (0.0, 0.0)
    }

    /// Its numbers, in the order of Java2D's `getMatrix` and SVG's `matrix`.
    pub fn to_array(&self) -> [f64; 6] {
        let Transform {
            x_axis,
            y_axis,
            origin,
        } = *self;
        [x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y]
    }

    fn map_vector(&self, vector: Point2D) -> Point2D {
        Point2D::new(
            self.x_axis.x * vector.x + self.y_axis.x * vector.y,
            self.x_axis.y * vector.x + self.y_axis.y * vector.y,
        )
    }
}
