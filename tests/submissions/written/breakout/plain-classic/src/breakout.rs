//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::BLACK;
const BLOCK_WIDTH: f64 = 56.0;
const BLOCK_HEIGHT: f64 = 22.0;
const GAP: f64 = 6.0;

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
}

impl Breakout {
    /// The blocks that are left.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The paddle.
    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    /// The ball.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Breakout", 640, 480).with_background(BACKGROUND)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for row in 0..3 {
            for column in 0..10 {
                let mut block = Block::new(BLOCK_WIDTH, BLOCK_HEIGHT, Color::RED);
                block.set_position(
                    13.0 + column as f64 * (BLOCK_WIDTH + GAP),
                    50.0 + row as f64 * (BLOCK_HEIGHT + GAP),
                );
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(100.0, 14.0, Color::BLUE);
        self.paddle.set_position(270.0, frame.height() - 54.0);
        self.ball = Ball::new(20.0, Color::WHITE);
        self.ball.set_position(310.0, frame.height() - 78.0);
        self.ball.set_direction(305.0, 9.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.ball.step();
        self.ball.bounce_within_frame(frame);
        self.ball.bounce_off_bounds(&self.paddle);
        for index in 0..self.blocks.len() {
            if self.ball.bounce_off_bounds(&self.blocks[index]) {
                self.blocks.remove(index);
                break;
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            block.paint(g);
        }
        self.paddle.paint(g);
        self.ball.paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty()
    }

    fn inspect(&self, state: &mut GameState) {
        for block in &self.blocks {
            state.add_entity("block", block.bounds(), block.body().color);
        }
        state.add_entity("paddle", self.paddle.bounds(), self.paddle.body().color);
        state
            .add_entity("ball", self.ball.bounds(), self.ball.body().color)
            .set_velocity(self.ball.dx(), self.ball.dy());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let body = match edit.kind.as_str() {
            "block" => self.blocks[edit.index].body_mut(),
            "paddle" => self.paddle.body_mut(),
            _ => {
                let degrees = edit.dy.atan2(edit.dx).to_degrees();
                self.ball.set_direction(degrees, edit.dx.hypot(edit.dy));
                self.ball.body_mut()
            }
        };
        body.bounds.x = edit.x;
        body.bounds.y = edit.y;
    }
}
