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
        [70, 50, 30, 20, 10]
            .get(self.row as usize)
            .copied()
            .unwrap_or(5)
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
        let mut blocks = Vec::new();
        for column in 0..9 {
            for row in 0..5 {
                blocks.push(create_block(row, column));
            }
        }
        Board { blocks }
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            g.set_color(Color::rgba(0, 0, 0, 90));
            g.fill(&block.bounds.moved(3.0, 3.0));
            g.set_color(block.color.darker());
            g.fill(&block.bounds);
            g.set_color(block.color);
            g.fill(&block.bounds.grown(-3.0));
        }
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        self.blocks
            .iter()
            .rposition(|block| ball.intersects(&block.bounds))
            .map(|index| self.blocks.remove(index))
    }

    /// Whether every block is gone.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Whether every block of one row is gone.
    pub fn is_row_empty(&self, row: u32) -> bool {
        self.blocks.iter().filter(|block| block.row == row).count() == 0
    }

    /// Moves every block down by one row, and adds a full row at the top.
    pub fn push_in_row(&mut self, frame: &BreakoutFrame) {
        for block in &mut self.blocks {
            block.bounds = block.bounds.moved(0.0, 22.0);
            block.row += 1;
        }
        self.blocks
            .extend((0..9).map(|column| create_block(0, column)));
    }
}

fn create_block(row: u32, column: u32) -> Block {
    Block {
        row,
        color: Color::rgb(240 - 35 * row as u8, 110, 70 + 40 * row as u8),
        bounds: Rectangle2D::new(
            16.0 + 68.0 * column as f64,
            70.0 + 22.0 * row as f64,
            64.0,
            18.0,
        ),
    }
}
