//! The view for the screen.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

/// The window's width, in pixels.
pub const WIDTH: u32 = 560;

/// The window's height, in pixels.
pub const HEIGHT: u32 = 280;

/// Screen pixels for one of the building's windows.
pub const SCALE: f64 = 20.0;

/// Paints the model for the screen.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    // For each cell, ask `logic` for the colour and fill `cell_bounds(column, row)`, with all four
    // of its numbers multiplied by SCALE. The paddle follows in step 5, and the ball in step 6.
    todo!("step 4: paint the blocks")
}
