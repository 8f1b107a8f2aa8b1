//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

/// The playing field, with a panel to its right.
pub(crate) const BOARD: Rectangle2D = Rectangle2D::new(30.0, 50.0, 560.0, 620.0);
const TOP_SPEED: f64 = 7.5;

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    speed: f64,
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

    fn steer(&mut self) {
        let (ball, paddle) = (self.ball.bounds(), self.paddle.bounds());
        if self.ball.dy() > 0.0
            && ball.intersects(&paddle)
            && ball.bottom() - self.ball.dy() <= paddle.y
        {
            let offset =
                ((ball.center().x - paddle.center().x) / (paddle.width / 2.0)).clamp(-1.0, 1.0);
            self.speed = (self.speed * 1.04).min(TOP_SPEED);
            // Never straight up.
            self.ball
                .set_direction(270.0 + offset.signum() * 12.0 + offset * 48.0, self.speed);
        } else if self.ball.dy() > 0.0 && ball.intersects(&paddle)
            || self.ball.dy() < 0.0 && ball.y > paddle.y
        {
            self.ball.bounce_off_bounds(&self.paddle);
        }
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("steer", 780, 700)
            .with_tick_rate(60)
            .with_background(Color::DARK_GRAY)
    }

    fn init(&mut self, _frame: &mut BreakoutFrame) {
        for row in 0..6_u8 {
            for column in 0..5 {
                let mut block = Block::new(
                    106.0,
                    24.0,
                    Color::rgb(40 + row * 30, 120, 220 - column * 25),
                );
                block.set_position(
                    BOARD.x + 5.0 + f64::from(column) * 111.0,
                    BOARD.y + 45.0 + f64::from(row) * 29.0,
                );
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(120.0, 14.0, Color::LIGHT_GRAY);
        self.paddle
            .set_position(BOARD.center().x - 60.0, BOARD.bottom() - 55.0);
        self.ball = Ball::new(14.0, Color::ORANGE);
        self.ball
            .set_position(BOARD.center().x, BOARD.bottom() - 80.0);
        self.speed = 4.0;
        self.ball.set_direction(298.0, self.speed);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left | Key::Char('a') => self.paddle.move_left(frame),
            Key::Right | Key::Char('d') => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, _frame: &mut BreakoutFrame) {
        self.ball.bounce_within(BOARD);
        self.steer();
        let mut hit = None;
        for (index, block) in self.blocks.iter().enumerate() {
            if self.ball.bounce_off_bounds(block) {
                hit = Some(index);
                break;
            }
        }
        if let Some(index) = hit {
            self.blocks.remove(index);
        }
        self.ball.step();
    }

    fn paint(&self, g: &mut Graphics2D) {
        if self.is_game_over() {
            g.set_color(Color::WHITE);
            g.set_font_size(48.0);
            let x = (g.width() - g.string_width("Cleared!")) / 2.0;
            g.draw_string("Cleared!", x, 330.0);
            return;
        }
        g.set_color(Color::BLACK);
        g.fill(&BOARD);
        self.ball.paint(g);
        self.paddle.paint(g);
        for block in &self.blocks {
            block.paint(g);
        }
        g.set_color(Color::WHITE);
        g.draw_string(&format!("speed {:.1}", self.speed), 620.0, 80.0);
        g.draw_string(&format!("{} to go", self.blocks.len()), 620.0, 110.0);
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
