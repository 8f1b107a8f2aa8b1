//! The game: it plays itself, and starts again when the window changes.

use crate::ball::Ball;
use crate::paddle::Paddle;
use crate::rink::{End, Rink};
use crate::scores::Scores;
use breakout_framework::*;

/// The whole game.
#[derive(Debug, Default)]
pub struct AirHockey {
    rink: Rink,
    paddle: Paddle,
    ball: Ball,
    scores: Scores,
}

impl AirHockey {
    /// Lays everything out for the window as it is now.
    fn restart(&mut self, frame: &mut BreakoutFrame) {
        self.rink = Rink::new(frame);
        self.paddle = Paddle::new(&self.rink.field);
        self.ball = Ball::random(&self.rink.field, &self.paddle.bounds, frame);
    }

    fn reach_end(&mut self, end: End, frame: &mut BreakoutFrame) {
        if self.rink.is_goal(end, &self.ball.bounds) {
            self.scores.count_goal(end);
            if let Some(winner) = self.scores.winner() {
                frame.show_message(&format!("The winner is {winner}!"));
            }
        }
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Air Hockey", 800, 500)
            .with_tick_rate(60)
            .with_resizing()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.restart(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        self.scores = Scores::default();
        self.restart(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.restart(frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.paddle.step(&self.rink.field);
        self.ball.step();
        let reached = self.ball.bounce_off_edges(&self.rink.field);
        self.ball.bounce_off_paddle(&self.paddle.bounds);
        if let Some(end) = reached {
            self.reach_end(end, frame);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.rink.paint_field(g);
        self.rink.paint_goals(g);
        self.paddle.paint(g);
        self.ball.paint(g);
        self.scores.paint(g);
    }

    fn is_game_over(&self) -> bool {
        false
    }

    // The checks see your game through these two methods. Keep them true when you change a field.
    fn inspect(&self, state: &mut GameState) {
        state.add_entity("field", self.rink.field, Color::WHITE);
        state.add_entity("goal", self.rink.goal(End::Left), Color::YELLOW);
        state.add_entity("goal", self.rink.goal(End::Right), Color::YELLOW);
        state.add_entity("paddle", self.paddle.bounds, Color::BLUE);
        state
            .add_entity("ball", self.ball.bounds, Color::RED)
            .set_velocity(self.ball.dx, self.ball.dy);
        state.set_value("my_score", self.scores.mine as f64);
        state.set_value("your_score", self.scores.yours as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        if edit.kind == "paddle" {
            self.paddle.bounds.x = edit.x;
            self.paddle.bounds.y = edit.y;
        } else {
            self.ball.bounds.x = edit.x;
            self.ball.bounds.y = edit.y;
            self.ball.dx = edit.dx;
            self.ball.dy = edit.dy;
        }
    }
}
