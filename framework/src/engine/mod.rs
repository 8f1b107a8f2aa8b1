//! What runs a game. Games need none of this; the window, the checks and the grader all use it,
//! which is why a game behaves the same under each.
//!
//! ```
//! use breakout_framework::engine::{Engine, Input, Setup, factory};
//! use breakout_framework::*;
//!
//! #[derive(Default)]
//! struct Quitter(bool);
//!
//! impl BreakoutMvc for Quitter {
//!     fn init(&mut self, _: &mut BreakoutFrame) {}
//!     fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {
//!         self.0 = true;
//!     }
//!     fn step(&mut self, _: &mut BreakoutFrame) {}
//!     fn paint(&self, g: &mut Graphics2D) {
//!         g.draw_string("Press a key", 10.0, 20.0);
//!     }
//!     fn is_game_over(&self) -> bool {
//!         self.0
//!     }
//! }
//!
//! let mut engine = Engine::new(factory(Quitter::default), &Setup::default());
//! engine.tick();
//! assert_eq!(engine.paint().len(), 1);
//! engine.input(Input::KeyDown(Key::Space));
//! assert!(engine.is_game_over());
//! ```

mod callback;
mod callback_error;
mod draw_list;
mod input;
mod random;
mod replay;
mod saved_values;
mod setup;
mod sound;
mod stepper;
#[cfg(feature = "render")]
mod trace;
#[cfg(target_family = "wasm")]
mod trap;

pub use crate::font::Font;
pub use crate::geometry::Transform;
pub use crate::state::{MAX_ENTITIES, MAX_VALUES, StateEntity, StateValue, Velocity};
pub use callback::{Callback, Progress};
pub use callback_error::{CallbackError, CallbackErrorKind, SourceLocation, catch_panic};
pub use draw_list::{BadValue, DrawCommand, Drawing, Gradient, Origin, Styled};
pub use input::{Action, Input, InputState};
pub use random::Random;
pub use replay::{Replay, ReplayError, TimedInput};
pub use saved_values::{MAX_SAVED_VALUE_BYTES, MAX_SAVED_VALUES, SavedValues};
pub use setup::{AnyGame, Display, Factory, GameOption, Setup, factory};
pub use sound::{MAX_SOUNDS, Sound};
pub use stepper::Engine;

/// The most that a window's width or height can be.
pub const LARGEST_SIDE: u32 = 4096;

/// The least that a game is told of a resized window's width or height, so that its layout
/// arithmetic never meets a sliver. A game that starts smaller can shrink back to that size.
pub const SMALLEST_RESIZED_SIDE: u32 = 200;

/// The highest tick rate.
pub const MOST_TICKS_A_SECOND: u32 = 1000;

/// The most ticks in a replay or on the command line: 46 hours at 60 a second.
pub const MOST_TICKS: u64 = 10_000_000;

/// The most draw commands in one picture. It turns an endless loop in `paint` into a message.
pub const MOST_COMMANDS: usize = 200_000;

#[cfg(feature = "render")]
pub(crate) use crate::app::launch;

/// The rest of `main`.
#[cfg(not(feature = "render"))]
pub(crate) fn launch(_: Factory) {
    panic!("this build of the framework has no window: turn on its `window` feature");
}
