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
        for index in 0..140 {
            let seed = f64::from(index);
            g.set_color(
                Color::WHITE
                    .with_alpha((130.0 + 110.0 * (seed + 2.0 * self.elapsed_seconds).sin()) as u8),
            );
            g.fill(&Rectangle2D::new(
                (seed * 397.0 + self.elapsed_seconds * 6.0) % 1500.0,
                seed * seed * 31.0 % 880.0,
                2.0,
                2.0,
            ));
        }
        draw_flat_table(g, table);
        g.set_color(BRIGHT_TEXT);
        for (index, text) in format_status(board).iter().enumerate() {
            let x = 200.0 + 1100.0 * index as f64;
            g.set_font_size(40.0);
            draw_centred(g, &board.scores[index].to_string(), x, 50.0);
            g.set_font_size(20.0);
            draw_centred(g, &format!("Break {}", board.breaks[index]), x - 70.0, 88.0);
            draw_centred(
                g,
                &format!("Highest {}", board.highest_breaks[index]),
                x + 70.0,
                88.0,
            );
            draw_centred(g, text, 750.0, 44.0 + 36.0 * index as f64);
        }
        draw_centred(g, &board.message, 750.0, 868.0);
    }

    /// Draws `aim`, an origin and a target, and `power`, from 0 to 1.
    pub fn draw_guides(&self, g: &mut Graphics2D, aim: Option<(Vector2D, Vector2D)>, power: f64) {
        g.set_color(GOLD);
        g.fill(&Rectangle2D::new(
            750.0 - 300.0 * power,
            830.0,
            600.0 * power,
            10.0,
        ));
        if let Some((origin, target)) = aim {
            let direction = (target - origin).unit();
            draw_aim_line(g, origin, origin + direction * 1500.0);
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
    g.set_color(Color::rgb(40, 44, 90));
    g.fill(&area.grown(110.0 * SCALE));
    g.set_color(Color::rgb(52, 44, 100));
    g.fill(&area.grown(50.0 * SCALE));
    g.set_color(Color::rgb(150, 150, 220));
    g.set_line_width(1.0);
    let baulk_x = area.x + BAULK_LINE * SCALE;
    g.draw_line(baulk_x, area.y, baulk_x, area.bottom());
    g.draw(&Arc2D::new(
        circle(Vector2D::new(BAULK_LINE, 0.0), D_RADIUS).bounds,
        90.0,
        180.0,
    ));
    g.set_color(Color::rgb(0, 0, 8));
    for pocket in &table.pockets {
        g.fill(&circle(pocket.centre, pocket.radius));
    }
    g.set_color(Color::rgb(100, 90, 180));
    for outline in cushion_outlines() {
        g.fill(&Polygon2D::new(&outline.map(to_window)));
    }
}
