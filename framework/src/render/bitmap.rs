//! Decoded images, and stretching them.

use super::PixelBox;
use super::pixels::{Target, mix};
use crate::Color;
use std::borrow::Cow;

/// The weights of the pixels that make up one stretched pixel add up to this.
const WHOLE: u32 = 256;

/// The pixels of an image file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Red, green, blue and alpha, row by row from the top.
    pub(super) pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    /// Pixels across.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The colour of one pixel.
    ///
    /// # Panics
    /// If it is not in the image.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        let [red, green, blue, alpha] = self.row(y as usize)[x as usize];
        Color::rgba(red, green, blue, alpha)
    }

    /// What is shown in place of an image that cannot be.
    pub(super) fn chequered() -> Bitmap {
        const SIDE: u32 = 256;
        let shade = |at: u32| match (at % SIDE / 32 + at / SIDE / 32) % 2 {
            0 => [214, 140, 214, 255],
            _ => [120, 116, 128, 255],
        };
        Bitmap {
            width: SIDE,
            height: SIDE,
            pixels: (0..SIDE * SIDE).map(shade).collect(),
        }
    }

    pub(super) fn bounds(&self) -> PixelBox {
        PixelBox::of_size(self.width, self.height)
    }

    /// `part` must lie in the image.
    pub(super) fn crop(&self, part: PixelBox) -> Cow<'_, Bitmap> {
        if part == self.bounds() {
            return Cow::Borrowed(self);
        }
        let rows = part.rows(self.width).flat_map(|row| &self.pixels[row]);
        Cow::Owned(Bitmap {
            width: part.width(),
            height: part.height(),
            pixels: rows.copied().collect(),
        })
    }

    fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.pixels[y * self.width as usize..][..self.width as usize]
    }

    /// The pixels in `part` of this image stretched over `area`.
    pub(super) fn stretched(&self, area: PixelBox, part: PixelBox) -> Stretched {
        let columns = Blends::new(self.width, area.width(), part.left..part.right);
        let rows = Blends::new(self.height, area.height(), part.top..part.bottom);
        let is_solid = self.pixels.iter().all(|pixel| pixel[3] == u8::MAX);
        let mut pixels = Vec::with_capacity(part.area() as usize);
        let mut line = vec![[0; 4]; self.width as usize];
        for (first, weights) in rows.iter() {
            line.fill([0; 4]);
            for (y, &weight) in (first..).zip(weights) {
                add_row(&mut line, self.row(y), weight, is_solid);
            }
            pixels.extend(
                columns
                    .iter()
                    .map(|(x, weights)| blended(&line[x..], weights, is_solid)),
            );
        }
        Stretched {
            part,
            pixels,
            is_solid,
        }
    }
}

/// Colours count by their alpha, or the invisible ones round a sprite would tint its edge.
fn add_row(line: &mut [[u16; 4]], row: &[[u8; 4]], weight: u16, is_solid: bool) {
    if is_solid {
        let parts = line.as_flattened_mut().iter_mut().zip(row.as_flattened());
        return parts.for_each(|(sum, &part)| *sum += u16::from(part) * weight);
    }
    for (sums, &[red, green, blue, alpha]) in line.iter_mut().zip(row) {
        for (sum, part) in sums.iter_mut().zip([red, green, blue, u8::MAX]) {
            *sum += (u16::from(part) * u16::from(alpha) + 127) / 255 * weight;
        }
    }
}

fn blended(line: &[[u16; 4]], weights: &[u16], is_solid: bool) -> u32 {
    let mut sums = [WHOLE * WHOLE / 2; 4];
    for (parts, &weight) in line.iter().zip(weights) {
        for channel in 0..4 {
            sums[channel] += u32::from(parts[channel]) * u32::from(weight);
        }
    }
    let [red, green, blue, alpha] = sums.map(|sum| sum / (WHOLE * WHOLE));
    if is_solid {
        return red << 16 | green << 8 | blue;
    }
    let plain = |part: u32| (part * 255 / alpha.max(1)).min(255);
    alpha << 24 | plain(red) << 16 | plain(green) << 8 | plain(blue)
}

/// For each stretched pixel along one side: the first pixel it is made from, and the weights.
struct Blends(Vec<(usize, Vec<u16>)>);

impl Blends {
    /// Averages the pixels under each new one, over a pixel's width at least, so that enlarging
    /// is smooth and shrinking loses no thin line.
    fn new(from: u32, to: u32, wanted: std::ops::Range<i32>) -> Blends {
        let step = f64::from(from) / f64::from(to);
        let blend = |index: i32| {
            let (middle, half) = ((f64::from(index) + 0.5) * step, step.max(1.0) / 2.0);
            let (start, end) = ((middle - half).max(0.0), (middle + half).min(from.into()));
            let share_before = |edge: usize| {
                let share = ((edge as f64 - start) / (end - start)).clamp(0.0, 1.0);
                (share * f64::from(WHOLE) + 0.5) as u16
            };
            let sources = start as usize..end.ceil() as usize;
            (
                sources.start,
                sources
                    .map(|at| share_before(at + 1) - share_before(at))
                    .collect(),
            )
        };
        Blends(wanted.map(blend).collect())
    }

    fn iter(&self) -> impl Iterator<Item = (usize, &[u16])> {
        self.0
            .iter()
            .map(|(first, weights)| (*first, weights.as_slice()))
    }
}

/// Part of an image at the size that it is shown.
pub(super) struct Stretched {
    pub part: PixelBox,
    /// `0xAARRGGBB`. A solid image leaves alpha at 0, so its rows can be copied as they are.
    pub pixels: Vec<u32>,
    pub is_solid: bool,
}

impl Stretched {
    /// Paints it with the image's top left corner on the pixel (`x`, `y`).
    pub fn paint(&self, target: &mut Target, x: i32, y: i32) {
        let placed = self.part.moved(x, y);
        let shown = placed.within(target.clip);
        let sources = shown.moved(-placed.left, -placed.top).rows(placed.width());
        for (to, from) in shown.rows(target.stride).zip(sources) {
            let (to, from) = (&mut target.pixels[to], &self.pixels[from]);
            if self.is_solid {
                to.copy_from_slice(from);
                continue;
            }
            for (below, &above) in to.iter_mut().zip(from) {
                *below = mix(*below, above, (above >> 24) as u8);
            }
        }
    }
}
