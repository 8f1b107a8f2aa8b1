//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, all_cells, cell_bounds};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Rectangle2D};

pub const WIDTH: u32 = 800;
pub const HEIGHT: u32 = 450;
const INK: Color = Color::rgb(30, 30, 50);

fn to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        64.0 + area.x * 24.0,
        48.0 + area.y * 24.0,
        area.width * 24.0,
        area.height * 24.0,
    )
}

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_color(Color::rgb(200, 215, 235));
    for index in 0..19 {
        let y = f64::from(index) * 24.0;
        g.draw_line(0.0, y, 800.0, y);
    }
    g.set_color(Color::rgb(235, 160, 160));
    g.draw_line(40.0, 0.0, 40.0, 450.0);
    g.set_color(INK);
    g.set_line_width(2.0);
    g.draw(&to_pixels(Rectangle2D::new(
        0.0,
        0.0,
        FIELD_WIDTH,
        FIELD_HEIGHT,
    )));
    g.draw_string("One life. Click to serve.", 64.0, 426.0);
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        let area = to_pixels(cell_bounds(column, row)).grown(-2.0);
        g.set_color(color);
        g.fill(&area);
        g.set_color(INK);
        g.draw(&area);
        g.draw_line(
            area.right() - 9.0,
            area.bottom() - 1.0,
            area.right() - 1.0,
            area.bottom() - 9.0,
        );
    }
    g.set_color(INK);
    g.fill(&to_pixels(logic.paddle()));
    let ball = to_pixels(logic.ball());
    g.fill(&Ellipse2D::new(ball.x, ball.y, ball.width, ball.height));
}
