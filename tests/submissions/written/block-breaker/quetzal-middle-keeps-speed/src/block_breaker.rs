//! The game model, update and rendering.

use breakout_framework::*;

#[derive(Default, PartialEq, Clone, Copy)]
enum Screen {
    #[default]
    Title,
    Serving,
    Playing,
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
    screen: Screen,
    combo: u32,
    popups: Vec<(Point2D, u32, u32)>,
}

impl BlockBreaker {
    fn add_row(&mut self, row: u32) {
        for column in 0..12 {
            self.blocks.push((
                Rectangle2D::new(
                    18.0 + column as f64 * 64.0,
                    90.0 + row as f64 * 26.0,
                    60.0,
                    22.0,
                ),
                row,
            ));
        }
    }

    fn load_level(&mut self) {
        for row in 0..5 {
            self.add_row(row);
        }
        let width = 140.0 * 0.95_f64.powi(self.level as i32 - 1);
        self.paddle = Rectangle2D::new(400.0 - width / 2.0, 550.0, width, 18.0);
        self.attach_ball();
    }

    fn attach_ball(&mut self) {
        self.screen = Screen::Serving;
        self.combo = 0;
        self.ball = Rectangle2D::new(
            self.paddle.center().x - 9.0,
            self.paddle.y - 18.0,
            18.0,
            18.0,
        );
        self.dx = 0.0;
        self.dy = 0.0;
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Quetzal", 800, 600)
            .with_tick_rate(160)
            .with_option("level", "The level to start on")
            .with_option("mode", "classic or continuous")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.lives = 3;
        self.level = crate::options::first_level(frame);
        self.is_continuous = crate::options::is_continuous(frame);
        self.load_level();
        self.screen = Screen::Title;
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.paddle.x = (x - self.paddle.width / 2.0).clamp(0.0, 800.0 - self.paddle.width);
        if self.screen == Screen::Serving {
            self.attach_ball();
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        match (self.screen, button) {
            (Screen::Title, _) => self.attach_ball(),
            (Screen::Serving, MouseButton::Left) => {
                let speed = 2.0 * 1.1_f64.powi(self.level as i32 - 1);
                (self.dx, self.dy) = (if frame.random_bool() { speed } else { -speed }, -speed);
                self.screen = Screen::Playing;
            }
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.popups.retain_mut(|popup| {
            popup.0.y -= 0.3;
            popup.2 += 1;
            popup.2 < 80
        });
        if self.screen != Screen::Playing {
            return;
        }
        self.ball = self.ball.moved(self.dx, self.dy);
        if (self.ball.x < 0.0 && self.dx < 0.0) || (self.ball.right() > 800.0 && self.dx > 0.0) {
            self.dx = -self.dx;
        }
        if self.ball.y < 0.0 && self.dy < 0.0 {
            self.dy = -self.dy;
        }
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            self.combo = 0;
            self.dy = -self.dy;
            let offset = self.ball.center().x - self.paddle.center().x;
            self.dx = if offset.abs() < self.paddle.width / 6.0 {
                self.dx
            } else {
                5.0 * offset.signum()
            };
        }
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| block.0.intersects(&self.ball))
        {
            let (bounds, row) = self.blocks.remove(index);
            self.dy = self.dy.abs();
            self.combo += 1;
            let points = 100
                * 5_u32.saturating_sub(row).max(1)
                * if frame.allows_extras() { self.combo } else { 1 };
            self.score += points;
            self.popups.push((bounds.center(), points, 0));
            if self.blocks.iter().all(|block| block.1 != row) {
                self.score += 1000;
                if self.is_continuous {
                    for block in &mut self.blocks {
                        block.0.y += 26.0;
                        block.1 += 1;
                    }
                    self.add_row(0);
                }
            }
            if self.blocks.is_empty() {
                self.level += 1;
                if frame.allows_extras() {
                    self.lives += 1;
                }
                self.load_level();
            }
        }
        if self.ball.y > 600.0 {
            self.lives = self.lives.saturating_sub(1);
            self.attach_ball();
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for index in 0..20_u8 {
            g.set_color(Color::rgb(20 + index * 5, 16 + index * 2, 60));
            g.fill(&Rectangle2D::new(0.0, index as f64 * 30.0, 800.0, 30.0));
        }
        g.set_color(Color::rgb(24, 20, 40));
        g.fill(&Polygon2D::new(&[
            Point2D::new(120.0, 600.0),
            Point2D::new(400.0, 330.0),
            Point2D::new(680.0, 600.0),
        ]));
        if self.screen == Screen::Title {
            g.set_color(Color::WHITE);
            g.set_font_size(48.0);
            g.draw_string("QUETZAL", 295.0, 230.0);
            g.set_font_size(20.0);
            g.draw_string("Click to start", 338.0, 280.0);
            return;
        }
        for (bounds, row) in &self.blocks {
            g.set_color(Color::rgba(0, 0, 0, 90));
            g.fill(&bounds.moved(3.0, 3.0));
            g.set_color(Color::rgb(30, 220 - (*row % 5) as u8 * 22, 130));
            g.fill(bounds);
        }
        g.set_color(Color::ORANGE);
        g.fill(&self.paddle);
        g.set_color(Color::RED);
        g.fill(&Rectangle2D::new(
            self.paddle.x + self.paddle.width / 3.0,
            self.paddle.y,
            self.paddle.width / 3.0,
            18.0,
        ));
        g.set_color(Color::WHITE);
        for (position, points, _) in &self.popups {
            g.draw_string(&format!("+{points}"), position.x - 18.0, position.y);
        }
        g.fill(&Ellipse2D::new(self.ball.x, self.ball.y, 18.0, 18.0));
        g.set_font_size(22.0);
        for (shift, color) in [(2.0, Color::BLACK), (0.0, Color::WHITE)] {
            g.set_color(color);
            g.draw_string(
                &format!(
                    "Score {}  |  Lives {}/3  |  Level {}",
                    self.score, self.lives, self.level
                ),
                20.0 + shift,
                34.0 + shift,
            );
        }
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
