//! Supplied: a shaded ball.

use super::{SCALE, blend, circle, to_window};
use crate::table::BALL_RADIUS;
use crate::{Kind, Vector2D};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Point2D};

const SHADOW: Color = Color::rgba(0, 20, 5, 85);

/// The colour of a ball where it is neither lit nor in shade.
pub fn ball_color(kind: Kind) -> Color {
    match kind {
        Kind::Cue => Color::rgb(244, 240, 224),
        Kind::Red => Color::rgb(212, 24, 32),
        Kind::Yellow => Color::rgb(250, 208, 32),
        Kind::Green => Color::rgb(24, 186, 112),
        Kind::Brown => Color::rgb(150, 86, 36),
        Kind::Blue => Color::rgb(32, 96, 232),
        Kind::Pink => Color::rgb(252, 138, 172),
        Kind::Black => Color::rgb(26, 26, 32),
    }
}

/// Draws a ball of `kind` centred on `position`.
pub fn draw_ball(g: &mut Graphics2D, kind: Kind, position: Vector2D) {
    let (centre, radius) = (to_window(position), BALL_RADIUS * SCALE);
    let vertices: Vec<Point2D> = (0..6)
        .map(|index| {
            let (sin, cos) =
                (f64::from(index) * std::f64::consts::FRAC_PI_3 + position.x / 60.0).sin_cos();
            Point2D::new(
                centre.x + cos * radius * 1.05,
                centre.y + sin * radius * 1.05,
            )
        })
        .collect();
    let hexagon = breakout_framework::Polygon2D::new(&vertices);
    g.set_color(ball_color(kind));
    g.fill(&hexagon);
    g.set_color(Color::LIGHT_GRAY);
    g.set_line_width(1.0);
    g.draw(&hexagon);
}

/// Draws the outline of a ball that is not there, such as the cue ball where it will make contact.
pub fn draw_ring(g: &mut Graphics2D, place: Vector2D, color: Color) {
    g.set_color(color);
    g.set_line_width(1.2);
    g.draw(&circle(place, BALL_RADIUS));
}

/// Ever smaller and lighter discs, each nearer to a lamp at the top left.
pub(super) fn draw_sphere(g: &mut Graphics2D, color: Color, centre: Point2D, radius: f64) {
    let discs = [
        (1.0, 0.0, blend(color, Color::BLACK, 0.42)),
        (0.84, 0.09, color),
        (0.5, 0.22, blend(color, Color::WHITE, 0.2)),
        (0.2, 0.36, blend(color, Color::WHITE, 0.9)),
    ];
    for (size, shift, shade) in discs {
        let (x, y) = (centre.x - shift * radius, centre.y - shift * radius);
        g.set_color(shade);
        g.fill(&Ellipse2D::circle(x, y, size * radius));
    }
}
