use breakout_framework::*;

use std::collections::BTreeMap;

const SUBSTEP_COUNT: u32 = 4;

#[derive(Default, PartialEq)]
enum Phase {
    #[default]
    Ready,
    Flight,
    Ending(u32),
}

#[derive(Default)]
pub struct BlockBreaker {
    phase: Phase,
    blocks: BTreeMap<(u32, u32), Rectangle2D>,
    paddle: Rectangle2D,
    ball: Rectangle2D,
    velocity: Point2D,
    score: u32,
    lives: u32,
    level: i32,
    is_continuous: bool,
}

impl BlockBreaker {
    fn prepend_row(&mut self) {
        self.blocks = self
            .blocks
            .iter()
            .map(|(&(row, column), bounds)| ((row + 1, column), bounds.moved(0.0, 20.0)))
            .collect();
        for column in 0..10 {
            self.blocks.insert(
                (0, column),
                Rectangle2D::new(1.0 + 72.0 * column as f64, 72.0, 70.0, 18.0),
            );
        }
    }

    fn begin_level(&mut self, center_x: f64) {
        for _ in 0..5 {
            self.prepend_row();
        }
        let width = 104.0 * 0.95_f64.powi(self.level - 1);
        self.paddle = Rectangle2D::new(center_x - width / 2.0, 490.0, width, 10.0);
        self.prepare_serve();
    }

    fn prepare_serve(&mut self) {
        self.phase = Phase::Ready;
        self.velocity = Point2D::default();
        self.ball = Rectangle2D::new(self.paddle.center().x - 4.0, self.paddle.y - 9.0, 8.0, 8.0);
    }

    fn run_substep(&mut self) {
        self.ball = self.ball.moved(
            self.velocity.x / SUBSTEP_COUNT as f64,
            self.velocity.y / SUBSTEP_COUNT as f64,
        );
        let Point2D { x: dx, y: dy } = self.velocity;
        if self.ball.x < 0.0 {
            self.velocity.x = dx.abs();
        }
        if self.ball.right() > 720.0 {
            self.velocity.x = -dx.abs();
        }
        if self.ball.y < 0.0 {
            self.velocity.y = dy.abs();
        }
        if dy > 0.0 && self.ball.intersects(&self.paddle) {
            let fraction = (self.ball.center().x - self.paddle.x) / self.paddle.width;
            self.velocity = Point2D::new(
                match fraction {
                    ..0.35 => -5.0,
                    ..0.65 => 2.0_f64.copysign(dx),
                    _ => 5.0,
                },
                -dy,
            );
        }
        if let Some((&key, _)) = self
            .blocks
            .iter()
            .rev()
            .find(|(_, bounds)| bounds.intersects(&self.ball))
        {
            self.blocks.remove(&key);
            self.velocity.y = dy.abs();
            self.score += 5_u32.saturating_sub(key.0).max(1) * self.level as u32;
            if self.is_continuous && self.blocks.range((key.0, 0)..).next().is_none() {
                self.prepend_row();
            }
        }
        if self.blocks.is_empty() {
            self.level += 1;
            self.begin_level(self.paddle.center().x);
        } else if self.ball.y > 540.0 {
            self.lives -= 1;
            if self.lives == 0 {
                self.phase = Phase::Ending(240);
            } else {
                self.prepare_serve();
            }
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Sunset", 720, 540)
            .with_tick_rate(120)
            .with_option("mode", "classic or continuous")
            .with_option("level", "Initial level")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.is_continuous = crate::options::is_continuous(frame);
        self.level = crate::options::first_level(frame) as i32;
        self.lives = 3;
        self.begin_level(360.0);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if self.phase == Phase::Ready && button == MouseButton::Left {
            let speed = 2.0 * 1.1_f64.powi(self.level - 1);
            self.velocity = Point2D::new(if frame.random_bool() { speed } else { -speed }, -speed);
            self.phase = Phase::Flight;
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.paddle.x += (frame.mouse().x - self.paddle.center().x).clamp(-14.0, 14.0);
        match &mut self.phase {
            Phase::Ready => self.prepare_serve(),
            Phase::Ending(remaining_ticks) => *remaining_ticks = remaining_ticks.saturating_sub(1),
            Phase::Flight => {
                for _ in 0..SUBSTEP_COUNT {
                    if self.phase == Phase::Flight {
                        self.run_substep();
                    }
                }
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for band in 0..54_u8 {
            g.set_color(Color::rgb(40 + 3 * band, 20 + band, 90 - band / 2));
            g.fill(&Rectangle2D::new(0.0, 10.0 * band as f64, 720.0, 10.0));
        }
        g.set_color(Color::rgb(240, 150, 60));
        g.fill(&Ellipse2D::circle(360.0, 420.0, 80.0));
        g.set_color(Color::rgb(35, 20, 50));
        g.fill(&Polygon2D::new(
            &[
                (0.0, 540.0),
                (0.0, 430.0),
                (160.0, 370.0),
                (380.0, 460.0),
                (600.0, 390.0),
                (720.0, 440.0),
                (720.0, 540.0),
            ]
            .map(|(x, y)| Point2D::new(x, y)),
        ));
        for (&(row, _), bounds) in &self.blocks {
            g.set_color(Color::rgba(255, 240 - 30 * (row % 5) as u8, 200, 190));
            g.fill(bounds);
        }
        g.set_color(Color::WHITE);
        g.fill(&RoundRectangle2D::new(self.paddle, 5.0));
        g.fill(&RoundRectangle2D::new(self.ball, 4.0));
        g.draw_string(&format!("{} pts", self.score), 14.0, 26.0);
        g.draw_string(
            &format!("{} lives, level {}", self.lives, self.level),
            580.0,
            26.0,
        );
        if let Phase::Ending(remaining_ticks) = self.phase {
            g.set_color(Color::BLACK.with_alpha(((240 - remaining_ticks) / 2) as u8));
            g.fill(&Rectangle2D::new(0.0, 0.0, 720.0, 540.0));
        }
    }

    fn is_game_over(&self) -> bool {
        self.phase == Phase::Ending(0)
    }

    fn inspect(&self, state: &mut GameState) {
        state.set_value("level", self.level.into());
        state.set_value("lives", self.lives.into());
        state.set_value("score", self.score.into());
        for bounds in self.blocks.values() {
            state.add_entity("block", *bounds, Color::PINK);
        }
        state.add_entity("paddle", self.paddle, Color::WHITE);
        if self.lives > 0 {
            state
                .add_entity("ball", self.ball, Color::WHITE)
                .set_velocity(self.velocity.x, self.velocity.y);
        }
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let target = match edit.kind.as_str() {
            "block" => self.blocks.values_mut().nth(edit.index),
            "paddle" => Some(&mut self.paddle),
            _ => {
                self.velocity = Point2D::new(edit.dx, edit.dy);
                Some(&mut self.ball)
            }
        };
        if let Some(bounds) = target {
            bounds.x = edit.x;
            bounds.y = edit.y;
        }
    }
}
