//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 760;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 460;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 24.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, is_playing: bool, g: &mut Graphics2D) {
    g.set_color(Color::rgb(70, 44, 20));
    g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), g.height()));
    g.set_color(Color::rgb(16, 12, 10));
    g.fill(&convert_to_pixels(Rectangle2D::new(0.0, 0.0, 28.0, 14.0)));
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        let area = convert_to_pixels(cell_bounds(column, row));
        g.set_color(color.darker());
        g.fill(&area.grown(-1.0));
        g.set_color(color);
        g.fill(&area.grown(-4.0));
    }
    if is_playing {
        g.set_color(Color::rgb(250, 200, 120));
        g.fill(&RoundRectangle2D::new(
            convert_to_pixels(logic.paddle()),
            6.0,
        ));
        g.set_font_size(26.0);
        g.draw_string(&format!("Lives {}", logic.lives()), LEFT, 52.0);
        g.set_color(Color::WHITE);
        g.fill(&Ellipse2D {
            bounds: convert_to_pixels(logic.ball()),
        });
    }
}

/// The board's left edge, in pixels.
pub const LEFT: f64 = 44.0;
const TOP: f64 = 84.0;

fn convert_to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        LEFT + area.x * SCALE,
        TOP + area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}
