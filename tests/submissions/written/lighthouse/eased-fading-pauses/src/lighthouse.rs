//! The controller: it passes input and time to the model.

use crate::supplied::{Level, all_cells, cell_bounds, chosen_levels, with_level_options};
use crate::{GameLogic, Outcome, building_view, window_view};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit,
};

use crate::game_logic::START_LIVES;

const MESSAGE_SECONDS: f64 = 3.0;
const LEVEL_PAUSE_SECONDS: f64 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Message,
    Playing,
    LevelCleared,
}

/// The whole game.
#[derive(Debug, Default)]
pub struct Lighthouse {
    levels: Vec<Level>,
    logic: GameLogic,
    level_index: usize,
    phase: Phase,
    phase_seconds: f64,
    lives: u32,
}

impl Lighthouse {
    fn enter_phase(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_seconds = 0.0;
    }

    fn show_message(&mut self, text: &str) {
        self.logic = GameLogic::new(&Level::spell(text).expect("text fits on the board"));
        self.enter_phase(Phase::Message);
    }

    fn start_level(&mut self, index: usize) {
        self.level_index = index;
        self.logic = GameLogic::new(&self.levels[index]);
        self.logic.set_lives(self.lives);
        self.enter_phase(Phase::Playing);
    }

    fn start_game(&mut self) {
        self.lives = START_LIVES;
        self.start_level(0);
    }
}

impl BreakoutMvc for Lighthouse {
    fn settings(&self) -> Settings {
        with_level_options(Settings::new(
            "Lighthouse Breakout",
            window_view::WIDTH,
            window_view::HEIGHT,
        ))
        .with_background(Color::rgb(40, 66, 88))
        .with_tick_rate(60)
        .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.levels = chosen_levels(frame);
        self.show_message("KIEL");
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_pressed(&mut self, _button: MouseButton, _frame: &mut BreakoutFrame) {
        match self.phase {
            Phase::Message => self.start_game(),
            Phase::Playing => self.logic.serve(),
            Phase::LevelCleared => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.phase_seconds += frame.seconds_per_tick();
        self.logic
            .move_paddle((frame.mouse().x - window_view::MARGIN) / window_view::SCALE);
        self.logic.advance(frame.seconds_per_tick());
        match self.phase {
            Phase::Message if self.phase_seconds >= MESSAGE_SECONDS => self.start_game(),
            Phase::Playing => {
                self.lives = self.logic.lives();
                match self.logic.outcome() {
                    Outcome::Won => self.enter_phase(Phase::LevelCleared),
                    Outcome::Lost => self.show_message("GAME OVER"),
                    Outcome::Playing => {}
                }
            }
            Phase::LevelCleared if self.phase_seconds >= LEVEL_PAUSE_SECONDS => {
                if self.level_index + 1 < self.levels.len() {
                    self.start_level(self.level_index + 1);
                } else {
                    self.show_message("YOU WIN");
                }
            }
            _ => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        window_view::paint(&self.logic, self.phase != Phase::Message, g);
    }

    fn paint_display(&self, g: &mut Graphics2D) {
        building_view::paint(&self.logic, self.phase != Phase::Message, g);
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
