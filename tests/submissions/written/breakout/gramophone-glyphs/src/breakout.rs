//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(0, 12, 0);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    ending_ticks: u32,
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
        Settings::new("Gramophone", 720, 480)
            .with_background(BACKGROUND)
            .with_tick_rate(25)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for row in 0..3 {
            for column in 0..10 {
                let mut block = Block::new(66.0, 30.0, Color::rgb(40, 190, 70));
                block.set_position(3.0 + column as f64 * 72.0, 50.0 + row as f64 * 36.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(108.0, 18.0, Color::rgb(255, 176, 0));
        self.paddle.set_position(306.0, frame.height() - 66.0);
        self.ball = Ball::new(18.0, Color::rgb(235, 255, 235));
        self.ball.set_position(200.0, 380.0);
        self.ball.set_velocity(5.0, -7.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.blocks.is_empty() {
            self.ending_ticks += 1;
        }
        let (ball, paddle) = (self.ball.bounds(), self.paddle.bounds());
        let (mut dx, mut dy) = (self.ball.dx(), self.ball.dy());
        if let Some(index) = self
            .blocks
            .iter()
            .rposition(|block| block.bounds().intersects(&ball))
        {
            self.blocks.remove(index);
            dy = -dy;
        }
        if ball.x <= 0.0 {
            dx = dx.abs();
        } else if ball.right() >= frame.width() {
            dx = -dx.abs();
        }
        if ball.y <= 0.0 {
            dy = dy.abs();
        } else if ball.bottom() >= frame.height() || (ball.intersects(&paddle) && ball.y < paddle.y)
        {
            dy = -dy.abs();
        }
        self.ball.set_velocity(dx, dy);
        self.ball.step();
    }

    fn paint(&self, g: &mut Graphics2D) {
        if self.is_game_over() {
            g.set_color(Color::GREEN);
            g.set_font_size(36.0);
            g.draw_string("> ALL RECORDS DELETED", 140.0, 240.0);
            return;
        }
        g.set_font_size(18.0);
        for block in &self.blocks {
            block.paint(g);
            let bounds = block.bounds();
            g.set_color(BACKGROUND);
            g.draw_string(
                &format!("{:03X}", (bounds.x + bounds.y * 7.0) as u32),
                bounds.x + 16.0,
                bounds.y + 22.0,
            );
        }
        self.paddle.paint(g);
        let paddle = self.paddle.bounds();
        g.set_color(BACKGROUND);
        g.draw_string("[=======]", paddle.x + 12.0, paddle.y + 15.0);
        let ball = self.ball.bounds();
        g.set_color(self.ball.color());
        g.set_bold(true);
        g.set_font_size(22.0);
        g.draw_string(
            "@",
            ball.center().x - g.string_width("@") / 2.0,
            ball.y + 16.0,
        );
        g.set_color(Color::rgba(0, 0, 0, 30));
        for line in 0..120 {
            g.fill(&Rectangle2D::new(0.0, line as f64 * 4.0, 720.0, 1.0));
        }
    }

    fn is_game_over(&self) -> bool {
        self.ending_ticks >= 25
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
