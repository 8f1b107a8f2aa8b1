//! The trait through which the framework calls a game.

use crate::{BreakoutFrame, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit};

/// A game: its model (your fields), its view ([`paint`](Self::paint)) and its controller (the rest).
///
/// You write the first five methods. The others already do something sensible, so replace only
/// those that you need. The [crate's front page](crate) has a whole example.
#[expect(
    unused_variables,
    reason = "the provided methods name their parameters for the reader"
)]
pub trait BreakoutMvc {
    /// Sets up a new game. Called once, on a fresh value, before anything is painted.
    fn init(&mut self, frame: &mut BreakoutFrame);

    /// A key went down. Called again and again while the keyboard repeats a held key.
    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame);

    /// Moves the game on by one tick. There are 20 ticks a second unless the settings say otherwise.
    fn step(&mut self, frame: &mut BreakoutFrame);

    /// Draws the whole picture, starting from an empty background.
    fn paint(&self, g: &mut Graphics2D);

    /// Once this is true the ticks stop, and Enter starts a new game.
    fn is_game_over(&self) -> bool;

    /// The window's title, size and so on. Asked once, before [`init`](Self::init).
    fn settings(&self) -> Settings {
        Settings::default()
    }

    /// A held key came up, or the window lost the keyboard.
    fn key_released(&mut self, key: Key, frame: &mut BreakoutFrame) {}

    /// The pointer moved to (`x`, `y`). While a button is held, that can be outside the window.
    fn mouse_moved(&mut self, x: f64, y: f64, frame: &mut BreakoutFrame) {}

    /// A mouse button went down, at [`frame.mouse()`](BreakoutFrame::mouse).
    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {}

    /// A held mouse button came up, or the window lost the mouse.
    fn mouse_released(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {}

    /// A [resizable](Settings::with_resizing) window has a new width or height.
    fn resized(&mut self, frame: &mut BreakoutFrame) {}

    /// The player closed the box that [`show_message`](BreakoutFrame::show_message) opened.
    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {}

    /// Draws a second view of the game, for a [display](Settings::with_display) of big pixels.
    /// One unit is one of its pixels, and its background is black.
    fn paint_display(&self, g: &mut Graphics2D) {}

    /// Lists the things in the model, for the checks and the F6 inspector. The handout says which.
    fn inspect(&self, state: &mut GameState) {
        state.set_unreported();
    }

    /// Moves one of the things that [`inspect`](Self::inspect) lists, so that a check can arrange
    /// a situation. It changes nothing else.
    fn apply_edit(&mut self, edit: &StateEdit) {}
}
