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
    pointer_x: Option<f64>,
}

impl BlockBreaker {
    fn add_row(&mut self, row: u32) {
        for x in [10.0, 130.0, 250.0] {
            self.blocks.push((
                Rectangle2D::new(x, 40.0 + row as f64 * 22.0, 110.0, 18.0),
                row,
            ));
        }
    }

    fn get_speed(&self) -> f64 {
        (1..self.level).fold(2.0, |speed, _| speed * 1.1)
    }

    fn attach_ball(&mut self) {
        self.ball = Rectangle2D::new(self.paddle.center().x - 4.0, self.paddle.y - 8.0, 8.0, 8.0);
        self.is_flying = false;
        self.dx = 0.0;
        self.dy = 0.0;
    }

    fn advance_level(&mut self) {
        self.level += 1;
        self.add_row(0);
        self.add_row(1);
        self.paddle.x += self.paddle.width * 0.025;
        self.paddle.width *= 0.95;
        // Start below the new board, so that no block overlaps the ball.
        self.ball.y = 100.0;
        self.dx = self.get_speed().copysign(self.dx);
        self.dy = self.get_speed();
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Okapi", 370, 320)
            .with_tick_rate(60)
            .with_background(Color::BLACK)
            .with_option("level", "The level to start on")
            .with_option("mode", "classic or continuous")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.lives = 3;
        self.level = crate::options::first_level(frame);
        self.is_continuous = crate::options::is_continuous(frame);
        self.add_row(0);
        self.add_row(1);
        let width = (1..self.level).fold(70.0, |width, _| width * 0.95);
        self.paddle = Rectangle2D::new(185.0 - width / 2.0, 296.0, width, 6.0);
        self.attach_ball();
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.pointer_x = Some(x);
    }

    fn mouse_pressed(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        if button == MouseButton::Left && !self.is_flying {
            self.is_flying = true;
            self.dx = -self.get_speed();
            self.dy = self.dx;
        }
    }

    fn step(&mut self, _frame: &mut BreakoutFrame) {
        if let Some(x) = self.pointer_x.take() {
            self.paddle.x = (x - self.paddle.width / 2.0).clamp(0.0, 370.0 - self.paddle.width);
        }
        if !self.is_flying {
            return self.attach_ball();
        }
        let previous = self.ball;
        self.ball = previous.moved(self.dx, self.dy);
        if self.ball.x < 0.0 {
            self.ball.x *= -1.0;
            self.dx = self.dx.abs();
        }
        if self.ball.x > 362.0 {
            self.ball.x = 724.0 - self.ball.x;
            self.dx = -self.dx.abs();
        }
        if self.ball.y < 0.0 {
            self.ball.y *= -1.0;
            self.dy = self.dy.abs();
        }
        if self.dy > 0.0 && previous.union(&self.ball).intersects(&self.paddle) {
            self.dy = -self.dy;
            let fraction = (self.ball.center().x - self.paddle.x) / self.paddle.width;
            self.dx = match fraction {
                ..0.22 => -5.0,
                0.78.. => 5.0,
                _ => 2.0_f64.copysign(self.dx),
            };
        }
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| block.0.intersects(&self.ball))
        {
            let row = self.blocks.remove(index).1;
            self.score += if row == 0 { 2 } else { 1 };
            self.dy = self.dy.abs();
            if self.is_continuous && self.blocks.iter().all(|block| block.1 != row) {
                for block in &mut self.blocks {
                    block.0.y += 22.0;
                    block.1 += 1;
                }
                self.add_row(0);
            }
            if self.blocks.is_empty() {
                self.advance_level();
            }
        }
        if self.ball.y > 320.0 {
            self.lives = self.lives.saturating_sub(1);
            self.attach_ball();
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::WHITE);
        for block in &self.blocks {
            g.fill(&block.0);
        }
        g.fill(&self.paddle);
        g.fill(&self.ball);
        g.set_font_size(12.0);
        g.draw_string(
            &format!("S:{} L:{} LV:{}", self.score, self.lives, self.level),
            8.0,
            16.0,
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
