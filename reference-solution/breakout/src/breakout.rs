//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, Settings, StateEdit,
};

const BACKGROUND: Color = Color::rgb(20, 24, 44);

//~ {% if block_count != 30 %}
//~ const BLOCK_COUNT: usize = {{ block_count }};
//~ const COLUMNS: usize = {{ column_count }};
//~ {% else %}
const COLUMNS: u32 = 6;
//~ {% endif %}
const ROW_COLORS: [Color; 5] = [
    Color::rgb(244, 92, 112),
    Color::rgb(250, 156, 82),
    Color::rgb(250, 212, 96),
    Color::rgb(106, 208, 142),
    Color::rgb(158, 134, 244),
];
const GRID_TOP: f64 = 48.0;
const BLOCK_HEIGHT: f64 = 22.0;
const BLOCK_GAP: f64 = 8.0;

const PADDLE_COLOR: Color = Color::rgb(92, 190, 250);
const PADDLE_WIDTH: f64 = 104.0;
const PADDLE_HEIGHT: f64 = 14.0;
const PADDLE_ABOVE_FLOOR: f64 = 56.0;

const BALL_SIZE: f64 = 16.0;
const BALL_STEP: f64 = 11.0;
//~ {% if has_lives %}
//~
//~ const LIVES: u32 = {{ life_count }};
//~ {% endif %}

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    //~ {% if has_lives %}
    //~ lives: u32,
    //~ {% endif %}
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

    fn build_grid(&mut self, frame: &BreakoutFrame) {
        //~ {% if block_count != 30 %}
        //~ let column_width = (frame.width() - BLOCK_GAP) / COLUMNS as f64;
        //~ for index in 0..BLOCK_COUNT {
        //~     let (row, column) = (index / COLUMNS, index % COLUMNS);
        //~     let color = ROW_COLORS[row % ROW_COLORS.len()];
        //~     let mut block = Block::new(column_width - BLOCK_GAP, BLOCK_HEIGHT, color);
        //~     let y = GRID_TOP + row as f64 * (BLOCK_HEIGHT + BLOCK_GAP);
        //~     block.set_position(BLOCK_GAP + column as f64 * column_width, y);
        //~     self.blocks.push(block);
        //~ }
        //~ {% else %}
        let column_width = (frame.width() - BLOCK_GAP) / f64::from(COLUMNS);
        let mut y = GRID_TOP;
        for color in ROW_COLORS {
            for column in 0..COLUMNS {
                let mut block = Block::new(column_width - BLOCK_GAP, BLOCK_HEIGHT, color);
                block.set_position(BLOCK_GAP + f64::from(column) * column_width, y);
                self.blocks.push(block);
            }
            y += BLOCK_HEIGHT + BLOCK_GAP;
        }
        //~ {% endif %}
    }

    //~ {% if has_lives %}
    //~ fn serve_ball(&mut self, frame: &mut BreakoutFrame) {
    //~     let paddle = self.paddle.bounds();
    //~     let x = paddle.center().x - BALL_SIZE / 2.0;
    //~     self.ball = Ball::new(BALL_SIZE, Color::WHITE);
    //~     self.ball.set_position(x, paddle.y - 2.0 * BALL_SIZE);
    //~     self.ball
    //~         .set_direction(frame.random_between(295.0, 320.0), BALL_STEP);
    //~ }
    //~
    //~ {% endif %}
    fn break_a_block(&mut self) {
        for index in 0..self.blocks.len() {
            if self.ball.bounce_off_bounds(&self.blocks[index]) {
                //~ {% if hit_count > 1 %}
                //~ if self.blocks[index].take_hit() {
                //~     self.blocks.remove(index);
                //~ }
                //~ // The list may be shorter now, so this loop must not go on.
                //~ {% else %}
                self.blocks.remove(index);
                // The list is shorter now, so this loop must not go on.
                //~ {% endif %}
                break;
            }
        }
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Breakout", 640, 480).with_background(BACKGROUND)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.build_grid(frame);

        let middle = frame.width() / 2.0;
        let paddle_top = frame.height() - PADDLE_ABOVE_FLOOR;
        self.paddle = Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT, PADDLE_COLOR);
        self.paddle
            .set_position(middle - PADDLE_WIDTH / 2.0, paddle_top);

        //~ {% if has_lives %}
        //~ self.serve_ball(frame);
        //~ self.lives = LIVES;
        //~ {% else %}
        self.ball = Ball::new(BALL_SIZE, Color::WHITE);
        self.ball
            .set_position(middle - BALL_SIZE / 2.0, paddle_top - 2.0 * BALL_SIZE);
        self.ball
            .set_direction(frame.random_between(295.0, 320.0), BALL_STEP);
        //~ {% endif %}
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame), //= {{ left_key }}
            Key::Right => self.paddle.move_right(frame), //= {{ right_key }}
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.ball.step();
        //~ {% if has_lives %}
        //~ if self.ball.bounds().bottom() > frame.height() {
        //~     self.lives -= 1;
        //~     self.serve_ball(frame);
        //~ }
        //~ {% endif %}
        self.ball.bounce_within_frame(frame);
        self.ball.bounce_off_bounds(&self.paddle);
        self.break_a_block();
    }

    fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            block.paint(g);
        }
        self.paddle.paint(g);
        self.ball.paint(g);
        //~ {% if has_lives %}
        //~ g.set_color(Color::WHITE);
        //~ g.draw_string(&format!("Lives: {}", self.lives), BLOCK_GAP, 30.0);
        //~ {% endif %}
    }

    fn is_game_over(&self) -> bool {
        //= is_empty(){{ ' || self.lives == 0' if has_lives }}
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
