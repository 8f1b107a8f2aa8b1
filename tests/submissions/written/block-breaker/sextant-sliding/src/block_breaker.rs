//! The game model, update and rendering.

use breakout_framework::*;

use std::collections::VecDeque;
const RADIUS: f64 = 6.0;
const PITCH: f64 = 24.0;

#[derive(Default)]
pub struct BlockBreaker {
    rows: VecDeque<Vec<Rectangle2D>>,
    paddle: Rectangle2D,
    center: Point2D,
    velocity: Point2D,
    is_flying: bool,
    score: u32,
    misses: u32,
    level: u32,
    is_continuous: bool,
    target_x: f64,
    slide_ticks: u32,
    time: f64,
}

fn create_row(y: f64) -> Vec<Rectangle2D> {
    (0..8)
        .map(|column| Rectangle2D::new(42.0 + column as f64 * 75.0, y, 71.0, 20.0))
        .collect()
}

impl BlockBreaker {
    fn get_ball_bounds(&self) -> Rectangle2D {
        Rectangle2D::new(self.center.x, self.center.y, 0.0, 0.0).grown(RADIUS)
    }

    fn load_level(&mut self) {
        self.rows = (0..4)
            .map(|row| create_row(80.0 + row as f64 * PITCH))
            .collect();
        let width = 96.0 * 0.95_f64.powi(self.level as i32 - 1);
        self.paddle = Rectangle2D::new(self.target_x - width / 2.0, 450.0, width, 12.0);
        self.attach_ball();
    }

    fn attach_ball(&mut self) {
        self.is_flying = false;
        self.velocity = Point2D::default();
        self.center = Point2D::new(self.paddle.center().x, self.paddle.y - RADIUS - 1.0);
    }

    fn slide_rows(&mut self) {
        if self.slide_ticks == 0 {
            return;
        }
        self.slide_ticks -= 1;
        for block in self.rows.iter_mut().flatten() {
            block.y += 1.0;
        }
        if self.slide_ticks % 24 == 0 {
            self.rows.push_front(create_row(80.0));
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Sextant", 680, 490)
            .with_tick_rate(125)
            .with_background(Color::rgb(6, 18, 40))
            .with_option("level", "The level to start on")
            .with_option("mode", "classic or continuous")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.level = crate::options::first_level(frame);
        self.is_continuous = crate::options::is_continuous(frame);
        self.target_x = 340.0;
        self.load_level();
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        if key == Key::Space {
            self.mouse_pressed(MouseButton::Left, frame);
        }
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.target_x = x;
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button == MouseButton::Left && !self.is_flying {
            self.is_flying = true;
            let speed = 2.0 * 1.1_f64.powi(self.level as i32 - 1);
            self.velocity = Point2D::new(speed.copysign(frame.random_between(-1.0, 1.0)), -speed);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.time = frame.elapsed_seconds();
        self.slide_rows();
        let distance = self.target_x - self.paddle.center().x;
        self.paddle.x += if distance.abs() < 1.0 {
            distance
        } else {
            distance * 0.25
        };
        if !self.is_flying {
            return self.attach_ball();
        }
        let mut velocity = self.velocity;
        self.center.x += velocity.x;
        self.center.y += velocity.y;
        let ball = self.get_ball_bounds();
        if ball.x < 0.0 {
            velocity.x = velocity.x.abs();
        }
        if ball.right() > 680.0 {
            velocity.x = -velocity.x.abs();
        }
        if ball.y < 0.0 {
            velocity.y = velocity.y.abs();
        }
        if velocity.y > 0.0 && ball.intersects(&self.paddle) {
            let offset = self.center.x - self.paddle.center().x;
            velocity.y = -velocity.y;
            velocity.x = if offset.abs() * 5.0 > self.paddle.width {
                5.0_f64.copysign(offset)
            } else {
                2.0_f64.copysign(velocity.x)
            };
        }
        for (row, blocks) in self.rows.iter_mut().enumerate() {
            if let Some(index) = blocks.iter().position(|block| block.intersects(&ball)) {
                blocks.remove(index);
                velocity.y = velocity.y.abs();
                self.score += 80 >> row.min(3);
                if self.is_continuous && blocks.is_empty() {
                    self.slide_ticks += 24;
                }
                break;
            }
        }
        self.velocity = velocity;
        if !self.is_continuous && self.rows.iter().all(Vec::is_empty) {
            self.level += 1;
            self.load_level();
        } else if ball.y > 490.0 {
            self.misses += 1;
            self.attach_ball();
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(90, 110, 150));
        for index in 0..60 {
            g.fill(&Rectangle2D::new(
                (index * 197 % 680) as f64,
                ((index * index * 31) as f64 + self.time * 12.0) % 490.0,
                1.5,
                1.5,
            ));
        }
        for (row, blocks) in self.rows.iter().enumerate() {
            for block in blocks {
                g.set_color(Color::rgb(240, 200 - (row % 4) as u8 * 35, 80));
                g.fill(block);
                g.set_color(Color::rgba(255, 255, 255, 90));
                g.fill(&Rectangle2D::new(block.x, block.y, block.width, 5.0));
            }
        }
        g.set_color(Color::LIGHT_GRAY);
        g.fill(&RoundRectangle2D::new(self.paddle, 4.0));
        g.set_color(Color::WHITE);
        g.fill(&Ellipse2D::circle(self.center.x, self.center.y, RADIUS));
        g.draw_string(&format!("Score {}", self.score), 12.0, 24.0);
        g.draw_string(
            &format!("Lives {}", 3_u32.saturating_sub(self.misses)),
            310.0,
            24.0,
        );
        g.draw_string(&format!("Level {}", self.level), 600.0, 24.0);
    }

    fn is_game_over(&self) -> bool {
        self.misses >= 3
    }

    fn inspect(&self, state: &mut GameState) {
        for block in self.rows.iter().flatten() {
            state.add_entity("block", *block, Color::ORANGE);
        }
        state.add_entity("paddle", self.paddle, Color::GRAY);
        let velocity = self.velocity;
        state
            .add_entity("ball", self.get_ball_bounds(), Color::WHITE)
            .set_velocity(velocity.x, velocity.y);
        state.set_value("score", self.score as f64);
        state.set_value("lives", 3_u32.saturating_sub(self.misses) as f64);
        state.set_value("level", self.level as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        match edit.kind.as_str() {
            "block" => {
                if let Some(block) = self.rows.iter_mut().flatten().nth(edit.index) {
                    (block.x, block.y) = (edit.x, edit.y);
                }
            }
            "paddle" => (self.paddle.x, self.paddle.y) = (edit.x, edit.y),
            _ => {
                self.center = Point2D::new(edit.x + RADIUS, edit.y + RADIUS);
                self.velocity = Point2D::new(edit.dx, edit.dy);
            }
        }
    }
}
