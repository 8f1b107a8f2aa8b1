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
    message: Option<&'static str>,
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
        self.message = Some("INK");
        self.rebuild_logic();
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // This game needs no keys.
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.logic.move_paddle(x / window_view::SCALE);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, _frame: &mut BreakoutFrame) {
        if self.message.take().is_some() {
            self.level_index = 0;
            self.rebuild_logic();
        } else {
            self.logic.serve();
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.message.is_some() {
            return;
        }
        self.logic.move_paddle(frame.mouse().x / window_view::SCALE);
        self.logic.advance(frame.seconds_per_tick());
        match self.logic.outcome() {
            Outcome::Playing => return,
            Outcome::Lost => self.message = Some("GAME OVER"),
            Outcome::Won => {
                self.level_index = (self.level_index + 1) % self.levels.len();
                if self.level_index == 0 {
                    self.message = Some("YOU WIN");
                }
            }
        }
        self.rebuild_logic();
    }

    fn paint(&self, g: &mut Graphics2D) {
        window_view::paint(&self.logic, self.message.is_none(), g);
    }

    fn paint_display(&self, g: &mut Graphics2D) {
        building_view::paint(&self.logic, self.message.is_none(), g);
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
    fn rebuild_logic(&mut self) {
        let level = self.message.map_or_else(
            || self.levels[self.level_index].clone(),
            |text| Level::spell(text).expect("text fits on the board"),
        );
        self.logic = GameLogic::new(&level);
    }
}
