//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Rectangle2D};

/// The window's width, in pixels.
pub const WIDTH: u32 = 840;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 420;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 30.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color != Color::BLACK {
            g.set_color(color);
            g.fill(&to_pixels(cell_bounds(column, row)).grown(-1.0));
        }
    }
    g.set_color(Color::rgb(150, 170, 200));
    g.fill(&to_pixels(logic.paddle()));
    g.set_color(Color::WHITE);
    g.fill(&Ellipse2D {
        bounds: to_pixels(logic.ball()),
    });
    g.set_font_size(12.0);
    g.draw_string(&format!("Lives: {}", logic.lives()), 6.0, 11.7 * SCALE);
}

fn to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        area.x * SCALE,
        area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}
