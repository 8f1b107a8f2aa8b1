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
        self.show_message("TAPIOCA");
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // This game needs no keys.
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.logic.move_paddle(x / window_view::SCALE);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, _frame: &mut BreakoutFrame) {
        if self.is_message_shown {
            self.start_level(0);
        } else {
            self.logic.serve();
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.is_message_shown {
            return;
        }
        self.logic.advance(frame.seconds_per_tick());
        match self.logic.outcome() {
            Outcome::Playing => {}
            Outcome::Lost => self.show_message("GAME OVER"),
            Outcome::Won if self.level_index + 1 < self.levels.len() => {
                self.start_level(self.level_index + 1)
            }
            Outcome::Won => self.show_message("YOU WIN"),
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
    fn start_level(&mut self, index: usize) {
        let paddle_x = self.logic.paddle().center().x;
        self.level_index = index;
        self.logic = GameLogic::new(&self.levels[index]);
        self.logic.move_paddle(paddle_x);
        self.is_message_shown = false;
    }

    fn show_message(&mut self, text: &str) {
        let paddle = self.logic.paddle();
        self.logic = GameLogic::new(&Level::spell(text).expect("text fits on the board"));
        if !paddle.is_empty() {
            self.logic.move_paddle(paddle.center().x);
        }
        self.is_message_shown = true;
    }
}
