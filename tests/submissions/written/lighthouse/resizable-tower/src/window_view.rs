//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, all_cells, cell_bounds};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Rectangle2D};

pub const WIDTH: u32 = 610;
pub const HEIGHT: u32 = 730;

/// Returns the board's pixel bounds in a window of `width` by `height`.
pub fn compute_board_area(width: f64, height: f64) -> Rectangle2D {
    Rectangle2D::new(width * 0.12, height * 0.17, width * 0.76, height * 0.68)
}

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    let (width, height) = (g.width(), g.height());
    let board = compute_board_area(width, height);
    let (scale_x, scale_y) = (board.width / FIELD_WIDTH, board.height / FIELD_HEIGHT);
    let to_pixels = |area: Rectangle2D| {
        Rectangle2D::new(
            board.x + area.x * scale_x,
            board.y + area.y * scale_y,
            area.width * scale_x,
            area.height * scale_y,
        )
    };
    g.set_color(Color::rgb(245, 240, 200));
    g.fill(&Ellipse2D::circle(width * 0.88, height * 0.07, 26.0));
    g.set_color(Color::rgb(52, 52, 58));
    g.fill(&to_pixels(Rectangle2D::new(-1.0, -0.5, 30.0, 16.5)));
    g.fill(&to_pixels(Rectangle2D::new(9.0, -1.5, 10.0, 1.1)));
    g.set_color(Color::rgb(20, 44, 28));
    g.fill(&Rectangle2D::new(0.0, height * 0.94, width, height * 0.06));
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        g.set_color(if color == Color::BLACK {
            Color::rgb(20, 20, 26)
        } else {
            color
        });
        for offset in [0.0, 1.0] {
            g.fill(&to_pixels(
                Rectangle2D {
                    width: 1.0,
                    ..cell_bounds(column, row).moved(offset, 0.0)
                }
                .grown(-0.1),
            ));
        }
    }
    g.set_color(Color::rgb(255, 230, 170));
    g.fill(&to_pixels(logic.paddle()));
    let ball = to_pixels(logic.ball());
    g.set_color(Color::WHITE);
    g.fill(&Ellipse2D::new(ball.x, ball.y, ball.width, ball.height));
    g.draw_string(&format!("Lives: {}", logic.lives()), 12.0, height - 14.0);
}
