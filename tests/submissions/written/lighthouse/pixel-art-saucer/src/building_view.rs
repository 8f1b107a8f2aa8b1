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
    g.set_color(Color::rgb(150, 160, 190));
    g.fill(&logic.paddle());
    let ball = logic.ball();
    g.set_color(Color::rgb(150, 255, 170));
    g.fill(&Rectangle2D::new(
        ball.x.round(),
        ball.y.round().min(13.0),
        2.0,
        1.0,
    ));
}
