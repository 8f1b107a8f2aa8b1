//! Where the blocks are.

use crate::Block;
use crate::supplied::{COLUMNS, Level, ROWS, all_cells};
use breakout_framework::Color;

/// The 14 x 14 cells, each of which holds a block.
#[derive(Debug, Default)]
pub struct Board {
    /// A cell is `cells[row][column]`.
    cells: [[Block; COLUMNS]; ROWS],
}

impl Board {
    /// A board with a level's blocks on it.
    pub fn new(level: &Level) -> Board {
        // Start from `Board::default()`. Then, `for (column, row) in all_cells()`, put a block
        // of the colour `level.color_at(column, row)` in that cell.
        todo!("step 2: build the board")
    }

    /// The colour of a cell.
    pub fn color_at(&self, column: usize, row: usize) -> Color {
        // Ask the block in that cell.
        todo!("step 2: return a cell's colour")
    }

    /// Whether a cell holds something to hit.
    pub fn has_block(&self, column: usize, row: usize) -> bool {
        // Ask the block whether it is empty.
        todo!("step 2: say whether a cell has a block")
    }

    /// Empties a cell.
    pub fn remove(&mut self, column: usize, row: usize) {
        // Nothing leaves the array: the cell gets the empty block.
        todo!("step 2: empty a cell")
    }

    /// Whether every cell is empty.
    pub fn is_cleared(&self) -> bool {
        // One cell with a block is enough to say no.
        todo!("step 2: say whether the board is cleared")
    }
}
