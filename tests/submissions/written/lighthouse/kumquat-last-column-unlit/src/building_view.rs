//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// Paints the model for the building.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for (column, row) in all_cells().filter(|&(column, _)| column < 13) {
        g.set_color(logic.color_at(column, row));
        g.fill(&cell_bounds(column, row));
    }
    let (paddle, ball) = (logic.paddle(), logic.ball());
    g.set_color(Color::GREEN);
    g.fill(&Rectangle2D::new(
        (paddle.x / 2.0).round() * 2.0,
        13.0,
        8.0,
        1.0,
    ));
    g.set_color(Color::ORANGE);
    g.fill(&Rectangle2D::new(
        (ball.x / 2.0).round() * 2.0,
        ball.y.round(),
        2.0,
        1.0,
    ));
}
