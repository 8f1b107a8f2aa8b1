//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(48, 48, 56);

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
        Settings::new("Obsidian", 760, 520)
            .with_background(BACKGROUND)
            .with_tick_rate(40)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for row in 0..5u8 {
            for column in 0..6 {
                let mut block =
                    Block::new(82.0, 24.0, Color::rgb(90 + row * 25, 60, 200 - row * 25));
                block.set_position(
                    BOARD.x + 14.0 + column as f64 * 86.0,
                    70.0 + f64::from(row) * 28.0,
                );
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(100.0, 14.0, Color::rgb(170, 180, 190));
        self.paddle.set_position(240.0, frame.height() - 75.0);
        self.ball = Ball::new(12.0, Color::ORANGE);
        self.ball.set_position(284.0, 420.0);
        self.ball.set_direction(308.0, 7.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
        let paddle = self.paddle.bounds();
        self.paddle.set_position(
            paddle.x.clamp(BOARD.x, BOARD.right() - paddle.width),
            paddle.y,
        );
    }

    fn step(&mut self, _frame: &mut BreakoutFrame) {
        for _ in 0..4 {
            self.advance_substep();
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(10, 10, 14));
        g.fill(&BOARD);
        for block in &self.blocks {
            paint_bevel(block, g);
        }
        paint_bevel(&self.paddle, g);
        self.ball.paint(g);
        g.set_color(Color::WHITE);
        g.set_font_size(22.0);
        let removed_count = 30usize.saturating_sub(self.blocks.len());
        g.draw_string(&format!("SCORE {}", removed_count * 50), 590.0, 70.0);
        g.set_color(Color::GREEN);
        g.fill(&Rectangle2D::new(
            590.0,
            90.0,
            removed_count as f64 * 5.0,
            10.0,
        ));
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

const BOARD: Rectangle2D = Rectangle2D {
    x: 20.0,
    y: 20.0,
    width: 540.0,
    height: 480.0,
};

impl Breakout {
    fn advance_substep(&mut self) {
        let (mut dx, mut dy) = (self.ball.dx(), self.ball.dy());
        let ball = self.ball.bounds().moved(dx / 4.0, dy / 4.0);
        if ball.x < BOARD.x {
            dx = dx.abs();
        }
        if ball.right() > BOARD.right() {
            dx = -dx.abs();
        }
        if ball.y < BOARD.y {
            dy = dy.abs();
        }
        if ball.bottom() > BOARD.bottom() {
            dy = -dy.abs();
        }
        let paddle = self.paddle.bounds();
        if dy > 0.0 && ball.intersects(&paddle) && ball.y < paddle.y {
            dy = -dy;
        }
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| block.bounds().intersects(&ball))
        {
            let block = self.blocks.remove(index).bounds();
            let previous = self.ball.bounds();
            if previous.bottom() <= block.y || previous.y >= block.bottom() {
                dy = -dy;
            } else {
                dx = -dx;
            }
            self.ball.set_velocity(dx, dy);
            return;
        }
        self.ball.set_position(ball.x, ball.y);
        self.ball.set_velocity(dx, dy);
    }
}

fn paint_bevel(shape: &impl MovableShape, g: &mut Graphics2D) {
    let bounds = shape.bounds();
    shape.paint(g);
    g.set_line_width(2.0);
    g.set_color(shape.color().brighter());
    g.draw_line(
        bounds.x + 1.0,
        bounds.y + 1.0,
        bounds.right() - 1.0,
        bounds.y + 1.0,
    );
    g.set_color(shape.color().darker());
    g.draw_line(
        bounds.x + 1.0,
        bounds.bottom() - 1.0,
        bounds.right() - 1.0,
        bounds.bottom() - 1.0,
    );
}
