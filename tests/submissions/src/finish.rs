//! The ways in which one object becomes draw commands.

use breakout_framework::engine::Random;
use breakout_framework::{Color, Ellipse2D, Figure, Graphics2D, Rectangle2D, Shape};

/// How a shape is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Plain,
    Outlined,
    OutlineOnly,
    Shadowed,
    Bevelled,
    Glowing,
}

impl Finish {
    /// Any finish, but most often the plain one.
    pub fn random(random: &mut Random) -> Finish {
        use Finish::{Bevelled, Glowing, OutlineOnly, Outlined, Plain, Shadowed};
        random.pick(&[
            Plain,
            Plain,
            Plain,
            Outlined,
            OutlineOnly,
            Shadowed,
            Bevelled,
            Glowing,
        ])
    }

    /// Paints an object that takes up `area`.
    pub fn paint(self, area: Rectangle2D, is_round: bool, color: Color, g: &mut Graphics2D) {
        let mut fill = |area, color| {
            g.set_color(color);
            g.fill(&oval(area, is_round));
        };
        match self {
            Finish::Shadowed => fill(area.moved(3.0, 3.0), Color::DARK_GRAY),
            Finish::Glowing => fill(area.grown(3.0), color.with_alpha(60)),
            _ => {}
        }
        if self != Finish::OutlineOnly {
            fill(area, color);
        }
        match self {
            Finish::Bevelled => fill(
                Rectangle2D {
                    height: area.height / 3.0,
                    ..area.grown(-2.0)
                },
                Color::LIGHT_GRAY,
            ),
            Finish::Outlined | Finish::OutlineOnly => {
                g.set_color(if self == Finish::Outlined {
                    Color::GRAY
                } else {
                    color
                });
                g.draw(&oval(area, is_round));
            }
            _ => {}
        }
    }
}

/// The ellipse in `bounds`, or the rectangle itself.
pub fn oval(bounds: Rectangle2D, is_round: bool) -> Figure {
    if is_round {
        Ellipse2D { bounds }.figure()
    } else {
        bounds.figure()
    }
}
