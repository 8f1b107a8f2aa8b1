//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(28, 26, 30);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    shake_ticks: u32,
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
        Settings::new("Basalt", 420, 640)
            .with_background(BACKGROUND)
            .with_tick_rate(120)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for row in 0..6u8 {
            for column in 0..5 {
                let mut block =
                    Block::new(76.0, 26.0, Color::rgb(240 - row * 18, 70 + row * 14, 50));
                block.set_position(12.0 + column as f64 * 80.0, 70.0 + f64::from(row) * 30.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(84.0, 12.0, Color::rgb(120, 170, 220));
        self.paddle.set_position(168.0, frame.height() - 64.0);
        self.ball = Ball::new(14.0, Color::rgb(255, 240, 150));
        self.ball.set_position(203.0, 540.0);
        self.ball.set_direction(299.0, 2.4);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.shake_ticks = self.shake_ticks.saturating_sub(1);
        match (frame.is_key_down(Key::Left), frame.is_key_down(Key::Right)) {
            (true, false) => self.paddle.move_left(frame),
            (false, true) => self.paddle.move_right(frame),
            _ => {}
        }
        self.ball.step();
        self.ball.bounce_within_frame(frame);
        let (ball, dx, dy) = (self.ball.bounds(), self.ball.dx(), self.ball.dy());
        if dy > 0.0
            && ball.center().y < self.paddle.bounds().y
            && touches_circle(ball, self.paddle.bounds())
        {
            let factor = if dx.hypot(dy) < 3.8 { 1.04 } else { 1.0 };
            self.ball.set_velocity(dx * factor, -dy * factor);
        }
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| touches_circle(ball, block.bounds()))
        {
            let block = self.blocks.remove(index).bounds();
            let previous = ball.moved(-dx, -dy);
            if (block.y..block.bottom()).contains(&previous.center().y) {
                self.ball.set_velocity(-dx, dy);
            } else {
                self.ball.set_velocity(dx, -dy);
            }
            self.ball.set_position(previous.x, previous.y);
            self.shake_ticks = 20;
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        let shake = (f64::from(self.shake_ticks) * 1.3).sin() * f64::from(self.shake_ticks) / 8.0;
        g.set_color(Color::rgb(40, 37, 43));
        for index in 0..7 {
            g.fill(&Rectangle2D::new(
                index as f64 * 62.0 + shake * 2.0,
                (index * 53 % 140) as f64 + 280.0,
                52.0,
                360.0,
            ));
        }
        for block in &self.blocks {
            g.set_color(block.color());
            g.fill(&block.bounds().moved(shake, 0.0));
        }
        self.paddle.paint(g);
        self.ball.paint(g);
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

fn touches_circle(ball: Rectangle2D, area: Rectangle2D) -> bool {
    let center = ball.center();
    let nearest = Point2D::new(
        center.x.clamp(area.x, area.right()),
        center.y.clamp(area.y, area.bottom()),
    );
    center.distance(nearest) < ball.width / 2.0
}
