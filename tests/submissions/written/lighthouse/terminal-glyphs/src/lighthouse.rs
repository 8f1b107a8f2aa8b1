//! The controller: it passes input and time to the model.

use crate::supplied::{Level, all_cells, cell_bounds, chosen_levels, with_level_options};
use crate::{GameLogic, Outcome, building_view, window_view};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit,
};

/// The whole game.
#[derive(Debug, Default)]
pub struct Lighthouse {
    levels: Vec<Level>,
    logic: GameLogic,
    /// Counted from 1. It is 0 while a message is shown.
    level_number: usize,
}

fn create_message(text: &str) -> GameLogic {
    GameLogic::new(&Level::spell(text).expect("text fits on the board"))
}

impl BreakoutMvc for Lighthouse {
    fn settings(&self) -> Settings {
        with_level_options(Settings::new(
            "Lighthouse Breakout",
            window_view::WIDTH,
            window_view::HEIGHT,
        ))
        .with_background(Color::rgb(2, 10, 4))
        .with_tick_rate(40)
        .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.levels = chosen_levels(frame);
        self.logic = create_message("RUN");
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_pressed(&mut self, _button: MouseButton, frame: &mut BreakoutFrame) {
        if self.level_number == 0 {
            self.level_number = 1;
            self.logic = GameLogic::new(&self.levels[0]);
            return;
        }
        let magnitude = frame.random_between(4.0, 8.0);
        self.logic.serve(if frame.random_bool() {
            magnitude
        } else {
            -magnitude
        });
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.logic
            .move_paddle((frame.mouse().x - window_view::MARGIN) / window_view::SCALE_X);
        self.logic.advance(frame.seconds_per_tick());
        (self.level_number, self.logic) = match self.logic.outcome() {
            Outcome::Playing => return,
            Outcome::Lost => (0, create_message("GAME OVER")),
            Outcome::Won => match self.levels.get(self.level_number) {
                Some(level) => (self.level_number + 1, GameLogic::new(level)),
                None => (0, create_message("YOU WIN")),
            },
        };
    }

    fn paint(&self, g: &mut Graphics2D) {
        window_view::paint(&self.logic, g);
    }

    fn paint_display(&self, g: &mut Graphics2D) {
        building_view::paint(&self.logic, g);
    }

    fn is_game_over(&self) -> bool {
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
