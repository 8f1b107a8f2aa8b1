//! The rows of blocks.

use breakout_framework::{BreakoutFrame, Color, Graphics2D, Rectangle2D};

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
        // Row 0 is the highest, and is worth the most.
        todo!("step 9: work out a block's points")
    }
}

/// All the blocks that are left.
#[derive(Debug, Default)]
pub struct Board {
    /// The blocks, in any order.
    pub blocks: Vec<Block>,
}

impl Board {
    /// A full board.
    pub fn new(frame: &BreakoutFrame) -> Board {
        let mut board = Board::default();
        for row in 0..4 {
            board.add_row(row, frame);
        }
        board
    }

    fn add_row(&mut self, row: u32, frame: &BreakoutFrame) {
        let pitch = frame.width() / 8.0;
        for column in 0..8 {
            let bounds = Rectangle2D::new(
                f64::from(column) * pitch + 2.0,
                50.0 + f64::from(row) * 24.0,
                pitch - 4.0,
                20.0,
            );
            self.blocks.push(Block {
                bounds,
                color: Color::ORANGE,
                row,
            });
        }
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            g.set_color(block.color);
            g.fill(&block.bounds);
        }
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        // Find its index with `intersects`, and only then remove it.
        todo!("step 7: remove the block that was hit")
    }

    /// Whether every block is gone.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Whether every block of one row is gone.
    pub fn is_row_empty(&self, row: u32) -> bool {
        // Ask this about the row of the block that has just been removed.
        todo!("step 14: notice a cleared row")
    }

    /// Moves every block down by one row, and adds a full row at the top.
    pub fn push_in_row(&mut self, frame: &BreakoutFrame) {
        // A block that moves needs a new `row` as well as new `bounds`.
        todo!("step 14: bring in a new row")
    }
}
