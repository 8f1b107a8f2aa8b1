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
    let paddle = logic.paddle();
    g.set_color(Color::rgb(150, 170, 200));
    g.fill(&Rectangle2D {
        x: paddle.x.round(),
        ..paddle
    });
    let ball = logic.ball().center();
    g.set_color(Color::WHITE);
    g.fill(&Rectangle2D::new(ball.x.floor(), ball.y.floor(), 1.0, 1.0));
}
