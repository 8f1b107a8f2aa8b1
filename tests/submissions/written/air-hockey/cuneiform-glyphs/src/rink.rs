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
        let mut field = frame.bounds();
        field.y = 18.0;
        field.height -= 18.0;
        Rink { field }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let height = (self.field.height * 0.3).max(90.0);
        Rectangle2D::new(
            match end {
                End::Left => 0.0,
                End::Right => self.field.width - 12.0,
            },
            self.field.center().y - height / 2.0,
            12.0,
            height,
        )
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        for goal in [End::Left, End::Right].map(|end| self.goal(end)) {
            g.set_color(Color::rgb(255, 240, 60));
            g.fill(&goal);
            g.set_color(Color::rgb(225, 205, 0));
            for index in 1..10 {
                g.fill(&Rectangle2D::new(
                    goal.x,
                    goal.y + goal.height * index as f64 / 10.0,
                    12.0,
                    3.0,
                ));
            }
        }
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        (goal.y..=goal.bottom() - ball.height).contains(&ball.y)
    }
}
