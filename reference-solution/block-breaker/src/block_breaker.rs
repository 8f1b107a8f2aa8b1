//! The game: what it remembers, and what each tick and each click does.

use crate::ball::Ball;
use crate::board::Board;
use crate::options;
use crate::paddle::Paddle;
use crate::spark::Spark;
use crate::status::{Status, draw_centered};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit,
};

const BACKGROUND: Color = Color::rgb(18, 18, 42);
const LIVES: u32 = 3; //= {{ life_count }}
const SPARKS_PER_BLOCK: u32 = 12;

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
    is_continuous: bool,
    board: Board,
    paddle: Paddle,
    ball: Ball,
    sparks: Vec<Spark>,
}

impl BlockBreaker {
    fn start_level(&mut self, level: u32, frame: &BreakoutFrame) {
        self.status.level = level;
        self.board = Board::new(frame);
        self.paddle = Paddle::new(level, frame);
        self.paddle.follow(frame.mouse().x, frame);
        self.ball = Ball::new(level);
        self.wait_for_serve();
    }

    fn wait_for_serve(&mut self) {
        self.state = State::Serving;
        self.ball.rest_on(&self.paddle);
    }

    fn play(&mut self, frame: &mut BreakoutFrame) {
        self.ball.step();
        self.ball.bounce_off_walls(frame);
        self.ball.bounce_off_paddle(&self.paddle);
        self.break_a_block(frame);
        if self.board.is_empty() {
            self.start_level(self.status.level + 1, frame);
        } else if self.ball.bounds.y > frame.height() {
            self.status.lives -= 1;
            self.wait_for_serve();
        }
    }

    fn break_a_block(&mut self, frame: &mut BreakoutFrame) {
        let Some(block) = self.board.remove_hit(&self.ball.bounds) else {
            return;
        };
        self.ball.send_down();
        self.status.score += block.points();
        for _ in 0..SPARKS_PER_BLOCK {
            self.sparks.push(Spark::new(&block, frame));
        }
        if self.is_continuous && self.board.is_row_empty(block.row) {
            self.board.push_in_row(frame);
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Block Breaker", 640, 480)
            .with_background(BACKGROUND)
            .with_tick_rate(120)
            .with_option("level", "The level to start on")
            .with_option("mode", "classic, or continuous for rows without end")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.status.lives = LIVES;
        self.is_continuous = options::is_continuous(frame);
        self.start_level(options::first_level(frame), frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.paddle.follow(x, frame);
        if self.state == State::Serving {
            self.ball.rest_on(&self.paddle);
        }
    }

    fn mouse_pressed(&mut self, _button: MouseButton, frame: &mut BreakoutFrame) {
        if self.state == State::Serving {
            self.ball.serve(frame);
            self.state = State::Playing;
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.state == State::Playing {
            self.play(frame);
        }
        self.sparks.iter_mut().for_each(Spark::step);
        self.sparks.retain(Spark::is_visible);
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.board.paint(g);
        for spark in &self.sparks {
            spark.paint(g);
        }
        self.paddle.paint(g);
        self.ball.paint(g);
        self.status.paint(g);
        if self.state == State::Serving && !self.is_game_over() {
            g.set_bold(false);
            draw_centered(g, "Click to serve", g.height() * 0.7);
        }
    }

    fn is_game_over(&self) -> bool {
        self.status.lives == 0
    }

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
