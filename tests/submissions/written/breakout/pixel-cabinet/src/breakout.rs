//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(29, 43, 83);
/// The playing area inside the walls.
pub(crate) const BOARD: Rectangle2D = Rectangle2D {
    x: 24.0,
    y: 24.0,
    width: 480.0,
    height: 472.0,
};
const ROW_COLORS: [Color; 3] = [Color::rgb(255, 0, 77), Color::rgb(255, 163, 0), Color::rgb(0, 228, 54)];
const BALL_SPRITE: &[&str] = &[".####.", "#+####", "######", "######", "####--", ".##--."];
const BLOCK_SPRITE: &[&str] = &[
    "++++++++++-",
    "+#########-",
    "+#########-",
    "+#########-",
    "+#########-",
    "###########",
    "-----------",
];
const PADDLE_SPRITE: &[&str] = &[
    ".++################++.",
    "#-##################-#",
    "#-##################-#",
    ".####################.",
];

/// Paints `sprite` over the bounds of `shape`: `#` is its colour, `+` brighter, `-` darker and `.` transparent.
fn paint_sprite(g: &mut Graphics2D, shape: &impl MovableShape, sprite: &[&str]) {
    let bounds = shape.bounds();
    let (width, height) = (
        bounds.width / sprite[0].len() as f64,
        bounds.height / sprite.len() as f64,
    );
    for (row, line) in sprite.iter().enumerate() {
        for (column, symbol) in line.chars().enumerate() {
            g.set_color(match symbol {
                '#' => shape.color(),
                '+' => shape.color().brighter(),
                '-' => shape.color().darker(),
                _ => continue,
            });
            g.fill(&Rectangle2D::new(
                bounds.x + column as f64 * width,
                bounds.y + row as f64 * height,
                width,
                height,
            ));
        }
    }
}

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    is_served: bool,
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

    fn align_ball_with_paddle(&mut self) {
        let (paddle, size) = (self.paddle.bounds(), self.ball.bounds().width);
        self.ball.set_position(paddle.center().x - size / 2.0, paddle.y - size);
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Cabinet", 680, 520)
            .with_background(BACKGROUND)
            .with_tick_rate(30)
    }

    fn init(&mut self, _frame: &mut BreakoutFrame) {
        for column in 0..10 {
            for (row, color) in ROW_COLORS.into_iter().enumerate() {
                let mut block = Block::new(44.0, 28.0, color);
                block.set_position(BOARD.x + 2.0 + column as f64 * 48.0, BOARD.y + 64.0 + row as f64 * 32.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(88.0, 16.0, Color::rgb(41, 173, 255));
        self.paddle.set_position(BOARD.center().x - 44.0, BOARD.bottom() - 56.0);
        self.ball = Ball::new(18.0, Color::rgb(255, 241, 232));
        self.align_ball_with_paddle();
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            Key::Space if !self.is_served => {
                self.is_served = true;
                self.ball
                    .set_direction(if frame.random_bool() { 238.0 } else { 302.0 }, 7.0);
            }
            _ => {}
        }
        if !self.is_served {
            self.align_ball_with_paddle();
        }
    }

    fn step(&mut self, _frame: &mut BreakoutFrame) {
        if !self.is_served {
            self.align_ball_with_paddle();
            return;
        }
        self.ball.step();
        self.ball.bounce_within_board(BOARD);
        self.ball.bounce_off_bounds(&self.paddle);
        if let Some(index) = self.blocks.iter().position(|block| self.ball.bounce_off_bounds(block)) {
            self.blocks.remove(index);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(95, 87, 79));
        g.fill(&BOARD.grown(12.0));
        g.set_color(Color::BLACK);
        g.fill(&BOARD);
        for block in &self.blocks {
            paint_sprite(g, block, BLOCK_SPRITE);
        }
        paint_sprite(g, &self.paddle, PADDLE_SPRITE);
        paint_sprite(g, &self.ball, BALL_SPRITE);
        g.set_color(Color::YELLOW);
        g.set_bold(true);
        g.set_font_size(22.0);
        g.draw_string(&format!("SCORE\n{:05}", (30 - self.blocks.len()) * 50), 550.0, 70.0);
        if !self.is_served {
            g.draw_string("PRESS\nSPACE", 550.0, 260.0);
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
                self.is_served = true;
                let degrees = edit.dy.atan2(edit.dx).to_degrees();
                self.ball.set_direction(degrees, edit.dx.hypot(edit.dy));
                self.ball.body_mut()
            }
        };
        body.bounds.x = edit.x;
        body.bounds.y = edit.y;
    }
}
