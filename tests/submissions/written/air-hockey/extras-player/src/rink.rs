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
        field.y = 34.0;
        field.height -= 34.0;
        Rink { field }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
        g.set_color(Color::RED.with_alpha(120));
        for fraction in [0.33, 0.67] {
            g.fill(&Rectangle2D::new(
                self.field.width * fraction - 2.0,
                self.field.y,
                4.0,
                self.field.height,
            ));
        }
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let height = (self.field.height * 0.4).clamp(100.0, 260.0);
        Rectangle2D::new(
            (self.field.width - 14.0) * f64::from(end == End::Right),
            self.field.center().y - height / 2.0,
            14.0,
            height,
        )
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        for end in [End::Left, End::Right] {
            g.set_color(Color::rgb(255, 245, 120));
            g.fill(&self.goal(end));
            g.set_color(Color::BLACK);
            g.draw(&self.goal(end));
        }
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        ball.y - goal.y >= 0.0 && goal.bottom() - ball.bottom() >= 0.0
    }
}
