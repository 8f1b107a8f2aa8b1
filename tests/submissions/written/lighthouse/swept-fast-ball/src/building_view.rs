//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{COLUMNS, ROWS, all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D};

/// Paints the model for the building, rounded to whole cells.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    let center = logic.ball().center();
    let ball_cell = (
        ((center.x / 2.0) as usize).min(COLUMNS - 1),
        (center.y as usize).min(ROWS - 1),
    );
    let first_column = (logic.paddle().x / 2.0).round() as usize;
    for (column, row) in all_cells() {
        g.set_color(if (column, row) == ball_cell {
            Color::WHITE
        } else if row == ROWS - 1 && (first_column..first_column + 7).contains(&column) {
            Color::ORANGE
        } else {
            logic.color_at(column, row)
        });
        g.fill(&cell_bounds(column, row));
    }
}
