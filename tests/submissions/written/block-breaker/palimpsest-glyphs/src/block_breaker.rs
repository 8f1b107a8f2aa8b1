//! The game model, update and rendering.

use breakout_framework::*;

#[derive(Default)]
pub struct BlockBreaker {
    /// Bounds and row index of each block.
    blocks: Vec<(Rectangle2D, u32)>,
    paddle: Rectangle2D,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    score: u32,
    lives: u32,
    level: u32,
    is_continuous: bool,
    is_flying: bool,
    fading: Vec<(Rectangle2D, u8)>,
}

impl BlockBreaker {
    fn get_row_count(&self) -> u32 {
        (2 + self.level).min(6)
    }

    fn get_scale(&self) -> f64 {
        1.1_f64.powi(self.level as i32 - 1)
    }

    fn add_row(&mut self, row: u32) {
        for column in 0..6 {
            self.blocks.push((
                Rectangle2D::new(
                    15.0 + column as f64 * 96.0,
                    56.0 + row as f64 * 32.0,
                    90.0,
                    26.0,
                ),
                row,
            ));
        }
    }

    fn load_level(&mut self) {
        for row in (0..self.get_row_count()).rev() {
            self.add_row(row);
        }
        let width = 110.0 * 0.95_f64.powi(self.level as i32 - 1);
        self.paddle = Rectangle2D::new(300.0 - width / 2.0, 440.0, width, 10.0);
        self.attach_ball();
    }

    fn attach_ball(&mut self) {
        self.is_flying = false;
        self.ball = Rectangle2D::new(
            self.paddle.center().x - 8.0,
            self.paddle.y - 19.0,
            16.0,
            16.0,
        );
        self.dx = 0.0;
        self.dy = 0.0;
    }

    fn collide_blocks(&mut self) {
        let ball = self.ball;
        let removed: Vec<_> = self
            .blocks
            .extract_if(.., |block| block.0.intersects(&ball))
            .collect();
        let mut rows = Vec::new();
        for (bounds, row) in removed {
            self.dy = self.dy.abs();
            self.score += 5 * self.get_row_count().saturating_sub(row).max(1);
            self.fading.push((bounds, 180));
            if !rows.contains(&row) {
                rows.push(row);
            }
        }
        rows.retain(|row| self.is_continuous && self.blocks.iter().all(|block| block.1 != *row));
        for _ in rows {
            for block in &mut self.blocks {
                block.0.y += 32.0;
                block.1 += 1;
            }
            self.add_row(0);
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Palimpsest", 600, 500)
            .with_tick_rate(120)
            .with_background(Color::rgb(250, 246, 235))
            .with_option("level", "The level to start on")
            .with_option("mode", "classic or continuous")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.lives = 3;
        self.level = crate::options::first_level(frame);
        self.is_continuous = crate::options::is_continuous(frame);
        self.load_level();
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.paddle.x = (x - self.paddle.width / 2.0).clamp(0.0, 600.0 - self.paddle.width);
        if !self.is_flying {
            self.attach_ball();
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button != MouseButton::Left || self.is_flying {
            return;
        }
        self.is_flying = true;
        self.dx = [-2.0, 2.0][frame.random_index(2)] * self.get_scale();
        self.dy = -2.0 * self.get_scale();
    }

    fn step(&mut self, _frame: &mut BreakoutFrame) {
        self.fading.retain_mut(|block| {
            block.1 -= 3;
            block.1 > 0
        });
        if !self.is_flying {
            return;
        }
        if self.ball.x <= 0.0 {
            self.dx = self.dx.abs();
        }
        if self.ball.right() >= 600.0 {
            self.dx = -self.dx.abs();
        }
        if self.ball.y <= 0.0 {
            self.dy = self.dy.abs();
        }
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            let fraction = (self.ball.center().x - self.paddle.x) / self.paddle.width;
            self.dx = self.get_scale()
                * if fraction < 0.375 {
                    -5.0
                } else if fraction > 0.625 {
                    5.0
                } else {
                    2.0 * self.dx.signum()
                };
            self.dy = -self.dy;
        }
        self.collide_blocks();
        if self.blocks.is_empty() {
            self.level += 1;
            self.load_level();
        } else if self.ball.y > self.paddle.bottom() {
            self.lives = self.lives.saturating_sub(1);
            self.attach_ball();
        } else {
            self.ball = self.ball.moved(self.dx, self.dy);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_bold(true);
        g.set_font_size(18.0);
        for (bounds, alpha) in &self.fading {
            g.set_color(Color::rgba(150, 90, 40, *alpha));
            g.fill(bounds);
        }
        for (bounds, row) in &self.blocks {
            g.set_color(Color::rgb(120, 30, 30));
            g.draw(bounds);
            let word = ["ALPHA", "BETA", "GAMMA", "DELTA"][*row as usize % 4];
            g.draw_string(
                word,
                bounds.center().x - g.string_width(word) / 2.0,
                bounds.y + 20.0,
            );
        }
        g.set_color(Color::BLACK);
        g.fill(&self.paddle);
        g.set_font_size(22.0);
        g.draw_string(
            "O",
            self.ball.center().x - g.string_width("O") / 2.0,
            self.ball.bottom(),
        );
        g.set_bold(false);
        g.set_font_size(15.0);
        g.draw_string(
            &format!(
                "Level {}, {} lives left, {} points",
                self.level, self.lives, self.score
            ),
            15.0,
            486.0,
        );
    }

    fn is_game_over(&self) -> bool {
        self.lives == 0
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn inspect(&self, state: &mut GameState) {
        for block in &self.blocks {
            state.add_entity("block", block.0, Color::RED);
        }
        state.add_entity("paddle", self.paddle, Color::WHITE);
        state
            .add_entity("ball", self.ball, Color::WHITE)
            .set_velocity(self.dx, self.dy);
        state.set_value("score", self.score as f64);
        state.set_value("lives", self.lives as f64);
        state.set_value("level", self.level as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let bounds = match edit.kind.as_str() {
            "block" => &mut self.blocks[edit.index].0,
            "paddle" => &mut self.paddle,
            _ => {
                self.dx = edit.dx;
                self.dy = edit.dy;
                &mut self.ball
            }
        };
        bounds.x = edit.x;
        bounds.y = edit.y;
    }
}
