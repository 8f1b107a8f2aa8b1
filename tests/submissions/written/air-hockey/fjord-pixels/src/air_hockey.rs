//! The game model, update and rendering.

use breakout_framework::*;

const SPRITE: [&str; 6] = [".####.", "##..##", "#....#", "#....#", "##..##", ".####."];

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
    winner: Option<usize>,
    winner_delay_ticks: u32,
}

impl AirHockey {
    fn restart_animation(&mut self, frame: &mut BreakoutFrame) {
        self.field = Rectangle2D::new(0.0, 32.0, frame.width(), frame.height() - 32.0);
        let center = self.field.center();
        let height = self.field.height * 0.45;
        self.goals = [0.0, frame.width() - 16.0]
            .map(|x| Rectangle2D::new(x, center.y - height / 2.0, 16.0, height));
        self.paddle = Rectangle2D::new(center.x - 6.0, center.y - 30.0, 12.0, 60.0);
        self.paddle_dy = 8.0;
        loop {
            self.ball = Rectangle2D::new(
                frame.random_between(4.0, frame.width() - 28.0),
                frame.random_between(36.0, frame.height() - 28.0),
                24.0,
                24.0,
            );
            if !self.ball.grown(4.0).intersects(&self.paddle) {
                break;
            }
        }
        let quadrant = frame.random_index(4);
        self.dx = frame.random_between(8.0, 14.0) * [1.0, -1.0][quadrant % 2];
        self.dy = frame.random_between(4.0, 10.0) * [1.0, -1.0][quadrant / 2];
    }

    fn advance_ball(&mut self) {
        let previous = self.ball;
        self.ball = previous.moved(self.dx / 4.0, self.dy / 4.0);
        if self.ball.intersects(&self.paddle) {
            if previous.right() <= self.paddle.x + 0.5 || previous.x >= self.paddle.right() - 0.5 {
                self.dx = self
                    .dx
                    .copysign(previous.center().x - self.paddle.center().x);
                self.ball.x = previous.x;
            } else {
                self.dy = self
                    .dy
                    .copysign(self.ball.center().y - self.paddle.center().y);
            }
        }
        if self.ball.y < 32.0 {
            self.ball.y = 32.0;
            self.dy = self.dy.abs();
        }
        if self.ball.bottom() > self.field.bottom() {
            self.ball.y = self.field.bottom() - 24.0;
            self.dy = -self.dy.abs();
        }
        let index = match self.dx > 0.0 {
            false if self.ball.x <= 0.0 => 0,
            true if self.ball.right() >= self.field.right() => 1,
            _ => return,
        };
        self.dx = -self.dx;
        if self.winner.is_none()
            && self.ball.y >= self.goals[index].y
            && self.ball.bottom() <= self.goals[index].bottom()
        {
            self.scores[index] += 1;
            if self.scores[index] == 10 {
                self.winner = Some(index);
                self.winner_delay_ticks = 15;
            }
        }
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Fjord", 640, 432)
            .with_resizing()
            .with_background(Color::BLACK)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.restart_animation(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.restart_animation(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        *self = AirHockey::default();
        self.restart_animation(frame);
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.paddle.y += self.paddle_dy;
        if self.paddle.y < 32.0 {
            self.paddle.y = 32.0;
            self.paddle_dy = 8.0;
        }
        if self.paddle.bottom() > frame.height() {
            self.paddle.y = frame.height() - 60.0;
            self.paddle_dy = -8.0;
        }
        for _ in 0..4 {
            self.advance_ball();
        }
        if let Some(index) = self.winner {
            self.winner_delay_ticks = self.winner_delay_ticks.saturating_sub(1);
            if self.winner_delay_ticks == 0 {
                frame.show_message(["THE WINNER IS ME", "THE WINNER IS YOU"][index]);
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("ice.bmp", &self.field);
        g.set_color(Color::rgb(245, 215, 0));
        for goal in &self.goals {
            g.fill(goal);
        }
        g.set_color(Color::rgb(10, 40, 190));
        for index in 0..5 {
            g.fill(&Rectangle2D::new(
                self.paddle.x,
                self.paddle.y + 12.0 * index as f64,
                12.0,
                12.0,
            ));
        }
        g.set_color(Color::RED);
        g.fill(&self.ball.grown(-4.0));
        g.set_color(Color::BLACK);
        for (row, line) in SPRITE.iter().enumerate() {
            for (column, _) in line.match_indices('#') {
                g.fill(&Rectangle2D::new(
                    self.ball.x + 4.0 * column as f64,
                    self.ball.y + 4.0 * row as f64,
                    4.0,
                    4.0,
                ));
            }
        }
        g.set_color(Color::GREEN);
        g.draw_string(
            &format!(
                "My Score: {}  -  Your Score: {}",
                self.scores[0], self.scores[1]
            ),
            10.0,
            22.0,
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
