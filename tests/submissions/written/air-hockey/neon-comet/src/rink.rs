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
        let strip_height = (frame.height() * 0.08).round();
        Rink {
            field: Rectangle2D {
                y: strip_height,
                height: frame.height() - strip_height,
                ..frame.bounds()
            },
        }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
        g.set_color(Color::rgba(20, 0, 20, 70));
        g.fill(&self.field);
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let width = self.field.width / 70.0;
        Rectangle2D::new(
            if end == End::Left {
                0.0
            } else {
                self.field.width - width
            },
            self.field.y + self.field.height * 0.3,
            width,
            self.field.height * 0.4,
        )
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        for end in [End::Left, End::Right] {
            for (margin, alpha) in [(12.0, 25), (6.0, 45), (0.0, 255)] {
                g.set_color(Color::rgba(255, 240, 60, alpha));
                g.fill(&RoundRectangle2D::new(self.goal(end).grown(margin), margin));
            }
        }
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        (ball.center().y - self.field.center().y).abs()
            <= (self.goal(end).height - ball.height) / 2.0
    }
}
