//! The game: what it remembers, and what each tick and each click does.

use crate::ball::Ball;
use crate::board::Board;
use crate::paddle::Paddle;
use crate::status::Status;
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit,
};

const LIVES: u32 = 3; //= {{ life_count }}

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
        // If `self.board.remove_hit` gives a block, send the ball down.
        // Steps 9, 13 and 14 all add to what happens then.
        todo!("step 7: break a block")
    }

    fn notice_a_lost_ball(&mut self, frame: &BreakoutFrame) {
        // If the ball has passed the bottom, take a life and call `wait_for_serve`.
        todo!("step 10: lose a life")
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Block Breaker", 640, 480)
            .with_tick_rate(120)
            .with_option("level", "The level to start on")
            .with_option("mode", "classic, or continuous for rows without end")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.status.lives = LIVES;
        // Steps 13 and 14 ask `crate::options` here.
        self.start_level(1, frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, _y: f64, frame: &mut BreakoutFrame) {
        // From step 3 on, a ball that is waiting goes along too.
        todo!("step 2: make the paddle follow the mouse")
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        // Only if the state is `Serving`. Afterwards it is `Playing`.
        todo!("step 3: serve")
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.state == State::Playing {
            self.ball.step();
            self.ball.bounce_off_walls(frame);
            self.ball.bounce_off_paddle(&self.paddle);
            self.break_a_block(frame);
            self.notice_a_lost_ball(frame);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.board.paint(g);
        self.paddle.paint(g);
        self.ball.paint(g);
        self.status.paint(g);
    }

    fn is_game_over(&self) -> bool {
        // There are two ways for it to end.
        todo!("step 11: end the game")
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
