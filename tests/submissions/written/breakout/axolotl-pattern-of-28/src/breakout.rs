//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(12, 40, 56);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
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
        Settings::new("Axolotl", 512, 448)
            .with_background(BACKGROUND)
            .with_tick_rate(30)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let pattern = PATTERNS[frame.random_index(PATTERNS.len())];
        for (row, line) in pattern.iter().enumerate() {
            for (column, _) in line.match_indices('#') {
                let mut block = Block::new(
                    56.0,
                    24.0,
                    if row % 2 == 0 {
                        Color::PINK
                    } else {
                        Color::rgb(230, 100, 170)
                    },
                );
                block.set_position(18.0 + column as f64 * 60.0, 44.0 + row as f64 * 28.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(96.0, 15.0, Color::rgb(80, 220, 160));
        self.paddle.set_position(208.0, 396.0);
        self.ball = Ball::new(16.0, Color::YELLOW);
        self.ball.set_position(248.0, 350.0);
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
        let mut has_bounced = false;
        self.blocks.retain(|block| {
            if has_bounced {
                return true;
            }
            has_bounced = self.ball.bounce_off_bounds(block);
            !has_bounced
        });
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(16, 64, 64));
        for index in 0..32 {
            let height = (index * 37 % 5 + 1) as f64 * 8.0;
            g.fill(&Rectangle2D::new(
                index as f64 * 16.0,
                448.0 - height,
                8.0,
                height,
            ));
        }
        for block in &self.blocks {
            paint_sprite(block, &BLOCK_SPRITE, g);
        }
        paint_sprite(&self.paddle, &PADDLE_SPRITE, g);
        paint_sprite(&self.ball, &BALL_SPRITE, g);
        if self.ball.dx() == 0.0 && self.ball.dy() == 0.0 {
            g.draw_string("CLICK TO START", 195.0, 280.0);
        }
    }

    fn mouse_pressed(&mut self, _button: MouseButton, frame: &mut BreakoutFrame) {
        if self.ball.dx() == 0.0 && self.ball.dy() == 0.0 {
            self.ball
                .set_direction(if frame.random_bool() { 238.0 } else { 302.0 }, 7.0);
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

const PATTERNS: [[&str; 5]; 3] = [
    [".######.", ".######.", ".######.", ".######.", ".######."],
    ["########", "##....##", "##....##", "##....##", "########"],
    ["...##...", "..####..", "########", "########", "########"],
];
const BLOCK_SPRITE: [&str; 4] = [
    ".############.",
    "##.########.##",
    "#####....#####",
    ".############.",
];
const BALL_SPRITE: [&str; 4] = [".##.", "####", "####", ".##."];
const PADDLE_SPRITE: [&str; 3] = ["################", "################", "##.##.####.##.##"];

fn paint_sprite(shape: &impl MovableShape, sprite: &[&str], g: &mut Graphics2D) {
    let bounds = shape.bounds();
    let (width, height) = (
        bounds.width / sprite[0].len() as f64,
        bounds.height / sprite.len() as f64,
    );
    g.set_color(shape.color());
    for (row, line) in sprite.iter().enumerate() {
        for (column, _) in line.match_indices('#') {
            g.fill(&Rectangle2D::new(
                bounds.x.round() + column as f64 * width,
                bounds.y.round() + row as f64 * height,
                width,
                height,
            ));
        }
    }
}
