//! The background, the effects and the aiming guides.

use super::*;
use crate::table::{BALL_RADIUS, BAULK_LINE, D_RADIUS, HALF_WIDTH, cushion_outlines};
use crate::{Ball, Kind, Table};
use breakout_framework::{Arc2D, BreakoutFrame, Polygon2D, Rectangle2D};

/// Rendering state, which never affects the model.
#[derive(Default)]
pub struct Theme {}

impl Theme {
    /// Advances the effects by one tick.
    pub fn update_effects(&mut self, balls: &[Box<dyn Ball>], frame: &BreakoutFrame) {}

    /// Draws `table`, `board` and the effects that lie below the balls.
    pub fn draw_background(&self, g: &mut Graphics2D, table: &Table, board: &Scoreboard) {
        draw_flat_table(g, table);
        draw_scoreboard(g, board);
    }

    /// Draws `aim`, an origin and a target, and `power`, from 0 to 1.
    pub fn draw_guides(&self, g: &mut Graphics2D, aim: Option<(Vector2D, Vector2D)>, power: f64) {
        for index in 0..20 {
            g.set_color(if f64::from(index) < power * 20.0 {
                Color::ORANGE
            } else {
                Color::DARK_GRAY
            });
            g.fill(&Rectangle2D::new(
                1236.0,
                560.0 - f64::from(index) * 19.0,
                24.0,
                15.0,
            ));
        }
        if let Some((origin, target)) = aim {
            let direction = (target - origin).unit();
            g.set_color(Color::WHITE);
            for index in 2..36 {
                let point = to_window(origin + direction * (f64::from(index) * 22.0));
                g.fill(&Rectangle2D::new(point.x - 1.5, point.y - 1.5, 3.0, 3.0));
            }
        }
    }
}

fn draw_flat_table(g: &mut Graphics2D, table: &Table) {
    let corner = to_window(Vector2D::new(0.0, -HALF_WIDTH));
    let area = Rectangle2D::new(corner.x, corner.y, LENGTH * SCALE, 2.0 * HALF_WIDTH * SCALE);
    g.set_color(Color::rgb(150, 96, 60));
    g.fill(&area.grown(110.0 * SCALE));
    g.set_color(Color::rgb(60, 120, 96));
    g.fill(&area.grown(50.0 * SCALE));
    g.set_color(Color::rgb(220, 230, 200));
    g.set_line_width(1.0);
    let baulk_x = area.x + BAULK_LINE * SCALE;
    g.draw_line(baulk_x, area.y, baulk_x, area.bottom());
    g.draw(&Arc2D::new(
        circle(Vector2D::new(BAULK_LINE, 0.0), D_RADIUS).bounds,
        90.0,
        180.0,
    ));
    g.set_color(Color::rgb(20, 12, 24));
    for pocket in &table.pockets {
        g.fill(&circle(pocket.centre, pocket.radius));
    }
    g.set_color(Color::rgb(36, 84, 70));
    for outline in cushion_outlines() {
        g.fill(&Polygon2D::new(&outline.map(to_window)));
    }
}
