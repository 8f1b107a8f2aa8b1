//! The rows of blocks.

use breakout_framework::*;

const ROWS: u32 = 5;
const ROW_PITCH: f64 = 24.0;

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
    /// The blocks, in any order.
    pub blocks: Vec<Block>,
}

impl Board {
    /// A full board.
    pub fn new(frame: &BreakoutFrame) -> Board {
        Board {
            blocks: (0..ROWS).flat_map(|row| create_row(row, frame)).collect(),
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
            block.bounds.y += ROW_PITCH;
        }
        self.blocks.extend(create_row(0, frame));
    }
}

fn create_row(row: u32, frame: &BreakoutFrame) -> Vec<Block> {
    let pitch = frame.width() / 8.0;
    let color = [
        Color::RED,
        Color::ORANGE,
        Color::GREEN,
        Color::CYAN,
        Color::BLUE,
    ][row as usize];
    (0..8)
        .map(|column| Block {
            bounds: Rectangle2D::new(
                column as f64 * pitch + 2.0,
                60.0 + row as f64 * ROW_PITCH,
                pitch - 4.0,
                20.0,
            ),
            color,
            row,
        })
        .collect()
}
