//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(232, 228, 214);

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
        Settings::new("Origami", 320, 240)
            .with_background(BACKGROUND)
            .with_tick_rate(45)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for (row, color) in BLOCK_COLORS.into_iter().enumerate() {
            for column in 0..10 {
                let mut block = Block::new(30.0, 14.0, color);
                block.set_position(1.0 + column as f64 * 32.0, 24.0 + row as f64 * 16.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(52.0, 7.0, Color::rgb(50, 80, 170));
        self.paddle.set_position(134.0, frame.height() - 30.0);
        self.ball = Ball::new(9.0, BALL_COLOR);
        self.ball.set_position(155.0, 190.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        let dx = match key {
            Key::Left => {
                self.paddle.move_left(frame);
                -1.7
            }
            Key::Right => {
                self.paddle.move_right(frame);
                1.7
            }
            _ => return,
        };
        if self.ball.dx() == 0.0 && self.ball.dy() == 0.0 {
            self.ball.set_velocity(dx, -2.3);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.ball.step();
        let ball = self.ball.bounds();
        let (x, dx) = reflect_axis(ball.x, self.ball.dx(), frame.width() - ball.width);
        let (y, dy) = reflect_axis(ball.y, self.ball.dy(), frame.height() - ball.height);
        self.ball.set_position(x, y);
        self.ball.set_velocity(dx, dy);
        self.ball.bounce_off_bounds(&self.paddle);
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| self.ball.bounce_off_bounds(block))
        {
            self.blocks.remove(index);
            if frame.allows_extras() && self.blocks.len() == 15 {
                let paddle = self.paddle.bounds();
                self.paddle.set_size(80.0, 7.0);
                self.paddle.set_position(paddle.x.min(240.0), paddle.y);
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            block.paint(g);
            let bounds = block.bounds();
            g.set_color(block.color().darker());
            g.fill(&Polygon2D::new(&[
                Point2D::new(bounds.right() - 10.0, bounds.y),
                Point2D::new(bounds.right(), bounds.y + 10.0),
                Point2D::new(bounds.right() - 10.0, bounds.y + 10.0),
            ]));
        }
        self.paddle.paint(g);
        let ball = self.ball.bounds();
        let center = ball.center();
        g.set_color(self.ball.color());
        g.fill(&Polygon2D::new(&[
            Point2D::new(center.x, ball.y),
            Point2D::new(ball.right(), center.y),
            Point2D::new(center.x, ball.bottom()),
            Point2D::new(ball.x, center.y),
        ]));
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

const BLOCK_COLORS: [Color; 3] = [
    Color::rgb(200, 60, 60),
    Color::rgb(230, 160, 40),
    Color::rgb(60, 150, 110),
];
const BALL_COLOR: Color = Color::rgb(30, 30, 30);

fn reflect_axis(position: f64, speed: f64, limit: f64) -> (f64, f64) {
    if position < 0.0 {
        (-position, speed.abs())
    } else if position > limit {
        (2.0 * limit - position, -speed.abs())
    } else {
        (position, speed)
    }
}
