//! A gradient's colour at each pixel.

use crate::Color;
use crate::engine::{Gradient, Transform};

/// A gradient, in pixels: its progress from 0 to 1 is a linear function of x and y.
#[derive(Clone, Copy)]
pub(super) struct Shader {
    colors: [[i32; 4]; 2],
    at_origin: f64,
    per_column: f64,
    per_row: f64,
}

impl Shader {
    /// `to_user` maps pixels to the units of `gradient`.
    pub fn new(gradient: &Gradient, to_user: &Transform) -> Shader {
        let (from, to) = (gradient.from, gradient.to);
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        // As in Java2D, a gradient with no length has its first colour.
        let factor = Some(1.0 / (dx * dx + dy * dy)).filter(|factor| factor.is_finite());
        let project = |x: f64, y: f64| (x * dx + y * dy) * factor.unwrap_or(0.0);
        let Transform {
            x_axis,
            y_axis,
            origin,
        } = *to_user;
        let unpack =
            |color: Color| [color.red, color.green, color.blue, color.alpha].map(i32::from);
        Shader {
            colors: [gradient.from_color, gradient.to_color].map(unpack),
            at_origin: project(origin.x - from.x, origin.y - from.y),
            per_column: project(x_axis.x, x_axis.y),
            per_row: project(y_axis.x, y_axis.y),
        }
    }

    /// Whether each row has one colour.
    pub fn is_vertical(&self) -> bool {
        self.per_column == 0.0
    }

    /// Like Java2D, it samples a pixel's top left corner, in 256 shades.
    #[inline]
    pub fn get_color(&self, x: i32, y: i32) -> Color {
        let progress =
            self.at_origin + f64::from(x) * self.per_column + f64::from(y) * self.per_row;
        let weight = (progress * 256.0).clamp(0.0, 256.0) as i32;
        let [from, to] = self.colors;
        let blend = |part: usize| (from[part] + (((to[part] - from[part]) * weight) >> 8)) as u8;
        Color::rgba(blend(0), blend(1), blend(2), blend(3))
    }
}
