//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 800;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 340;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 22.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_color(Color::rgb(30, 50, 70));
    g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), g.height()));
    g.set_color(Color::BLACK);
    g.fill(&convert_to_pixels(Rectangle2D::new(0.0, 0.0, 28.0, 14.0)));
    let mut block_count = 0;
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        block_count += 1;
        let area = convert_to_pixels(cell_bounds(column, row));
        for y in 0..3 {
            for x in 0..6 {
                g.set_color(if (x + y) % 3 == 0 {
                    color.darker()
                } else {
                    color
                });
                g.fill(&Rectangle2D::new(
                    area.x + 1.0 + x as f64 * 7.0,
                    area.y + y as f64 * 7.0,
                    7.0,
                    7.0,
                ));
            }
        }
    }
    g.set_color(Color::rgb(180, 130, 80));
    g.fill(&convert_to_pixels(logic.paddle()));
    g.set_color(Color::WHITE);
    let ball = convert_to_pixels(logic.ball());
    g.fill(&Rectangle2D::new(
        ball.x + 5.0,
        ball.y,
        ball.width - 10.0,
        ball.height,
    ));
    g.fill(&Rectangle2D::new(
        ball.x,
        ball.y + 5.0,
        ball.width,
        ball.height - 10.0,
    ));
    g.set_font_size(20.0);
    g.draw_string(&format!("Lives: {}", logic.lives()), 16.0, 50.0);
    g.draw_string(&format!("Blocks: {block_count}"), 16.0, 80.0);
}

fn convert_to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        168.0 + area.x * SCALE,
        16.0 + area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}
