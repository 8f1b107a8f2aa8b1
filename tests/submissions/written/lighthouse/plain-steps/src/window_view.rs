//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

pub const WIDTH: u32 = 560;
pub const HEIGHT: u32 = 280;
pub const SCALE: f64 = 20.0;

fn to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        area.x * SCALE,
        area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for (column, row) in all_cells() {
        g.set_color(logic.color_at(column, row));
        g.fill(&to_pixels(cell_bounds(column, row)));
    }
    g.set_color(Color::WHITE);
    g.fill(&to_pixels(logic.paddle()));
    g.fill(&to_pixels(logic.ball()));
}
