//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 672;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 400;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 24.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_color(Color::rgb(44, 30, 24));
    g.fill(&Rectangle2D::new(0.0, 0.0, 672.0, 336.0));
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        let area = convert_to_pixels(cell_bounds(column, row));
        g.set_color(color);
        g.fill(&Ellipse2D {
            bounds: area.grown(-1.0),
        });
        g.set_color(Color::rgba(255, 255, 255, 150));
        g.fill(&Ellipse2D::new(area.x + 10.0, area.y + 5.0, 10.0, 4.0));
    }
    g.set_color(Color::rgb(240, 210, 170));
    g.fill(&convert_to_pixels(logic.paddle()));
    g.set_color(Color::WHITE);
    g.fill(&Ellipse2D {
        bounds: convert_to_pixels(logic.ball()),
    });
    g.set_color(Color::rgba(0, 0, 0, 40));
    for line in 0..84 {
        g.fill(&Rectangle2D::new(0.0, line as f64 * 4.0, 672.0, 1.0));
    }
    g.set_color(Color::WHITE);
    for index in 0..logic.lives() {
        g.fill(&Ellipse2D::circle(
            24.0 + f64::from(index) * 32.0,
            370.0,
            10.0,
        ));
    }
}

fn convert_to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        area.x * SCALE,
        area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}
