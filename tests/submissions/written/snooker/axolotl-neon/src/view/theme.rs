//! The background, the effects and the aiming guides.

use super::*;
use crate::table::{BALL_RADIUS, BAULK_LINE, D_RADIUS, HALF_WIDTH, cushion_outlines};
use crate::{Ball, Kind, Table};
use breakout_framework::{Arc2D, BreakoutFrame, Polygon2D, Rectangle2D};

/// Rendering state, which never affects the model.
#[derive(Default)]
pub struct Theme {
    trail: Vec<(Vector2D, Kind, f64)>,
}

impl Theme {
    /// Advances the effects by one tick.
    pub fn update_effects(&mut self, balls: &[Box<dyn Ball>], frame: &BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        self.trail.retain_mut(|(_, _, lifetime)| {
            *lifetime -= seconds;
            *lifetime > 0.0
        });
        if frame.ticks() % 3 == 0 {
            self.trail.extend(
                balls
                    .iter()
                    .filter(|ball| ball.is_moving())
                    .map(|ball| (ball.body().position, ball.kind(), 0.3)),
            );
        }
    }

    /// Draws `table`, `board` and the effects that lie below the balls.
    pub fn draw_background(&self, g: &mut Graphics2D, table: &Table, board: &Scoreboard) {
        draw_flat_table(g, table);
        draw_scoreboard(g, board);
        for &(position, kind, lifetime) in &self.trail {
            g.set_color(ball_color(kind).with_alpha((lifetime * 250.0) as u8));
            g.fill(&circle(position, 6.0 + 55.0 * lifetime));
        }
    }

    /// Draws `aim`, an origin and a target, and `power`, from 0 to 1.
    pub fn draw_guides(&self, g: &mut Graphics2D, aim: Option<(Vector2D, Vector2D)>, power: f64) {
        draw_power_bar(g, power);
        if let Some((origin, target)) = aim {
            let direction = (target - origin).unit();
            let (from, to) = (
                to_window(origin + direction * 40.0),
                to_window(origin + direction * 900.0),
            );
            for (width, alpha) in [(6.0, 30), (1.5, 220)] {
                g.set_color(Color::CYAN.with_alpha(alpha));
                g.set_line_width(width);
                g.draw_line(from.x, from.y, to.x, to.y);
            }
        }
    }
}

fn draw_flat_table(g: &mut Graphics2D, table: &Table) {
    let corner = to_window(Vector2D::new(0.0, -HALF_WIDTH));
    let area = Rectangle2D::new(corner.x, corner.y, LENGTH * SCALE, 2.0 * HALF_WIDTH * SCALE);
    g.set_color(Color::rgb(60, 10, 90));
    g.fill(&area.grown(110.0 * SCALE));
    g.set_color(Color::rgb(22, 14, 52));
    g.fill(&area.grown(50.0 * SCALE));
    g.set_color(Color::rgb(0, 200, 220));
    g.set_line_width(1.0);
    let baulk_x = area.x + BAULK_LINE * SCALE;
    g.draw_line(baulk_x, area.y, baulk_x, area.bottom());
    g.draw(&Arc2D::new(
        circle(Vector2D::new(BAULK_LINE, 0.0), D_RADIUS).bounds,
        90.0,
        180.0,
    ));
    g.set_color(Color::rgb(0, 0, 0));
    for pocket in &table.pockets {
        g.fill(&circle(pocket.centre, pocket.radius));
    }
    g.set_color(Color::rgb(200, 40, 190));
    for outline in cushion_outlines() {
        g.fill(&Polygon2D::new(&outline.map(to_window)));
    }
}
