//! The rows of blocks.

use crate::art;
use breakout_framework::*;

const ROWS: u32 = 4;
const COLUMNS: u32 = 10;
const HEIGHT: f64 = 30.0;
const GAP: f64 = 16.0;
const TOP: f64 = 56.0;
const COLORS: [Color; 4] = [
    Color::rgb(120, 220, 255),
    Color::rgb(140, 240, 140),
    Color::rgb(255, 200, 80),
    Color::rgb(255, 90, 130),
];

/// One block.
#[derive(Debug)]
pub struct Block {
    /// Where it is.
    pub bounds: Rectangle2D,
    /// What it is painted in.
    pub color: Color,
    /// How many rows it is from the top.
    pub row: u32,
}

impl Block {
    /// What the block is worth.
    pub fn points(&self) -> u32 {
        10 * ROWS.saturating_sub(self.row).max(1)
    }
}

/// All the blocks that are left.
#[derive(Debug, Default)]
pub struct Board {
    pub blocks: Vec<Block>,
    rows_made: usize,
}

impl Board {
    /// A full board.
    pub fn new(frame: &BreakoutFrame) -> Board {
        let mut board = Board::default();
        for _ in 0..ROWS {
            board.push_in_row(frame);
        }
        board
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            let (b, color) = (block.bounds, block.color);
            art::sprite(
                g,
                &[
                    ".###...###.",
                    "#oo##.#####",
                    "#o#########",
                    ".#########.",
                    "...#####...",
                    ".....#.....",
                ],
                b,
                color,
                Color::WHITE,
            );
        }
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        let index = self
            .blocks
            .iter()
            .position(|block| block.bounds.intersects(ball))?;
        Some(self.blocks.remove(index))
    }

    /// Whether every block is gone.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Whether every block of one row is gone.
    pub fn is_row_empty(&self, row: u32) -> bool {
        self.blocks.iter().all(|block| block.row != row)
    }

    /// Moves every block down by one row, and adds a full row at the top.
    pub fn push_in_row(&mut self, frame: &BreakoutFrame) {
        for block in &mut self.blocks {
            block.row += 1;
            block.bounds.y += HEIGHT + GAP;
        }
        let width = (frame.width() - GAP) / f64::from(COLUMNS) - GAP;
        let color = COLORS[self.rows_made % COLORS.len()];
        self.rows_made += 1;
        for column in 0..COLUMNS {
            let bounds =
                Rectangle2D::new(GAP + f64::from(column) * (width + GAP), TOP, width, HEIGHT);
            self.blocks.push(Block {
                bounds,
                color,
                row: 0,
            });
        }
    }
}
