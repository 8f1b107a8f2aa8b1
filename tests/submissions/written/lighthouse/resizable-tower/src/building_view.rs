//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

/// Expands `area` to the nearest whole windows, at least one in each direction.
fn round_area(area: Rectangle2D) -> Rectangle2D {
    let (width, height) = (area.width.ceil(), area.height.ceil());
    Rectangle2D::new(
        (area.center().x - width / 2.0).round(),
        (area.center().y - height / 2.0).round(),
        width,
        height,
    )
}

/// Paints the model for the building.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for (column, row) in all_cells() {
        g.set_color(logic.color_at(column, row));
        g.fill(&cell_bounds(column, row));
    }
    g.set_color(Color::rgb(255, 230, 170));
    g.fill(&round_area(logic.paddle()));
    g.set_color(Color::WHITE);
    g.fill(&round_area(logic.ball()));
}
