//! What it takes to be drawn.

use super::{Arc2D, Ellipse2D, Line2D, Point2D, Polygon2D, Rectangle2D, RoundRectangle2D};

/// Anything that `fill` and `draw` accept. Your own types can be shapes too:
///
/// ```
/// # use breakout_framework::*;
/// struct Coin {
///     x: f64,
///     y: f64,
/// }
///
/// impl Shape for Coin {
///     fn figure(&self) -> Figure {
///         Ellipse2D::circle(self.x, self.y, 8.0).figure()
///     }
/// }
///
/// let mut g = Graphics2D::new(640.0, 480.0);
/// g.fill(&Coin { x: 20.0, y: 30.0 });
/// assert_eq!(g.commands().len(), 1);
/// ```
pub trait Shape {
    /// The outline to draw.
    fn figure(&self) -> Figure;
}

/// An outline that the framework knows how to draw. Any [`Shape`] gives one.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// An upright rectangle.
    Rectangle(Rectangle2D),
    /// A rectangle with round corners.
    RoundRectangle(RoundRectangle2D),
    /// An ellipse or circle.
    Ellipse(Ellipse2D),
    /// Part of an ellipse.
    Arc(Arc2D),
    /// A straight line.
    Line(Line2D),
    /// A closed shape with straight sides.
    Polygon(Polygon2D),
}

impl Figure {
    /// The upright rectangle round it. For an arc, that is round the whole ellipse.
    pub fn bounds(&self) -> Rectangle2D {
        match self {
            Figure::Rectangle(bounds)
            | Figure::RoundRectangle(RoundRectangle2D { bounds, .. })
            | Figure::Ellipse(Ellipse2D { bounds })
            | Figure::Arc(Arc2D { bounds, .. }) => *bounds,
            Figure::Line(line) => bounds_of(&[line.from, line.to]),
            Figure::Polygon(polygon) => bounds_of(&polygon.points),
        }
    }

    pub(crate) fn translate(&mut self, dx: f64, dy: f64) {
        let translate = |point: &mut Point2D| *point = Point2D::new(point.x + dx, point.y + dy);
        match self {
            Figure::Rectangle(bounds)
            | Figure::RoundRectangle(RoundRectangle2D { bounds, .. })
            | Figure::Ellipse(Ellipse2D { bounds })
            | Figure::Arc(Arc2D { bounds, .. }) => *bounds = bounds.moved(dx, dy),
            Figure::Line(line) => [&mut line.from, &mut line.to]
                .into_iter()
                .for_each(translate),
            Figure::Polygon(polygon) => polygon.points.iter_mut().for_each(translate),
        }
    }
}

fn bounds_of(points: &[Point2D]) -> Rectangle2D {
    points
        .iter()
        .map(|point| Rectangle2D::new(point.x, point.y, 0.0, 0.0))
        .reduce(|all, next| all.union(&next))
        .unwrap_or_default()
}

impl Shape for Figure {
    fn figure(&self) -> Figure {
        self.clone()
    }
}

impl Shape for Rectangle2D {
    fn figure(&self) -> Figure {
        Figure::Rectangle(*self)
    }
}

impl Shape for RoundRectangle2D {
    fn figure(&self) -> Figure {
        Figure::RoundRectangle(*self)
    }
}

impl Shape for Ellipse2D {
    fn figure(&self) -> Figure {
        Figure::Ellipse(*self)
    }
}

impl Shape for Arc2D {
    fn figure(&self) -> Figure {
        Figure::Arc(*self)
    }
}

impl Shape for Line2D {
    fn figure(&self) -> Figure {
        Figure::Line(*self)
    }
}

impl Shape for Polygon2D {
    fn figure(&self) -> Figure {
        Figure::Polygon(self.clone())
    }
}
