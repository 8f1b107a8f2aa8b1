//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::WHITE;
const BLOCK_WIDTH: f64 = 60.0;
const BLOCK_HEIGHT: f64 = 20.0;

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    /// The blocks at indices below this count are the ones that are left.
    live_count: usize,
}

impl Breakout {
    /// The blocks that are left.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks[..self.live_count]
    }

    /// The paddle.
    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    /// The ball.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// The index of the live block that has the largest overlap area with the ball.
    fn find_hit_block(&self) -> Option<usize> {
        let ball = self.ball.bounds();
        let get_area = |index: usize| {
            let block = self.blocks[index].bounds();
            (ball.right().min(block.right()) - ball.x.max(block.x)).max(0.0)
                * (ball.bottom().min(block.bottom()) - ball.y.max(block.y)).max(0.0)
        };
        (0..self.live_count)
            .filter(|&index| get_area(index) > 0.0)
            .max_by(|&a, &b| get_area(a).total_cmp(&get_area(b)))
    }

    fn remove_block(&mut self, index: usize) {
        self.live_count -= 1;
        self.blocks.swap(index, self.live_count);
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Notebook", 360, 320)
            .with_background(BACKGROUND)
            .with_tick_rate(12)
    }

    fn init(&mut self, _frame: &mut BreakoutFrame) {
        while self.blocks.len() < 30 {
            let index = self.blocks.len();
            let mut block = Block::new(BLOCK_WIDTH, BLOCK_HEIGHT, Color::rgb(255, 235, 110));
            block.set_position((index % 6) as f64 * BLOCK_WIDTH, (index / 6) as f64 * BLOCK_HEIGHT);
            self.blocks.push(block);
        }
        self.live_count = self.blocks.len();
        self.paddle = Paddle::new(64.0, 10.0, Color::BLACK);
        self.paddle.set_position(148.0, 275.0);
        self.ball = Ball::new(12.0, Color::rgb(20, 50, 190));
        self.ball.set_position(174.0, 250.0);
        self.ball.set_direction(308.0, 9.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left | Key::Char('a') => self.paddle.move_left(frame),
            Key::Right | Key::Char('d') => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let previous = self.ball.bounds();
        self.ball.step();
        let ball = self.ball.bounds();
        if let Some(index) = self.find_hit_block() {
            let block = self.blocks[index].bounds();
            let is_side_hit = previous.bottom() > block.y && previous.y < block.bottom();
            self.ball.set_position(previous.x, previous.y);
            self.ball.reflect(is_side_hit);
            self.remove_block(index);
        } else if self.ball.dy() > 0.0 && previous.y < self.paddle.bounds().y && ball.intersects(&self.paddle.bounds())
        {
            self.ball.set_position(ball.x, self.paddle.bounds().y - ball.height);
            self.ball.reflect(false);
        }
        self.ball.bounce_within_frame(frame);
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(200, 220, 245));
        for line in 1..16 {
            g.draw_line(0.0, f64::from(line) * 20.0, 360.0, f64::from(line) * 20.0);
        }
        g.set_color(Color::PINK);
        g.draw_line(36.0, 0.0, 36.0, 320.0);
        for block in self.blocks() {
            block.paint(g);
            g.set_color(Color::BLACK);
            g.draw(block);
        }
        self.paddle.paint(g);
        self.ball.paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.live_count == 0
    }

    fn inspect(&self, state: &mut GameState) {
        for block in self.blocks() {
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
