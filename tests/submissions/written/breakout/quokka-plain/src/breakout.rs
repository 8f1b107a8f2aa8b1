//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(255, 255, 255);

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
        Settings::new("Quokka", 500, 560)
            .with_background(BACKGROUND)
            .with_tick_rate(20)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for column in 0..6 {
            for row in 0..5 {
                let mut block = Block::new(72.0, 30.0, Color::BLUE);
                block.set_position(14.0 + column as f64 * 80.0, 45.0 + row as f64 * 36.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(110.0, 18.0, Color::BLACK);
        self.paddle.set_position(195.0, frame.height() - 70.0);
        self.ball = Ball::new(22.0, Color::RED);
        self.ball.set_position(240.0, 450.0);
        self.ball.set_direction(236.0, 9.0);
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
        for index in 0..self.blocks.len() {
            if self.ball.bounce_off_bounds(&self.blocks[index]) {
                self.blocks.remove(index);
                break;
            }
        }
        self.ball.bounce_off_bounds(&self.paddle);
        self.ball.bounce_within_frame(frame);
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.ball.paint(g);
        self.paddle.paint(g);
        for block in &self.blocks {
            block.paint(g);
        }
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty()
    }

    // The checks and the F6 inspector see your game through these two methods, which are written
    // for you. Keep them true if you change the fields.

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
