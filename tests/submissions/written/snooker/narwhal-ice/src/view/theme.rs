//! The background, the effects and the aiming guides.

use super::*;
use crate::table::{BALL_RADIUS, BAULK_LINE, D_RADIUS, HALF_WIDTH, cushion_outlines};
use crate::{Ball, Kind, Table};
use breakout_framework::{Arc2D, BreakoutFrame, Polygon2D, Rectangle2D};

/// Rendering state, which never affects the model.
#[derive(Default)]
pub struct Theme {
    elapsed_seconds: f64,
}

impl Theme {
    /// Advances the effects by one tick.
    pub fn update_effects(&mut self, balls: &[Box<dyn Ball>], frame: &BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        self.elapsed_seconds += seconds;
    }

    /// Draws `table`, `board` and the effects that lie below the balls.
    pub fn draw_background(&self, g: &mut Graphics2D, table: &Table, board: &Scoreboard) {
        draw_flat_table(g, table);
        g.set_color(Color::rgba(255, 255, 255, 120));
        for index in 0..60 {
            let seed = f64::from(index);
            g.fill(&Ellipse2D::circle(
                seed * 211.0 % 1280.0 + 8.0 * (seed + self.elapsed_seconds).sin(),
                (seed * 97.0 + 30.0 * self.elapsed_seconds) % 720.0,
                1.5,
            ));
        }
        draw_scoreboard(g, board);
    }

    /// Draws `aim`, an origin and a target, and `power`, from 0 to 1.
    pub fn draw_guides(&self, g: &mut Graphics2D, aim: Option<(Vector2D, Vector2D)>, power: f64) {
        draw_power_bar(g, power);
        if let Some((origin, target)) = aim {
            let direction = (target - origin).unit();
            let (from, to) = (
                to_window(origin + direction * 35.0),
                to_window(origin + direction * (400.0 + 600.0 * power)),
            );
            g.set_color(Color::rgb(20, 50, 120));
            g.set_line_width(2.0);
            g.draw_line(from.x, from.y, to.x, to.y);
        }
    }
}

fn draw_flat_table(g: &mut Graphics2D, table: &Table) {
    let corner = to_window(Vector2D::new(0.0, -HALF_WIDTH));
    let area = Rectangle2D::new(corner.x, corner.y, LENGTH * SCALE, 2.0 * HALF_WIDTH * SCALE);
    g.set_color(Color::rgb(70, 110, 150));
    g.fill(&area.grown(110.0 * SCALE));
    g.set_color(Color::rgb(196, 222, 238));
    g.fill(&area.grown(50.0 * SCALE));
    g.set_color(Color::rgb(60, 100, 170));
    g.set_line_width(1.0);
    let baulk_x = area.x + BAULK_LINE * SCALE;
    g.draw_line(baulk_x, area.y, baulk_x, area.bottom());
    g.draw(&Arc2D::new(
        circle(Vector2D::new(BAULK_LINE, 0.0), D_RADIUS).bounds,
        90.0,
        180.0,
    ));
    g.set_color(Color::rgb(10, 30, 56));
    for pocket in &table.pockets {
        g.fill(&circle(pocket.centre, pocket.radius));
    }
    g.set_color(Color::rgb(130, 176, 208));
    for outline in cushion_outlines() {
        g.fill(&Polygon2D::new(&outline.map(to_window)));
    }
}
