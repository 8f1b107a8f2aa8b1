//! The field and its two goals.

use breakout_framework::{BreakoutFrame, Color, Graphics2D, Rectangle2D};

const STRIP_HEIGHT: f64 = 44.0;
const GOAL_WIDTH: f64 = 8.0;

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
            field: Rectangle2D::new(
                0.0,
                STRIP_HEIGHT,
                frame.width(),
                frame.height() - STRIP_HEIGHT,
            ),
        }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("ice.png", &self.field);
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let height = self.field.height * 0.4;
        let x = match end {
            End::Left => self.field.x,
            End::Right => self.field.right() - GOAL_WIDTH,
        };
        Rectangle2D::new(x, self.field.center().y - height / 2.0, GOAL_WIDTH, height)
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(250, 215, 20));
        g.fill(&self.goal(End::Left));
        g.fill(&self.goal(End::Right));
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        ball.y >= goal.y && ball.bottom() <= goal.bottom()
    }
}
