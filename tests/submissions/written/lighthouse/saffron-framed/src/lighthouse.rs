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
    is_playing: bool,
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
        self.load_message("SAFFRON");
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // This game needs no keys.
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.logic
            .move_paddle((x - window_view::LEFT) / window_view::SCALE);
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button != MouseButton::Left {
            return;
        }
        if self.is_playing {
            self.logic.serve();
        } else {
            self.level_index = 0;
            self.load_level(frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if !self.is_playing {
            return;
        }
        self.logic.advance(frame.seconds_per_tick());
        let outcome = self.logic.outcome();
        if outcome == Outcome::Lost {
            self.load_message("GAME OVER");
        } else if outcome == Outcome::Won {
            self.level_index += 1;
            if self.level_index == self.levels.len() {
                self.load_message("YOU WIN");
            } else {
                let lives = self.logic.lives();
                self.load_level(frame);
                self.logic.set_lives(lives);
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        window_view::paint(&self.logic, self.is_playing, g);
    }

    fn paint_display(&self, g: &mut Graphics2D) {
        building_view::paint(&self.logic, self.is_playing, g);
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
    fn load_level(&mut self, frame: &BreakoutFrame) {
        self.logic = GameLogic::new(&self.levels[self.level_index]);
        self.logic
            .move_paddle((frame.mouse().x - window_view::LEFT) / window_view::SCALE);
        self.is_playing = true;
    }

    fn load_message(&mut self, text: &str) {
        self.logic = GameLogic::new(&Level::spell(text).expect("text fits on the board"));
        self.is_playing = false;
    }
}
