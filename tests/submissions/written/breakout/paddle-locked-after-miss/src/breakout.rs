//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(38, 50, 56);
const TICK_RATE: u32 = 40;
const RADIUS: f64 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Playing,
    Countdown(u32),
    Respawning(u32),
}

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    phase: Phase,
    is_input_locked: bool,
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

    fn has_ball(&self) -> bool {
        !matches!(self.phase, Phase::Respawning(_))
    }

    fn spawn_ball(&mut self, delay_ticks: u32) {
        self.ball = Ball::new(2.0 * RADIUS, Color::WHITE);
        self.ball.set_position(202.0, 520.0);
        self.phase = Phase::Countdown(delay_ticks);
    }

    fn move_ball(&mut self, frame: &BreakoutFrame) {
        let previous = self.ball.bounds();
        self.ball.step();
        if self.ball.bounds().bottom() >= frame.height() {
            self.phase = Phase::Respawning(TICK_RATE);
            self.is_input_locked = true;
            return;
        }
        self.ball.bounce_within_frame(frame);
        if self.ball.dy() > 0.0
            && self.ball.get_distance(&self.paddle) < RADIUS
            && previous.center().y < self.paddle.bounds().y
        {
            self.ball.reverse_dy();
        }
        let nearest = self
            .blocks
            .iter()
            .map(|block| self.ball.get_distance(block))
            .enumerate()
            .min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((index, distance)) = nearest
            && distance < RADIUS
        {
            let block = self.blocks.remove(index);
            self.ball.set_position(previous.x, previous.y);
            let (offset_x, offset_y) = self.ball.get_offset(&block);
            let is_side_hit = offset_x * self.ball.dx() < 0.0
                && (offset_x.abs() > offset_y.abs() || offset_y * self.ball.dy() >= 0.0);
            if is_side_hit {
                self.ball.reverse_dx();
            } else {
                self.ball.reverse_dy();
            }
        }
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Countdown", 420, 640)
            .with_background(BACKGROUND)
            .with_tick_rate(TICK_RATE)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.blocks = (0..30u8)
            .map(|index| {
                let (row, column) = (index / 5, index % 5);
                let mut block = Block::new(76.0, 22.0, Color::rgb(240, 80 + row * 24, 70 + column * 12));
                block.set_position(12.0 + f64::from(column) * 80.0, 70.0 + f64::from(row) * 26.0);
                block
            })
            .collect();
        self.paddle = Paddle::new(84.0, 12.0, Color::rgb(128, 203, 196));
        self.paddle.set_position(168.0, frame.height() - 70.0);
        self.spawn_ball(3 * TICK_RATE);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        if self.is_input_locked {
            return;
        }
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        match self.phase {
            Phase::Countdown(0) => {
                self.ball.set_direction(frame.random_between(230.0, 250.0), 6.5);
                self.phase = Phase::Playing;
            }
            Phase::Countdown(ticks) => self.phase = Phase::Countdown(ticks - 1),
            Phase::Respawning(0) => self.spawn_ball(TICK_RATE),
            Phase::Respawning(ticks) => self.phase = Phase::Respawning(ticks - 1),
            Phase::Playing => self.move_ball(frame),
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            block.paint(g);
        }
        self.paddle.paint(g);
        if self.has_ball() {
            self.ball.paint(g);
        }
        let text = match self.phase {
            Phase::Countdown(ticks) => ticks.div_ceil(TICK_RATE).max(1).to_string(),
            Phase::Respawning(_) => "Missed!".to_owned(),
            Phase::Playing => return,
        };
        g.set_color(Color::LIGHT_GRAY);
        g.set_font_size(64.0);
        g.draw_string(&text, (g.width() - g.string_width(&text)) / 2.0, 380.0);
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty()
    }

    fn inspect(&self, state: &mut GameState) {
        for block in &self.blocks {
            state.add_entity("block", block.bounds(), block.body().color);
        }
        state.add_entity("paddle", self.paddle.bounds(), self.paddle.body().color);
        if !self.has_ball() {
            return;
        }
        state
            .add_entity("ball", self.ball.bounds(), self.ball.body().color)
            .set_velocity(self.ball.dx(), self.ball.dy());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let body = match edit.kind.as_str() {
            "block" => self.blocks[edit.index].body_mut(),
            "paddle" => self.paddle.body_mut(),
            _ => {
                self.phase = Phase::Playing;
                let degrees = edit.dy.atan2(edit.dx).to_degrees();
                self.ball.set_direction(degrees, edit.dx.hypot(edit.dy));
                self.ball.body_mut()
            }
        };
        body.bounds.x = edit.x;
        body.bounds.y = edit.y;
    }
}
