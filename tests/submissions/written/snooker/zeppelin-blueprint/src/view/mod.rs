//! Supplied: all the drawing. It takes places on the table, in millimetres.

mod ball;
mod cue;
mod scoreboard;
mod table;
mod theme;

use crate::Vector2D;
use crate::table::LENGTH;
pub use ball::{ball_color, draw_ball, draw_ring};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Point2D, Settings};
pub use cue::{draw_aim_line, draw_cue, draw_power_bar};
pub use scoreboard::{Outcome, Scoreboard, draw_scoreboard};
pub use table::draw_table;
pub use theme::Theme;

const WINDOW_WIDTH: u32 = 1100;
const WINDOW_HEIGHT: u32 = 680;

/// Pixels to a millimetre.
const SCALE: f64 = 0.26;

/// Where the blue spot is in the window.
const MIDDLE: Point2D = Point2D::new(550.0, 370.0);

const ROOM: Color = Color::rgb(12, 40, 90);
const PANEL: Color = Color::rgb(31, 37, 48);
const GOLD: Color = Color::rgb(232, 192, 104);
const BRIGHT_TEXT: Color = Color::rgb(240, 242, 245);
const DIM_TEXT: Color = Color::rgb(158, 168, 184);

/// The window, the 30 ticks a second and the `--position` option.
pub fn settings() -> Settings {
    Settings::new("Snooker", WINDOW_WIDTH, WINDOW_HEIGHT)
        .with_background(ROOM)
        .with_tick_rate(30)
        .with_file_option("position", "Play on from the position in this file")
}

/// The place on the table that is under a point of the window, such as the mouse.
pub fn to_table(point: Point2D) -> Vector2D {
    Vector2D::new(
        (point.x - MIDDLE.x) / SCALE + LENGTH / 2.0,
        (point.y - MIDDLE.y) / SCALE,
    )
}

/// The point of the window that shows a place on the table.
pub fn to_window(place: Vector2D) -> Point2D {
    Point2D::new(
        MIDDLE.x + (place.x - LENGTH / 2.0) * SCALE,
        MIDDLE.y + place.y * SCALE,
    )
}

fn circle(centre: Vector2D, radius: f64) -> Ellipse2D {
    let point = to_window(centre);
    Ellipse2D::circle(point.x, point.y, radius * SCALE)
}

fn draw_centred(g: &mut Graphics2D, text: &str, x: f64, y: f64) {
    g.draw_string(text, x - g.string_width(text) / 2.0, y);
}

/// The colour that is `share` of the way from one to another.
fn blend(from: Color, to: Color, share: f64) -> Color {
    let mix = |a: u8, b: u8| (f64::from(a) + (f64::from(b) - f64::from(a)) * share) as u8;
    Color::rgb(
        mix(from.red, to.red),
        mix(from.green, to.green),
        mix(from.blue, to.blue),
    )
}
