//! All that a run starts from.

use super::saved_values::SavedValues;
use crate::BreakoutMvc;
use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A game whose type is hidden, and can be recovered.
pub trait AnyGame: BreakoutMvc + Any {}

impl<G: BreakoutMvc + Any> AnyGame for G {}

/// Makes a fresh game value.
pub type Factory = Rc<dyn Fn() -> Box<dyn AnyGame>>;

/// Hides a game's type, so that the code that runs it is compiled only once.
pub fn factory<G: BreakoutMvc + 'static>(new_game: impl Fn() -> G + 'static) -> Factory {
    Rc::new(move || Box::new(new_game()))
}

/// What is chosen from outside before a run starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// Where the frame's random numbers start.
    pub seed: u64,
    /// Ticks a second, in place of the game's own choice.
    pub tick_rate: Option<u32>,
    /// The values of the game's options, by name.
    pub options: BTreeMap<String, String>,
    /// What the game saved in earlier runs.
    pub saved_values: SavedValues,
    /// Whether [`allows_extras`](crate::BreakoutFrame::allows_extras) is false.
    pub disables_extras: bool,
    /// Whether the game goes on while `is_game_over` is true.
    pub ignores_game_over: bool,
    /// Whether a panic only ends its callback, as a `todo!()` does.
    pub ignores_panics: bool,
}

impl Setup {
    /// The game's own defaults, with this seed.
    pub fn seeded(seed: u64) -> Setup {
        Setup {
            seed,
            ..Setup::default()
        }
    }

    /// Gives an option a value. For a file option, that is the file's text.
    pub fn with_option(mut self, name: &str, value: &str) -> Setup {
        self.options.insert(name.to_owned(), value.to_owned());
        self
    }
}

/// A command-line option that a game has declared.
#[derive(Clone, Debug, PartialEq)]
pub struct GameOption {
    /// Its name, without the dashes.
    pub name: String,
    /// Its line in `--help`.
    pub help: String,
    /// Whether the command line names a file, whose text is the value.
    pub is_file: bool,
}

/// The size of a second display, in its own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    /// Pixels across.
    pub columns: u32,
    /// Pixels down.
    pub rows: u32,
}
