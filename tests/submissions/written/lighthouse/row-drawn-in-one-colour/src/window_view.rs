//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{COLUMNS, FIELD_HEIGHT, FIELD_WIDTH, ROWS, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

pub const WIDTH: u32 = 656;
pub const HEIGHT: u32 = 470;
pub const MARGIN: f64 = 20.0;
pub const SCALE_X: f64 = 22.0;
const SCALE_Y: f64 = 28.0;
const PHOSPHOR: Color = Color::rgb(120, 255, 140);

fn to_pixels(area: Rectangle2D) -> Rectangle2D {
    Rectangle2D::new(
        MARGIN + area.x * SCALE_X,
        MARGIN + area.y * SCALE_Y,
        area.width * SCALE_X,
        area.height * SCALE_Y,
    )
}

fn draw_centered(g: &mut Graphics2D, text: &str, area: Rectangle2D) {
    let center = to_pixels(area).center();
    let x = center.x - g.string_width(text) / 2.0;
    g.draw_string(text, x, center.y + 8.0);
}

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    g.set_bold(true);
    g.set_font_size(22.0);
    for row in 0..ROWS {
        let mut row_color = None;
        for column in 0..COLUMNS {
            let (color, area) = (logic.color_at(column, row), cell_bounds(column, row));
            if color == Color::BLACK {
                g.set_color(Color::rgb(20, 50, 26));
                draw_centered(g, ".", area);
                continue;
            }
            let color = *row_color.get_or_insert(color);
            g.set_color(color.darker().darker());
            g.fill(&to_pixels(area).grown(-1.0));
            g.set_color(color);
            draw_centered(g, "###", area);
        }
    }
    g.set_color(PHOSPHOR);
    g.draw(&to_pixels(Rectangle2D::new(0.0, 0.0, FIELD_WIDTH, FIELD_HEIGHT)).grown(2.0));
    g.draw_string(&format!("> lives={} _", logic.lives()), MARGIN, 450.0);
    g.fill(&to_pixels(logic.paddle()));
    g.set_color(Color::BLACK);
    draw_centered(g, "[=======]", logic.paddle());
    if logic.is_in_flight() {
        g.set_color(Color::WHITE);
        g.set_font_size(25.0);
        draw_centered(g, "@", logic.ball());
    }
    g.set_color(Color::rgba(0, 0, 0, 60));
    for y in (0..HEIGHT).step_by(3) {
        g.fill(&Rectangle2D::new(0.0, f64::from(y), f64::from(WIDTH), 1.0));
    }
}
