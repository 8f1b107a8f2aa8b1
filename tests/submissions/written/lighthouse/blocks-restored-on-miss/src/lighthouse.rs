//! The controller: it passes input and time to the model, and decides what comes next.

use crate::supplied::{Level, chosen_levels, with_level_options};
use crate::{GameLogic, Outcome, building_view, window_view};
use breakout_framework::*;

/// The whole game, from the title to the last level and round again.
#[derive(Debug, Default)]
pub struct Lighthouse {
    levels: Vec<Level>,
    logic: GameLogic,
    level_index: usize,
    is_message_shown: bool,
    particles: Vec<crate::particles::Particle>,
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
        self.show_message("BREAK OUT");
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // This game needs no keys.
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.logic
            .move_paddle((x - window_view::LEFT) / window_view::SCALE);
    }

    fn mouse_pressed(&mut self, _button: MouseButton, _frame: &mut BreakoutFrame) {
        if self.is_message_shown {
            self.start_level(0);
        } else {
            self.logic.serve();
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        for particle in &mut self.particles {
            particle.advance(seconds);
        }
        self.particles
            .retain(|particle| particle.remaining_seconds > 0.0);
        let previous_colors: Vec<Color> = crate::supplied::all_cells()
            .map(|(column, row)| self.logic.color_at(column, row))
            .collect();
        if self.is_message_shown {
            return;
        }
        self.logic.advance(seconds);
        for ((column, row), color) in crate::supplied::all_cells().zip(previous_colors) {
            if self.logic.color_at(column, row) != color {
                for _ in 0..12 {
                    self.particles.push(crate::particles::Particle::new(
                        crate::supplied::cell_bounds(column, row).center(),
                        color,
                        frame,
                    ));
                }
            }
        }
        match self.logic.outcome() {
            Outcome::Playing => {}
            Outcome::Won if self.level_index + 1 < self.levels.len() => {
                self.start_level(self.level_index + 1)
            }
            Outcome::Won => self.show_message("YOU WIN"),
            Outcome::Lost => self.show_message("GAME OVER"),
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        window_view::paint(&self.logic, g);
        for particle in &self.particles {
            g.set_color(
                particle
                    .color
                    .with_alpha((particle.remaining_seconds * 280.0) as u8),
            );
            g.fill(&window_view::convert_to_pixels(particle.bounds));
        }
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
    fn start_level(&mut self, index: usize) {
        self.level_index = index;
        self.is_message_shown = false;
        self.logic = GameLogic::new(&self.levels[index]);
        self.particles.clear();
    }

    fn show_message(&mut self, text: &str) {
        self.logic = GameLogic::new(&Level::spell(text).expect("text has at most eight letters"));
        self.is_message_shown = true;
        self.particles.clear();
    }
}
