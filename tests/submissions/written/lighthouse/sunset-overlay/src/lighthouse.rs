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
    level_index: usize,
    message: Option<&'static str>,
    is_paused: bool,
}

impl Lighthouse {
    /// Rebuilds the model from `message`, or from `level_index` if there is no message.
    fn rebuild_logic(&mut self) {
        self.logic = match self.message {
            Some(text) => GameLogic::new(&Level::spell(text).expect("text fits on the board")),
            None => GameLogic::new(&self.levels[self.level_index]),
        };
    }
}

impl BreakoutMvc for Lighthouse {
    fn settings(&self) -> Settings {
        with_level_options(Settings::new(
            "Lighthouse Breakout",
            window_view::WIDTH,
            window_view::HEIGHT,
        ))
        .with_background(Color::BLACK)
        .with_tick_rate(75)
        .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.levels = chosen_levels(frame);
        self.message = Some("SUN SET");
        self.rebuild_logic();
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        if frame.allows_extras() && key == Key::Char('p') {
            self.is_paused = !self.is_paused;
        }
    }

    fn mouse_released(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        if button != MouseButton::Left {
            return;
        }
        if self.message.take().is_some() {
            self.level_index = 0;
            self.rebuild_logic();
        } else {
            self.logic.serve();
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.is_paused {
            return;
        }
        self.logic
            .move_paddle((frame.mouse().x - window_view::LEFT) / window_view::SCALE);
        let time_scale = if frame.allows_extras() && frame.is_mouse_down(MouseButton::Right) {
            0.4
        } else {
            1.0
        };
        self.logic.advance(frame.seconds_per_tick() * time_scale);
        match self.logic.outcome() {
            Outcome::Playing => return,
            Outcome::Lost => self.message = Some("GAME OVER"),
            Outcome::Won => {
                self.level_index = (self.level_index + 1) % self.levels.len();
                self.message = (self.level_index == 0).then_some("YOU WIN");
            }
        }
        self.rebuild_logic();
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
