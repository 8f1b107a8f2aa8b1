//! Shapes and text under a transform, which are rasterised afresh for each picture.

use super::outline::{Outline, pixels_round};
use super::pixels::Target;
use super::stamp::Stamp;
use super::{PixelBox, text};
use crate::Color;
use crate::engine::{Callback, Drawing, Transform, catch_panic};
use tiny_skia::FillRule;

/// Paints a figure or a text. `visible` is the part of its reach that is on the canvas.
pub(super) fn paint_path(
    target: &mut Target,
    drawing: &Drawing,
    to_pixels: &Transform,
    color: Color,
    visible: PixelBox,
) {
    // tiny-skia can panic on extreme geometry. Such a shape is left out, and the game goes on.
    if let Ok(Some(stamp)) = catch_panic(Callback::Paint, || rasterise(drawing, to_pixels, visible))
    {
        stamp.print(target, 0, 0, color);
    }
}

/// The pixels to a unit along the axis that is stretched most.
fn measure_scale(to_pixels: &Transform) -> f64 {
    let (u, v) = (to_pixels.x_axis, to_pixels.y_axis);
    (u.x * u.x + u.y * u.y).max(v.x * v.x + v.y * v.y).sqrt()
}

fn rasterise(drawing: &Drawing, to_pixels: &Transform, visible: PixelBox) -> Option<Stamp> {
    // Traced at about the size that it is shown, so that rounding stays below a pixel.
    let scale = measure_scale(to_pixels);
    let bounds = drawing.bounds();
    let ((path, rule), corner) = match drawing {
        _ if bounds.width < 0.0 || bounds.height < 0.0 => return None,
        Drawing::Fill(figure) => (
            Outline::trace_at_origin(figure, None, scale)?,
            [bounds.x, bounds.y],
        ),
        Drawing::Stroke { line_width, .. } if *line_width < 0.0 => return None,
        Drawing::Stroke { figure, line_width } => {
            let width = if *line_width == 0.0 {
                1.0 / scale
            } else {
                *line_width
            };
            (
                Outline::trace_at_origin(figure, Some(width), scale)?,
                [bounds.x, bounds.y],
            )
        }
        Drawing::Text { text, at, font } => (
            (text::trace_line(text, *font, scale)?, FillRule::Winding),
            [at.x, at.y],
        ),
        Drawing::Image { .. } | Drawing::Styled(_) => return None,
    };
    let [a, b, c, d, x, y] = to_pixels
        .compose(&Transform::from_translation(corner[0], corner[1]))
        .compose(&Transform::from_scale(1.0 / scale, 1.0 / scale))
        .to_array()
        .map(|number| number as f32);
    let path = path.transform(tiny_skia::Transform::from_row(a, b, c, d, x, y))?;
    Some(Stamp::new(
        &path,
        rule,
        pixels_round(&path).within(visible),
        1,
    ))
}
