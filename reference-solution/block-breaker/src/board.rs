//! The rows of blocks.

use breakout_framework::{BreakoutFrame, Color, Graphics2D, Rectangle2D, RoundRectangle2D};

const ROWS: u32 = 5;
const COLUMNS: u32 = 8;
const TOP: f64 = 72.0;
const ROW_HEIGHT: f64 = 26.0;
const GAP: f64 = 6.0;
const POINTS_PER_ROW: u32 = 10;

/// New rows take these in turn.
const COLORS: [Color; 6] = [
    Color::rgb(64, 206, 220),
    Color::rgb(84, 160, 255),
    Color::rgb(146, 124, 250),
    Color::rgb(232, 104, 200),
    Color::rgb(255, 128, 112),
    Color::rgb(255, 200, 96),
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
    /// What the block is worth. In continuous mode it can sink below the first board's last row.
    pub fn points(&self) -> u32 {
        POINTS_PER_ROW * ROWS.saturating_sub(self.row).max(1)
    }
}

/// All the blocks that are left.
#[derive(Debug, Default)]
pub struct Board {
    /// The blocks, in any order.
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

    /// Whether every block is gone.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Whether every block of one row is gone.
    pub fn is_row_empty(&self, row: u32) -> bool {
        self.blocks.iter().all(|block| block.row != row)
    }

    /// Takes out a block that the ball overlaps, if there is one.
    pub fn remove_hit(&mut self, ball: &Rectangle2D) -> Option<Block> {
        let is_hit = |block: &Block| block.bounds.intersects(ball);
        let index = self.blocks.iter().position(is_hit)?;
        Some(self.blocks.remove(index))
    }

    /// Moves every block down by one row, and adds a full row at the top.
    pub fn push_in_row(&mut self, frame: &BreakoutFrame) {
        for block in &mut self.blocks {
            block.row += 1;
            block.bounds.y += ROW_HEIGHT;
        }
        let column_width = (frame.width() - GAP) / f64::from(COLUMNS);
        for column in 0..COLUMNS {
            let x = GAP + f64::from(column) * column_width;
            self.blocks.push(Block {
                bounds: Rectangle2D::new(x, TOP, column_width - GAP, ROW_HEIGHT - GAP),
                color: COLORS[self.rows_made % COLORS.len()],
                row: 0,
            });
        }
        self.rows_made += 1;
    }

    /// Paints every block.
    pub fn paint(&self, g: &mut Graphics2D) {
        for block in &self.blocks {
            g.set_color(block.color);
            g.fill(&RoundRectangle2D::new(block.bounds, 5.0));
        }
    }
}
