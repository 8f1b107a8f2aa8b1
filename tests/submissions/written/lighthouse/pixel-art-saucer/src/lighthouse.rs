//! The controller: it passes input and time to the model.

use crate::supplied::{Level, all_cells, cell_bounds, chosen_levels, with_level_options};
use crate::{GameLogic, Outcome, building_view, window_view};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Screen {
    #[default]
    Title,
    Stage(usize),
    GameOver,
    Victory,
}

/// The whole game.
#[derive(Debug, Default)]
pub struct Lighthouse {
    levels: Vec<Level>,
    logic: GameLogic,
    screen: Screen,
    screen_seconds: f64,
    elapsed_seconds: f64,
}

impl Lighthouse {
    fn switch_screen(&mut self, screen: Screen, frame: &BreakoutFrame) {
        let level = match screen {
            Screen::Title => Level::spell("UFO"),
            Screen::GameOver => Level::spell("GAME OVER"),
            Screen::Victory => Level::spell("YOU WIN"),
            Screen::Stage(index) => Ok(self.levels[index].clone()),
        };
        self.logic = GameLogic::new(&level.expect("the message fits on the board"));
        self.logic.move_paddle(frame.mouse().x / window_view::SCALE);
        self.screen = screen;
        self.screen_seconds = 0.0;
    }
}

impl BreakoutMvc for Lighthouse {
    fn settings(&self) -> Settings {
        with_level_options(Settings::new(
            "Lighthouse Breakout",
            window_view::WIDTH,
            window_view::HEIGHT,
        ))
        .with_background(Color::rgb(6, 6, 20))
        .with_tick_rate(50)
        .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.levels = chosen_levels(frame);
        self.switch_screen(Screen::Title, frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.logic.move_paddle(x / window_view::SCALE);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, frame: &mut BreakoutFrame) {
        match self.screen {
            Screen::Stage(_) => self.logic.serve(),
            _ => self.switch_screen(Screen::Stage(0), frame),
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.elapsed_seconds = frame.elapsed_seconds();
        self.screen_seconds += frame.seconds_per_tick();
        self.logic.advance(frame.seconds_per_tick());
        let next = match (self.screen, self.logic.outcome()) {
            (Screen::Stage(_), Outcome::Lost) => Screen::GameOver,
            (Screen::Stage(index), Outcome::Won) if index + 1 == self.levels.len() => {
                Screen::Victory
            }
            (Screen::Stage(index), Outcome::Won) => Screen::Stage(index + 1),
            (Screen::GameOver | Screen::Victory, _) if self.screen_seconds > 2.0 => Screen::Title,
            _ => return,
        };
        self.switch_screen(next, frame);
    }

    fn paint(&self, g: &mut Graphics2D) {
        window_view::paint(&self.logic, self.elapsed_seconds, g);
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
