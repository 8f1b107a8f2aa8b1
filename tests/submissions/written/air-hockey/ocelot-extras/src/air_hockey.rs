//! The game model, update and rendering.

use breakout_framework::*;

#[derive(Default)]
pub struct AirHockey {
    field: Rectangle2D,
    goals: [Rectangle2D; 2],
    paddle: Rectangle2D,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    /// Goal counts, indexed like `goals`: left, then right.
    scores: [u32; 2],
    paddle_dy: f64,
    shows_title: bool,
    flash_alpha: u8,
}

impl AirHockey {
    fn restart_animation(&mut self, frame: &mut BreakoutFrame) {
        self.field = Rectangle2D::new(0.0, 60.0, frame.width(), frame.height() - 60.0);
        let center = self.field.center();
        self.goals =
            [0.0, frame.width() - 20.0].map(|x| Rectangle2D::new(x, center.y - 75.0, 20.0, 150.0));
        self.paddle = Rectangle2D::new(center.x - 12.0, center.y - 50.0, 24.0, 100.0);
        self.paddle_dy = if frame.random_bool() { 2.5 } else { -2.5 };
        self.flash_alpha = 0;
        loop {
            self.ball = Rectangle2D::new(
                frame.random_between(0.0, frame.width() - 32.0),
                frame.random_between(60.0, frame.height() - 32.0),
                32.0,
                32.0,
            );
            if !self.ball.intersects(&self.paddle) {
                break;
            }
        }
        for component in [&mut self.dx, &mut self.dy] {
            *component = frame.random_between(2.0, 4.5);
            if frame.random_bool() {
                *component *= -1.0;
            }
        }
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Ocelot", 1000, 640)
            .with_tick_rate(75)
            .with_resizing()
            .with_background(Color::rgb(60, 20, 50))
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.shows_title = frame.allows_extras();
        self.restart_animation(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.restart_animation(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        self.scores = [0; 2];
        self.restart_animation(frame);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, _frame: &mut BreakoutFrame) {
        self.shows_title = false;
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.shows_title {
            return;
        }
        self.flash_alpha = self.flash_alpha.saturating_sub(4);
        if frame.allows_extras() {
            if frame.is_key_down(Key::Up) {
                self.paddle_dy = -2.5;
            }
            if frame.is_key_down(Key::Down) {
                self.paddle_dy = 2.5;
            }
        }
        if self.paddle.y < 60.0 {
            self.paddle_dy = 2.5;
        }
        if self.paddle.bottom() > frame.height() {
            self.paddle_dy = -2.5;
        }
        self.paddle.y += self.paddle_dy;
        self.ball = self.ball.moved(self.dx, self.dy);
        if self.ball.intersects(&self.paddle) {
            self.ball.x = if self.dx > 0.0 {
                self.paddle.x - 32.0
            } else {
                self.paddle.right()
            };
            self.dx = (-self.dx * 1.08).clamp(-9.0, 9.0);
            let offset = (self.ball.center().y - self.paddle.center().y) / 16.0;
            self.dy = offset + 0.7_f64.copysign(offset);
        }
        if self.ball.y < 60.0 {
            self.ball.y = 60.0;
            self.dy = self.dy.abs();
        } else if self.ball.bottom() > frame.height() {
            self.ball.y = frame.height() - 32.0;
            self.dy = -self.dy.abs();
        }
        if self.ball.x < 0.0 || self.ball.right() > frame.width() {
            let index = usize::from(self.ball.x > 0.0);
            self.ball.x = self.ball.x.clamp(0.0, frame.width() - 32.0);
            self.dx = self.dx.abs() * [1.0, -1.0][index];
            if (self.ball.center().y - self.field.center().y).abs() <= 75.0 - 16.0 {
                self.scores[index] += 1;
                self.flash_alpha = 100;
                if self.scores[index] >= 10 {
                    frame.show_message(["The champion is me", "The champion is you"][index]);
                }
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
        if self.flash_alpha > 0 {
            g.set_color(Color::WHITE.with_alpha(self.flash_alpha));
            g.fill(&self.field);
        }
        g.set_color(Color::rgb(255, 215, 0));
        for goal in self.goals {
            g.fill(&RoundRectangle2D::new(goal, 4.0));
        }
        g.set_color(Color::rgb(0, 80, 240));
        g.fill(&self.paddle);
        g.set_color(Color::rgb(120, 170, 255));
        g.fill(&self.paddle.grown(-8.0));
        let center = self.ball.center();
        for (radius, color) in [
            (16.0, Color::MAGENTA),
            (11.0, Color::BLACK),
            (4.0, Color::WHITE),
        ] {
            g.set_color(color);
            g.fill(&Ellipse2D::circle(center.x, center.y, radius));
        }
        g.set_font_size(18.0);
        g.draw_string(&format!("My Score: {}", self.scores[0]), 16.0, 24.0);
        g.draw_string(&format!("Your Score: {}", self.scores[1]), 16.0, 48.0);
        if self.shows_title {
            g.set_font_size(30.0);
            g.draw_string("Click to start; Up and Down steer", 40.0, 140.0);
        }
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn is_game_over(&self) -> bool {
        false
    }

    fn inspect(&self, state: &mut GameState) {
        state.add_entity("field", self.field, Color::WHITE);
        for goal in self.goals {
            state.add_entity("goal", goal, Color::YELLOW);
        }
        state.add_entity("paddle", self.paddle, Color::BLUE);
        state
            .add_entity("ball", self.ball, Color::RED)
            .set_velocity(self.dx, self.dy);
        state.set_value("my_score", self.scores[0] as f64);
        state.set_value("your_score", self.scores[1] as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        if edit.kind == "paddle" {
            self.paddle.x = edit.x;
            self.paddle.y = edit.y;
        } else {
            self.ball.x = edit.x;
            self.ball.y = edit.y;
            self.dx = edit.dx;
            self.dy = edit.dy;
        }
    }
}
