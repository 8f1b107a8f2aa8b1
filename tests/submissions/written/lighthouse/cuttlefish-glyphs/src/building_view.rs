//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// Paints the model for the building.
pub fn paint(logic: &GameLogic, is_playing: bool, g: &mut Graphics2D) {
    for (column, row) in all_cells() {
        g.set_color(logic.color_at(column, row));
        g.fill(&cell_bounds(column, row));
    }
    if is_playing {
        g.set_color(Color::WHITE);
        let paddle = logic.paddle();
        g.fill(&Rectangle2D::new(paddle.x.round(), 13.0, paddle.width, 1.0));
        let center = logic.ball().center();
        g.fill(&Rectangle2D::new(
            center.x.floor(),
            center.y.floor(),
            1.0,
            1.0,
        ));
    }
}
