//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D};

/// Paints the model for the building. The paddle and ball are antialiased, not rounded.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for (column, row) in all_cells() {
        g.set_color(logic.color_at(column, row));
        g.fill(&cell_bounds(column, row));
    }
    g.set_color(Color::rgb(255, 225, 200));
    g.fill(&logic.paddle());
    g.set_color(Color::WHITE);
    g.fill(&logic.ball());
}
