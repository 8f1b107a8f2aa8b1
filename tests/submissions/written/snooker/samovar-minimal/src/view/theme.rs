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
        g.set_color(Color::BLACK);
        g.set_font_size(15.0);
        for (index, text) in format_status(board).iter().enumerate() {
            let x = 32.0 + 590.0 * index as f64;
            draw_centred(g, &text.to_lowercase(), 410.0, 26.0 + 22.0 * index as f64);
            g.draw_string(&board.scores[index].to_string(), x, 26.0);
            g.draw_string(&format!("break {}", board.breaks[index]), x, 48.0);
            g.draw_string(
                &format!("highest {}", board.highest_breaks[index]),
                x + 80.0,
                48.0,
            );
        }
        g.draw_string(&board.message, 700.0, 504.0);
    }

    /// Draws `aim`, an origin and a target, and `power`, from 0 to 1.
    pub fn draw_guides(&self, g: &mut Graphics2D, aim: Option<(Vector2D, Vector2D)>, power: f64) {
        g.set_color(Color::BLACK);
        g.fill(&Rectangle2D::new(32.0, 492.0, 600.0 * power, 8.0));
        if power > 0.0
            && let Some((origin, target)) = aim
        {
            let (from, to) = (
                to_window(origin + (target - origin).unit() * BALL_RADIUS),
                to_window(target),
            );
            g.set_line_width(1.0);
            g.draw_line(from.x, from.y, to.x, to.y);
        }
    }
}

fn format_status(board: &Scoreboard) -> [String; 2] {
    match board.outcome {
        None => [
            format!("Player {} to play", board.striker + 1),
            format!("Ball on: {}", board.ball_on),
        ],
        Some(Outcome::Winner(index)) => [format!("Player {} wins", index + 1), String::new()],
        Some(Outcome::Draw) => ["Scores level".into(), String::new()],
    }
}

fn draw_flat_table(g: &mut Graphics2D, table: &Table) {
    let corner = to_window(Vector2D::new(0.0, -HALF_WIDTH));
    let area = Rectangle2D::new(corner.x, corner.y, LENGTH * SCALE, 2.0 * HALF_WIDTH * SCALE);
    g.set_color(Color::rgb(120, 110, 96));
    g.fill(&area.grown(110.0 * SCALE));
    g.set_color(Color::rgb(168, 190, 160));
    g.fill(&area.grown(50.0 * SCALE));
    g.set_color(Color::rgb(80, 96, 80));
    g.set_line_width(1.0);
    let baulk_x = area.x + BAULK_LINE * SCALE;
    g.draw_line(baulk_x, area.y, baulk_x, area.bottom());
    g.draw(&Arc2D::new(
        circle(Vector2D::new(BAULK_LINE, 0.0), D_RADIUS).bounds,
        90.0,
        180.0,
    ));
    g.set_color(Color::rgb(30, 30, 30));
    for pocket in &table.pockets {
        g.fill(&circle(pocket.centre, pocket.radius));
    }
    g.set_color(Color::rgb(124, 150, 120));
    for outline in cushion_outlines() {
        g.fill(&Polygon2D::new(&outline.map(to_window)));
    }
}
