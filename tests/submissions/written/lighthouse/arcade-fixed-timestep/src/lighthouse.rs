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
    is_playing: bool,
    shake_offset: f64,
}

impl Lighthouse {
    fn display_message(&mut self, text: &str) {
        self.logic = GameLogic::new(&Level::spell(text).expect("text fits on the board"));
        self.is_playing = false;
    }

    fn load_level(&mut self, index: usize, frame: &BreakoutFrame) {
        let Some(level) = self.levels.get(index) else {
            return self.display_message("YOU WIN");
        };
        self.logic = GameLogic::new(level);
        self.level_index = index;
        self.is_playing = true;
        if frame.allows_extras() {
            self.logic.enable_armor();
        }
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
        .with_tick_rate(60)
        .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.levels = chosen_levels(frame);
        self.display_message("1 UP");
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        match (button, self.is_playing) {
            (MouseButton::Left, true) => self.logic.serve(),
            (MouseButton::Left, false) => self.load_level(0, frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.logic
            .move_paddle((frame.mouse().x - window_view::LEFT) / window_view::SCALE);
        self.logic.advance(frame.seconds_per_tick());
        let is_shaking =
            frame.allows_extras() && self.logic.popups().iter().any(|&(_, age)| age < 0.15);
        self.shake_offset = if is_shaking {
            frame.random_between(-4.0, 4.0)
        } else {
            0.0
        };
        match self.logic.outcome() {
            Outcome::Won => self.load_level(self.level_index + 1, frame),
            Outcome::Lost => self.display_message("GAME OVER"),
            Outcome::Playing => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        window_view::paint(&self.logic, self.shake_offset, g);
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
