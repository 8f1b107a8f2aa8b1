//! The field and its two goals.

use breakout_framework::{BreakoutFrame, Color, Graphics2D, Rectangle2D};

const PICTURE: &str = "rink.png";
const STRIP_HEIGHT: f64 = 56.0;

const GOAL_COLOR: Color = Color::rgb(255, 221, 51);
const GOAL_WIDTH: f64 = 10.0;
/// A goal's share of the field's height.
const GOAL_SHARE: f64 = 0.4;

/// An end of the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    //= {{ 'mine' if my_end == 'left' else 'yours' }}
    /// A goal here is mine.
    Left,
    //= {{ 'yours' if my_end == 'left' else 'mine' }}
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
        let height = frame.height() - STRIP_HEIGHT;
        Rink {
            field: Rectangle2D::new(0.0, STRIP_HEIGHT, frame.width(), height),
        }
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let x = match end {
            End::Left => self.field.x,
            End::Right => self.field.right() - GOAL_WIDTH,
        };
        let height = self.field.height * GOAL_SHARE;
        Rectangle2D::new(x, self.field.center().y - height / 2.0, GOAL_WIDTH, height)
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        ball.y >= goal.y && ball.bottom() <= goal.bottom()
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image(PICTURE, &self.field);
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        g.set_color(GOAL_COLOR);
        g.fill(&self.goal(End::Left));
        g.fill(&self.goal(End::Right));
    }
}
