//! Tries `MovableShape`'s provided methods on a type that has nothing else.

use breakout_framework::{Color, Figure, Graphics2D, Shape};
use game::{Body, MovableShape};

#[derive(Default)]
struct Plain(Body);

impl Shape for Plain {
    fn figure(&self) -> Figure {
        self.bounds().figure()
    }
}

impl MovableShape for Plain {
    fn body(&self) -> &Body {
        &self.0
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.0
    }
}

/// Takes x, y, width, height and a colour's red part. Gives the same five as the shape reports
/// them or, for `paint`, for each thing that it paints.
pub fn answer(question: &str, n: &[f64]) -> Vec<f64> {
    let mut shape = Plain::default();
    shape.color();
    shape.set_color(Color::rgb(n[4] as u8, 0, 0));
    shape.set_size(n[2], n[3]);
    shape.set_position(n[0], n[1]);
    if question == "resize" {
        shape.set_size(n[2], n[3]);
    }
    let mut found = vec![(shape.bounds(), shape.color())];
    if question == "paint" {
        let mut g = Graphics2D::new(640.0, 480.0);
        shape.paint(&mut g);
        found = g
            .commands()
            .iter()
            .map(|c| (c.drawing.bounds(), c.color))
            .collect();
    }
    found
        .iter()
        .flat_map(|(b, color)| [b.x, b.y, b.width, b.height, color.red.into()])
        .collect()
}
