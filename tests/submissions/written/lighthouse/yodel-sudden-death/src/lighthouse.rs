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
    phase: Phase,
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
        if frame.option("level").is_some() || frame.option("text").is_some() {
            self.start_level(0, frame);
        } else {
            self.show_message("YODEL", Phase::Title);
        }
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // This game needs no keys.
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.logic.move_paddle(x / window_view::SCALE);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, frame: &mut BreakoutFrame) {
        if self.phase == Phase::Playing {
            self.logic.serve();
        } else {
            self.start_level(0, frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let now = frame.elapsed_seconds();
        let ending = Phase::Ending {
            deadline: now + 2.0,
        };
        match self.phase {
            Phase::Ending { deadline } if now >= deadline => {
                self.show_message("YODEL", Phase::Title)
            }
            Phase::Playing => {
                self.logic.advance(frame.seconds_per_tick());
                match self.logic.outcome() {
                    Outcome::Lost => self.show_message("GAME OVER", ending),
                    Outcome::Won if self.level_index + 1 == self.levels.len() => {
                        self.show_message("YOU WIN", ending)
                    }
                    Outcome::Won => self.start_level(self.level_index + 1, frame),
                    Outcome::Playing => {}
                }
            }
            _ => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        window_view::paint(&self.logic, self.phase == Phase::Playing, g);
    }

    fn paint_display(&self, g: &mut Graphics2D) {
        building_view::paint(&self.logic, self.phase == Phase::Playing, g);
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Title,
    Playing,
    Ending {
        deadline: f64,
    },
}

impl Lighthouse {
    fn start_level(&mut self, index: usize, frame: &BreakoutFrame) {
        self.logic = GameLogic::new(&self.levels[index]);
        self.logic.move_paddle(frame.mouse().x / window_view::SCALE);
        self.level_index = index;
        self.phase = Phase::Playing;
    }

    fn show_message(&mut self, text: &str, phase: Phase) {
        self.logic = GameLogic::new(&Level::spell(text).expect("text fits on the board"));
        self.phase = phase;
    }
}
