//! The game: what it remembers, and what each tick and each click does.

use crate::ball::Ball;
use crate::board::Board;
use crate::paddle::Paddle;
use crate::status::Status;
use breakout_framework::*;

const LIVES: u32 = 3;

/// What the game is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    /// The ball rests on the paddle until a click.
    #[default]
    Serving,
    /// The ball is in flight.
    Playing,
}

/// The whole game.
#[derive(Debug, Default)]
pub struct BlockBreaker {
    state: State,
    status: Status,
    board: Board,
    paddle: Paddle,
    ball: Ball,
    is_continuous: bool,
    freeze_ticks: u32,
    respawn_ticks: u32,
    fading_blocks: Vec<(crate::board::Block, u8)>,
}

impl BlockBreaker {
    fn start_level(&mut self, level: u32, frame: &BreakoutFrame) {
        self.status.level = level;
        self.board = Board::new(frame);
        self.paddle = Paddle::new(level, frame);
        self.ball = Ball::new(level);
        self.wait_for_serve();
    }

    fn wait_for_serve(&mut self) {
        self.state = State::Serving;
        self.ball.rest_on(&self.paddle);
    }

    fn break_a_block(&mut self, frame: &BreakoutFrame) {
        let Some(block) = self.board.remove_hit(&self.ball.bounds) else {
            return;
        };
        self.freeze_ticks = 12;
        self.ball.dy = self.ball.dy.abs();
        self.status.score += block.points();
        if self.is_continuous && self.board.is_row_empty(block.row) {
            self.board.push_in_row(frame);
        }
        self.fading_blocks.push((block, 200));
        if self.board.is_empty() {
            self.respawn_ticks = 180;
        }
    }

    fn notice_a_lost_ball(&mut self, frame: &BreakoutFrame) {
        if self.ball.bounds.y > frame.height() {
            self.status.lives = self.status.lives.saturating_sub(1);
            self.respawn_ticks = 120;
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Block Breaker", 640, 480)
            .with_background(Color::rgb(30, 34, 46))
            .with_tick_rate(120)
            .with_option("level", "The level to start on")
            .with_option("mode", "classic, or continuous for rows without end")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.status.lives = LIVES;
        self.is_continuous = crate::options::is_continuous(frame);
        self.start_level(crate::options::first_level(frame), frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.paddle.follow(x, frame);
        if self.state != State::Playing {
            self.ball.rest_on(&self.paddle);
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if (self.state, button) == (State::Serving, MouseButton::Left) {
            self.ball.serve(frame);
            self.state = State::Playing;
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.status.displayed_score +=
            (self.status.score - self.status.displayed_score).div_ceil(10);
        self.fading_blocks.retain_mut(|(_, alpha)| {
            *alpha -= 4;
            *alpha > 0
        });
        if self.freeze_ticks > 0 {
            self.freeze_ticks -= 1;
        } else if self.respawn_ticks > 0 {
            self.respawn_ticks -= 1;
            if self.respawn_ticks == 0 {
                if self.board.is_empty() {
                    self.start_level(self.status.level + 1, frame);
                } else if self.status.lives > 0 {
                    self.wait_for_serve();
                }
            }
        } else if self.state == State::Playing {
            self.ball.step();
            self.ball.bounce_off_walls(frame);
            self.ball.bounce_off_paddle(&self.paddle);
            self.break_a_block(frame);
            self.notice_a_lost_ball(frame);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        let shake = (self.freeze_ticks as f64 * 2.0).sin() * 4.0;
        g.set_color(Color::rgb(42, 48, 64));
        for index in 0..16 {
            let x = 40.0 * index as f64 + shake;
            g.draw_line(x, 0.0, x, 480.0);
        }
        for (block, alpha) in &self.fading_blocks {
            g.set_color(block.color.with_alpha(*alpha));
            g.fill(&block.bounds);
        }
        self.board.paint(g);
        self.paddle.paint(g);
        self.ball.paint(g);
        self.status.paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.status.lives == 0 && self.respawn_ticks == 0
    }

    // The checks and the F6 inspector see your game through these two methods, which are written
    // for you. Keep them true if you change the fields.

    fn inspect(&self, state: &mut GameState) {
        for block in &self.board.blocks {
            state.add_entity("block", block.bounds, block.color);
        }
        state.add_entity("paddle", self.paddle.bounds, Color::WHITE);
        state
            .add_entity("ball", self.ball.bounds, Color::WHITE)
            .set_velocity(self.ball.dx, self.ball.dy);
        state.set_value("score", self.status.score as f64);
        state.set_value("lives", self.status.lives as f64);
        state.set_value("level", self.status.level as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let bounds = match edit.kind.as_str() {
            "block" => &mut self.board.blocks[edit.index].bounds,
            "paddle" => &mut self.paddle.bounds,
            _ => {
                self.ball.dx = edit.dx;
                self.ball.dy = edit.dy;
                &mut self.ball.bounds
            }
        };
        bounds.x = edit.x;
        bounds.y = edit.y;
    }
}
