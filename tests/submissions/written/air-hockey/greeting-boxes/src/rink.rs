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
            field: Rectangle2D::new(0.0, 22.0, frame.width(), frame.height() - 22.0),
        }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("Grass.jpg", &self.field);
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let left = Rectangle2D::new(
            0.0,
            self.field.y + self.field.height / 4.0,
            5.0,
            self.field.height / 2.0,
        );
        if end == End::Left {
            left
        } else {
            left.moved(self.field.width - 5.0, 0.0)
        }
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(250, 250, 90));
        for end in [End::Right, End::Left] {
            g.fill(&self.goal(end));
        }
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        !(ball.y < goal.y || ball.bottom() > goal.bottom())
    }
}
