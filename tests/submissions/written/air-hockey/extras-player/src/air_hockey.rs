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
    shows_title: bool,
    player_paddle: Option<Rectangle2D>,
    ripples: Vec<(Point2D, u8)>,
    banner_ticks: u8,
}

impl AirHockey {
    /// Lays everything out for the window as it is now.
    fn restart(&mut self, frame: &mut BreakoutFrame) {
        self.ripples.clear();
        self.banner_ticks = 0;
        self.rink = Rink::new(frame);
        self.paddle = Paddle::new(&self.rink.field);
        self.ball = Ball::random(&self.rink.field, &self.paddle.bounds, frame);
    }

    fn reach_end(&mut self, end: End, frame: &mut BreakoutFrame) {
        if self.rink.is_goal(end, &self.ball.bounds) {
            self.banner_ticks = 80;
            self.scores.count_goal(end);
            if let Some(winner) = self.scores.winner() {
                frame.show_message(&format!(
                    "The winner is {winner}! Press Enter for a new game."
                ));
            }
        }
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Air Hockey", 800, 500)
            .with_tick_rate(90)
            .with_resizing()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.shows_title = frame.allows_extras();
        self.restart(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        self.scores = Scores::default();
        self.restart(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.restart(frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        self.shows_title = false;
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.shows_title {
            return;
        }
        self.banner_ticks = self.banner_ticks.saturating_sub(1);
        self.ripples.retain_mut(|(_, age)| {
            *age += 1;
            *age < 40
        });
        let previous_velocity = (self.ball.dx, self.ball.dy);
        self.ball.step();
        self.paddle.step(&self.rink.field);
        self.ball.bounce_off_paddle(&self.paddle.bounds);
        if frame.allows_extras() {
            let bounds = Rectangle2D::new(60.0, frame.mouse().y - 30.0, 12.0, 60.0);
            self.ball.bounce_off_paddle(&bounds);
            self.player_paddle = Some(bounds);
        }
        if let Some(end) = self.ball.bounce_off_edges(&self.rink.field) {
            self.reach_end(end, frame);
        }
        if previous_velocity != (self.ball.dx, self.ball.dy) {
            self.ripples.push((self.ball.bounds.center(), 0));
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.rink.paint_field(g);
        self.rink.paint_goals(g);
        for (center, age) in &self.ripples {
            g.set_color(Color::WHITE.with_alpha(160 - 4 * age));
            g.draw(&Ellipse2D::circle(center.x, center.y, 8.0 + *age as f64));
        }
        if let Some(bounds) = &self.player_paddle {
            g.set_color(Color::ORANGE);
            g.fill(bounds);
        }
        if self.shows_title || self.banner_ticks > 0 {
            let text = if self.shows_title {
                "Press any key"
            } else {
                "GOAL!"
            };
            g.set_font_size(44.0);
            g.set_color(Color::WHITE.with_alpha(if self.shows_title {
                255
            } else {
                3 * self.banner_ticks
            }));
            g.draw_string(text, (g.width() - g.string_width(text)) / 2.0, 110.0);
        }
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
