//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 616;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 308;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 22.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, is_playing: bool, g: &mut Graphics2D) {
    g.set_color(Color::rgb(14, 40, 52));
    g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), g.height()));
    g.set_font_size(13.0);
    g.set_bold(true);
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        let area = convert_to_pixels(cell_bounds(column, row)).grown(-2.0);
        g.set_color(Color::rgba(0, 0, 0, 140));
        g.fill(&area.moved(3.0, 3.0));
        g.set_color(color);
        g.fill(&area);
        g.set_color(Color::BLACK);
        g.draw_string(
            &char::from(b'A' + column as u8).to_string(),
            area.x + 15.0,
            area.y + 14.0,
        );
    }
    g.set_color(Color::WHITE);
    if is_playing {
        g.fill(&convert_to_pixels(logic.paddle()));
        g.set_line_width(4.0);
        g.draw(&Ellipse2D {
            bounds: convert_to_pixels(logic.ball()).grown(-2.0),
        });
    } else {
        g.draw_string("click to play", 268.0, 285.0);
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
