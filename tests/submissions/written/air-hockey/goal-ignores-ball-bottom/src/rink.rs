//! The field and its two goals.

use breakout_framework::*;

/// An end of the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// A goal here is mine.
    Left,
    /// A goal here is yours.
    Right,
}

/// Where the game is played.
#[derive(Debug, Default)]
pub struct Rink {
    /// All of the window that is under the strip.
    pub field: Rectangle2D,
}

impl Rink {
    /// The rink that fits the window as it is now.
    pub fn new(frame: &BreakoutFrame) -> Rink {
        Rink {
            field: Rectangle2D::new(0.0, 30.0, frame.width(), frame.height() - 30.0),
        }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let x = match end {
            End::Left => 0.0,
            End::Right => self.field.right() - 8.0,
        };
        Rectangle2D::new(x, self.field.center().y - 60.0, 8.0, 120.0)
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        g.set_color(Color::YELLOW);
        g.fill(&self.goal(End::Left));
        g.fill(&self.goal(End::Right));
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        ball.y >= goal.y && ball.y <= goal.bottom()
    }
}
