//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, all_cells, cell_bounds};
use breakout_framework::{
    Color, Ellipse2D, Graphics2D, Point2D, Polygon2D, Rectangle2D, RoundRectangle2D,
};

pub const WIDTH: u32 = 1100;
pub const HEIGHT: u32 = 640;
pub const LEFT: f64 = 60.0;
pub const SCALE: f64 = 35.0;
const TOP: f64 = 60.0;

fn to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        LEFT + area.x * SCALE,
        TOP + area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}

fn paint_backdrop(g: &mut Graphics2D) {
    for band in 0..32_u8 {
        g.set_color(Color::rgb(40 + band * 6, 20 + band * 3, 100 - band));
        g.fill(&Rectangle2D::new(0.0, f64::from(band) * 20.0, 1100.0, 20.0));
    }
    g.set_color(Color::rgb(255, 190, 90));
    g.fill(&Ellipse2D::circle(700.0, 430.0, 120.0));
    let ridge = [
        (0.0, 640.0),
        (0.0, 450.0),
        (190.0, 360.0),
        (400.0, 490.0),
        (560.0, 440.0),
        (800.0, 510.0),
        (1100.0, 390.0),
        (1100.0, 640.0),
    ];
    g.set_color(Color::rgb(44, 24, 60));
    g.fill(&Polygon2D::new(&ridge.map(|(x, y)| Point2D::new(x, y))));
}

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    paint_backdrop(g);
    let field = to_pixels(Rectangle2D::new(0.0, 0.0, FIELD_WIDTH, FIELD_HEIGHT));
    g.set_color(Color::rgba(0, 0, 20, 130));
    g.fill(&field);
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        let area = to_pixels(cell_bounds(column, row)).grown(-2.0);
        g.set_color(color.with_alpha(230));
        g.fill(&RoundRectangle2D::new(area, 5.0));
        g.set_color(Color::WHITE.with_alpha(60));
        g.fill(&RoundRectangle2D::new(
            Rectangle2D {
                height: 12.0,
                ..area
            },
            5.0,
        ));
    }
    g.set_color(Color::rgb(255, 225, 200));
    g.fill(&RoundRectangle2D::new(to_pixels(logic.paddle()), 10.0));
    let center = to_pixels(logic.ball()).center();
    g.set_color(Color::WHITE);
    g.fill(&Ellipse2D::circle(center.x, center.y, SCALE / 2.0));
    g.set_font_size(24.0);
    g.draw_string(&format!("Lives: {}", logic.lives()), LEFT, 600.0);
    if !logic.is_served() {
        g.set_color(Color::WHITE.with_alpha(150));
        g.draw_string("Click to play", 470.0, 490.0);
    }
    if logic.flash_seconds() > 0.0 {
        g.set_color(Color::RED.with_alpha((logic.flash_seconds() * 120.0) as u8));
        g.fill(&field);
    }
}
