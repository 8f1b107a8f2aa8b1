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
        4_u32.saturating_sub(self.row).max(1).pow(2)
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
        for _ in 0..4 {
            board.push_in_row(frame);
        }
        board
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            let area = block.bounds;
            g.set_color(block.color);
            g.fill(&area);
            g.set_color(Color::rgb(190, 140, 20));
            g.draw_line(area.x + 10.0, area.y + 1.0, area.x + 30.0, area.y + 18.0);
            g.draw_line(
                area.x + 30.0,
                area.y + 18.0,
                area.right() - 8.0,
                area.bottom() - 2.0,
            );
        }
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        let index = self
            .blocks
            .iter()
            .enumerate()
            .filter(|(_, block)| block.bounds.intersects(ball))
            .min_by_key(|(_, block)| block.bounds.center().distance(ball.center()) as u32)?
            .0;
        Some(self.blocks.swap_remove(index))
    }

    /// Whether every block is gone.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Whether every block of one row is gone.
    pub fn is_row_empty(&self, row: u32) -> bool {
        !self.blocks.iter().any(|block| block.row == row)
    }

    /// Moves every block down by one row, and adds a full row at the top.
    pub fn push_in_row(&mut self, frame: &BreakoutFrame) {
        for block in &mut self.blocks {
            block.bounds.y += 36.0;
            block.row += 1;
        }
        let pitch = (frame.width() - 60.0) / 7.0;
        for column in 0..7 {
            self.blocks.push(Block {
                bounds: Rectangle2D::new(33.0 + pitch * column as f64, 70.0, pitch - 6.0, 30.0),
                color: Color::rgb(200, 225, 220),
                row: 0,
            });
        }
    }
}
