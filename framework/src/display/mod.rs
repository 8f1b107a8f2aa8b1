//! A second display of big pixels, such as a wall of lamps, with a preview beside the game.
//!
//! A game asks for one with [`Settings::with_display`](crate::Settings::with_display), and draws
//! on it in [`paint_display`](crate::BreakoutMvc::paint_display). Its `main` then calls [`run`]
//! with a [`DisplaySink`], which knows what the display looks like and how to reach it.

mod preview;
mod sampler;

pub use preview::{DisplayLook, Preview};
pub use sampler::Sampler;

use crate::engine::factory;
use crate::{BreakoutMvc, Color};

/// Where the second display's pictures go. No method may wait, or the game waits too.
pub trait DisplaySink {
    /// What the preview looks like.
    fn look(&self) -> DisplayLook;

    /// The command-line flag that turns the real display on.
    fn switch(&self) -> Switch;

    /// That flag was given. An error says what is missing, and the game does not start.
    fn switch_on(&mut self) -> Result<(), String>;

    /// The newest picture, row by row from the top left. It comes only after `switch_on`.
    fn show(&mut self, pixels: &[Color]);

    /// How the real display is doing, for the preview and the terminal.
    fn status(&self) -> String;
}

/// A flag that takes no value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Switch {
    /// Its name, without the dashes.
    pub name: &'static str,
    /// Its line in `--help`.
    pub help: &'static str,
}

/// Like [`BreakoutFrame::run`](crate::BreakoutFrame::run), with the second display beside the game.
pub fn run<G: BreakoutMvc + 'static>(
    new_game: impl Fn() -> G + 'static,
    sink: impl DisplaySink + 'static,
) {
    crate::app::launch_with(factory(new_game), Some(Box::new(sink)));
}
