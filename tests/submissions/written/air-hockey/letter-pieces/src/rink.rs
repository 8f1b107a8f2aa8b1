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
            field: Rectangle2D::new(0.0, 16.0, frame.width(), frame.height() - 16.0),
        }
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        g.draw_image("tiles/slate.gif", &self.field);
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        let height = 15.0 * (self.field.height / 40.0).floor();
        Rectangle2D::new(
            if end == End::Left {
                0.0
            } else {
                self.field.width - 15.0
            },
            self.field.center().y - height / 2.0,
            15.0,
            height,
        )
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        g.set_bold(true);
        g.set_font_size(20.0);
        g.set_color(Color::YELLOW);
        for end in [End::Left, End::Right] {
            let goal = self.goal(end);
            for index in 1..=(goal.height / 15.0) as u32 {
                g.draw_string(
                    "M",
                    goal.center().x - g.string_width("M") / 2.0,
                    goal.y + 15.0 * index as f64,
                );
            }
        }
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        let goal = self.goal(end);
        ball.y.max(goal.y) == ball.y && ball.bottom().min(goal.bottom()) == ball.bottom()
    }
}
