//! The controller: it passes input and time to the model.

use crate::supplied::{
    FIELD_WIDTH, Level, all_cells, cell_bounds, chosen_levels, with_level_options,
};
use crate::{GameLogic, Outcome, building_view, window_view};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit,
};

const ENDING_SECONDS: f64 = 1.5;

#[derive(Clone, Copy, Debug, Default)]
enum Mode {
    #[default]
    Title,
    Playing {
        level_index: usize,
    },
    Ending {
        deadline: f64,
    },
}

/// The whole game.
#[derive(Debug, Default)]
pub struct Lighthouse {
    levels: Vec<Level>,
    logic: GameLogic,
    mode: Mode,
}

impl Lighthouse {
    fn replace_logic(&mut self, level: &Level, frame: &BreakoutFrame) {
        self.logic = GameLogic::new(level);
        self.follow_pointer(frame);
    }

    fn follow_pointer(&mut self, frame: &BreakoutFrame) {
        let board = window_view::compute_board_area(frame.width(), frame.height());
        self.logic
            .move_paddle((frame.mouse().x - board.x) / board.width * FIELD_WIDTH);
    }

    fn start_level(&mut self, level_index: usize, frame: &BreakoutFrame) {
        self.replace_logic(&self.levels[level_index].clone(), frame);
        self.mode = Mode::Playing { level_index };
    }

    fn show_ending(&mut self, text: &str, frame: &BreakoutFrame) {
        self.replace_logic(&Level::spell(text).expect("text fits on the board"), frame);
        let deadline = frame.elapsed_seconds() + ENDING_SECONDS;
        self.mode = Mode::Ending { deadline };
    }
}

impl BreakoutMvc for Lighthouse {
    fn settings(&self) -> Settings {
        with_level_options(Settings::new(
            "Lighthouse Breakout",
            window_view::WIDTH,
            window_view::HEIGHT,
        ))
        .with_background(Color::rgb(14, 22, 56))
        .with_tick_rate(60)
        .with_display(28, 14)
        .with_resizing()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.levels = chosen_levels(frame);
        self.replace_logic(
            &Level::spell("MOIN").expect("the title fits on the board"),
            frame,
        );
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, _x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.follow_pointer(frame);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, frame: &mut BreakoutFrame) {
        if let Mode::Playing { .. } = self.mode {
            self.logic.serve();
        } else {
            self.start_level(0, frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        match self.mode {
            Mode::Ending { deadline } if frame.elapsed_seconds() >= deadline => {
                self.start_level(0, frame)
            }
            Mode::Playing { level_index } => {
                self.logic.advance(frame.seconds_per_tick());
                match self.logic.outcome() {
                    Outcome::Won if level_index + 1 < self.levels.len() => {
                        self.start_level(level_index + 1, frame)
                    }
                    Outcome::Won => self.show_ending("YOU WIN", frame),
                    Outcome::Lost => self.show_ending("GAME OVER", frame),
                    Outcome::Playing => {}
                }
            }
            _ => {}
        }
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
