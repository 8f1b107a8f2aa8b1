//! The rink itself, and the Air Hockey handout's diagram of a goal.

use crate::album::{Album, Outcome, in_checkout};
use breakout_framework::render::Canvas;
use breakout_framework::{Color, Ellipse2D, Graphics2D, Rectangle2D, RoundRectangle2D};
use std::fs;

const TABLE: Color = Color::rgb(16, 40, 58);
const MARKING: Color = Color::rgb(170, 226, 240);
const YELLOW: Color = Color::rgb(255, 221, 51);
const BALL: Color = Color::rgb(255, 84, 104);

pub fn make() -> Outcome {
    rink()?;
    goal(&Album::of("air-hockey"))
}

/// The table that the reference and the template both use.
fn rink() -> Outcome {
    let table = Rectangle2D::new(0.0, 0.0, 800.0, 450.0);
    let middle = table.center();
    let mut g = Graphics2D::new(table.width, table.height);
    g.set_color(MARKING.with_alpha(2));
    for ring in 1..=14 {
        g.fill(&Ellipse2D::circle(
            middle.x,
            middle.y,
            32.0 * f64::from(ring),
        ));
    }
    g.set_color(MARKING.with_alpha(36));
    for hole in 0..32 * 18 {
        let (x, y) = (f64::from(hole % 32) + 0.5, f64::from(hole / 32) + 0.5);
        g.fill(&Ellipse2D::circle(25.0 * x, 25.0 * y, 1.0));
    }
    g.set_color(MARKING.with_alpha(110));
    g.set_line_width(2.5);
    g.draw(&table.grown(-1.25));
    g.draw_line(middle.x, 0.0, middle.x, table.height);
    g.draw(&Ellipse2D::circle(middle.x, middle.y, 72.0));
    for side in [-1.0, 1.0] {
        g.draw(&Ellipse2D::circle(
            middle.x + side * middle.x,
            middle.y,
            90.0,
        ));
        for y in [middle.y - 125.0, middle.y + 125.0] {
            g.draw(&Ellipse2D::circle(middle.x + side * 225.0, y, 38.0));
            g.fill(&Ellipse2D::circle(middle.x + side * 225.0, y, 5.0));
        }
    }
    let mut canvas = Canvas::new(800, 450, 2.0);
    canvas.draw(TABLE, g.commands());
    for top in ["reference-solution", "student-template"] {
        let folder = in_checkout(top).join("air-hockey/assets");
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("rink.png"), canvas.png())?;
        println!("{top}/air-hockey/assets/rink.png");
    }
    Ok(())
}

fn goal(album: &Album) -> Outcome {
    let mut g = Graphics2D::new(660.0, 230.0);
    for (end, y, text) in [
        (190.0, 85.0, "Goal"),
        (400.0, 52.0, "No goal: not all of it"),
        (610.0, 164.0, "No goal"),
    ] {
        g.set_color(MARKING.with_alpha(30));
        g.fill(&Rectangle2D::new(end - 150.0, 45.0, 150.0, 90.0));
        g.fill(&Rectangle2D::new(end - 1.0, 10.0, 2.0, 175.0));
        g.set_color(YELLOW);
        g.fill(&Rectangle2D::new(end - 10.0, 45.0, 10.0, 90.0));
        g.set_color(BALL);
        g.fill(&Ellipse2D::circle(end - 16.0, y, 16.0));
        tag(&mut g, text, end - 75.0, 205.0);
    }
    album.save(
        "goal.png",
        Rectangle2D::new(0.0, 0.0, g.width(), g.height()),
        TABLE,
        g.commands(),
    )
}

/// Words on a white pill, centred on a point.
fn tag(g: &mut Graphics2D, text: &str, x: f64, y: f64) {
    g.set_font_size(15.0);
    let width = g.string_width(text);
    g.set_color(Color::WHITE);
    g.fill(&RoundRectangle2D::new(
        Rectangle2D::new(x - width / 2.0 - 10.0, y - 12.0, width + 20.0, 24.0),
        12.0,
    ));
    g.set_color(TABLE);
    g.draw_string(text, x - width / 2.0, y + 5.0);
}
