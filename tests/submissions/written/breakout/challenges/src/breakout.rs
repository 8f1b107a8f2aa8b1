//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const RESPAWN_TICKS: u32 = 40;
const PATTERNS: [&[&str]; 3] = [
    &["##########", "##########", "##########"],
    &[
        "#.#.#.#.#.",
        ".#.#.#.#.#",
        "#.#.#.#.#.",
        ".#.#.#.#.#",
        "#.#.#.#.#.",
        ".#.#.#.#.#",
    ],
    &[
        "....##....",
        "...####...",
        "..######..",
        ".########.",
        "##########",
    ],
];

/// What the ball is doing.
#[derive(Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Serving,
    Flying,
    Lost(u32),
}

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    phase: Phase,
    left: bool,
    right: bool,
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

    fn put_ball_on_paddle(&mut self) {
        let p = self.paddle.bounds();
        self.ball.set_position(p.center().x - 6.0, p.y - 13.0);
    }

    fn serve(&mut self, frame: &mut BreakoutFrame) {
        let tilt = frame.random_between(22.0, 42.0);
        let angle = if frame.random_bool() {
            270.0 + tilt
        } else {
            270.0 - tilt
        };
        self.ball.set_direction(angle, 11.0);
        self.phase = Phase::Flying;
    }

    fn fly(&mut self, frame: &BreakoutFrame) {
        self.ball.step();
        if self.ball.bounds().bottom() >= frame.height() {
            self.phase = Phase::Lost(RESPAWN_TICKS);
            return;
        }
        self.ball.bounce_within_frame(frame);
        self.ball.bounce_off_bounds(&self.paddle);
        for index in 0..self.blocks.len() {
            if self.ball.bounce_off_bounds(&self.blocks[index]) {
                self.blocks.swap_remove(index);
                break;
            }
        }
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Breakout+", 640, 480).with_background(Color::BLACK)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let pattern = PATTERNS[frame.random_index(PATTERNS.len())];
        for (row, line) in pattern.iter().enumerate() {
            for (column, sign) in line.chars().enumerate() {
                if sign == '#' {
                    let mut block = Block::new(58.0, 18.0, [Color::MAGENTA, Color::CYAN][row % 2]);
                    block.set_position(12.0 + column as f64 * 62.0, 36.0 + row as f64 * 22.0);
                    self.blocks.push(block);
                }
            }
        }
        self.paddle = Paddle::new(90.0, 12.0, Color::GREEN);
        self.paddle.set_position(275.0, frame.height() - 40.0);
        self.ball = Ball::new(12.0, Color::WHITE);
        self.put_ball_on_paddle();
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.left = true,
            Key::Right => self.right = true,
            Key::Space if self.phase == Phase::Serving => self.serve(frame),
            _ => {}
        }
    }

    fn key_released(&mut self, key: Key, _frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.left = false,
            Key::Right => self.right = false,
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.left {
            self.paddle.move_left(frame);
        }
        if self.right {
            self.paddle.move_right(frame);
        }
        match self.phase {
            Phase::Serving => self.put_ball_on_paddle(),
            Phase::Flying => self.fly(frame),
            Phase::Lost(0) => {
                self.put_ball_on_paddle();
                self.phase = Phase::Serving;
            }
            Phase::Lost(ticks) => self.phase = Phase::Lost(ticks - 1),
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            block.paint(g);
        }
        self.paddle.paint(g);
        if !matches!(self.phase, Phase::Lost(_)) {
            self.ball.paint(g);
        }
        if self.phase == Phase::Serving {
            g.set_color(Color::YELLOW);
            g.draw_string("Press Space to serve", 245.0, 300.0);
        }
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
