//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{COLUMNS, ROWS};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

/// Paints the model for the building. A waiting ball is hidden, as in the window.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for y in 0..ROWS {
        for x in 0..2 * COLUMNS {
            let (center_x, center_y) = (x as f64 + 0.5, y as f64 + 0.5);
            let color = if logic.is_in_flight() && logic.ball().contains(center_x, center_y) {
                Color::WHITE
            } else if logic.paddle().contains(center_x, center_y) {
                Color::GREEN
            } else {
                logic.color_at(x / 2, y)
            };
            if color != Color::BLACK {
                g.set_color(color);
                g.fill(&Rectangle2D::new(x as f64, y as f64, 1.0, 1.0));
            }
        }
    }
}
