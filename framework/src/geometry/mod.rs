//! Shapes, named and behaving as in Java2D.

mod figure;
mod rectangle;
mod shapes;
mod transform;

pub use figure::{Figure, Shape};
pub use rectangle::Rectangle2D;
pub use shapes::{Arc2D, Ellipse2D, Line2D, Point2D, Polygon2D, RoundRectangle2D};
pub use transform::Transform;
