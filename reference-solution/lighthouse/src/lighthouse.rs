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
    /// The index of the level in play, or `None` while a message is shown.
    playing: Option<usize>,
    logic: GameLogic,
}

impl Lighthouse {
    fn show(&mut self, message: &str) {
        let level = Level::spell(message).expect("the game's messages are short");
        self.logic = GameLogic::new(&level);
        self.playing = None;
    }

    fn play(&mut self, index: usize, frame: &BreakoutFrame) {
        self.logic = GameLogic::new(&self.levels[index]);
        self.logic
            .move_paddle(window_view::field_x(frame.mouse().x));
        self.playing = Some(index);
    }
}

impl BreakoutMvc for Lighthouse {
    fn settings(&self) -> Settings {
        let (width, height) = (window_view::WIDTH, window_view::HEIGHT);
        with_level_options(Settings::new("Lighthouse Breakout", width, height))
            .with_background(window_view::BACKGROUND)
            .with_tick_rate(60)
            .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.levels = chosen_levels(frame);
        // Whoever names a level wants to see it at once.
        if frame.option("level").or(frame.option("text")).is_some() {
            self.play(0, frame);
        } else {
            self.show("LIGHT HOUSE");
        }
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.logic.move_paddle(window_view::field_x(x));
    }

    fn mouse_pressed(&mut self, _button: MouseButton, frame: &mut BreakoutFrame) {
        match self.playing {
            Some(_) => self.logic.serve(),
            None => self.play(0, frame),
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let Some(index) = self.playing else { return };
        self.logic.advance(frame.seconds_per_tick());
        match self.logic.outcome() {
            Outcome::Playing => {}
            Outcome::Won if index + 1 < self.levels.len() => self.play(index + 1, frame),
            Outcome::Won => self.show("YOU WIN"),
            Outcome::Lost => self.show("GAME OVER"),
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        let Some(index) = self.playing else {
            window_view::paint_blocks(&self.logic, g);
            return window_view::paint_status("Lighthouse Breakout", "Click to play", g);
        };
        window_view::paint(&self.logic, g);
        let heading = format!("Level {} of {}", index + 1, self.levels.len());
        let hint = if self.logic.is_waiting() {
            "Click to serve"
        } else {
            ""
        };
        window_view::paint_status(&heading, hint, g);
    }

    fn paint_display(&self, g: &mut Graphics2D) {
        match self.playing {
            Some(_) => building_view::paint(&self.logic, g),
            None => building_view::paint_blocks(&self.logic, g),
        }
    }

    fn is_game_over(&self) -> bool {
        // "Game over" is a level here, and a click leads on from it, so the ticks never stop.
        false
    }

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
