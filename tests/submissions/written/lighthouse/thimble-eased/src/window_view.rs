//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 700;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 350;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 25.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_color(Color::rgb(24, 24, 34));
    for (column, row) in all_cells() {
        g.draw(&convert_to_pixels(cell_bounds(column, row)));
    }
    for (area, color) in logic.fades() {
        g.set_color(color);
        g.fill(&convert_to_pixels(area).grown(-2.0));
    }
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        let area = convert_to_pixels(cell_bounds(column, row)).grown(-2.0);
        g.set_color(color);
        g.fill(&area);
        g.set_color(color.darker());
        for index in 0..5 {
            g.draw_line(
                area.x + 4.0 + index as f64 * 8.0,
                area.y + 4.0,
                area.x + 8.0 + index as f64 * 8.0,
                area.y + 4.0,
            );
        }
    }
    g.set_color(Color::PINK);
    for index in 0..logic.lives() {
        g.fill(&Ellipse2D::circle(
            12.0 + f64::from(index) * 16.0,
            312.0,
            5.0,
        ));
    }
    g.set_color(Color::LIGHT_GRAY);
    g.fill(&RoundRectangle2D::new(
        convert_to_pixels(logic.paddle()),
        10.0,
    ));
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
