//! The size of things. The model measures in the building's windows, never in screen pixels.

use breakout_framework::Rectangle2D;

/// Cells across the board.
pub const COLUMNS: usize = 14;

/// Cells down the board.
pub const ROWS: usize = 14;

/// Windows across the building. Each cell is two windows wide.
pub const FIELD_WIDTH: f64 = 28.0;

/// Windows down the building. Each cell is one window high.
pub const FIELD_HEIGHT: f64 = 14.0;

/// The windows that a cell covers.
pub fn cell_bounds(column: usize, row: usize) -> Rectangle2D {
    Rectangle2D::new(2.0 * column as f64, row as f64, 2.0, 1.0)
}

/// Every `(column, row)` of the board, row by row from the top left.
pub fn all_cells() -> impl Iterator<Item = (usize, usize)> {
    (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)))
}
