//! The levels that the checks pass to a game, and the cells that its state lists.

use breakout_framework::Rectangle2D;
use breakout_framework::engine::Random;
use breakout_harness::ball_game::BLOCK;
use breakout_harness::{Entity, Snapshot};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;

/// The whole board.
pub const FIELD: Rectangle2D = Rectangle2D::new(0.0, 0.0, 28.0, 14.0);

/// Cells along each side of the board.
pub const SIDE: usize = 14;

/// The rows that a level can fill.
pub const LEVEL_ROWS: Range<usize> = 0..11;

/// The colours of a level file.
const COLOR_CODES: [char; 8] = ['r', 'g', 'b', 'y', 'p', 'o', 'c', 'w'];

/// A position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const fn new(column: usize, row: usize) -> Cell {
        Cell { row, column }
    }

    /// The cell that holds the middle of `block`.
    pub fn from_block(block: &Entity) -> Cell {
        Cell::new((block.center().x / 2.0) as usize, block.center().y as usize)
    }

    /// Every cell of `rows`.
    pub fn list_rows(rows: Range<usize>) -> impl Iterator<Item = Cell> {
        rows.flat_map(|row| (0..SIDE).map(move |column| Cell::new(column, row)))
    }

    pub fn bounds(self) -> Rectangle2D {
        Rectangle2D::new(2.0 * self.column as f64, self.row as f64, 2.0, 1.0)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "column {}, row {}", self.column, self.row)
    }
}

/// The cells in which `snapshot` lists a block.
pub fn list_cells(snapshot: &Snapshot) -> BTreeSet<Cell> {
    snapshot
        .entities(BLOCK)
        .map(|block| Cell::from_block(&block))
        .collect()
}

/// One level: an index into [`COLOR_CODES`] for each block.
#[derive(Clone, Debug, PartialEq)]
pub struct Level(BTreeMap<Cell, usize>);

impl Level {
    /// Blocks in `cells`, in all the colours by turns.
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Level {
        Level(cells.into_iter().zip(0..).collect())
    }

    /// Blocks at these pairs of column and row.
    pub fn from_pairs(pairs: &[(usize, usize)]) -> Level {
        Level::new(pairs.iter().map(|&(column, row)| Cell::new(column, row)))
    }

    /// Open space, with a few blocks away from every wall so that the level does not end.
    pub fn create_sparse() -> Level {
        Level::from_pairs(&[(5, 3), (6, 3), (7, 3), (8, 3)])
    }

    /// Blocks in the first and last cells, and in each other with a probability of `share`.
    pub fn scatter(random: &mut Random, share: f64) -> Level {
        let cells = Cell::list_rows(LEVEL_ROWS).filter(|_| random.chance(share));
        Level::new(cells.chain([Cell::new(0, 0), Cell::new(SIDE - 1, LEVEL_ROWS.end - 1)]))
    }

    /// One half of a checkerboard, in which no two blocks share an edge. `parity` is 0 or 1.
    pub fn create_checkerboard(parity: usize) -> Level {
        Level::new(
            Cell::list_rows(LEVEL_ROWS).filter(|cell| (cell.column + cell.row) % 2 == parity),
        )
    }

    /// The same cells, each in another colour.
    pub fn recolor(&self) -> Level {
        Level(
            self.0
                .iter()
                .map(|(&cell, index)| (cell, index + 1))
                .collect(),
        )
    }

    pub fn list_cells(&self) -> BTreeSet<Cell> {
        self.0.keys().copied().collect()
    }

    /// Whether `snapshot` lists exactly this level's blocks.
    pub fn is_loaded(&self, snapshot: &Snapshot) -> bool {
        list_cells(snapshot) == self.list_cells()
    }

    /// The level as a file has it.
    pub fn to_text(&self) -> String {
        let get_code = |cell| {
            self.0
                .get(&cell)
                .map_or('.', |index| COLOR_CODES[index % COLOR_CODES.len()])
        };
        LEVEL_ROWS
            .flat_map(|row| Cell::list_rows(row..row + 1).map(get_code).chain(['\n']))
            .collect()
    }
}
