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
    scale: f64,
    paddle_dy: f64,
    trail: Vec<Point2D>,
    particles: Vec<(Point2D, f64, u8)>,
}

impl AirHockey {
    fn reset_layout(&mut self, frame: &mut BreakoutFrame) {
        self.scale = (frame.width() / 900.0).min(frame.height() / 560.0);
        let strip = 24.0 + 20.0 * self.scale;
        self.field = Rectangle2D::new(0.0, strip, frame.width(), frame.height() - strip);
        let center = self.field.center();
        let (width, height) = (16.0 * self.scale, self.field.height * 0.4);
        self.goals = [0.0, frame.width() - width]
            .map(|x| Rectangle2D::new(x, center.y - height / 2.0, width, height));
        self.paddle = Rectangle2D::new(
            center.x - width / 2.0,
            center.y - height / 4.0,
            width,
            height / 2.0,
        );
        self.paddle_dy = -4.0 * self.scale;
        self.particles.clear();
        self.spawn_ball(frame);
    }

    fn spawn_ball(&mut self, frame: &mut BreakoutFrame) {
        let size = 26.0 * self.scale;
        self.trail.clear();
        loop {
            self.ball = Rectangle2D::new(
                frame.random_between(size, self.field.right() - 2.0 * size),
                frame.random_between(self.field.y, self.field.bottom() - size),
                size,
                size,
            );
            if !self.ball.intersects(&self.paddle.grown(8.0)) {
                break;
            }
        }
        let angle =
            (frame.random_between(20.0, 65.0) + 90.0 * frame.random_index(4) as f64).to_radians();
        self.dx = 7.0 * self.scale * angle.cos();
        self.dy = 7.0 * self.scale * angle.sin();
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Borealis", 900, 560)
            .with_tick_rate(60)
            .with_resizing()
            .with_background(Color::rgb(5, 10, 20))
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.reset_layout(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.reset_layout(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        self.scores = [0; 2];
        self.reset_layout(frame);
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.trail.insert(0, self.ball.center());
        self.trail.truncate(24);
        self.particles.retain_mut(|(point, angle, alpha)| {
            point.x += 2.0 * angle.cos();
            point.y += 2.0 * angle.sin();
            *alpha -= 5;
            *alpha > 0
        });
        self.paddle.y += self.paddle_dy;
        if self.paddle.y < self.field.y {
            self.paddle_dy = self.paddle_dy.abs();
        } else if self.paddle.bottom() > self.field.bottom() {
            self.paddle_dy = -self.paddle_dy.abs();
        }
        self.ball = self.ball.moved(self.dx, self.dy);
        if self.ball.y < self.field.y {
            self.dy = self.dy.abs();
        }
        if self.ball.bottom() > self.field.bottom() {
            self.dy = -self.dy.abs();
        }
        if self.ball.intersects(&self.paddle) {
            self.dx = -self.dx;
            self.ball.x = if self.dx < 0.0 {
                self.paddle.x - self.ball.width
            } else {
                self.paddle.right()
            };
        }
        let index = if self.ball.x <= 0.0 && self.dx < 0.0 {
            0
        } else if self.ball.right() >= self.field.right() && self.dx > 0.0 {
            1
        } else {
            return;
        };
        self.dx = -self.dx;
        if self.ball.y >= self.goals[index].y && self.ball.y <= self.goals[index].bottom() {
            self.scores[index] += 1;
            for angle in 0..20 {
                self.particles
                    .push((self.ball.center(), angle as f64 * 0.31, 200));
            }
            self.spawn_ball(frame);
            if self.scores[index] == 10 {
                frame.show_message(["The winner is me!", "The winner is you!"][index]);
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
        let radius = self.ball.width / 2.0;
        for (index, point) in self.trail.iter().enumerate() {
            g.set_color(Color::rgba(80, 255, 160, 72 - 3 * index as u8));
            g.fill(&Ellipse2D::circle(
                point.x,
                point.y,
                radius * (1.0 - index as f64 / 30.0),
            ));
        }
        for (point, _, alpha) in &self.particles {
            g.set_color(Color::PINK.with_alpha(*alpha));
            g.fill(&Ellipse2D::circle(point.x, point.y, 2.5));
        }
        for (area, color) in [
            (self.goals[0], Color::rgb(255, 235, 50)),
            (self.goals[1], Color::rgb(255, 235, 50)),
            (self.paddle, Color::rgb(40, 110, 255)),
        ] {
            g.set_color(color.with_alpha(50));
            g.fill(&RoundRectangle2D::new(area.grown(6.0), 8.0));
            g.set_color(color);
            g.fill(&area);
        }
        let center = self.ball.center();
        for (factor, alpha) in [(1.8, 30), (1.35, 60), (1.0, 255)] {
            g.set_color(Color::rgba(170, 255, 200, alpha));
            g.fill(&Ellipse2D::circle(center.x, center.y, radius * factor));
        }
        g.set_color(Color::WHITE);
        g.set_font_size(self.field.y * 0.5);
        g.draw_string(
            &format!("My Score: {}", self.scores[0]),
            14.0,
            self.field.y * 0.7,
        );
        let text = format!("Your Score: {}", self.scores[1]);
        g.draw_string(
            &text,
            g.width() - 14.0 - g.string_width(&text),
            self.field.y * 0.7,
        );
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
