//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{COLUMNS, ROWS, cell_bounds};
use breakout_framework::{Color, Graphics2D, Point2D, Rectangle2D};

fn fill_window(g: &mut Graphics2D, point: Point2D, color: Color) {
    g.set_color(color);
    g.fill(&Rectangle2D::new(
        point.x.floor(),
        point.y.floor().min(13.0),
        1.0,
        1.0,
    ));
}

/// Paints the model for the building. The lives and the trail use at most 15 windows.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for index in 0..logic.lives() {
        fill_window(
            g,
            Point2D::new(27.0 - f64::from(index), 0.0),
            Color::rgb(120, 20, 60),
        );
    }
    for &point in logic.trail() {
        fill_window(g, point, Color::rgb(0, 70, 90));
    }
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let color = logic.color_at(column, row);
            if color != Color::BLACK {
                g.set_color(color);
                g.fill(&cell_bounds(column, row));
            }
        }
    }
    g.set_color(Color::CYAN);
    g.fill(&Rectangle2D::new(
        logic.paddle().x.round(),
        13.0,
        logic.paddle().width,
        1.0,
    ));
    fill_window(g, logic.ball().center(), Color::WHITE);
}
