//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(16, 42, 36);
const START_BUTTON: Rectangle2D = Rectangle2D {
    x: 330.0,
    y: 250.0,
    width: 240.0,
    height: 100.0,
};
const HUD_HEIGHT: f64 = 36.0;

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    is_running: bool,
    is_left_down: bool,
    is_right_down: bool,
    /// `None` when there is no limit on misses.
    lives: Option<u32>,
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

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        match key {
            Key::Left => self.is_left_down = is_down,
            Key::Right => self.is_right_down = is_down,
            _ => {}
        }
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Three lives", 900, 560)
            .with_background(BACKGROUND)
            .with_tick_rate(60)
    }

    fn init(&mut self, _frame: &mut BreakoutFrame) {
        for row in 0..2 {
            for column in 0..15 {
                let mut block = Block::new(
                    52.0,
                    34.0,
                    if (row + column) % 2 == 0 {
                        Color::ORANGE
                    } else {
                        Color::PINK
                    },
                );
                block.set_position(18.0 + column as f64 * 58.0, HUD_HEIGHT + 60.0 + row as f64 * 40.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(150.0, 18.0, Color::GREEN);
        self.paddle.set_position(375.0, 495.0);
        self.ball = Ball::new(22.0, Color::WHITE);
        self.ball.set_position(439.0, 465.0);
        self.lives = Some(3);
    }

    fn key_pressed(&mut self, key: Key, _frame: &mut BreakoutFrame) {
        self.set_key_state(key, true);
    }

    fn key_released(&mut self, key: Key, _frame: &mut BreakoutFrame) {
        self.set_key_state(key, false);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, frame: &mut BreakoutFrame) {
        if !self.is_running && START_BUTTON.contains(frame.mouse().x, frame.mouse().y) {
            self.is_running = true;
            self.ball.set_direction(311.0, 6.0);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        match (self.is_left_down, self.is_right_down) {
            (true, false) => self.paddle.move_left(frame),
            (false, true) => self.paddle.move_right(frame),
            _ => {}
        }
        if !self.is_running {
            return;
        }
        self.ball.step();
        if let Some(index) = self.blocks.iter().rposition(|block| self.ball.bounce_off_bounds(block)) {
            self.blocks.remove(index);
        }
        self.ball.bounce_off_bounds(&self.paddle);
        if self.ball.bounds().bottom() > frame.height()
            && let Some(lives) = &mut self.lives
        {
            *lives = lives.saturating_sub(1);
        }
        self.ball.bounce_within_frame(frame);
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(10, 28, 24));
        g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), HUD_HEIGHT));
        g.set_color(Color::LIGHT_GRAY);
        g.draw_string(&format!("Blocks: {}", self.blocks.len()), 12.0, 24.0);
        if let Some(lives) = self.lives {
            g.draw_string(&format!("Lives: {lives}"), 810.0, 24.0);
        }
        for block in &self.blocks {
            g.set_color(Color::rgba(0, 0, 0, 120));
            g.fill(&block.bounds().moved(4.0, 4.0));
            block.paint(g);
        }
        self.paddle.paint(g);
        self.ball.paint(g);
        if !self.is_running {
            g.set_color(Color::rgb(60, 110, 200));
            g.fill(&RoundRectangle2D::new(START_BUTTON, 18.0));
            g.set_color(Color::WHITE);
            g.set_font_size(36.0);
            g.draw_string("Start", 450.0 - g.string_width("Start") / 2.0, 313.0);
        }
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty() || self.lives == Some(0)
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
                self.is_running = true;
                let degrees = edit.dy.atan2(edit.dx).to_degrees();
                self.ball.set_direction(degrees, edit.dx.hypot(edit.dy));
                self.ball.body_mut()
            }
        };
        body.bounds.x = edit.x;
        body.bounds.y = edit.y;
    }
}
