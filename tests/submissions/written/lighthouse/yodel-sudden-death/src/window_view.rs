//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 448;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 224;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 16.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, is_playing: bool, g: &mut Graphics2D) {
    g.set_color(Color::rgb(20, 28, 40));
    for index in 0..4 {
        let x = index as f64 * 120.0;
        g.fill(&Polygon2D::new(&[
            Point2D::new(x - 40.0, 224.0),
            Point2D::new(x + 50.0, 90.0),
            Point2D::new(x + 140.0, 224.0),
        ]));
    }
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        g.set_color(color);
        g.fill(&convert_to_pixels(cell_bounds(column, row)).grown(-0.5));
    }
    if is_playing {
        g.set_color(Color::RED);
        g.fill(&convert_to_pixels(logic.paddle()));
        g.set_color(Color::YELLOW);
        g.fill(&convert_to_pixels(logic.ball()));
    }
}

fn convert_to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        area.x * SCALE,
        area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}
