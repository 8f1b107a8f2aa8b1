//! The game model, update and rendering.

use breakout_framework::*;

const RADIUS: f64 = 11.0;
const BOARD: f64 = 14.0;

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
    phase: f64,
    pending_goal: Option<(usize, u32)>,
}

impl AirHockey {
    fn update_paddle(&mut self) {
        let amplitude = (self.field.height - 90.0) / 2.0 - BOARD;
        self.paddle = Rectangle2D::new(
            self.field.center().x - 8.0,
            self.field.center().y - 45.0 + amplitude * self.phase.sin(),
            16.0,
            90.0,
        );
    }

    fn reset_layout(&mut self, frame: &mut BreakoutFrame) {
        self.field = Rectangle2D::new(0.0, 36.0, frame.width(), frame.height() - 36.0);
        let height = self.field.height * 0.36;
        self.goals = [0.0, frame.width() - 14.0]
            .map(|x| Rectangle2D::new(x, self.field.center().y - height / 2.0, 14.0, height));
        self.phase = 0.0;
        self.update_paddle();
        self.spawn_ball(frame);
    }

    fn spawn_ball(&mut self, frame: &mut BreakoutFrame) {
        self.pending_goal = None;
        let area = self.field.grown(-BOARD - RADIUS - 2.0);
        loop {
            self.ball = Rectangle2D::new(
                frame.random_between(area.x, area.right()),
                frame.random_between(area.y, area.bottom()),
                0.0,
                0.0,
            )
            .grown(RADIUS);
            self.dx = frame.random_between(-4.0, 4.0);
            self.dy = frame.random_between(-3.0, 3.0);
            if self.dx.abs() > 1.8 && self.dy.abs() > 0.8 && !self.ball.intersects(&self.paddle) {
                break;
            }
        }
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Theremin", 840, 520)
            .with_tick_rate(100)
            .with_resizing()
            .with_background(Color::rgb(40, 30, 30))
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.reset_layout(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.reset_layout(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        self.scores.fill(0);
        self.reset_layout(frame);
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.phase += 0.016;
        self.update_paddle();
        self.ball = self.ball.moved(self.dx, self.dy);
        if let Some((index, ticks)) = self.pending_goal {
            if ticks > 0 {
                self.pending_goal = Some((index, ticks - 1));
                return;
            }
            self.scores[index] += 1;
            self.spawn_ball(frame);
            if self.scores[index] == 10 {
                frame.show_message(&format!("The winner is {}!", ["me", "you"][index]));
            }
            return;
        }
        if self.ball.y < self.field.y + BOARD {
            self.dy = self.dy.abs();
        }
        if self.ball.bottom() > self.field.bottom() - BOARD {
            self.dy = -self.dy.abs();
        }
        let center = self.ball.center();
        let nearest = Point2D::new(
            center.x.clamp(self.paddle.x, self.paddle.right()),
            center.y.clamp(self.paddle.y, self.paddle.bottom()),
        );
        if center.distance(nearest) < RADIUS {
            let side = (center.x - self.dx - self.paddle.center().x).signum();
            self.dx = self.dx.copysign(side);
            self.ball.x = self.paddle.center().x + side * (8.0 + RADIUS) - RADIUS;
        }
        for (index, has_arrived) in [
            self.dx < 0.0 && self.ball.x < 0.0,
            self.dx > 0.0 && self.ball.right() > frame.width(),
        ]
        .into_iter()
        .enumerate()
        {
            if has_arrived {
                if self.ball.y >= self.goals[index].y
                    && self.ball.bottom() <= self.goals[index].bottom()
                {
                    self.pending_goal = Some((index, 20));
                } else {
                    self.dx = -self.dx;
                }
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
        g.set_color(Color::rgba(255, 255, 255, 50));
        for y in [self.field.y, self.field.bottom() - BOARD] {
            g.fill(&Rectangle2D::new(0.0, y, g.width(), BOARD));
        }
        g.set_color(Color::rgb(250, 220, 30));
        for goal in &self.goals {
            g.fill(goal);
        }
        g.set_color(Color::rgba(0, 0, 0, 100));
        g.fill(&self.paddle.moved(4.0, 4.0));
        g.fill(&Ellipse2D::new(
            self.ball.x + 3.0,
            self.ball.y + 3.0,
            22.0,
            22.0,
        ));
        g.set_color(Color::rgb(65, 105, 225));
        g.fill(&self.paddle);
        g.set_color(Color::rgb(255, 110, 60));
        g.fill(&Ellipse2D::new(self.ball.x, self.ball.y, 22.0, 22.0));
        g.set_color(Color::WHITE);
        g.draw_string(
            &format!(
                "My Score: {}    Your Score: {}",
                self.scores[0], self.scores[1]
            ),
            g.width() / 2.0 - 105.0,
            24.0,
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
