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
        if self.row == 0 { 200 } else { 100 }
    }
}

/// All the blocks that are left.
#[derive(Debug, Default)]
pub struct Board {
    /// The blocks, in any order.
    pub blocks: Vec<Block>,
    column_count: u32,
}

impl Board {
    /// A full board.
    pub fn new(level: u32, frame: &BreakoutFrame) -> Board {
        let mut board = Board {
            blocks: Vec::new(),
            column_count: (2 + level).min(10),
        };
        board.push_in_row(frame);
        board.push_in_row(frame);
        board
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_line_width(3.0);
        for block in &self.blocks {
            g.set_color(if block.row == 0 {
                block.color
            } else {
                Color::ORANGE
            });
            g.fill(&RoundRectangle2D::new(block.bounds, 8.0));
            g.set_color(Color::BLACK);
            g.draw(&RoundRectangle2D::new(block.bounds, 8.0));
            for offset in [-9.0, 9.0] {
                g.fill(&Ellipse2D::circle(
                    block.bounds.center().x + offset,
                    block.bounds.y + 16.0,
                    3.0,
                ));
            }
        }
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        let index = self
            .blocks
            .iter()
            .position(|block| block.bounds.intersects(ball));
        index.map(|index| self.blocks.swap_remove(index))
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
        let pitch = (frame.width() - 40.0) / self.column_count as f64;
        for block in &mut self.blocks {
            block.bounds.y += 70.0;
            block.row += 1;
        }
        for column in 0..self.column_count {
            self.blocks.push(Block {
                bounds: Rectangle2D::new(24.0 + pitch * column as f64, 80.0, pitch - 8.0, 40.0),
                color: Color::PINK,
                row: 0,
            });
        }
    }
}
