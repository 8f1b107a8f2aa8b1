//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

/// Paints the model for the building.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for (column, row) in all_cells() {
        g.set_color(logic.color_at(column, row));
        g.fill(&cell_bounds(column, row));
    }
    g.set_color(Color::WHITE);
    for area in [logic.paddle(), logic.ball()] {
        g.fill(&Rectangle2D::new(
            area.x.round(),
            area.y.round(),
            area.width,
            area.height,
        ));
    }
}
