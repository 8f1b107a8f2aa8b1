//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(2, 12, 4);
const PADDLE_COLOR: Color = Color::rgb(255, 176, 0);
const BALL_COLOR: Color = Color::rgb(235, 255, 235);
const ROW_COLORS: [Color; 5] = [
    Color::rgb(50, 255, 90),
    Color::rgb(40, 220, 160),
    Color::rgb(120, 230, 40),
    Color::rgb(255, 176, 0),
    Color::rgb(40, 190, 70),
];
const SUBSTEP_COUNT: u32 = 6;

/// Fills the bounds of `shape` with a row of `glyph`.
fn paint_glyphs(g: &mut Graphics2D, shape: &impl MovableShape, glyph: &str) {
    let bounds = shape.bounds();
    g.set_color(shape.color());
    g.set_font_size(bounds.height * 1.25);
    let glyph_width = g.string_width(glyph);
    let glyph_count = (bounds.width / glyph_width).round().max(1.0);
    let cell_width = bounds.width / glyph_count;
    for index in 0..glyph_count as u32 {
        g.draw_string(
            glyph,
            bounds.x + f64::from(index) * cell_width + (cell_width - glyph_width) / 2.0,
            bounds.bottom() - bounds.height * 0.05,
        );
    }
}

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    is_started: bool,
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
        Settings::new("breakout.exe", 600, 450)
            .with_background(BACKGROUND)
            .with_tick_rate(25)
    }

    fn init(&mut self, _frame: &mut BreakoutFrame) {
        for (row, color) in ROW_COLORS.into_iter().enumerate() {
            for column in 0..6 {
                let mut block = Block::new(80.0, 18.0, color);
                block.set_position(25.0 + column as f64 * 94.0, 48.0 + row as f64 * 25.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(104.0, 14.0, PADDLE_COLOR);
        self.paddle.set_position(248.0, 396.0);
        self.ball = Ball::new(16.0, BALL_COLOR);
        self.ball.set_position(292.0, 372.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        if key == Key::Enter && !self.is_started {
            self.is_started = true;
            self.ball.set_direction(298.0, 11.0);
        } else if key == Key::Left {
            self.paddle.move_left(frame);
        } else if key == Key::Right {
            self.paddle.move_right(frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        for _ in 0..SUBSTEP_COUNT {
            let previous = self.ball.bounds();
            self.ball.step_fraction(1.0 / f64::from(SUBSTEP_COUNT), frame);
            let ball = self.ball.bounds();
            let block_count = self.blocks.len();
            self.blocks.retain(|block| !block.bounds().intersects(&ball));
            let hits_paddle = self.ball.dy() > 0.0
                && ball.intersects(&self.paddle.bounds())
                && ball.center().y <= self.paddle.bounds().y;
            if hits_paddle || self.blocks.len() < block_count {
                self.ball.set_position(previous.x, previous.y);
                self.ball.reverse_dy();
                break;
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(30, 130, 50));
        let prompt = if self.is_started {
            format!("$ {} blocks remaining", self.blocks.len())
        } else {
            "$ press ENTER".to_owned()
        };
        g.draw_string(&prompt, 8.0, 20.0);
        g.set_bold(true);
        for block in &self.blocks {
            paint_glyphs(g, block, "#");
        }
        paint_glyphs(g, &self.paddle, "M");
        paint_glyphs(g, &self.ball, "O");
        g.set_color(Color::rgba(0, 0, 0, 50));
        for y in (0..450).step_by(4) {
            g.fill(&Rectangle2D::new(0.0, f64::from(y), 600.0, 1.0));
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
                self.is_started = true;
                let degrees = edit.dy.atan2(edit.dx).to_degrees();
                self.ball.set_direction(degrees, edit.dx.hypot(edit.dy));
                self.ball.body_mut()
            }
        };
        body.bounds.x = edit.x;
        body.bounds.y = edit.y;
    }
}
