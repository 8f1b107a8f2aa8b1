//! Project Lighthouse: the 28 x 14 windows of a high-rise at Kiel University.
//!
//! [`run`] shows a game's second view in a preview of that building. With the `connect` feature and
//! the flag `--connect`, it sends the same pictures to the service as well.

mod building;
#[cfg(feature = "connect")]
pub mod client;

pub use building::Building;

use breakout_framework::display::{self, DisplayLook};
use breakout_framework::{BreakoutMvc, Color};

/// Windows across the building.
pub const COLUMNS: usize = 28;

/// Windows down the building.
pub const ROWS: usize = 14;

/// The proportions that the service's own viewer gives the building: a window is two thirds as wide
/// as it is high, and there is as much wall below it again.
pub const LOOK: DisplayLook = DisplayLook {
    row_pitch: 2.42,
    lit_width: 0.81,
    lit_height: 1.21,
    wall: Color::rgb(34, 37, 50),
};

/// The text below the preview while nothing is sent to the service.
pub const PREVIEW_CAPTION: &str = "Lighthouse preview";

/// The colour of every window, row by row from the top left.
pub type Picture = [Color; COLUMNS * ROWS];

/// Opens a window and plays the game, with the building beside it. This is the whole of `main`.
pub fn run<G: BreakoutMvc + 'static>(new_game: impl Fn() -> G + 'static) {
    display::run(new_game, building::Building::default());
}
