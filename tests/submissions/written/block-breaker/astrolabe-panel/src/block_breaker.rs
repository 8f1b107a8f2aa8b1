//! The game model, update and rendering.

use breakout_framework::*;

const LEFT: f64 = 12.0;
const RIGHT: f64 = 572.0;
const TOP: f64 = 12.0;

#[derive(Default, PartialEq)]
enum Phase {
    #[default]
    Serving,
    Playing,
    Won,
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
}

fn create_row(row: u32) -> impl Iterator<Item = (Rectangle2D, u32)> {
    (0..7).map(move |column| {
        (
            Rectangle2D::new(
                LEFT + 2.0 + 80.0 * column as f64,
                70.0 + 28.0 * row as f64,
                76.0,
                24.0,
            ),
            row,
        )
    })
}

impl BlockBreaker {
    fn load_level(&mut self) {
        self.blocks = (0..3).flat_map(create_row).collect();
        let width = (120.0 * 0.95_f64.powf(self.level as f64 - 1.0)).round();
        self.paddle = Rectangle2D::new((LEFT + RIGHT - width) / 2.0, 470.0, width, 16.0);
        self.reset_ball();
    }

    fn reset_ball(&mut self) {
        self.phase = Phase::Serving;
        self.ball = Rectangle2D::new(
            self.paddle.center().x - 7.0,
            self.paddle.y - 14.0,
            14.0,
            14.0,
        );
        (self.dx, self.dy) = (0.0, 0.0);
    }

    fn remove_block(&mut self, index: usize, frame: &mut BreakoutFrame) {
        let (_, row) = self.blocks.remove(index);
        self.score += [7, 4, 1].get(row as usize).unwrap_or(&1);
        self.dy = self.dy.abs();
        if self.is_continuous {
            if !self.blocks.iter().any(|block| block.1 == row) {
                for block in self.blocks.iter_mut().filter(|block| block.1 < row) {
                    block.1 += 1;
                    block.0.y += 28.0;
                }
                self.blocks.extend(create_row(0));
            }
        } else if self.blocks.is_empty() {
            if self.level == 8 {
                self.phase = Phase::Won;
            } else {
                self.level += 1;
                self.load_level();
                frame.show_message("Board cleared!");
            }
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Astrolabe", 760, 520)
            .with_tick_rate(144)
            .with_background(Color::rgb(244, 232, 204))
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
        self.paddle.x = (x - self.paddle.width / 2.0).clamp(LEFT, RIGHT - self.paddle.width);
        if self.phase == Phase::Serving {
            self.reset_ball();
        }
    }

    fn mouse_pressed(&mut self, _button: MouseButton, _frame: &mut BreakoutFrame) {
        if self.phase == Phase::Serving {
            let speed = 2.0 * 1.1_f64.powf(self.level as f64 - 1.0);
            self.dx = if self.ball.x < 285.0 { speed } else { -speed };
            self.dy = -speed;
            self.phase = Phase::Playing;
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.phase != Phase::Playing {
            return;
        }
        self.ball.x += self.dx;
        self.ball.y += self.dy;
        if self.ball.x < LEFT {
            self.ball.x = LEFT;
            self.dx = self.dx.abs();
        }
        if self.ball.right() > RIGHT {
            self.ball.x = RIGHT - 14.0;
            self.dx = -self.dx.abs();
        }
        if self.ball.y < TOP {
            self.ball.y = TOP;
            self.dy = self.dy.abs();
        }
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            self.ball.y = self.paddle.y - 14.0;
            self.dy *= -1.0;
            self.dx =
                match ((self.ball.center().x - self.paddle.x) * 3.0 / self.paddle.width) as i32 {
                    ..=0 => -5.0,
                    1 => 2.0 * self.dx.signum(),
                    _ => 5.0,
                };
        }
        if let Some(index) = self
            .blocks
            .iter()
            .rposition(|block| block.0.intersects(&self.ball))
        {
            self.remove_block(index, frame);
        }
        if self.ball.bottom() >= frame.height() {
            self.lives = self.lives.saturating_sub(1);
            self.reset_ball();
            if self.lives > 0 {
                frame.show_message("Ball lost.");
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(84, 56, 30));
        for wall in [
            Rectangle2D::new(0.0, 0.0, LEFT, 520.0),
            Rectangle2D::new(0.0, 0.0, 760.0, TOP),
            Rectangle2D::new(RIGHT, 0.0, 188.0, 520.0),
        ] {
            g.fill(&wall);
        }
        g.set_color(Color::rgb(228, 212, 178));
        for index in 1..6 {
            g.draw(&Ellipse2D::circle(292.0, 270.0, index as f64 * 45.0));
        }
        for (bounds, row) in &self.blocks {
            g.set_color(
                [
                    Color::rgb(160, 60, 40),
                    Color::rgb(190, 130, 30),
                    Color::rgb(60, 120, 110),
                ][*row as usize % 3],
            );
            g.fill(bounds);
            g.set_color(Color::BLACK);
            g.draw(&bounds.grown(-3.0));
        }
        g.set_color(Color::rgb(40, 50, 90));
        g.fill(&self.paddle);
        g.fill(&Ellipse2D::new(self.ball.x, self.ball.y, 14.0, 14.0));
        g.set_color(Color::WHITE);
        for (index, (label, value)) in [
            ("SCORE", self.score),
            ("LIVES", self.lives),
            ("LEVEL", self.level),
        ]
        .into_iter()
        .enumerate()
        {
            let y = 70.0 + 110.0 * index as f64;
            g.set_font_size(14.0);
            g.draw_string(label, 600.0, y);
            g.set_font_size(36.0);
            g.draw_string(&value.to_string(), 600.0, y + 42.0);
        }
    }

    fn is_game_over(&self) -> bool {
        self.lives == 0 || self.phase == Phase::Won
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
