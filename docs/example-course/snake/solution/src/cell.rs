//! The board and its cells.

use breakout_framework::Rectangle2D;

/// The width of the board, in cells.
pub const COLUMNS: i32 = 20;
/// The height of the board, in cells.
pub const ROWS: i32 = 15;
/// The side of a cell, in pixels.
pub const SIZE: f64 = 32.0;
/// The board, in pixels. The score goes above it.
pub const BOARD: Rectangle2D =
    Rectangle2D::new(0.0, 40.0, COLUMNS as f64 * SIZE, ROWS as f64 * SIZE);

/// A cell, counted from (0, 0) at the top left. A direction is a cell too: (1, 0) is to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub fn new(x: i32, y: i32) -> Cell {
        Cell { x, y }
    }

    /// The cell whose top left corner is at this pixel.
    pub fn from_corner(x: f64, y: f64) -> Cell {
        let (column, row) = ((x - BOARD.x) / SIZE, (y - BOARD.y) / SIZE);
        Cell::new(column.round() as i32, row.round() as i32)
    }

    /// The cell that is `offset` away.
    pub fn plus(self, offset: Cell) -> Cell {
        Cell::new(self.x + offset.x, self.y + offset.y)
    }

    /// Its square, in pixels.
    pub fn bounds(self) -> Rectangle2D {
        let (x, y) = (self.x as f64 * SIZE, self.y as f64 * SIZE);
        Rectangle2D::new(BOARD.x + x, BOARD.y + y, SIZE, SIZE)
    }
}
