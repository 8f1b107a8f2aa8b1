//! The game model, update and rendering.

use breakout_framework::*;

const STRIP: f64 = 40.0;
const BALL_SPRITE: [&str; 5] = [".###.", "#####", "#####", "#####", ".###."];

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
    freeze_ticks: u32,
    respawn_ticks: u32,
    speed: f64,
}

impl BlockBreaker {
    fn add_row(&mut self, row: u32) {
        self.blocks.extend((0..10).map(|column| {
            (
                Rectangle2D::new(column as f64 * 42.0, 90.0 + row as f64 * 20.0, 42.0, 20.0),
                row,
            )
        }));
    }

    fn load_level(&mut self, center_x: f64) {
        (0..6).for_each(|row| self.add_row(row));
        let mut width = 80.0;
        self.speed = 2.0;
        for _ in 1..self.level {
            width *= 0.95;
            self.speed *= 1.1;
        }
        self.paddle = Rectangle2D::new(center_x - width / 2.0, 520.0, width, 12.0);
        self.attach_ball();
    }

    fn attach_ball(&mut self) {
        self.is_flying = false;
        self.ball = Rectangle2D::new(
            self.paddle.center().x - 5.0,
            self.paddle.y - 10.0,
            10.0,
            10.0,
        );
        self.dx = 0.0;
        self.dy = 0.0;
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Tardigrade", 420, 560)
            .with_tick_rate(90)
            .with_background(Color::rgb(202, 220, 159))
            .with_option("level", "The level to start on")
            .with_option("mode", "classic or continuous")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.lives = 3;
        self.level = crate::options::first_level(frame);
        self.is_continuous = crate::options::is_continuous(frame);
        self.load_level(210.0);
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.paddle.x = x - self.paddle.width / 2.0;
        if !self.is_flying && self.respawn_ticks == 0 {
            self.attach_ball();
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        if button == MouseButton::Left && !self.is_flying && self.respawn_ticks == 0 {
            self.dx = self.speed;
            self.dy = -self.speed;
            self.is_flying = true;
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.freeze_ticks > 0 {
            self.freeze_ticks -= 1;
            return;
        }
        if self.respawn_ticks > 0 {
            self.respawn_ticks -= 1;
            if self.respawn_ticks == 0 {
                self.attach_ball();
            }
            return;
        }
        if !self.is_flying {
            return;
        }
        self.ball = self.ball.moved(self.dx, self.dy);
        let center = self.ball.center();
        if self.ball.x < 0.0 {
            self.dx = self.dx.abs();
        } else if self.ball.right() > frame.width() {
            self.dx = -self.dx;
        }
        if self.ball.y < STRIP {
            self.dy = self.dy.abs();
        }
        if self.dy > 0.0 && self.paddle.intersects(&self.ball) {
            self.dy = -self.dy;
            let margin = self.paddle.width * 0.3;
            self.dx = if center.x < self.paddle.x + margin {
                -5.0
            } else if center.x > self.paddle.right() - margin {
                5.0
            } else if self.dx < 0.0 {
                -2.0
            } else {
                2.0
            };
        }
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| block.0.contains(center.x, center.y))
        {
            let row = self.blocks.remove(index).1;
            self.dy = self.dy.abs();
            self.freeze_ticks = 6;
            self.score += 6_u32.saturating_sub(row).max(1);
            if self.is_continuous && self.blocks.iter().all(|block| block.1 != row) {
                for block in &mut self.blocks {
                    *block = (block.0.moved(0.0, 20.0), block.1 + 1);
                }
                self.add_row(0);
            }
            if self.blocks.is_empty() {
                self.level += 1;
                self.freeze_ticks = 0;
                self.load_level(self.paddle.center().x);
            }
        }
        if self.ball.y >= frame.height() {
            self.lives = self.lives.saturating_sub(1);
            self.is_flying = false;
            self.respawn_ticks = 120;
            self.dx = 0.0;
            self.dy = 0.0;
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        let dark = Color::rgb(15, 56, 15);
        for (bounds, row) in &self.blocks {
            g.set_color(dark);
            g.fill(bounds);
            g.set_color(if row % 2 == 0 {
                Color::rgb(48, 98, 48)
            } else {
                Color::rgb(110, 145, 15)
            });
            g.fill(&bounds.grown(-2.0));
            g.set_color(Color::rgb(170, 200, 80));
            for index in 0..4 {
                g.fill(&Rectangle2D::new(
                    bounds.x + 4.0 + index as f64 * 4.0,
                    bounds.y + 4.0,
                    2.0,
                    2.0,
                ));
            }
        }
        g.set_color(dark);
        g.fill(&self.paddle.grown(-2.0));
        for index in 0..8 {
            g.fill(&Rectangle2D::new(
                self.paddle.x + index as f64 * (self.paddle.width - 4.0) / 7.0,
                self.paddle.y,
                4.0,
                12.0,
            ));
        }
        for (row, line) in BALL_SPRITE.iter().enumerate() {
            for (column, _) in line.match_indices('#') {
                g.fill(&Rectangle2D::new(
                    self.ball.x + column as f64 * 2.0,
                    self.ball.y + row as f64 * 2.0,
                    2.0,
                    2.0,
                ));
            }
        }
        g.fill(&Rectangle2D::new(0.0, 0.0, 420.0, STRIP));
        g.set_color(Color::rgb(202, 220, 159));
        g.set_bold(true);
        g.draw_string(
            &format!(
                "PTS {:04}    LIFE {}    STAGE {:02}",
                self.score, self.lives, self.level
            ),
            60.0,
            26.0,
        );
    }

    fn is_game_over(&self) -> bool {
        self.lives == 0 && self.respawn_ticks == 0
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
