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
        1 << 6_u32.saturating_sub(self.row)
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
        for _ in 0..6 {
            board.push_in_row(frame);
        }
        board
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            for (margin, alpha) in [(4.0, 20), (2.0, 35), (0.0, 70)] {
                g.set_color(block.color.with_alpha(alpha));
                g.fill(&RoundRectangle2D::new(block.bounds.grown(margin), 6.0));
            }
            g.set_color(block.color);
            g.set_line_width(2.0);
            g.draw(&RoundRectangle2D::new(block.bounds.grown(-1.0), 5.0));
        }
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        let center = ball.center();
        let index = self.blocks.iter().position(|block| {
            let area = block.bounds;
            center.distance(Point2D::new(
                center.x.clamp(area.x, area.right()),
                center.y.clamp(area.y, area.bottom()),
            )) < ball.width / 2.0
        })?;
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
        self.blocks.iter_mut().for_each(|block| {
            block.bounds.y += 30.0;
            block.row += 1;
        });
        for column in 0..10 {
            let color = [Color::MAGENTA, Color::CYAN, Color::GREEN][(self.blocks.len() / 10) % 3];
            self.blocks.push(Block {
                bounds: Rectangle2D::new(
                    frame.width() / 2.0 - 376.0 + 76.0 * column as f64,
                    80.0,
                    68.0,
                    22.0,
                ),
                color,
                row: 0,
            });
        }
    }
}
