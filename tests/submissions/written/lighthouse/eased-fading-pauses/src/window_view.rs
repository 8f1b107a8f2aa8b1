//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D, RoundRectangle2D};

pub const WIDTH: u32 = 724;
pub const HEIGHT: u32 = 410;
pub const SCALE: f64 = 25.0;
pub const MARGIN: f64 = 12.0;

fn fill_rounded(g: &mut Graphics2D, area: Rectangle2D, inset: f64, radius: f64, color: Color) {
    let pixels = Rectangle2D::new(
        MARGIN + area.x * SCALE,
        MARGIN + area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    );
    g.set_color(color);
    g.fill(&RoundRectangle2D::new(pixels.grown(-inset), radius));
}

/// Paints the model for the screen. The paddle and ball are painted only if `is_playing`.
pub fn paint(logic: &GameLogic, is_playing: bool, g: &mut Graphics2D) {
    fill_rounded(
        g,
        Rectangle2D::new(0.0, 0.0, FIELD_WIDTH, FIELD_HEIGHT),
        0.0,
        2.0,
        Color::rgb(16, 30, 44),
    );
    for (area, color) in logic.fading_blocks() {
        fill_rounded(g, area, 1.5, 9.0, color);
    }
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color != Color::BLACK {
            fill_rounded(g, cell_bounds(column, row), 1.5, 9.0, color);
        }
    }
    if is_playing {
        fill_rounded(g, logic.paddle(), 0.0, 12.0, Color::rgb(170, 230, 210));
        if logic.ball().y < FIELD_HEIGHT {
            fill_rounded(g, logic.ball(), 0.0, 11.0, Color::rgb(255, 240, 210));
        }
    }
    g.set_color(Color::WHITE);
    g.draw_string(
        &if is_playing {
            format!("Lives: {}", logic.lives())
        } else {
            "Click to start".to_owned()
        },
        MARGIN,
        392.0,
    );
}
