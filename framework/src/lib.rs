//! A small game framework for a first programming course.
//!
//! Write a type that implements [`BreakoutMvc`], and hand it to [`BreakoutFrame::run`]:
//!
//! ```no_run
//! use breakout_framework::*;
//!
//! #[derive(Default)]
//! struct Slider {
//!     x: f64,
//! }
//!
//! impl BreakoutMvc for Slider {
//!     fn init(&mut self, _frame: &mut BreakoutFrame) {}
//!
//!     fn key_pressed(&mut self, key: Key, _frame: &mut BreakoutFrame) {
//!         if key == Key::Space {
//!             self.x = 0.0;
//!         }
//!     }
//!
//!     fn step(&mut self, _frame: &mut BreakoutFrame) {
//!         self.x += 5.0;
//!     }
//!
//!     fn paint(&self, g: &mut Graphics2D) {
//!         g.set_color(Color::RED);
//!         g.fill(&Rectangle2D::new(self.x, 200.0, 40.0, 40.0));
//!     }
//!
//!     fn is_game_over(&self) -> bool {
//!         self.x > 600.0
//!     }
//! }
//!
//! BreakoutFrame::run(Slider::default);
//! ```
//!
//! Coordinates are `f64`. (0, 0) is the top left corner; `x` grows to the right and `y` downwards.

#[cfg(feature = "render")]
mod app;
mod color;
#[cfg(feature = "render")]
pub mod display;
pub mod engine;
mod font;
mod frame;
mod geometry;
mod graphics;
mod key;
/// The window of `cargo live`, which plays a module. Games need none of this.
#[cfg(feature = "render")]
pub mod live {
    pub use crate::app::live_event::{
        BuildError, LiveEvent, LiveStarter, ModuleProgram, NextStep, StepProgress,
    };
    pub use crate::app::run_live;
    pub use crate::app::simulation::{Program, Simulation};
}
mod mvc;
#[cfg(feature = "render")]
pub mod render;
mod settings;
mod state;
mod test_run;

pub use color::Color;
pub use frame::BreakoutFrame;
pub use geometry::{
    Arc2D, Ellipse2D, Figure, Line2D, Point2D, Polygon2D, Rectangle2D, RoundRectangle2D, Shape,
};
pub use graphics::{Graphics2D, TextAlign};
pub use key::{Key, MouseButton};
pub use mvc::BreakoutMvc;
pub use settings::Settings;
pub use state::{GameState, StateEdit};
pub use test_run::TestRun;
