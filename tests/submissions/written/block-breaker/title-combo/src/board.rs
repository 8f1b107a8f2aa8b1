//! The rows of blocks.

use breakout_framework::*;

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
        15 * 7_u32.saturating_sub(self.row).max(1)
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
        for row in 0..7 {
            board.add_row(row);
        }
        board
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            g.set_color(block.color);
            g.fill(&RoundRectangle2D::new(block.bounds, 10.0));
            g.set_color(Color::BLACK);
            g.set_font_size(11.0);
            g.draw_string(
                &block.points().to_string(),
                block.bounds.x + 25.0,
                block.bounds.y + 14.0,
            );
        }
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        self.blocks
            .extract_if(.., |block| block.bounds.intersects(ball))
            .next()
    }

    /// Whether every block is gone.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Whether every block of one row is gone.
    pub fn is_row_empty(&self, row: u32) -> bool {
        !self
            .blocks
            .iter()
            .map(|block| block.row)
            .any(|other| other == row)
    }

    /// Moves every block down by one row, and adds a full row at the top.
    pub fn push_in_row(&mut self, frame: &BreakoutFrame) {
        for block in &mut self.blocks {
            block.row += 1;
            block.bounds.y += 24.0;
        }
        self.add_row(0);
    }
}

impl Board {
    fn add_row(&mut self, row: u32) {
        for column in 0..12 {
            self.blocks.push(Block {
                row,
                color: Color::rgb(90 + 13 * column, 230 - 25 * row as u8, 240),
                bounds: Rectangle2D::new(
                    32.0 + 70.0 * column as f64,
                    90.0 + 24.0 * row as f64,
                    66.0,
                    20.0,
                ),
            });
        }
    }
}
