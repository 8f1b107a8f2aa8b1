//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// Paints the model for the building.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_color(Color::rgb(20, 50, 90));
    for area in logic.trail() {
        g.fill(&Rectangle2D::new(
            area.center().x.floor(),
            area.center().y.floor(),
            1.0,
            1.0,
        ));
    }
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        g.set_color(color);
        g.fill(&cell_bounds(column, row));
    }
    g.set_color(Color::CYAN);
    let paddle = logic.paddle();
    g.fill(&Rectangle2D::new(paddle.x.round(), 13.0, paddle.width, 1.0));
    g.set_color(Color::WHITE);
    let center = logic.ball().center();
    g.fill(&Rectangle2D::new(
        center.x.floor(),
        center.y.floor(),
        1.0,
        1.0,
    ));
}
