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
    has_winner: bool,
}

fn pick_component(frame: &mut BreakoutFrame) -> f64 {
    [
        -9.0, -8.0, -7.0, -6.0, -5.0, -4.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0,
    ][frame.random_index(12)]
}

impl AirHockey {
    fn restart_animation(&mut self, frame: &mut BreakoutFrame) {
        let (width, height) = (frame.width(), frame.height());
        self.field = Rectangle2D::new(0.0, 28.0, width, height - 28.0);
        self.goals = [0.0, width - 8.0].map(|x| {
            Rectangle2D::new(
                x,
                self.field.center().y - self.field.height / 4.0,
                8.0,
                self.field.height / 2.0,
            )
        });
        self.paddle = Rectangle2D::new(width / 2.0 - 9.0, 60.0, 18.0, 64.0);
        self.paddle_dy = 6.0;
        self.ball = self.paddle;
        while self.ball.intersects(&self.paddle) {
            self.ball = Rectangle2D::new(
                frame.random_between(2.0, width - 24.0).floor(),
                frame.random_between(30.0, height - 24.0).floor(),
                22.0,
                22.0,
            );
        }
        self.dx = pick_component(frame);
        self.dy = pick_component(frame);
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Pangolin", 640, 420)
            .with_tick_rate(30)
            .with_resizing()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.restart_animation(frame);
        frame.show_message("Kick-off!");
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.restart_animation(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        if self.has_winner {
            self.has_winner = false;
            self.scores = [0, 0];
            self.restart_animation(frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.ball.y <= self.field.y {
            self.dy = self.dy.abs();
        }
        if self.ball.bottom() >= self.field.bottom() {
            self.dy = -self.dy.abs();
        }
        if self.ball.intersects(&self.paddle) {
            self.ball.x = if self.dx > 0.0 {
                self.paddle.x - 22.0
            } else {
                self.paddle.right()
            };
            self.dx = -self.dx;
        }
        if (self.dx < 0.0 && self.ball.x <= 0.0)
            || (self.dx > 0.0 && self.ball.right() >= self.field.right())
        {
            let index = usize::from(self.dx > 0.0);
            self.dx = -self.dx;
            let goal = self.goals[index];
            if goal.y <= self.ball.y && self.ball.bottom() <= goal.bottom() {
                self.scores[index] += 1;
                self.has_winner = self.scores[index] >= 10;
                frame.show_message(if !self.has_winner {
                    "Goal!"
                } else if index == 0 {
                    "Winner: me"
                } else {
                    "Winner: you"
                });
            }
        }
        self.ball = self.ball.moved(self.dx, self.dy);
        if self.paddle.y <= self.field.y {
            self.paddle_dy = 6.0;
        }
        if self.paddle.bottom() >= self.field.bottom() {
            self.paddle_dy = -6.0;
        }
        self.paddle.y += self.paddle_dy;
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("grass.bmp", &self.field);
        g.draw_string(&format!("My Score: {}", self.scores[0]), 30.0, 20.0);
        g.draw_string(
            &format!("Your Score: {}", self.scores[1]),
            g.width() / 2.0 + 30.0,
            20.0,
        );
        for (area, color) in [
            (self.goals[0], Color::YELLOW),
            (self.goals[1], Color::YELLOW),
            (self.paddle, Color::BLUE),
            (self.ball, Color::WHITE),
        ] {
            g.set_color(color);
            g.fill(&area);
            g.set_color(Color::BLACK);
            g.draw(&area);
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
