//! The things to break.

use crate::{Body, MovableShape};
use breakout_framework::{Color, Figure, Graphics2D, Rectangle2D, Shape};

/// A shape with a size and a colour, and nothing more.
#[derive(Clone, Debug, Default)]
pub struct Block {
    body: Body,
}

impl Block {
    /// A block of this size and colour, at (0, 0).
    pub fn new(width: f64, height: f64, color: Color) -> Block {
        let mut block = Block::default();
        block.set_size(width, height);
        block.set_color(color);
        block
    }
}

impl MovableShape for Block {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn paint(&self, g: &mut Graphics2D) {
        let b = self.bounds();
        g.set_color(self.color());
        g.fill(self);
        g.set_color(Color::WHITE.with_alpha(80));
        g.fill(&Rectangle2D::new(b.x + 2.0, b.y + 2.0, b.width - 4.0, 6.0));
    }
}

impl Shape for Block {
    fn figure(&self) -> Figure {
        self.bounds().figure()
    }
}
