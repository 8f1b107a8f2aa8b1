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
        let strip_height = frame.height() * 0.09;
        Rink {
            field: Rectangle2D::new(
                0.0,
                strip_height,
                frame.width(),
                frame.height() - strip_height,
            ),
        }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let width = self.field.width / 70.0;
        Rectangle2D::new(
            if end == End::Right {
                self.field.right() - width
            } else {
                0.0
            },
            self.field.y + self.field.height * 0.3,
            width,
            self.field.height * 0.4,
        )
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        for end in [End::Left, End::Right] {
            let goal = self.goal(end);
            g.set_color(Color::RED);
            for y in [goal.y - 4.0, goal.bottom() + 4.0] {
                g.fill(&Ellipse2D::circle(goal.center().x, y, 5.0));
            }
            g.set_color(Color::YELLOW);
            g.fill(&goal);
        }
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        goal.y <= ball.y && goal.bottom() >= ball.bottom()
    }
}
