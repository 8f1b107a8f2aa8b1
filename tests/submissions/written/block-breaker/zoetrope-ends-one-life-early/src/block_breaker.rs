//! The game model, update and rendering.

use breakout_framework::*;

#[derive(Default, PartialEq, Clone, Copy)]
enum Phase {
    #[default]
    Serving,
    Playing,
    Banner(u32),
    Finished,
}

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
    phase: Phase,
    serve_count: u32,
    angle: f64,
}

impl BlockBreaker {
    fn add_row(&mut self, row: u32) {
        for column in 0..10 {
            self.blocks.push((
                Rectangle2D::new(
                    23.0 + 60.0 * column as f64,
                    76.0 + 30.0 * row as f64,
                    54.0,
                    26.0,
                ),
                row,
            ));
        }
    }

    fn load_level(&mut self) {
        for row in 0..3 {
            self.add_row(row);
        }
        let width = 100.0 * 0.95_f64.powi(self.level as i32 - 1);
        self.paddle = Rectangle2D::new(320.0 - width / 2.0, 430.0, width, 14.0);
        self.attach_ball();
    }

    fn attach_ball(&mut self) {
        self.phase = Phase::Serving;
        self.ball = Rectangle2D::new(
            self.paddle.center().x - 10.0,
            self.paddle.y - 20.0,
            20.0,
            20.0,
        );
        self.dx = 0.0;
        self.dy = 0.0;
    }

    fn update_ball(&mut self) {
        self.ball = self.ball.moved(self.dx, self.dy);
        self.angle = (self.angle + self.dx * 3.0) % 360.0;
        if self.ball.x < 0.0 {
            self.dx = self.dx.abs();
        }
        if self.ball.right() > 640.0 {
            self.dx = -self.dx.abs();
        }
        if self.ball.y < 34.0 {
            self.dy = self.dy.abs();
        }
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            self.dy = -self.dy;
            let zone_index = ((self.ball.center().x - self.paddle.x) / self.paddle.width * 3.0)
                .clamp(0.0, 2.0) as usize;
            self.dx = [-5.0, 2.0 * self.dx.signum(), 5.0][zone_index];
        }
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| block.0.intersects(&self.ball))
        {
            let row = self.blocks.remove(index).1;
            self.dy = self.dy.abs();
            self.score += 3_u32.saturating_sub(row).max(1) * 10 * self.level;
            if self.is_continuous && self.blocks.iter().all(|block| block.1 != row) {
                for block in &mut self.blocks {
                    block.0.y += 30.0;
                    block.1 += 1;
                }
                self.add_row(0);
            }
            if self.blocks.is_empty() {
                self.dx = 0.0;
                self.dy = 0.0;
                self.phase = if self.level == 5 {
                    Phase::Finished
                } else {
                    Phase::Banner(160)
                };
                return;
            }
        }
        if self.ball.y > 480.0 {
            self.lives = self.lives.saturating_sub(1);
            self.attach_ball();
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Zoetrope", 640, 480)
            .with_tick_rate(80)
            .with_background(Color::rgb(50, 36, 28))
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
        self.paddle.x = (x - self.paddle.width / 2.0).clamp(0.0, 640.0 - self.paddle.width);
        if self.phase == Phase::Serving {
            self.attach_ball();
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        if button == MouseButton::Left && self.phase == Phase::Serving {
            self.serve_count += 1;
            self.dy = -2.0 * 1.1_f64.powi(self.level as i32 - 1);
            self.dx = if self.serve_count % 2 == 0 {
                self.dy
            } else {
                -self.dy
            };
            self.phase = Phase::Playing;
        }
    }

    fn step(&mut self, _frame: &mut BreakoutFrame) {
        match self.phase {
            Phase::Playing => self.update_ball(),
            Phase::Banner(0) => {
                self.level += 1;
                self.load_level();
            }
            Phase::Banner(ticks) => self.phase = Phase::Banner(ticks - 1),
            _ => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for (bounds, row) in &self.blocks {
            g.set_color([Color::PINK, Color::ORANGE, Color::CYAN][*row as usize % 3]);
            g.fill(&RoundRectangle2D::new(*bounds, 13.0));
        }
        g.set_color(Color::rgb(240, 220, 180));
        g.fill(&self.paddle);
        g.fill(&Ellipse2D::new(self.ball.x, self.ball.y, 20.0, 20.0));
        g.set_color(Color::RED);
        for start in [0.0, 180.0] {
            g.fill(&Arc2D::new(self.ball, self.angle + start, 90.0));
        }
        g.set_color(Color::rgba(0, 0, 0, 45));
        for index in 0..120 {
            g.fill(&Rectangle2D::new(0.0, index as f64 * 4.0, 640.0, 1.0));
        }
        g.set_color(Color::BLACK);
        g.fill(&Rectangle2D::new(0.0, 0.0, 640.0, 34.0));
        g.set_color(Color::WHITE);
        g.draw_string(
            &format!(
                "Level {}     Score {}     Lives {}",
                self.level, self.score, self.lives
            ),
            190.0,
            23.0,
        );
        g.set_font_size(26.0);
        match self.phase {
            Phase::Serving => g.draw_string("Click to serve", 236.0, 300.0),
            Phase::Banner(_) => g.draw_string("Board cleared", 236.0, 300.0),
            _ => {}
        }
    }

    fn is_game_over(&self) -> bool {
        self.lives <= 1 || self.phase == Phase::Finished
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
