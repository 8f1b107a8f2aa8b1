//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 560;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 280;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 20.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for (column, row) in all_cells() {
        g.set_color(logic.color_at(column, row));
        g.fill(&convert_to_pixels(cell_bounds(column, row)));
    }
    g.set_color(Color::WHITE);
    g.fill(&convert_to_pixels(logic.paddle()));
    g.fill(&convert_to_pixels(logic.ball()));
}

fn convert_to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        area.x * SCALE,
        area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}
