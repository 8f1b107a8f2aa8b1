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
        3_u32.saturating_sub(self.row) + 1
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
        let mut board = Board { blocks: vec![] };
        (0..3).for_each(|_| board.push_in_row(frame));
        board
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_bold(true);
        g.set_font_size(20.0);
        for block in &self.blocks {
            g.set_color(block.color);
            for (index, glyph) in ["[", "#", "#", "#", "]"].iter().enumerate() {
                let x = block.bounds.x + 5.0 + 11.0 * index as f64 - g.string_width(glyph) / 2.0;
                g.draw_string(glyph, x, block.bounds.y + 15.0);
            }
        }
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        for index in 0..self.blocks.len() {
            if self.blocks[index].bounds.intersects(ball) {
                return Some(self.blocks.remove(index));
            }
        }
        None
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
        for block in self.blocks.iter_mut() {
            block.bounds.y += 26.0;
            block.row += 1;
        }
        let mut x = 13.0;
        while x + 54.0 < frame.width() {
            self.blocks.push(Block {
                bounds: Rectangle2D::new(x, 40.0, 54.0, 19.0),
                color: Color::GREEN,
                row: 0,
            });
            x += 60.0;
        }
    }
}
