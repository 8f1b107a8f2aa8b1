//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, Settings, StateEdit,
};

// Name your sizes, colours and speeds here, like this one.
const BACKGROUND: Color = Color::rgb(20, 24, 44);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    //~ {% if has_lives %}
    //~ // In step 12, add a field for the lives, and set it to {{ life_count }} in `init`.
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
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Breakout", 640, 480).with_background(BACKGROUND)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        //= {{ block_count }} blocks
        // With one loop for the rows and one for the columns, make 30 blocks, give each its own
        // place near the top, and push it onto `self.blocks`.
        todo!("step 3: make the grid of blocks");

        // Make `self.paddle`, and put it a little above the floor.
        todo!("step 6: create the paddle");

        // Make `self.ball`, put it just above the paddle, and aim it up at an angle.
        todo!("step 10: create the ball");
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        //= {{ left_key }} //= {{ right_key }}
        // Move the paddle for `Key::Left` and `Key::Right`. Ignore other keys.
        todo!("step 8: move the paddle with the arrow keys"); //= {{ key_names }} keys
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        // The ball has a method for this.
        todo!("step 11: move the ball");

        //~ {% if has_lives %}
        //~ // A ball whose bottom is below the floor costs a life, and goes back above the paddle.
        //~ // Test that first, and then use `bounce_within_frame` for the other three edges.
        //~ {% else %}
        // Use `bounce_within_frame`.
        //~ {% endif %}
        todo!("step 12: bounce off the walls");

        // Use `bounce_off_bounds`.
        todo!("step 13: bounce off the paddle");

        //~ {% if hit_count > 1 %}
        //~ // Try each block in turn. When the ball bounces off one, have it count the hit, remove it
        //~ // if that was its {{ nth_hit }}, and `break`.
        //~ {% else %}
        // Try each block in turn. When the ball bounces off one, remove it and `break`.
        //~ {% endif %}
        todo!("step 14: bounce off a block and remove it");
    }

    fn paint(&self, g: &mut Graphics2D) {
        // Each block can paint itself.
        todo!("step 4: paint the blocks");

        // So can the paddle.
        todo!("step 7: paint the paddle");

        // And so can the ball.
        todo!("step 10: paint the ball");
    }

    fn is_game_over(&self) -> bool {
        //= no blocks{{ ' or no lives' if has_lives }}
        // The game is over when no blocks are left.
        todo!("step 15: say when the game is over")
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
