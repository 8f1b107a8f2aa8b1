//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(20, 24, 44);
const BALL_COLOR: Color = Color::rgb(250, 250, 250);
const PADDLE_COLOR: Color = Color::rgb(90, 220, 220);
const ROW_COUNT: u32 = 5;
const COLUMN_COUNT: u32 = 6;
const BLOCK_WIDTH: f64 = 90.0;
const BLOCK_HEIGHT: f64 = 22.0;
const BALL_SIZE: f64 = 16.0;
const PADDLE_WIDTH: f64 = 100.0;

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,

    is_served: bool,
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

    fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        self.ball.bounce_within_frame(frame);
    }

    fn bounce_off_paddle(&mut self, frame: &mut BreakoutFrame) {
        if self.ball.bounce_off_bounds(&self.paddle) {}
    }

    fn break_block(&mut self, frame: &mut BreakoutFrame) {
        for index in 0..self.blocks.len() {
            if self.ball.bounce_off_bounds(&self.blocks[index]) {
                let block = self.blocks.remove(index);
                break;
            }
        }
    }

    fn paint_block(&self, block: &Block, g: &mut Graphics2D) {
        let (bounds, color) = (block.bounds(), block.color());
        block.paint(g);
    }

    fn paint_paddle(&self, g: &mut Graphics2D) {
        let (bounds, color) = (self.paddle.bounds(), self.paddle.color());
        self.paddle.paint(g);
    }

    fn paint_ball(&self, g: &mut Graphics2D) {
        let (bounds, color) = (self.ball.bounds(), self.ball.color());
        self.ball.paint(g);
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Breakout", 640, 480)
            .with_background(BACKGROUND)
            .with_tick_rate(20)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let board = frame.bounds();
        let left = board.center().x - (f64::from(COLUMN_COUNT) * (BLOCK_WIDTH + 8.0) - 8.0) / 2.0;
        for row in 0..ROW_COUNT {
            for column in 0..COLUMN_COUNT {
                let mut block = Block::new(
                    BLOCK_WIDTH,
                    BLOCK_HEIGHT,
                    [
                        Color::rgb(220, 60, 60),
                        Color::rgb(235, 140, 40),
                        Color::rgb(225, 205, 60),
                        Color::rgb(70, 190, 90),
                        Color::rgb(70, 130, 230),
                        Color::rgb(160, 90, 210),
                    ][row as usize % 6],
                );
                block.set_position(
                    left + f64::from(column) * (BLOCK_WIDTH + 8.0),
                    50.0 + f64::from(row) * (BLOCK_HEIGHT + 8.0),
                );
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(PADDLE_WIDTH, 14.0, PADDLE_COLOR);
        self.paddle.set_position(
            board.center().x - PADDLE_WIDTH / 2.0,
            board.bottom() - 35.0 - 14.0,
        );
        self.ball = Ball::new(BALL_SIZE, BALL_COLOR);
        self.ball.set_position(
            board.center().x - BALL_SIZE / 2.0,
            self.paddle.bounds().y - BALL_SIZE - 1.0,
        );
        self.ball.set_direction(305.0, 10.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        if key == Key::Space {
            self.is_served = true;
        }
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if !self.is_served {
            self.ball.set_position(
                self.paddle.bounds().center().x - BALL_SIZE / 2.0,
                self.paddle.bounds().y - BALL_SIZE,
            );
            return;
        }
        self.ball.step();
        self.bounce_off_walls(frame);
        self.bounce_off_paddle(frame);
        self.break_block(frame);
    }

    fn paint(&self, g: &mut Graphics2D) {
        if !self.is_served {
            g.set_color(Color::WHITE);
            g.draw_string("Breakout: Space starts the game", 200.0, 240.0);
            return;
        }
        for block in &self.blocks {
            self.paint_block(block, g);
        }
        self.paint_paddle(g);
        self.paint_ball(g);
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
