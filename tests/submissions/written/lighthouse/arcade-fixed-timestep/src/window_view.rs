//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Point2D, Polygon2D, Rectangle2D};

pub const WIDTH: u32 = 832;
pub const HEIGHT: u32 = 480;
pub const LEFT: f64 = 24.0;
pub const SCALE: f64 = 28.0;
const TOP: f64 = 80.0;

fn fill_beveled(g: &mut Graphics2D, area: Rectangle2D, color: Color) {
    g.set_color(color.darker().darker());
    g.fill(&area);
    g.set_color(color.brighter());
    g.fill(&Polygon2D::new(&[
        Point2D::new(area.x, area.y),
        Point2D::new(area.right(), area.y),
        Point2D::new(area.x, area.bottom()),
    ]));
    g.set_color(color);
    g.fill(&area.grown(-4.0));
}

/// Paints the model for the screen, shifted right by `shake_offset` pixels.
pub fn paint(logic: &GameLogic, shake_offset: f64, g: &mut Graphics2D) {
    let to_pixels = |area: Rectangle2D| {
        Rectangle2D::new(
            LEFT + shake_offset + area.x * SCALE,
            TOP + area.y * SCALE,
            area.width * SCALE,
            area.height * SCALE,
        )
    };
    for (column, row) in all_cells() {
        g.set_color(if (column + row) % 2 == 0 {
            Color::rgb(10, 16, 60)
        } else {
            Color::rgb(14, 24, 80)
        });
        g.fill(&to_pixels(cell_bounds(column, row)));
    }
    for wall in [
        Rectangle2D::new(-0.7, -0.7, 0.7, 14.7),
        Rectangle2D::new(28.0, -0.7, 0.7, 14.7),
        Rectangle2D::new(0.0, -0.7, 28.0, 0.7),
    ] {
        fill_beveled(g, to_pixels(wall), Color::GRAY);
    }
    let blocks: Vec<_> = all_cells()
        .filter(|&(column, row)| logic.color_at(column, row) != Color::BLACK)
        .collect();
    g.set_color(Color::rgba(0, 0, 0, 140));
    for &(column, row) in &blocks {
        g.fill(&to_pixels(cell_bounds(column, row)).moved(7.0, 7.0));
    }
    for (column, row) in blocks {
        let area = to_pixels(cell_bounds(column, row));
        fill_beveled(g, area, logic.color_at(column, row));
        if logic.has_armor(column, row) {
            g.set_color(Color::WHITE);
            g.draw(&area.grown(-7.0));
        }
    }
    g.set_bold(true);
    for &(position, age) in logic.popups() {
        g.set_color(Color::YELLOW.with_alpha((255.0 - age * 300.0) as u8));
        g.draw_string(
            "+50",
            LEFT + position.x * SCALE - 14.0,
            TOP + position.y * SCALE + 6.0 - age * 30.0,
        );
    }
    fill_beveled(g, to_pixels(logic.paddle()), Color::rgb(200, 200, 215));
    let ball = to_pixels(logic.ball());
    g.set_color(Color::rgb(150, 230, 255));
    g.fill(&Ellipse2D::new(ball.x, ball.y, ball.width, ball.height));
    g.set_color(Color::WHITE);
    g.fill(&Ellipse2D::circle(ball.x + 7.0, ball.y + 7.0, 3.0));
    g.set_font_size(26.0);
    g.draw_string(
        &format!("SCORE {:05}     BALLS {}", logic.score(), logic.lives()),
        LEFT,
        40.0,
    );
}
