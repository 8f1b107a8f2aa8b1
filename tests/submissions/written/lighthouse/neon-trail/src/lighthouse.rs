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
    /// `None` while a message is shown.
    level_index: Option<usize>,
}

impl Lighthouse {
    fn load_message(&mut self, text: &str) {
        self.level_index = None;
        self.logic = GameLogic::new(&Level::spell(text).expect("text fits on the board"));
    }
}

impl BreakoutMvc for Lighthouse {
    fn settings(&self) -> Settings {
        with_level_options(Settings::new(
            "Lighthouse Breakout",
            window_view::WIDTH,
            window_view::HEIGHT,
        ))
        .with_background(Color::rgb(8, 4, 24))
        .with_tick_rate(120)
        .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.levels = chosen_levels(frame);
        self.load_message("NEON");
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.logic.move_paddle(window_view::to_field_x(x));
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button != MouseButton::Left {
            return;
        }
        if self.level_index.is_some() {
            self.logic.serve();
        } else {
            self.level_index = Some(0);
            self.logic = GameLogic::new(&self.levels[0]);
            self.logic
                .move_paddle(window_view::to_field_x(frame.mouse().x));
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let Some(index) = self.level_index else {
            return;
        };
        self.logic.advance(frame.seconds_per_tick());
        match (self.logic.outcome(), self.levels.get(index + 1)) {
            (Outcome::Playing, _) => return,
            (Outcome::Lost, _) => self.load_message("GAME OVER"),
            (Outcome::Won, None) => self.load_message("YOU WIN"),
            (Outcome::Won, Some(level)) => {
                self.logic = GameLogic::new(level).with_lives(self.logic.lives());
                self.level_index = Some(index + 1);
            }
        }
        self.logic
            .move_paddle(window_view::to_field_x(frame.mouse().x));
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
