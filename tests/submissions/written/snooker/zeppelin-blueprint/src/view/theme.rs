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
        g.set_color(Color::rgba(255, 255, 255, 22));
        for index in 0..55 {
            let offset = f64::from(index) * 20.0;
            g.draw_line(offset, 0.0, offset, 680.0);
            g.draw_line(0.0, offset, 1100.0, offset);
        }
        g.set_color(Color::WHITE);
        g.set_font_size(18.0);
        for (index, text) in format_status(board).iter().enumerate() {
            let y = 36.0 + 30.0 * index as f64;
            g.draw_string(&text.to_uppercase(), 760.0, y);
            g.draw_string(["PLAYER 1", "PLAYER 2"][index], 60.0, y);
            g.draw_string(&board.scores[index].to_string(), 190.0, y);
            g.draw_string(&format!("BREAK {}", board.breaks[index]), 280.0, y);
            g.draw_string(
                &format!("HIGHEST {}", board.highest_breaks[index]),
                420.0,
                y,
            );
        }
        g.draw_string(&board.message, 600.0, 662.0);
    }

    /// Draws `aim`, an origin and a target, and `power`, from 0 to 1.
    pub fn draw_guides(&self, g: &mut Graphics2D, aim: Option<(Vector2D, Vector2D)>, power: f64) {
        g.set_color(Color::WHITE);
        g.set_line_width(1.0);
        g.draw(&Rectangle2D::new(60.0, 646.0, 400.0, 16.0));
        g.fill(&Rectangle2D::new(60.0, 646.0, 400.0 * power, 16.0));
        if let Some((origin, target)) = aim {
            let direction = (target - origin).unit();
            for index in 1..16 {
                let distance = f64::from(index) * 60.0;
                draw_aim_line(
                    g,
                    origin + direction * distance,
                    origin + direction * (distance + 35.0),
                );
            }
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
    g.set_color(Color::rgb(20, 56, 120));
    g.fill(&area.grown(110.0 * SCALE));
    g.set_color(Color::rgb(24, 70, 146));
    g.fill(&area.grown(50.0 * SCALE));
    g.set_color(Color::rgb(200, 220, 255));
    g.set_line_width(1.0);
    let baulk_x = area.x + BAULK_LINE * SCALE;
    g.draw_line(baulk_x, area.y, baulk_x, area.bottom());
    g.draw(&Arc2D::new(
        circle(Vector2D::new(BAULK_LINE, 0.0), D_RADIUS).bounds,
        90.0,
        180.0,
    ));
    g.set_color(Color::rgb(4, 12, 36));
    for pocket in &table.pockets {
        g.fill(&circle(pocket.centre, pocket.radius));
    }
    g.set_color(Color::rgb(130, 170, 230));
    for outline in cushion_outlines() {
        g.fill(&Polygon2D::new(&outline.map(to_window)));
    }
}
