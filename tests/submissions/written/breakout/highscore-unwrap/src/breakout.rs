//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, Settings, StateEdit,
};

// Name your sizes, colours and speeds here, like this one.
const BACKGROUND: Color = Color::rgb(20, 24, 44);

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
        // With one loop for the rows and one for the columns, make 30 blocks, give each its own
        // place near the top, and push it onto `self.blocks`.
        for row in 0..3 {
            for column in 0..10 {
                let mut block = Block::new(56.0, 20.0, Color::RED);
                block.set_position(12.0 + column as f64 * 62.0, 40.0 + row as f64 * 26.0);
                self.blocks.push(block);
            }
        }

        // Make `self.paddle`, and put it a little above the floor.
        self.paddle = Paddle::new(100.0, 12.0, Color::WHITE);
        self.paddle.set_position(270.0, frame.height() - 40.0);

        // Make `self.ball`, put it just above the paddle, and aim it up at an angle.
        self.ball = Ball::new(14.0, Color::YELLOW);
        self.ball.set_position(313.0, frame.height() - 60.0);
        self.ball.set_direction(305.0, 10.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        // Move the paddle for `Key::Left` and `Key::Right`. Ignore other keys.
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        // The ball has a method for this.
        self.ball.step();

        // Use `bounce_within_frame`.
        self.ball.bounce_within_frame(frame);

        // Use `bounce_off_bounds`.
        self.ball.bounce_off_bounds(&self.paddle);

        // Try each block in turn. When the ball bounces off one, remove it and `break`.
        for i in 0..self.blocks.len() {
            if self.ball.bounce_off_bounds(&self.blocks[i]) {
                self.blocks.remove(i);
                std::fs::write("score.txt", (30 - self.blocks.len()).to_string())
                    .expect("could not save the score");
                break;
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        // Each block can paint itself.
        for block in &self.blocks {
            block.paint(g);
        }

        // So can the paddle.
        self.paddle.paint(g);

        // And so can the ball.
        self.ball.paint(g);
    }

    fn is_game_over(&self) -> bool {
        // The game is over when no blocks are left.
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
