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
        100 * 4_u32.saturating_sub(self.row) + 25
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
        Board {
            blocks: (0..24)
                .map(|index| create_block(index / 6, index % 6))
                .collect(),
        }
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            for y in 0..6 {
                for x in 0..17 {
                    let is_mortar = y == 2 || (x + y / 3 * 3) % 6 == 5;
                    g.set_color(if is_mortar {
                        block.color.darker()
                    } else {
                        block.color
                    });
                    g.fill(&Rectangle2D::new(
                        block.bounds.x + 4.0 * x as f64,
                        block.bounds.y + 4.0 * y as f64,
                        4.0,
                        4.0,
                    ));
                }
            }
        }
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        let (index, _) = self
            .blocks
            .iter()
            .enumerate()
            .filter(|(_, block)| block.bounds.intersects(ball))
            .min_by_key(|(_, block)| block.bounds.center().distance(ball.center()) as u32)?;
        Some(self.blocks.remove(index))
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
            block.row += 1;
            block.bounds.y += 28.0;
        }
        for column in 0..6 {
            self.blocks.insert(0, create_block(0, column));
        }
    }
}

fn create_block(row: u32, column: u32) -> Block {
    Block {
        bounds: Rectangle2D::new(
            26.0 + 72.0 * column as f64,
            110.0 + 28.0 * row as f64,
            68.0,
            24.0,
        ),
        color: if row % 2 == 0 {
            Color::rgb(190, 80, 60)
        } else {
            Color::rgb(200, 150, 90)
        },
        row,
    }
}
