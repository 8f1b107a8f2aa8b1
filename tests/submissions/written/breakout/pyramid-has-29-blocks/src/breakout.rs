//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(250, 243, 230);
const FADE_TICKS: u8 = 40;
const PATTERNS: [[&str; 5]; 3] = [
    ["####..####", "###....###", "##......##", "###....###", "###....###"],
    ["....##....", "...####...", "..######..", ".#######..", "##########"],
    ["#.##..##.#", ".##.##.##.", "#.##..##.#", ".##.##.##.", "#.##..##.#"],
];
const PALETTE: [Color; 3] = [
    Color::rgb(231, 111, 81),
    Color::rgb(42, 157, 143),
    Color::rgb(233, 180, 76),
];

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    /// Removed blocks, each with its remaining fade ticks.
    fading_blocks: Vec<(Block, u8)>,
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
        Settings::new("Patterns", 720, 540)
            .with_background(BACKGROUND)
            .with_tick_rate(50)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let pattern = PATTERNS[frame.random_index(PATTERNS.len())];
        for (row, line) in pattern.iter().enumerate() {
            for (column, _) in line.match_indices('#') {
                let mut block = Block::new(62.0, 26.0, PALETTE[frame.random_index(PALETTE.len())]);
                block.set_position(32.0 + column as f64 * 66.0, 56.0 + row as f64 * 30.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(120.0, 16.0, Color::rgb(38, 70, 83));
        self.paddle.set_position(300.0, 478.0);
        self.ball = Ball::new(16.0, Color::rgb(110, 40, 120));
        self.ball.set_position(352.0, 456.0);
        self.ball.set_direction(232.0, 5.5);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.fading_blocks.retain_mut(|(_, ticks)| {
            *ticks -= 1;
            *ticks > 0
        });
        let ball = self.ball.bounds();
        let (mut dx, mut dy) = (self.ball.dx(), self.ball.dy());
        if let Some(index) = self.blocks.iter().position(|block| block.bounds().intersects(&ball)) {
            let block = self.blocks.remove(index);
            let previous_y = ball.y - dy;
            if previous_y + ball.height > block.bounds().y && previous_y < block.bounds().bottom() {
                dx = -dx;
            } else {
                dy = -dy;
            }
            self.fading_blocks.push((block, FADE_TICKS));
        }
        if ball.intersects(&self.paddle.bounds()) {
            dy = if ball.center().y < self.paddle.bounds().center().y {
                -dy.abs()
            } else {
                dy.abs()
            };
        }
        if ball.x <= 0.0 {
            dx = dx.abs();
        } else if ball.right() >= frame.width() {
            dx = -dx.abs();
        }
        if ball.y <= 0.0 {
            dy = dy.abs();
        } else if ball.bottom() >= frame.height() {
            dy = -dy.abs();
        }
        self.ball.set_velocity(dx, dy);
        self.ball.step();
    }

    fn paint(&self, g: &mut Graphics2D) {
        if self.is_game_over() {
            g.set_font_size(48.0);
            g.draw_string("All clear", (g.width() - g.string_width("All clear")) / 2.0, 200.0);
            return;
        }
        for (block, ticks) in &self.fading_blocks {
            g.set_color(block.color().with_alpha(ticks * 6));
            g.fill(block);
        }
        for block in &self.blocks {
            block.paint(g);
        }
        self.paddle.paint(g);
        self.ball.paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty() && self.fading_blocks.is_empty()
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
