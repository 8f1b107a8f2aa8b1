//! The view for the building: 28 x 14 windows, one unit each.

use crate::GameLogic;
use crate::supplied::{all_cells, cell_bounds};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

/// Paints the model for the building.
pub fn paint(logic: &GameLogic, g: &mut Graphics2D) {
    // The same questions as in the window's view, with no scaling: blocks, paddle and ball.
    // Round positions to whole windows, or the light is shared out and looks dim.
    todo!("step 10: light the building")
}
