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
        let mut board = Board::default();
        for (column, row) in all_cells() {
            board.cells[row][column] = Block::new(level.color_at(column, row));
        }
        board
    }

    /// The colour of a cell.
    pub fn color_at(&self, column: usize, row: usize) -> Color {
        self.cells[row][column].color()
    }

    /// Whether a cell holds something to hit.
    pub fn has_block(&self, column: usize, row: usize) -> bool {
        !self.cells[row][column].is_empty()
    }

    /// Empties a cell.
    pub fn remove(&mut self, column: usize, row: usize) {
        self.cells[row][column] = Block::empty();
    }

    /// Whether every cell is empty.
    pub fn is_cleared(&self) -> bool {
        self.cells.iter().flatten().all(Block::is_empty)
    }
}
