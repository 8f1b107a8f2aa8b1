//! The controller: it passes input and time to the model, and decides what comes next.

use crate::supplied::{Level, all_cells, cell_bounds, chosen_levels, with_level_options};
use crate::{GameLogic, Outcome, building_view, window_view};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit,
};

/// The whole game, from the title to the last level and round again.
#[derive(Debug, Default)]
pub struct Lighthouse {
    levels: Vec<Level>,
    logic: GameLogic,
    // Step 11 needs to know which level is in play, and step 13 whether a message is shown.
}

impl BreakoutMvc for Lighthouse {
    fn settings(&self) -> Settings {
        let (width, height) = (window_view::WIDTH, window_view::HEIGHT);
        with_level_options(Settings::new("Lighthouse Breakout", width, height))
            .with_background(Color::BLACK)
            .with_tick_rate(60)
            .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        // Keep `chosen_levels(frame)`, and make a `GameLogic` from the first of them.
        todo!("step 4: start the first level")
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        // This game needs no keys.
    }

    fn mouse_moved(&mut self, x: f64, y: f64, frame: &mut BreakoutFrame) {
        // `x` is in pixels, but the model measures in windows.
        todo!("step 5: tell the model where the mouse is")
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        // From step 13 on, a click on a message starts the first level instead.
        todo!("step 6: serve on a click")
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        // Advance the model by `frame.seconds_per_tick()`. From step 11 on, look at its outcome
        // too, and replace it when the level has ended.
        todo!("step 6: let time pass")
    }

    fn paint(&self, g: &mut Graphics2D) {
        window_view::paint(&self.logic, g);
    }

    fn paint_display(&self, g: &mut Graphics2D) {
        building_view::paint(&self.logic, g);
    }

    fn is_game_over(&self) -> bool {
        // "Game over" is a level here, and a click leads on from it, so the ticks never stop.
        false
    }

    // The checks see your game through these two. Keep them true when you change the model.
    fn inspect(&self, state: &mut GameState) {
        for (column, row) in all_cells() {
            let color = self.logic.color_at(column, row);
            if color != Color::BLACK {
                state.add_entity("block", cell_bounds(column, row), color);
            }
        }
        state.add_entity("paddle", self.logic.paddle(), Color::WHITE);
        let (dx, dy) = self.logic.ball_velocity();
        state
            .add_entity("ball", self.logic.ball(), Color::WHITE)
            .set_velocity(dx, dy);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        self.logic.place_ball(edit.x, edit.y, edit.dx, edit.dy);
    }
}
