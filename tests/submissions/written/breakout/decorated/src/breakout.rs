//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const SKY: Color = Color::rgb(205, 230, 250);
const ROWS: [Color; 5] = [
    Color::rgb(230, 70, 90),
    Color::rgb(245, 150, 60),
    Color::rgb(240, 210, 80),
    Color::rgb(90, 190, 110),
    Color::rgb(150, 110, 210),
];
const BALL_COLOR: Color = Color::rgb(20, 90, 200);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    score: usize,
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

    fn paint_scenery(&self, g: &mut Graphics2D) {
        g.set_color(SKY);
        g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), g.height()));
        g.set_color(Color::WHITE);
        for (x, y) in [(90.0, 270.0), (430.0, 310.0)] {
            g.fill(&Ellipse2D::new(x, y, 110.0, 34.0));
            g.fill(&Ellipse2D::circle(x + 50.0, y + 4.0, 22.0));
        }
        g.set_color(Color::rgb(150, 205, 140));
        g.fill(&Rectangle2D::new(0.0, g.height() - 12.0, g.width(), 12.0));
    }

    fn paint_score(&self, g: &mut Graphics2D) {
        g.set_color(BALL_COLOR);
        g.fill(&Ellipse2D::new(12.0, 10.0, 16.0, 16.0));
        g.set_color(ROWS[0]);
        g.fill(&Rectangle2D::new(548.0, 12.0, 28.0, 12.0));
        g.set_color(Color::DARK_GRAY);
        g.set_bold(true);
        g.draw_string(&format!("Score: {}", self.score), 36.0, 24.0);
        g.draw_string(&format!("x {}", self.blocks.len()), 584.0, 24.0);
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Sky Breakout", 640, 480)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for (row, color) in ROWS.into_iter().enumerate() {
            for column in 0..6 {
                let mut block = Block::new(92.0, 22.0, color);
                block.set_position(24.0 + column as f64 * 100.0, 56.0 + row as f64 * 30.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(110.0, 16.0, Color::rgb(120, 75, 40));
        self.paddle
            .set_position(frame.width() / 2.0 - 55.0, frame.height() - 48.0);
        self.ball = Ball::new(16.0, BALL_COLOR);
        self.ball
            .set_position(frame.width() / 2.0 - 8.0, frame.height() - 70.0);
        self.ball.set_direction(232.0, 9.0);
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
        if let Some(hit) = self
            .blocks
            .iter()
            .position(|b| self.ball.bounce_off_bounds(b))
        {
            self.blocks.remove(hit);
            self.score += 10;
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.paint_scenery(g);
        for block in &self.blocks {
            block.paint(g);
        }
        self.paddle.paint(g);
        self.ball.paint(g);
        self.paint_score(g);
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
