//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(6, 36, 80);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    paddle_impulse: f64,
    seconds: f64,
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
        Settings::new("Narwhal", 700, 520)
            .with_background(BACKGROUND)
            .with_tick_rate(60)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for row in 0..5u8 {
            for column in 0..6 {
                let mut block = Block::new(90.0, 22.0, Color::rgb(60, 230 - row * 22, 200));
                block.set_position(30.0 + column as f64 * 110.0, 50.0 + f64::from(row) * 42.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(140.0, 16.0, Color::rgb(235, 235, 245));
        self.paddle.set_position(280.0, frame.height() - 62.0);
        self.ball = Ball::new(18.0, Color::rgb(255, 130, 90));
        self.ball.set_position(341.0, 425.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => {
                self.paddle.move_left(frame);
                self.paddle_impulse = -8.0;
            }
            Key::Right => {
                self.paddle.move_right(frame);
                self.paddle_impulse = 8.0;
            }
            Key::Enter if self.ball.dx() == 0.0 && self.ball.dy() == 0.0 => {
                self.ball.set_direction(231.0, 4.5)
            }
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.seconds = frame.elapsed_seconds();
        let paddle = self.paddle.bounds();
        self.paddle.set_position(
            (paddle.x + self.paddle_impulse).clamp(0.0, frame.width() - paddle.width),
            paddle.y,
        );
        self.paddle_impulse = if self.paddle_impulse.abs() < 0.5 {
            0.0
        } else {
            self.paddle_impulse * 0.75
        };
        self.ball.step();
        self.ball.bounce_off_bounds(&self.paddle);
        self.ball.bounce_within_frame(frame);
        let center = self.ball.bounds().center();
        let nearest = self
            .blocks
            .iter()
            .map(|block| block.bounds())
            .enumerate()
            .filter(|(_, bounds)| bounds.intersects(&self.ball.bounds()))
            .min_by(|a, b| {
                a.1.center()
                    .distance(center)
                    .total_cmp(&b.1.center().distance(center))
            });
        if let Some((index, _)) = nearest {
            let block = self.blocks.remove(index);
            self.ball.bounce_off_bounds(&block);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for band in 0..13u8 {
            g.set_color(Color::rgb(6, 60 - band * 3, 110 - band * 5));
            g.fill(&Rectangle2D::new(0.0, f64::from(band) * 40.0, 700.0, 40.0));
        }
        g.set_color(Color::rgba(200, 230, 255, 70));
        for index in 0..24 {
            let y = (index as f64 * 83.0 - self.seconds * 30.0).rem_euclid(520.0);
            g.draw(&Ellipse2D::circle(
                (index * 131 % 700) as f64,
                y,
                3.0 + (index % 5) as f64,
            ));
        }
        for block in &self.blocks {
            let bounds = block.bounds();
            g.set_color(block.color());
            g.fill(&RoundRectangle2D::new(bounds, 10.0));
            g.set_color(Color::rgba(255, 255, 255, 90));
            g.fill(&Ellipse2D::new(bounds.x + 10.0, bounds.y + 3.0, 30.0, 5.0));
        }
        g.set_color(self.paddle.color());
        g.fill(&RoundRectangle2D::new(
            Rectangle2D::new(280.0, self.paddle.bounds().y, 140.0, 16.0),
            8.0,
        ));
        self.ball.paint(g);
        if self.ball.dx() == 0.0 && self.ball.dy() == 0.0 {
            g.set_color(Color::rgba(0, 0, 20, 70));
            g.fill(&Rectangle2D::new(0.0, 0.0, 700.0, 520.0));
            g.set_color(Color::WHITE);
            g.set_font_size(30.0);
            g.draw_string("Press Enter to dive", 215.0, 340.0);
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
