//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

pub const WIDTH: u32 = 896;
pub const HEIGHT: u32 = 496;
pub const SCALE: f64 = 32.0;
const TOP: f64 = 48.0;

const BRICK: [&str; 4] = ["+++++++-", "+###-##-", "+#-####-", "--------"];
const SAUCER: [&str; 4] = ["...++...", ".######.", "#+#++#+#", ".-....-."];
const PLATFORM: [&str; 4] = [
    "++++++++++++++++",
    "#-##-##--##-##-#",
    "################",
    ".--..--..--..--.",
];

/// Stretches `sprite` over `area`, which is in windows.
fn draw_sprite(g: &mut Graphics2D, sprite: &[&str], area: Rectangle2D, color: Color) {
    let (width, height) = (
        area.width * SCALE / sprite[0].len() as f64,
        area.height * SCALE / sprite.len() as f64,
    );
    for (row, line) in sprite.iter().enumerate() {
        for (column, symbol) in line.chars().enumerate() {
            g.set_color(match symbol {
                '+' => color.brighter(),
                '#' => color,
                '-' => color.darker(),
                _ => continue,
            });
            g.fill(&Rectangle2D::new(
                area.x * SCALE + column as f64 * width,
                TOP + area.y * SCALE + row as f64 * height,
                width,
                height,
            ));
        }
    }
}

/// Paints the model for the screen. `seconds` scrolls the stars.
pub fn paint(logic: &GameLogic, seconds: f64, g: &mut Graphics2D) {
    for index in 0..70_u32 {
        let depth = index % 3 + 1;
        let brightness = 60 * depth as u8;
        g.set_color(Color::rgb(brightness, brightness, brightness));
        g.fill(&Rectangle2D::new(
            f64::from(index * 397 % 896),
            (f64::from(index * index * 53) + seconds * 9.0 * f64::from(depth)) % 496.0,
            3.0,
            3.0,
        ));
    }
    g.set_color(Color::rgb(40, 32, 72));
    g.fill(&Rectangle2D::new(0.0, 0.0, 896.0, TOP));
    for index in 0..logic.lives() {
        draw_sprite(
            g,
            &SAUCER,
            Rectangle2D::new(0.5 + 2.0 * f64::from(index), -1.1, 1.5, 0.75),
            Color::rgb(150, 255, 170),
        );
    }
    for (column, row) in all_cells() {
        let color = logic.color_at(column, row);
        if color != Color::BLACK {
            draw_sprite(g, &BRICK, cell_bounds(column, row), color);
        }
    }
    draw_sprite(g, &PLATFORM, logic.paddle(), Color::rgb(150, 160, 190));
    draw_sprite(g, &SAUCER, logic.ball(), Color::rgb(150, 255, 170));
}
