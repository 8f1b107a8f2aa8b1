//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{FIELD_HEIGHT, all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

/// Paints the model for the building. The paddle and ball are painted only if `is_playing`.
pub fn paint(logic: &GameLogic, is_playing: bool, g: &mut Graphics2D) {
    let blocks =
        all_cells().map(|(column, row)| (cell_bounds(column, row), logic.color_at(column, row)));
    for (area, color) in blocks.chain(logic.fading_blocks()) {
        g.set_color(color);
        g.fill(&area);
    }
    if !is_playing {
        return;
    }
    g.set_color(Color::rgb(170, 230, 210));
    g.fill(&Rectangle2D {
        x: logic.paddle().x.round(),
        ..logic.paddle()
    });
    if logic.ball().y < FIELD_HEIGHT {
        let center = logic.ball().center();
        g.set_color(Color::rgb(255, 240, 210));
        g.fill(&Rectangle2D::new(
            center.x.floor(),
            center.y.floor().min(13.0),
            1.0,
            1.0,
        ));
    }
}
