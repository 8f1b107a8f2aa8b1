//! Painting an image at any angle.

use super::PixelBox;
use super::bitmap::Stretched;
use super::pixels::{Target, mix};
use crate::Point2D;
use crate::engine::Transform;

/// Positions in the image are whole numbers with this many bits after the point.
const FRACTION_BITS: u32 = 24;

/// Keeps the fixed-point arithmetic far from overflow. An image so squashed shows next to nothing.
const MAX_COORDINATE: f64 = 1e7;

/// Gives each pixel the nearest one of `image`, which `to_image` maps it to. The result for a pixel
/// does not depend on the target's clip.
pub(super) fn paint_sprite(target: &mut Target, image: &Stretched, to_image: &Transform) {
    let to_fixed = |value: f64| {
        (value.clamp(-MAX_COORDINATE, MAX_COORDINATE) * f64::from(1 << FRACTION_BITS)) as i64
    };
    let to_pair = |point: Point2D| [to_fixed(point.x), to_fixed(point.y)];
    let (per_column, per_row) = (to_pair(to_image.x_axis), to_pair(to_image.y_axis));
    let first = to_pair(to_image.map_point(Point2D::new(0.5, 0.5)));
    let size = [image.part.width(), image.part.height()].map(i64::from);
    let PixelBox {
        left,
        top,
        right,
        bottom,
    } = target.clip;
    for y in top..bottom {
        let row_start = [0, 1].map(|axis| first[axis] + i64::from(y) * per_row[axis]);
        let (mut start, mut end) = (i64::from(left), i64::from(right));
        for axis in 0..2 {
            let (low, high) = find_span(
                row_start[axis],
                per_column[axis],
                size[axis] << FRACTION_BITS,
            );
            (start, end) = (start.max(low), end.min(high));
        }
        if start >= end {
            continue;
        }
        let offset = y as usize * target.stride as usize;
        let [mut u, mut v] = [0, 1].map(|axis| row_start[axis] + start * per_column[axis]);
        for below in &mut target.pixels[offset + start as usize..offset + end as usize] {
            let above =
                image.pixels[((v >> FRACTION_BITS) * size[0] + (u >> FRACTION_BITS)) as usize];
            match (above >> 24) as u8 {
                _ if image.is_solid => *below = above,
                u8::MAX => *below = above & 0x00ff_ffff,
                0 => {}
                alpha => *below = mix(*below, above, alpha),
            }
            (u, v) = (u + per_column[0], v + per_column[1]);
        }
    }
}

/// The half-open range of x for which `0 <= start + x * step < limit`.
fn find_span(start: i64, step: i64, limit: i64) -> (i64, i64) {
    match step.signum() {
        1 => (-start.div_euclid(step), -(start - limit).div_euclid(step)),
        -1 => (
            (start - limit).div_euclid(-step) + 1,
            start.div_euclid(-step) + 1,
        ),
        _ if (0..limit).contains(&start) => (i64::MIN, i64::MAX),
        _ => (0, 0),
    }
}
