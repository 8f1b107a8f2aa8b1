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
            field: Rectangle2D::new(0.0, 40.0, frame.width(), frame.height() - 40.0),
        }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let height = (self.field.height * 0.45).round();
        Rectangle2D::new(
            if end == End::Right {
                self.field.right() - 28.0
            } else {
                0.0
            },
            self.field.center().y - height / 2.0,
            28.0,
            height,
        )
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        for end in [End::Left, End::Right] {
            let goal = self.goal(end);
            g.set_color(Color::rgb(255, 230, 40));
            g.fill(&goal);
            g.set_color(Color::rgb(150, 130, 20));
            for index in 1..(goal.height / 9.0) as u32 {
                let y = goal.y + 9.0 * index as f64;
                g.draw_line(goal.x, y, goal.right() - 1.0, y);
            }
            g.set_color(Color::RED);
            for y in [goal.y - 5.0, goal.bottom()] {
                g.fill(&Rectangle2D::new(goal.x, y, 28.0, 5.0));
            }
        }
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        goal.y <= ball.y && goal.bottom() >= ball.bottom()
    }
}
