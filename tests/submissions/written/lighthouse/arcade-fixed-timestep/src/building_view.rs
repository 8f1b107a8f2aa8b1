//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

/// Paints the model for the building, with the lives in the bottom left corner.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for (column, row) in all_cells() {
        g.set_color(logic.color_at(column, row));
        g.fill(&cell_bounds(column, row));
    }
    g.set_color(Color::RED);
    for index in 0..logic.lives() {
        g.fill(&Rectangle2D::new(2.0 * f64::from(index), 13.0, 1.0, 1.0));
    }
    g.set_color(Color::WHITE);
    g.fill(&Rectangle2D::new(logic.paddle().x.round(), 13.0, 4.0, 1.0));
    let center = logic.ball().center();
    g.set_color(Color::rgb(150, 230, 255));
    g.fill(&Rectangle2D::new(
        center.x.floor(),
        center.y.floor().min(13.0),
        1.0,
        1.0,
    ));
}
