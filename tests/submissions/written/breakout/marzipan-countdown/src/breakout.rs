//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(255, 244, 228);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    countdown_ticks: u32,
    fading: Vec<(Block, u8)>,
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
        Settings::new("Marzipan", 600, 450)
            .with_background(BACKGROUND)
            .with_tick_rate(30)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let colors = [
            Color::rgb(240, 140, 160),
            Color::rgb(140, 200, 150),
            Color::rgb(150, 170, 235),
        ];
        self.blocks = (0..30)
            .map(|index| {
                let mut block = Block::new(104.0, 20.0, colors[index % 3]);
                block.set_position(
                    28.0 + (index % 5) as f64 * 110.0,
                    40.0 + (index / 5) as f64 * 26.0,
                );
                block
            })
            .collect();
        self.paddle = Paddle::new(96.0, 14.0, Color::rgb(110, 70, 40));
        self.paddle.set_position(252.0, frame.height() - 55.0);
        self.ball = Ball::new(16.0, Color::rgb(200, 20, 50));
        self.ball.set_position(292.0, 360.0);
        self.countdown_ticks = 90;
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.fading.retain_mut(|(_, ticks)| {
            *ticks -= 1;
            *ticks > 0
        });
        if self.countdown_ticks > 0 {
            self.countdown_ticks -= 1;
            if self.countdown_ticks == 0 {
                self.ball.set_velocity(4.3, -6.1);
            }
            return;
        }
        let (ball, paddle) = (self.ball.bounds(), self.paddle.bounds());
        let (mut dx, mut dy) = (self.ball.dx(), self.ball.dy());
        if self.remove_hit_block(ball.moved(0.0, dy)) {
            dy = -dy;
        } else if self.remove_hit_block(ball.moved(dx, 0.0)) {
            dx = -dx;
        } else if self.remove_hit_block(ball.moved(dx, dy)) {
            dy = -dy;
        } else {
            self.ball.step();
        }
        if dy > 0.0 && ball.center().y < paddle.y && self.ball.bounds().intersects(&paddle) {
            dy = -dy;
        }
        self.ball.set_velocity(dx, dy);
        self.ball.bounce_within_frame(frame);
    }

    fn paint(&self, g: &mut Graphics2D) {
        for (block, ticks) in &self.fading {
            g.set_color(block.color().with_alpha(ticks * 15));
            g.fill(&RoundRectangle2D::new(block.bounds(), 8.0));
        }
        for block in &self.blocks {
            let bounds = block.bounds();
            g.set_color(block.color());
            g.fill(&RoundRectangle2D::new(bounds, 8.0));
            g.set_color(Color::WHITE);
            for index in 1..6 {
                g.fill(&Ellipse2D::circle(
                    bounds.x + index as f64 * 17.0,
                    bounds.y + 6.0,
                    1.5,
                ));
            }
        }
        self.paddle.paint(g);
        self.ball.paint(g);
        if self.countdown_ticks > 0 {
            g.set_font_size(64.0);
            g.set_color(Color::GRAY);
            g.draw_string(&self.countdown_ticks.div_ceil(30).to_string(), 282.0, 290.0);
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

impl Breakout {
    fn remove_hit_block(&mut self, area: Rectangle2D) -> bool {
        let Some(index) = self
            .blocks
            .iter()
            .position(|block| block.bounds().intersects(&area))
        else {
            return false;
        };
        let block = self.blocks.remove(index);
        self.fading.push((block, 15));
        true
    }
}
