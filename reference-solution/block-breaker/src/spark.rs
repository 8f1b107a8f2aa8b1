//! The bits that fly from a broken block. They are only for show.

use crate::board::Block;
use breakout_framework::{BreakoutFrame, Color, Graphics2D, Rectangle2D};

const SIZE: f64 = 4.0;
const GRAVITY: f64 = 0.04;
const FADE: u8 = 4;

/// One bit of a block.
#[derive(Debug)]
pub struct Spark {
    bounds: Rectangle2D,
    dx: f64,
    dy: f64,
    color: Color,
}

impl Spark {
    /// A spark that leaves some part of the block in some direction.
    pub fn new(block: &Block, frame: &mut BreakoutFrame) -> Spark {
        let x = frame.random_between(block.bounds.x, block.bounds.right());
        Spark {
            bounds: Rectangle2D::new(x, block.bounds.center().y, SIZE, SIZE),
            dx: frame.random_between(-1.0, 1.0),
            dy: frame.random_between(-1.2, 0.6),
            color: block.color,
        }
    }

    /// Falls and fades for one tick.
    pub fn step(&mut self) {
        self.dy += GRAVITY;
        self.bounds = self.bounds.moved(self.dx, self.dy);
        self.color.alpha = self.color.alpha.saturating_sub(FADE);
    }

    /// Whether any of it can still be seen.
    pub fn is_visible(&self) -> bool {
        self.color.alpha > 0
    }

    /// Paints the spark.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(self.color);
        g.fill(&self.bounds);
    }
}
