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
    paddle_distance: f64,
    ripples: Vec<(Point2D, u8)>,
}

impl AirHockey {
    fn update_paddle(&mut self) {
        let range = self.field.height - 72.0;
        self.paddle = Rectangle2D::new(
            self.field.center().x - 5.0,
            self.field.y + (self.paddle_distance % (2.0 * range) - range).abs(),
            10.0,
            72.0,
        );
    }

    fn restart_animation(&mut self, frame: &mut BreakoutFrame) {
        self.field = Rectangle2D::new(0.0, 46.0, frame.width(), frame.height() - 46.0);
        self.goals = [0.0, frame.width() - 6.0]
            .map(|x| Rectangle2D::new(x, frame.height() / 2.0 - 55.0, 6.0, 110.0));
        self.paddle_distance = (self.field.height - 72.0) / 2.0;
        self.update_paddle();
        self.ripples.clear();
        loop {
            let x = frame.random_between(0.0, frame.width() - 12.0);
            let y = frame.random_between(46.0, frame.height() - 12.0);
            self.ball = Rectangle2D::new(x, y, 12.0, 12.0);
            if !self.paddle.intersects(&self.ball) {
                break;
            }
        }
        self.dx = frame.random_between(1.2, 2.4);
        self.dy = frame.random_between(0.5, 1.8);
        if frame.random_bool() {
            self.dx *= -1.0;
        }
        if frame.random_bool() {
            self.dy *= -1.0;
        }
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Isopod", 600, 400)
            .with_tick_rate(144)
            .with_resizing()
            .with_background(Color::rgb(20, 40, 40))
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.restart_animation(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.restart_animation(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        self.scores = [0, 0];
        self.restart_animation(frame);
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.ripples.retain_mut(|ripple| {
            ripple.1 += 1;
            ripple.1 < 120
        });
        let previous_velocity = (self.dx, self.dy);
        self.ball = self.ball.moved(self.dx, self.dy);
        self.paddle_distance += 1.1;
        self.update_paddle();
        if self.ball.intersects(&self.paddle) {
            self.ball.x = if self.dx < 0.0 {
                self.paddle.right()
            } else {
                self.paddle.x - 12.0
            };
            self.dx = -self.dx;
        }
        if self.ball.y < self.field.y {
            self.ball.y = self.field.y;
            self.dy = self.dy.abs();
        }
        if self.ball.bottom() > self.field.bottom() {
            self.ball.y = self.field.bottom() - 12.0;
            self.dy = -self.dy.abs();
        }
        for (index, penetration, direction) in [
            (0, -self.ball.x, 1.0),
            (1, self.ball.right() - self.field.right(), -1.0),
        ] {
            if penetration > 0.0 {
                self.ball.x += direction * (penetration + 0.01);
                self.dx = self.dx.copysign(direction);
                let goal = self.goals[index];
                if self.ball.y >= goal.y && self.ball.bottom() <= goal.bottom() {
                    self.scores[index] += 1;
                    if self.scores[index] == 10 {
                        frame.show_message(["Ten goals for me!", "Ten goals for you!"][index]);
                    }
                }
            }
        }
        if previous_velocity != (self.dx, self.dy) {
            self.ripples.push((self.ball.center(), 0));
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
        g.set_line_width(2.0);
        for (center, age) in &self.ripples {
            g.set_color(Color::WHITE.with_alpha(120 - age));
            g.draw(&Ellipse2D::circle(
                center.x,
                center.y,
                6.0 + *age as f64 * 0.4,
            ));
        }
        g.set_color(Color::rgb(255, 250, 110));
        for goal in &self.goals {
            g.fill(goal);
        }
        g.set_color(Color::rgb(70, 130, 255));
        g.fill(&self.paddle);
        g.set_color(Color::GREEN);
        g.fill(&Ellipse2D::new(self.ball.x, self.ball.y, 12.0, 12.0));
        g.set_color(Color::WHITE);
        for (index, label) in ["My", "Your"].iter().enumerate() {
            let x = 20.0 + index as f64 * g.width() / 2.0;
            g.draw_string(&format!("{label} Score: {}", self.scores[index]), x, 22.0);
            for pip in 0..self.scores[index] {
                g.fill(&Rectangle2D::new(x + pip as f64 * 10.0, 31.0, 6.0, 6.0));
            }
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
