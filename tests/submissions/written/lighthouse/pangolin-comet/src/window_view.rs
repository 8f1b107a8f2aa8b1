//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 840;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 420;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 30.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_color(Color::rgb(150, 150, 190));
    for index in 0..90 {
        g.fill(&Rectangle2D::new(
            (index * 277 % 840) as f64,
            (index * index * 31 % 420) as f64,
            2.0,
            2.0,
        ));
    }
    for (age, area) in logic.trail().iter().enumerate() {
        g.set_color(Color::rgba(120, 200, 255, 130 - 15 * age as u8));
        g.fill(&Ellipse2D {
            bounds: convert_to_pixels(*area).grown(-(age as f64)),
        });
    }
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        let area = convert_to_pixels(cell_bounds(column, row));
        g.set_color(color.with_alpha(45));
        g.fill(&RoundRectangle2D::new(area.grown(3.0), 10.0));
        g.set_color(color);
        g.fill(&RoundRectangle2D::new(area.grown(-3.0), 7.0));
    }
    g.set_color(Color::CYAN);
    g.fill(&convert_to_pixels(logic.paddle()));
    g.set_color(Color::WHITE);
    g.fill(&Ellipse2D {
        bounds: convert_to_pixels(logic.ball()),
    });
}

fn convert_to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        area.x * SCALE,
        area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}
