//! Rows of pixels, and mixing colours into them.

use super::shader::Shader;
use crate::engine::Transform;
use crate::{Color, Rectangle2D};
use std::ops::Range;

/// Far outside any canvas, yet small enough that pixel arithmetic cannot overflow.
pub(super) const FAR: f64 = 4e6;

/// A block of whole pixels. The right and bottom edges are outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is the edge of that name")]
pub struct PixelBox {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelBox {
    pub(crate) fn new(left: i32, top: i32, right: i32, bottom: i32) -> PixelBox {
        PixelBox {
            left,
            top,
            right,
            bottom,
        }
    }

    pub(crate) fn of_size(width: u32, height: u32) -> PixelBox {
        PixelBox::new(0, 0, width as i32, height as i32)
    }

    /// The pixels that Java2D fills. Rounding edges, not sizes, leaves no seam between neighbours.
    pub(super) fn filled_by(area: &Rectangle2D, scale: f64) -> PixelBox {
        let edge = |at: f64| whole(at * scale + 0.25);
        PixelBox::new(
            edge(area.x),
            edge(area.y),
            edge(area.right()),
            edge(area.bottom()),
        )
    }

    /// Every pixel that the area touches.
    pub(super) fn touched_by(area: &Rectangle2D, scale: f64) -> PixelBox {
        let edge = |at: f64| whole(at * scale);
        let (right, bottom) = (edge(area.right()) + 1, edge(area.bottom()) + 1);
        PixelBox::new(edge(area.x), edge(area.y), right, bottom)
    }

    /// Pixels across.
    pub fn width(self) -> u32 {
        (self.right - self.left).max(0) as u32
    }

    /// Pixels down.
    pub fn height(self) -> u32 {
        (self.bottom - self.top).max(0) as u32
    }

    pub(crate) fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub(super) fn area(self) -> u64 {
        u64::from(self.width()) * u64::from(self.height())
    }

    pub(crate) fn within(self, other: PixelBox) -> PixelBox {
        PixelBox {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub(super) fn union(self, other: PixelBox) -> PixelBox {
        PixelBox {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(crate) fn moved(self, dx: i32, dy: i32) -> PixelBox {
        PixelBox::new(
            self.left + dx,
            self.top + dy,
            self.right + dx,
            self.bottom + dy,
        )
    }

    pub(super) fn grown(self, by: i32) -> PixelBox {
        PixelBox::new(
            self.left - by,
            self.top - by,
            self.right + by,
            self.bottom + by,
        )
    }

    /// The transform that takes the square from (0, 0) to (1, 1) to this box.
    pub(super) fn map_unit_square(self) -> Transform {
        Transform::from_translation(self.left.into(), self.top.into()).compose(
            &Transform::from_scale(self.width().into(), self.height().into()),
        )
    }

    /// Where each of its rows lies in a picture `stride` pixels wide, which must hold it.
    pub(crate) fn rows(self, stride: u32) -> impl Iterator<Item = Range<usize>> {
        let height = if self.is_empty() { 0 } else { self.height() };
        (0..height as usize).map(move |row| {
            let start = (self.top as usize + row) * stride as usize + self.left as usize;
            start..start + self.width() as usize
        })
    }
}

/// The pixel that a position falls in.
pub(super) fn whole(position: f64) -> i32 {
    let position = position.clamp(-FAR, FAR);
    // `floor` is a library call on older processors, and this runs for every edge of every shape.
    let towards_zero = position as i32;
    towards_zero - i32::from(f64::from(towards_zero) > position)
}

/// A picture's `0x00RRGGBB` pixels, of which only those in `clip` may change.
pub(super) struct Target<'a> {
    pub pixels: &'a mut [u32],
    pub stride: u32,
    pub clip: PixelBox,
    /// When set, it replaces the colour of whatever is painted.
    pub shader: Option<Shader>,
}

impl Target<'_> {
    pub fn fill(&mut self, area: PixelBox, color: Color) {
        let area = area.within(self.clip);
        for (y, row) in (area.top..).zip(area.rows(self.stride)) {
            match &self.shader {
                Some(shader) => shade_run(&mut self.pixels[row], shader, area.left, y, u8::MAX),
                None => mix_run(&mut self.pixels[row], pack(color), color.alpha),
            }
        }
    }
}

pub(crate) fn pack(color: Color) -> u32 {
    u32::from_be_bytes([0, color.red, color.green, color.blue])
}

pub(super) fn red_green_blue(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

#[inline]
pub(super) fn mix_run(run: &mut [u32], color: u32, alpha: u8) {
    if alpha == u8::MAX {
        run.fill(color);
    } else {
        run.iter_mut()
            .for_each(|pixel| *pixel = mix(*pixel, color, alpha));
    }
}

/// Paints a gradient over a run that starts at the pixel (`left`, `y`).
pub(super) fn shade_run(run: &mut [u32], shader: &Shader, left: i32, y: i32, coverage: u8) {
    let get_alpha =
        |color: Color| ((u32::from(coverage) * u32::from(color.alpha) + 127) / 255) as u8;
    if shader.is_vertical() {
        let color = shader.get_color(left, y);
        return mix_run(run, pack(color), get_alpha(color));
    }
    for (x, pixel) in (left..).zip(run) {
        let color = shader.get_color(x, y);
        *pixel = mix(*pixel, pack(color), get_alpha(color));
    }
}

/// Lays `above` on `below`. Red and blue are worked out together, in the halves of one number.
#[inline]
pub(super) fn mix(below: u32, above: u32, alpha: u8) -> u32 {
    const HALVES: u32 = 0x00ff_00ff;
    let alpha = u32::from(alpha);
    let blend = |below: u32, above: u32| {
        let sum = above * alpha + below * (255 - alpha) + 0x0080_0080;
        (sum + (sum >> 8 & HALVES)) >> 8 & HALVES
    };
    blend(below & HALVES, above & HALVES) | blend(below >> 8 & 0xff, above >> 8 & 0xff) << 8
}
