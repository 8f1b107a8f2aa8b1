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
    has_started: bool,
    scroll_offset: f64,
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
        self.ball.dy = self.ball.dy.abs();
        self.ball.combo += 1;
        self.status.score += block.points()
            * if frame.allows_extras() {
                self.ball.combo
            } else {
                1
            };
        if frame.allows_extras() && self.ball.combo == 5 {
            self.status.lives += 1;
        }
        if self.is_continuous && self.board.is_row_empty(block.row) {
            self.board.push_in_row(frame);
        } else if self.board.is_empty() {
            self.status.score += 1000;
            self.start_level(self.status.level + 1, frame);
        }
    }

    fn notice_a_lost_ball(&mut self, frame: &BreakoutFrame) {
        if self.ball.bounds.center().y > frame.height() {
            self.status.lives = self.status.lives.saturating_sub(1);
            self.wait_for_serve();
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Block Breaker", 900, 640)
            .with_background(Color::rgb(10, 12, 40))
            .with_tick_rate(200)
            .with_option("level", "The level to start on")
            .with_option("mode", "classic, or continuous for rows without end")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.status.lives = LIVES;
        self.is_continuous = crate::options::is_continuous(frame);
        self.start_level(crate::options::first_level(frame), frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        if _key == Key::Enter {
            self.has_started = true;
        }
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.paddle.follow(x, frame);
        if self.state == State::Serving {
            self.ball.rest_on(&self.paddle);
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if !self.has_started {
            self.has_started = true;
        } else if button == MouseButton::Left && self.state == State::Serving {
            self.ball.serve(frame);
            self.state = State::Playing;
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.scroll_offset += 0.05;
        if self.state == State::Playing {
            self.ball.step();
            self.ball.bounce_off_walls(frame);
            self.ball.bounce_off_paddle(&self.paddle);
            self.break_a_block(frame);
            self.notice_a_lost_ball(frame);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::GRAY);
        for index in 0..70 {
            g.fill(&Rectangle2D::new(
                (index * index * 37 % 900) as f64,
                (index as f64 * 91.0 + self.scroll_offset) % 640.0,
                2.0,
                2.0,
            ));
        }
        g.set_color(Color::WHITE);
        if !self.has_started {
            g.set_font_size(56.0);
            g.draw_string("STAR BREAKER", 250.0, 280.0);
            g.set_font_size(20.0);
            g.draw_string("Click to start", 390.0, 340.0);
            return;
        }
        if self.state == State::Serving {
            g.draw_string("Click to serve", 400.0, 420.0);
        }
        self.board.paint(g);
        self.paddle.paint(g);
        self.ball.paint(g);
        self.status.paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.status.lives == 0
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
