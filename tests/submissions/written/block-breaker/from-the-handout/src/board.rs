//! The rows of blocks.

use breakout_framework::{BreakoutFrame, Color, Graphics2D, Rectangle2D};

const ROWS: u32 = 5;
const COLUMNS: u32 = 8;
const TOP: f64 = 70.0;
const ROW_HEIGHT: f64 = 24.0;
const COLORS: [Color; 5] = [
    Color::CYAN,
    Color::GREEN,
    Color::YELLOW,
    Color::ORANGE,
    Color::RED,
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
    /// What the block is worth.
    pub fn points(&self) -> u32 {
        5 * 20_u32.saturating_sub(self.row)
    }
}

/// All the blocks that are left.
#[derive(Debug, Default)]
pub struct Board {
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
            block.bounds.y += ROW_HEIGHT;
        }
        let width = frame.width() / f64::from(COLUMNS);
        let color = COLORS[self.rows_made % COLORS.len()];
        self.rows_made += 1;
        for column in 0..COLUMNS {
            let bounds =
                Rectangle2D::new(f64::from(column) * width, TOP, width, ROW_HEIGHT).grown(-2.0);
            self.blocks.push(Block {
                bounds,
                color,
                row: 0,
            });
        }
    }

    /// Whether any block has come down as far as `y`.
    pub fn reaches(&self, y: f64) -> bool {
        self.blocks.iter().any(|block| block.bounds.bottom() >= y)
    }
}
