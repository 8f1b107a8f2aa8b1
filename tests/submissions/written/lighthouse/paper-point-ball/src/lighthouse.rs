//! The controller: it passes input and time to the model.

use crate::supplied::{
    FIELD_WIDTH, Level, all_cells, cell_bounds, chosen_levels, with_level_options,
};
use crate::{GameLogic, Outcome, building_view, window_view};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit,
};

/// What the board shows.
#[derive(Clone, Copy, Debug)]
enum Screen {
    Message(&'static str),
    Playing(usize),
}

/// The whole game.
#[derive(Debug, Default)]
pub struct Lighthouse {
    levels: Vec<Level>,
    logic: GameLogic,
    level_index: usize,
    is_playing: bool,
    pointer_x: f64,
}

impl Lighthouse {
    fn load_screen(&mut self, screen: Screen) {
        self.is_playing = matches!(screen, Screen::Playing(_));
        self.logic = match screen {
            Screen::Message(text) => {
                GameLogic::new(&Level::spell(text).expect("text fits on the board"))
            }
            Screen::Playing(index) => {
                self.level_index = index;
                GameLogic::new(&self.levels[index])
            }
        };
        self.logic.move_paddle(self.pointer_x);
    }
}

impl BreakoutMvc for Lighthouse {
    fn settings(&self) -> Settings {
        with_level_options(Settings::new(
            "Lighthouse Breakout",
            window_view::WIDTH,
            window_view::HEIGHT,
        ))
        .with_background(Color::rgb(252, 246, 226))
        .with_tick_rate(30)
        .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.levels = chosen_levels(frame);
        self.pointer_x = FIELD_WIDTH / 2.0;
        let skips_title = frame.option("level").is_some() || frame.option("text").is_some();
        self.load_screen(if skips_title {
            Screen::Playing(0)
        } else {
            Screen::Message("INK")
        });
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.pointer_x = x / frame.width() * FIELD_WIDTH;
        self.logic.move_paddle(self.pointer_x);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, _frame: &mut BreakoutFrame) {
        if self.is_playing {
            self.logic.serve();
        } else {
            self.load_screen(Screen::Playing(0));
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if !self.is_playing {
            return;
        }
        self.logic.advance(frame.seconds_per_tick());
        let next_index = self.level_index + 1;
        self.load_screen(match self.logic.outcome() {
            Outcome::Playing => return,
            Outcome::Lost => Screen::Message("GAME OVER"),
            Outcome::Won if next_index < self.levels.len() => Screen::Playing(next_index),
            Outcome::Won => Screen::Message("YOU WIN"),
        });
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
