//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::*;

/// The window's width, in pixels.
pub const WIDTH: u32 = 896;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 448;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 32.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    for index in 0..6 {
        g.set_color(Color::rgba(90, 40, 160, 22));
        g.fill(&Ellipse2D::circle(
            120.0 + index as f64 * 130.0,
            (index * 170 % 400) as f64,
            170.0,
        ));
    }
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color == Color::BLACK {
            continue;
        }
        let shape =
            RoundRectangle2D::new(convert_to_pixels(cell_bounds(column, row)).grown(-3.0), 6.0);
        g.set_color(color.with_alpha(170));
        g.fill(&shape);
        g.set_color(color);
        g.set_line_width(3.0);
        g.draw(&shape);
    }
    for &(cell, color, age) in logic.sparks() {
        let origin = convert_to_pixels(cell).center();
        g.set_color(color.with_alpha((255.0 - age * 400.0) as u8));
        for index in 0..12 {
            let (sine, cosine) = (index as f64 * 0.52).sin_cos();
            g.fill(&Ellipse2D::circle(
                origin.x + cosine * age * 120.0,
                origin.y + sine * age * 120.0,
                2.5,
            ));
        }
    }
    g.set_color(Color::rgb(200, 180, 255));
    g.fill(&RoundRectangle2D::new(
        convert_to_pixels(logic.paddle()),
        12.0,
    ));
    let ball = convert_to_pixels(logic.ball());
    g.set_color(Color::rgba(255, 255, 255, 40));
    g.fill(&Ellipse2D {
        bounds: ball.grown(7.0),
    });
    g.set_color(Color::WHITE);
    g.fill(&Ellipse2D { bounds: ball });
}

fn convert_to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        area.x * SCALE,
        area.y * SCALE,
        area.width * SCALE,
        area.height * SCALE,
    )
}
