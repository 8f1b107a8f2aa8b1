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
    level_index: usize,
    is_message_shown: bool,
    cleared_seconds: f64,
    pointer_x: f64,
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
        self.levels = chosen_levels(frame);
        self.pointer_x = 14.0;
        self.load_board(Some("FJORD"));
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // This game needs no keys.
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.pointer_x = x / frame.width() * 28.0;
        self.logic.move_paddle(self.pointer_x);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, _frame: &mut BreakoutFrame) {
        if self.is_message_shown {
            self.level_index = 0;
            self.load_board(None);
        } else {
            self.logic.serve();
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.is_message_shown {
            return;
        }
        match self.logic.outcome() {
            Outcome::Playing => self.logic.advance(frame.seconds_per_tick()),
            Outcome::Lost => self.load_board(Some("GAME OVER")),
            Outcome::Won => {
                self.cleared_seconds += frame.seconds_per_tick();
                if self.cleared_seconds >= 2.0 {
                    self.level_index += 1;
                    self.load_board((self.level_index >= self.levels.len()).then_some("YOU WIN"));
                }
            }
        }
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

impl Lighthouse {
    fn load_board(&mut self, message: Option<&str>) {
        self.logic = match message {
            Some(text) => GameLogic::new(&Level::spell(text).expect("text fits on the board")),
            None => GameLogic::new(&self.levels[self.level_index]),
        };
        self.logic.move_paddle(self.pointer_x);
        self.is_message_shown = message.is_some();
        self.cleared_seconds = 0.0;
    }
}
