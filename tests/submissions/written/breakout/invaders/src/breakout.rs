//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const COLUMNS: usize = 10;
const BLOCK_WIDTH: f64 = 44.0;
const BLOCK_HEIGHT: f64 = 32.0;
const GAP: f64 = 14.0;
const TOP: f64 = 40.0;
const PADDLE_WIDTH: f64 = 96.0;
const PADDLE_HEIGHT: f64 = 18.0;
const BALL_SIZE: f64 = 14.0;
const SPEED: f64 = 7.0;
const PADDLE_COLOR: Color = Color::rgb(70, 255, 90);
const BALL_COLOR: Color = Color::rgb(255, 255, 255);
const COLORS: [Color; 3] = [
    Color::rgb(255, 90, 200),
    Color::rgb(90, 220, 255),
    Color::rgb(255, 220, 70),
];
const BACKGROUND: Color = Color::rgb(5, 5, 15);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
}

impl Breakout {
    fn ball_to_paddle(&mut self) {
        let p = self.paddle.bounds();
        self.ball
            .set_position(p.center().x - BALL_SIZE / 2.0, p.y - BALL_SIZE - 1.0);
    }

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
        Settings::new("Breakout", 660, 520)
            .with_tick_rate(30)
            .with_background(BACKGROUND)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let left = (frame.width() - COLUMNS as f64 * (BLOCK_WIDTH + GAP) + GAP) / 2.0;
        for row in 0..30 / COLUMNS {
            for column in 0..COLUMNS {
                let mut block = Block::new(BLOCK_WIDTH, BLOCK_HEIGHT, COLORS[row % COLORS.len()]);
                block.set_position(
                    left + column as f64 * (BLOCK_WIDTH + GAP),
                    TOP + row as f64 * (BLOCK_HEIGHT + GAP),
                );
                self.blocks.push(block);
            }
        }

        self.paddle = Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT, PADDLE_COLOR);
        self.paddle
            .set_position((frame.width() - PADDLE_WIDTH) / 2.0, frame.height() - 60.0);

        self.ball = Ball::new(BALL_SIZE, BALL_COLOR);
        self.ball_to_paddle();
        self.ball.set_direction(305.0, SPEED);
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

        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| self.ball.bounce_off_bounds(block))
        {
            self.blocks.remove(index);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::GRAY);
        g.draw_string(
            &format!("SCORE {:04}", (30 - self.blocks.len()) * 10),
            12.0,
            22.0,
        );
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
