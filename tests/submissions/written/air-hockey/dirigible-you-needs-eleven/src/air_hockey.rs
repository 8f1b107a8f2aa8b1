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
    delay_ticks: u32,
    is_descending: bool,
}

impl AirHockey {
    fn start_game(&mut self, frame: &mut BreakoutFrame) {
        self.scores = [0, 0];
        self.field = Rectangle2D::new(0.0, 50.0, frame.width(), frame.height() - 50.0);
        let height = self.field.height / 3.0;
        self.goals =
            [0.0, frame.width() - 12.0].map(|x| Rectangle2D::new(x, 50.0 + height, 12.0, height));
        self.paddle = Rectangle2D::new(
            frame.width() / 2.0 - 10.0,
            self.field.center().y - 35.0,
            20.0,
            70.0,
        );
        self.spawn_ball(frame);
    }

    fn spawn_ball(&mut self, frame: &mut BreakoutFrame) {
        self.delay_ticks = 100;
        let offset = frame.random_between(14.0, self.paddle.x - 30.0);
        let x = if frame.random_bool() {
            offset
        } else {
            frame.width() - offset - 24.0
        };
        self.ball = Rectangle2D::new(
            x,
            frame.random_between(52.0, frame.height() - 26.0),
            24.0,
            24.0,
        );
        self.dx = frame.random_between(4.0, 7.0) * [-1.0, 1.0][frame.random_index(2)];
        self.dy = frame.random_between(1.5, 5.0) * [-1.0, 1.0][frame.random_index(2)];
    }

    fn check_goal(&mut self, index: usize, frame: &mut BreakoutFrame) {
        let goal = self.goals[index];
        if self.ball.y < goal.y || self.ball.bottom() > goal.bottom() {
            return;
        }
        self.scores[index] += 1;
        match self.scores {
            [10, _] => frame.show_message("This game goes to me."),
            [_, 11] => frame.show_message("This game goes to you."),
            _ => self.spawn_ball(frame),
        }
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Dirigible", 760, 480)
            .with_tick_rate(50)
            .with_resizing()
            .with_background(Color::LIGHT_GRAY)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.start_game(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.start_game(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        self.start_game(frame);
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.delay_ticks > 0 {
            self.delay_ticks -= 1;
            return;
        }
        self.paddle.y += if self.is_descending { 4.0 } else { -4.0 };
        if self.paddle.y <= 50.0 {
            self.is_descending = true;
        }
        if self.paddle.bottom() >= frame.height() {
            self.is_descending = false;
        }
        self.ball.x += self.dx;
        if self.ball.intersects(&self.paddle) {
            self.ball.x = if self.dx > 0.0 {
                self.paddle.x - 24.0
            } else {
                self.paddle.right()
            };
            self.dx *= -1.0;
        }
        self.ball.y += self.dy;
        if self.ball.y < 50.0 {
            self.ball.y = 50.0;
            self.dy = self.dy.abs();
        }
        if self.ball.bottom() > frame.height() {
            self.ball.y = frame.height() - 24.0;
            self.dy = -self.dy.abs();
        }
        if self.ball.x < 12.0 && self.dx < 0.0 {
            self.dx *= -1.0;
            self.check_goal(0, frame);
        } else if self.ball.right() > self.goals[1].x && self.dx > 0.0 {
            self.dx *= -1.0;
            self.check_goal(1, frame);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_bold(true);
        g.set_font_size(20.0);
        let text = format!(
            "My Score: {}     Your Score: {}",
            self.scores[0], self.scores[1]
        );
        g.draw_string(&text, (g.width() - g.string_width(&text)) / 2.0, 32.0);
        g.draw_image("rink.png", &self.field);
        g.set_color(Color::YELLOW);
        g.set_line_width(12.0);
        for goal in self.goals {
            g.draw_line(goal.center().x, goal.y, goal.center().x, goal.bottom());
        }
        if self.delay_ticks > 0 {
            g.set_color(Color::WHITE.with_alpha(120));
            g.set_font_size(60.0);
            g.draw_string(
                &self.delay_ticks.div_ceil(50).to_string(),
                g.width() * 0.3,
                130.0,
            );
        }
        g.set_color(Color::rgb(30, 90, 230));
        g.fill(&RoundRectangle2D::new(self.paddle, 10.0));
        let center = self.ball.center();
        g.set_color(Color::WHITE);
        g.fill(&Ellipse2D::circle(center.x, center.y, 12.0));
        g.set_color(Color::RED);
        g.fill(&Ellipse2D::circle(center.x, center.y, 7.0));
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
