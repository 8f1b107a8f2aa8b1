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
            field: Rectangle2D::new(0.0, 48.0, frame.width(), frame.height() - 48.0),
        }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let height = self.field.height / 3.0;
        Rectangle2D::new(
            match end {
                End::Left => 0.0,
                End::Right => self.field.width - 10.0,
            },
            self.field.y + height,
            10.0,
            height,
        )
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(255, 215, 0));
        g.set_line_width(10.0);
        for goal in [self.goal(End::Left), self.goal(End::Right)] {
            g.draw_line(goal.center().x, goal.y, goal.center().x, goal.bottom());
        }
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        [ball.y, ball.bottom()]
            .iter()
            .all(|y| (goal.y..=goal.bottom()).contains(y))
    }
}
