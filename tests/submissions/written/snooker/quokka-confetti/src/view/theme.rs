//! The background, the effects and the aiming guides.

use super::*;
use crate::table::{BALL_RADIUS, BAULK_LINE, D_RADIUS, HALF_WIDTH, cushion_outlines};
use crate::{Ball, Kind, Table};
use breakout_framework::{Arc2D, BreakoutFrame, Polygon2D, Rectangle2D};

/// Rendering state, which never affects the model.
#[derive(Default)]
pub struct Theme {
    was_potted: Vec<bool>,
    pot_animations: Vec<(Vector2D, Kind, f64)>,
}

impl Theme {
    /// Advances the effects by one tick.
    pub fn update_effects(&mut self, balls: &[Box<dyn Ball>], frame: &BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        for (_, _, age) in &mut self.pot_animations {
            *age += seconds;
        }
        self.pot_animations.retain(|&(_, _, age)| age < 0.9);
        for (ball, was_potted) in balls.iter().zip(&self.was_potted) {
            if ball.body().is_potted && !was_potted && ball.kind() != Kind::Cue {
                self.pot_animations
                    .push((ball.body().position, ball.kind(), 0.0));
            }
        }
        self.was_potted = balls.iter().map(|ball| ball.body().is_potted).collect();
    }

    /// Draws `table`, `board` and the effects that lie below the balls.
    pub fn draw_background(&self, g: &mut Graphics2D, table: &Table, board: &Scoreboard) {
        draw_table(g, table);
        draw_scoreboard(g, board);
        for &(position, kind, age) in &self.pot_animations {
            draw_ball(g, kind, position);
            if age < 0.9 {
                for index in 0..24_u8 {
                    let (sin, cos) = (f64::from(index) * 2.4).sin_cos();
                    let distance = age * (120.0 + 12.0 * f64::from(index));
                    let point = to_window(
                        position
                            + Vector2D::new(cos * distance, sin * distance + 200.0 * age * age),
                    );
                    g.set_color(
                        ball_color(Kind::COLOURS[usize::from(index % 5)])
                            .with_alpha((255.0 - 280.0 * age) as u8),
                    );
                    g.fill(&Rectangle2D::new(point.x, point.y, 4.0, 3.0));
                }
            }
        }
    }

    /// Draws `aim`, an origin and a target, and `power`, from 0 to 1.
    pub fn draw_guides(&self, g: &mut Graphics2D, aim: Option<(Vector2D, Vector2D)>, power: f64) {
        draw_power_bar(g, power);
        if let Some((origin, target)) = aim {
            let direction = (target - origin).unit();
            draw_cue(g, origin, target, power);
        }
    }
}
