//! Where the blocks are.

use crate::Block;
use crate::supplied::{COLUMNS, Level, all_cells};
use breakout_framework::Color;

/// The 14 x 14 cells, each of which holds a block.
#[derive(Debug)]
pub struct Board {
    /// A cell is `cells[row * COLUMNS + column]`.
    cells: Vec<Block>,
}

impl Board {
    /// A board with a level's blocks on it.
    pub fn new(level: &Level) -> Board {
        Board {
            cells: all_cells()
                .map(|(column, row)| Block::new(level.color_at(column, row)))
                .collect(),
        }
    }

    /// The colour of a cell.
    pub fn color_at(&self, column: usize, row: usize) -> Color {
        self.cells[row * COLUMNS + column].color()
    }

    /// Whether a cell holds something to hit.
    pub fn has_block(&self, column: usize, row: usize) -> bool {
        !self.cells[row * COLUMNS + column].is_empty()
    }

    /// Empties a cell.
    pub fn remove(&mut self, column: usize, row: usize) {
        self.cells[row * COLUMNS + column] = Block::empty();
    }

    /// Whether every cell is empty.
    pub fn is_cleared(&self) -> bool {
        self.cells.iter().all(Block::is_empty)
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::new(&Level::default())
    }
}
