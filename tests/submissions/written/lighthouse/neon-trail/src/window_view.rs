//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Point2D, Rectangle2D, RoundRectangle2D};

pub const WIDTH: u32 = 900;
pub const HEIGHT: u32 = 520;
const SCALE: f64 = 30.0;
const LEFT: f64 = 30.0;
const TOP: f64 = 70.0;

/// Converts the pixel coordinate `x` to windows.
pub fn to_field_x(x: f64) -> f64 {
    (x - LEFT) / SCALE
}

fn to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        LEFT + area.x * SCALE,
        TOP + area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}

fn fill_circle(g: &mut Graphics2D, center: Point2D, radius: f64, color: Color) {
    g.set_color(color);
    g.fill(&Ellipse2D::circle(
        LEFT + center.x * SCALE,
        TOP + center.y * SCALE,
        radius,
    ));
}

fn fill_with_glow(g: &mut Graphics2D, area: Rectangle2D, color: Color) {
    for (margin, alpha) in [(7.0, 20), (3.0, 45), (0.0, 255)] {
        g.set_color(color.with_alpha(alpha));
        g.fill(&RoundRectangle2D::new(area.grown(margin), 6.0 + margin));
    }
}

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_color(Color::rgb(30, 22, 60));
    for index in 1..14 {
        let index = f64::from(index);
        g.draw_line(LEFT + index * 60.0, TOP, LEFT + index * 60.0, TOP + 420.0);
        g.draw_line(LEFT, TOP + index * SCALE, LEFT + 840.0, TOP + index * SCALE);
    }
    g.set_color(Color::MAGENTA);
    g.set_line_width(3.0);
    g.draw(&Rectangle2D::new(LEFT, TOP, 840.0, 420.0).grown(3.0));
    g.set_font_size(30.0);
    g.draw_string("NEON BREAKOUT", LEFT, 46.0);
    for index in 0..logic.lives() {
        fill_circle(
            g,
            Point2D::new(27.5 - f64::from(index), -1.2),
            9.0,
            Color::PINK,
        );
    }
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color != Color::BLACK {
            let area = to_pixels(cell_bounds(column, row)).grown(-3.0);
            fill_with_glow(g, area, color);
            g.set_color(Color::WHITE.with_alpha(90));
            g.fill(&Rectangle2D::new(
                area.x + 6.0,
                area.y + 3.0,
                area.width - 12.0,
                3.0,
            ));
        }
    }
    for spark in logic.sparks() {
        let center = Point2D::new(
            spark.origin.x + spark.angle.cos() * spark.age * 5.0,
            spark.origin.y + spark.angle.sin() * spark.age * 5.0 + 6.0 * spark.age * spark.age,
        );
        fill_circle(
            g,
            center,
            3.0,
            spark.color.with_alpha((255.0 - spark.age * 400.0) as u8),
        );
    }
    for (index, &center) in logic.trail().iter().enumerate() {
        fill_circle(
            g,
            center,
            11.0 - index as f64,
            Color::CYAN.with_alpha(120 - 10 * index as u8),
        );
    }
    fill_with_glow(g, to_pixels(logic.paddle()), Color::CYAN);
    fill_circle(g, logic.ball().center(), 19.0, Color::WHITE.with_alpha(40));
    fill_circle(g, logic.ball().center(), 12.0, Color::WHITE);
}
