//! The background, the effects and the aiming guides.

use super::*;
use crate::table::{BALL_RADIUS, BAULK_LINE, D_RADIUS, HALF_WIDTH, cushion_outlines};
use crate::{Ball, Kind, Table};
use breakout_framework::{Arc2D, BreakoutFrame, Polygon2D, Rectangle2D};

/// Rendering state, which never affects the model.
#[derive(Default)]
pub struct Theme {
    shake_amplitude: f64,
    shake_offset: f64,
    was_moving: bool,
}

impl Theme {
    /// Advances the effects by one tick.
    pub fn update_effects(&mut self, balls: &[Box<dyn Ball>], frame: &BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        let is_moving = balls.iter().any(|ball| ball.is_moving());
        if is_moving && !self.was_moving {
            self.shake_amplitude = 6.0;
        }
        self.was_moving = is_moving;
        self.shake_amplitude = (self.shake_amplitude - 12.0 * seconds).max(0.0);
        self.shake_offset = self.shake_amplitude * (frame.elapsed_seconds() * 50.0).sin();
    }

    /// Draws `table`, `board` and the effects that lie below the balls.
    pub fn draw_background(&self, g: &mut Graphics2D, table: &Table, board: &Scoreboard) {
        draw_table(g, table);
        draw_scoreboard(g, board);
    }

    /// Draws `aim`, an origin and a target, and `power`, from 0 to 1.
    pub fn draw_guides(&self, g: &mut Graphics2D, aim: Option<(Vector2D, Vector2D)>, power: f64) {
        let dial = Rectangle2D::new(1220.0 + self.shake_offset, 350.0, 52.0, 52.0);
        g.set_color(PANEL);
        g.fill(&Arc2D::new(dial, 0.0, 360.0));
        if power > 0.0 {
            g.set_color(Color::ORANGE);
            g.fill(&Arc2D::new(dial, 270.0, 360.0 * power));
        }
        if let Some((origin, target)) = aim {
            let direction = (target - origin).unit();
            draw_aim_line(g, origin, target);
            draw_cue(g, origin, target, 0.1);
        }
    }
}
