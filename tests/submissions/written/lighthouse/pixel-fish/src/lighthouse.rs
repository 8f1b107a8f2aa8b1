//! The controller: it passes input and time to the model, and decides what comes next.

use crate::supplied::{Level, chosen_levels, with_level_options};
use crate::{GameLogic, Outcome, building_view, window_view};
use breakout_framework::*;

/// The whole game, from the title to the last level and round again.
#[derive(Debug, Default)]
pub struct Lighthouse {
    levels: Vec<Level>,
    logic: GameLogic,
    /// The level in play, or `None` while a message is up.
    current: Option<usize>,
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
        self.say("FISH");
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // This game needs no keys.
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.logic
            .move_paddle((x - window_view::LEFT) / window_view::SCALE);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, frame: &mut BreakoutFrame) {
        if self.current.is_some() {
            self.logic.serve();
        } else {
            self.start(0, frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let Some(index) = self.current else {
            return;
        };
        self.logic.advance(frame.seconds_per_tick());
        match self.logic.outcome() {
            Outcome::Playing => {}
            Outcome::Lost => self.say("GAME OVER"),
            Outcome::Won if index + 1 == self.levels.len() => self.say("YOU WIN"),
            Outcome::Won => self.start(index + 1, frame),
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

    fn inspect(&self, state: &mut breakout_framework::GameState) {
        use crate::supplied::{all_cells, cell_bounds};
        use breakout_framework::Color;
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

    fn apply_edit(&mut self, edit: &breakout_framework::StateEdit) {
        self.logic.place_ball(edit.x, edit.y, edit.dx, edit.dy);
    }
}

impl Lighthouse {
    fn say(&mut self, text: &str) {
        self.logic = GameLogic::new(&Level::spell(text).expect("the message is short"));
        self.current = None;
    }

    fn start(&mut self, index: usize, frame: &BreakoutFrame) {
        self.logic = GameLogic::new(&self.levels[index]);
        self.logic
            .move_paddle((frame.mouse().x - window_view::LEFT) / window_view::SCALE);
        self.current = Some(index);
    }
}
