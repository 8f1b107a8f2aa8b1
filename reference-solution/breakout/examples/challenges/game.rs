//! Challenges (a) and (b), and extras. The shapes are the plain solution's; only the game is new.

use super::effects::{PowerUp, Reward, Shard};
use super::patterns;
use super::view::{self, Scoreboard};
use breakout::{Ball, Block, MovableShape, Paddle};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, Settings, StateEdit, TextAlign,
};

const SERVE_DELAY_TICKS: u32 = 60;
const BALL_SIZE: f64 = 14.0;
const BALL_STEP: f64 = 5.0;
const BALL_STEP_PER_LEVEL: f64 = 0.6;
const MAX_BALL_STEP: f64 = 10.0;
const MAX_BALL_COUNT: usize = 9;
const PADDLE_STEP: f64 = 8.0;
const PADDLE_WIDTH: f64 = 104.0;
const MAX_PADDLE_WIDTH: f64 = 200.0;

/// How far from straight up the paddle's ends send the ball.
const MAX_AIM_DEGREES: f64 = 60.0;

/// A pentatonic scale, in hertz. Each block of a streak plays the next note.
const NOTES: [f64; 8] = [392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5];

#[derive(Debug, Default)]
pub struct Challenges {
    blocks: Vec<Block>,
    paddle: Paddle,
    balls: Vec<Ball>,
    /// The time until the next serve, while there is no ball.
    serve_ticks: u32,
    has_extras: bool,
    shows_title: bool,
    scoreboard: Scoreboard,
    /// The blocks broken since a ball last met the paddle.
    streak: usize,
    shards: Vec<Shard>,
    power_ups: Vec<PowerUp>,
}

impl Challenges {
    fn start_level(&mut self, frame: &mut BreakoutFrame) {
        self.scoreboard.level += 1;
        self.blocks = patterns::random_blocks(frame);
        self.balls.clear();
        self.serve_ticks = SERVE_DELAY_TICKS;
    }

    fn compute_ball_step(&self) -> f64 {
        let extra = BALL_STEP_PER_LEVEL * f64::from(self.scoreboard.level - 1);
        (BALL_STEP + extra).min(MAX_BALL_STEP)
    }

    /// Challenge (b): asking at every tick does not wait for the keyboard's repeat.
    fn glide_paddle(&mut self, frame: &BreakoutFrame) {
        let direction =
            f64::from(frame.is_key_down(Key::Right)) - f64::from(frame.is_key_down(Key::Left));
        let bounds = self.paddle.bounds();
        let x = (bounds.x + direction * PADDLE_STEP).clamp(0.0, frame.width() - bounds.width);
        self.paddle.set_position(x, bounds.y);
    }

    fn serve_ball(&mut self, frame: &mut BreakoutFrame) {
        let paddle = self.paddle.bounds();
        let mut ball = Ball::new(BALL_SIZE, Color::WHITE);
        ball.set_position(paddle.center().x, paddle.y - 2.0 * BALL_SIZE);
        let degrees = if frame.random_bool() { 230.0 } else { 310.0 };
        ball.set_direction(
            degrees + frame.random_between(-10.0, 10.0),
            self.compute_ball_step(),
        );
        self.balls.push(ball);
    }

    fn move_ball(&mut self, ball: &mut Ball, frame: &mut BreakoutFrame) {
        ball.step();
        ball.bounce_within_frame(frame);
        if ball.bounce_off_bounds(&self.paddle) {
            self.streak = 0;
            frame.play_tone(220.0, 0.05);
            if self.has_extras {
                let paddle = self.paddle.bounds();
                let offset = (ball.bounds().center().x - paddle.center().x) / (paddle.width / 2.0);
                ball.set_position(ball.bounds().x, paddle.y - BALL_SIZE);
                ball.set_direction(
                    270.0 + offset.clamp(-1.0, 1.0) * MAX_AIM_DEGREES,
                    self.compute_ball_step(),
                );
            }
        }
        // `position` stops at the first hit, like the plain solution's `break`.
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| ball.bounce_off_bounds(block))
        {
            self.break_block(index, frame);
        }
    }

    fn break_block(&mut self, index: usize, frame: &mut BreakoutFrame) {
        let block = self.blocks.remove(index);
        frame.play_tone(NOTES[self.streak.min(NOTES.len() - 1)], 0.09);
        self.streak += 1;
        self.scoreboard.score += 10 * self.streak as u32;
        if self.scoreboard.score > self.scoreboard.best {
            self.scoreboard.best = self.scoreboard.score;
            frame.save_value("best", &self.scoreboard.best.to_string());
        }
        for _ in 0..10 {
            self.shards
                .push(Shard::new(&block.bounds(), block.color(), frame));
        }
        if self.has_extras {
            self.power_ups
                .extend(PowerUp::try_drop(block.bounds().center(), frame));
        }
    }

    fn move_power_ups(&mut self, frame: &mut BreakoutFrame) {
        let reach = self.paddle.bounds().grown(10.0);
        for mut power_up in std::mem::take(&mut self.power_ups) {
            power_up.step();
            if reach.contains(power_up.position.x, power_up.position.y) {
                self.give_reward(power_up.reward, frame);
            } else if power_up.position.y < frame.height() {
                self.power_ups.push(power_up);
            }
        }
    }

    fn give_reward(&mut self, reward: Reward, frame: &mut BreakoutFrame) {
        frame.play_tone(NOTES[5], 0.2);
        frame.play_tone(NOTES[7], 0.2);
        let paddle = self.paddle.bounds();
        match reward {
            Reward::WiderPaddle => self
                .paddle
                .set_size((paddle.width + 32.0).min(MAX_PADDLE_WIDTH), paddle.height),
            Reward::ExtraLife => self.scoreboard.lives += 1,
            Reward::MoreBalls => {
                self.serve_ball(frame);
                self.serve_ball(frame);
                self.balls.truncate(MAX_BALL_COUNT);
            }
        }
    }

    fn lose_life(&mut self, frame: &mut BreakoutFrame) {
        frame.play_tone(110.0, 0.4);
        self.serve_ticks = SERVE_DELAY_TICKS;
        self.paddle
            .set_size(PADDLE_WIDTH, self.paddle.bounds().height);
        if self.has_extras {
            self.scoreboard.lives -= 1;
        }
    }
}

impl BreakoutMvc for Challenges {
    fn settings(&self) -> Settings {
        Settings::new("Breakout challenges", 640, 480)
            .with_tick_rate(60)
            .with_background(Color::BLACK)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.has_extras = frame.allows_extras();
        self.shows_title = self.has_extras;
        self.scoreboard.lives = 3;
        self.scoreboard.best = frame.load_value("best").unwrap_or("0").parse().unwrap_or(0);
        self.paddle = Paddle::new(PADDLE_WIDTH, 14.0, Color::CYAN);
        self.paddle
            .set_position((frame.width() - PADDLE_WIDTH) / 2.0, frame.height() - 56.0);
        self.start_level(frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        self.shows_title = false;
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.shows_title {
            return;
        }
        self.glide_paddle(frame);
        self.shards.retain_mut(Shard::step);
        self.move_power_ups(frame);
        if self.balls.is_empty() {
            self.serve_ticks -= 1;
            if self.serve_ticks == 0 {
                self.serve_ball(frame);
            }
            return;
        }
        for mut ball in std::mem::take(&mut self.balls) {
            // Challenge (a): the floor takes the ball before the wall bounce can save it.
            if ball.bounds().bottom() + ball.dy() < frame.height() {
                self.move_ball(&mut ball, frame);
                self.balls.push(ball);
            }
        }
        if self.has_extras && self.blocks.is_empty() {
            self.start_level(frame);
        } else if self.balls.is_empty() {
            self.lose_life(frame);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        view::paint_backdrop(g);
        self.scoreboard.paint(g);
        self.shards.iter().for_each(|shard| shard.paint(g));
        self.blocks.iter().for_each(|block| block.paint(g));
        g.set_text_align(TextAlign::Center);
        self.power_ups.iter().for_each(|power_up| power_up.paint(g));
        self.paddle.paint(g);
        self.balls.iter().for_each(|ball| ball.paint(g));
        if self.shows_title {
            view::paint_caption(
                g,
                "BREAKOUT",
                "← and → move the paddle. Its ends aim the ball.",
            );
        } else if self.scoreboard.lives == 0 {
            view::paint_caption(
                g,
                "GAME OVER",
                &format!("You scored {}", self.scoreboard.score),
            );
        }
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty() || self.scoreboard.lives == 0
    }

    fn inspect(&self, state: &mut GameState) {
        for block in &self.blocks {
            state.add_entity("block", block.bounds(), block.color());
        }
        state.add_entity("paddle", self.paddle.bounds(), self.paddle.color());
        for ball in &self.balls {
            state
                .add_entity("ball", ball.bounds(), ball.color())
                .set_velocity(ball.dx(), ball.dy());
        }
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        match edit.kind.as_str() {
            "block" => self.blocks[edit.index].set_position(edit.x, edit.y),
            "paddle" => self.paddle.set_position(edit.x, edit.y),
            _ => {
                let ball = &mut self.balls[edit.index];
                ball.set_position(edit.x, edit.y);
                ball.set_direction(edit.dy.atan2(edit.dx).to_degrees(), edit.dx.hypot(edit.dy));
            }
        }
    }
}
