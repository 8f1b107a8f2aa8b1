//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Rectangle2D, RoundRectangle2D};

pub const WIDTH: u32 = 720;
pub const HEIGHT: u32 = 560;
pub const PANEL_WIDTH: f64 = 160.0;
pub const SCALE_X: f64 = 20.0;
const SCALE_Y: f64 = 40.0;

fn to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        PANEL_WIDTH + area.x * SCALE_X,
        area.y * SCALE_Y,
        area.width * SCALE_X,
        area.height * SCALE_Y,
    )
}

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_color(Color::rgb(44, 48, 56));
    g.fill(&Rectangle2D::new(0.0, 0.0, PANEL_WIDTH, 560.0));
    g.set_color(Color::WHITE);
    g.set_font_size(22.0);
    g.draw_string(&format!("Lives: {}", logic.lives()), 20.0, 40.0);
    for index in 0..logic.lives() {
        g.fill(&Ellipse2D::circle(
            30.0 + f64::from(index % 5) * 24.0,
            70.0 + f64::from(index / 5) * 24.0,
            7.0,
        ));
    }
    for (column, row) in all_cells() {
        let (color, area) = (
            logic.color_at(column, row),
            to_pixels(cell_bounds(column, row)),
        );
        if color == Color::BLACK {
            g.set_color(Color::rgb(18, 18, 22));
            g.fill(&area.grown(-1.0));
        } else {
            g.set_color(color.darker());
            g.fill(&area.grown(-1.0));
            g.set_color(color);
            g.fill(&area.grown(-7.0));
        }
    }
    g.set_color(Color::ORANGE);
    g.fill(&to_pixels(logic.paddle()));
    g.set_color(Color::WHITE);
    g.fill(&RoundRectangle2D::new(to_pixels(logic.ball()), 4.0));
}
