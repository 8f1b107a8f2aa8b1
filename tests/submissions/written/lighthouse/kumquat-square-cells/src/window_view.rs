//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 560;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 560;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 20.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_color(Color::rgb(250, 244, 230));
    g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), g.height()));
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        let area = convert_to_pixels(cell_bounds(column, row)).grown(-2.0);
        g.set_color(color);
        g.fill(&area);
        g.set_color(Color::DARK_GRAY);
        g.set_line_width(2.0);
        g.draw(&area);
    }
    g.set_color(Color::rgb(50, 90, 40));
    g.fill(&convert_to_pixels(logic.paddle()));
    g.set_color(Color::rgb(220, 100, 0));
    g.fill(&Ellipse2D {
        bounds: convert_to_pixels(logic.ball()),
    });
}

fn convert_to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        area.x * SCALE,
        area.y * SCALE * 2.0,
        area.width * SCALE,
        area.height * SCALE * 2.0,
    )
}
