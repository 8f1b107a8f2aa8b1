//! Smooth shapes, rasterised once and then printed wherever and in whatever colour they are needed.
//!
//! A stamp never depends on which part of the canvas is being repainted. That is why repainting a
//! part gives exactly the pixels of repainting everything.

use super::PixelBox;
use super::pixels::{Target, mix, mix_run, pack, shade_run};
use crate::Color;
use std::collections::HashMap;
use std::hash::Hash;
use tiny_skia::{FillRule, Mask, Path, Transform};

/// When the stamps of one kind take more bytes than this, all are forgotten.
const MOST_BYTES: usize = 8 << 20;

/// Neighbouring pixels of a row that a shape covers equally.
#[derive(Clone, Copy)]
struct Run {
    x: u16,
    y: u16,
    length: u16,
    coverage: u8,
}

/// How much of each pixel a shape covers. It takes memory for its edge, not for its inside.
#[derive(Default)]
pub(super) struct Stamp {
    area: PixelBox,
    runs: Vec<Run>,
}

impl Stamp {
    /// The part of `path` that lies in `area`, averaged from a picture `fineness` times as large.
    pub fn new(path: &Path, rule: FillRule, area: PixelBox, fineness: u32) -> Stamp {
        let Some(mut mask) = Mask::new(area.width() * fineness, area.height() * fineness) else {
            return Stamp::default();
        };
        let place = Transform::from_translate(-area.left as f32, -area.top as f32)
            .post_scale(fineness as f32, fineness as f32);
        mask.fill_path(path, rule, true, place);
        let coverage = averaged(mask, fineness as usize);
        let mut runs = Vec::new();
        for (y, row) in coverage.chunks_exact(area.width() as usize).enumerate() {
            add_runs(&mut runs, row, y as u16);
        }
        Stamp { area, runs }
    }

    /// Prints it with its origin on the pixel (`x`, `y`).
    pub fn print(&self, target: &mut Target, x: i32, y: i32, color: Color) {
        let area = self.area.moved(x, y);
        let clip = area.within(target.clip).moved(-area.left, -area.top);
        if clip.is_empty() {
            return;
        }
        let (packed, alpha) = (pack(color), u32::from(color.alpha));
        let first = match clip.top {
            0 => 0,
            top => self.runs.partition_point(|run| i32::from(run.y) < top),
        };
        let runs = self.runs[first..].iter();
        for run in runs.take_while(|run| i32::from(run.y) < clip.bottom) {
            let left = i32::from(run.x).max(clip.left);
            let right = i32::from(run.x + run.length).min(clip.right);
            if left >= right {
                continue;
            }
            let row = (area.top + i32::from(run.y)) as usize * target.stride as usize;
            let start = row + (area.left + left) as usize;
            let strength = ((u32::from(run.coverage) * alpha + 127) / 255) as u8;
            let y = area.top + i32::from(run.y);
            match (
                &mut target.pixels[start..start + (right - left) as usize],
                &target.shader,
            ) {
                (pixels, Some(shader)) => {
                    shade_run(pixels, shader, area.left + left, y, run.coverage)
                }
                ([pixel], None) => *pixel = mix(*pixel, packed, strength),
                (pixels, None) => mix_run(pixels, packed, strength),
            }
        }
    }
}

fn averaged(mask: Mask, fineness: usize) -> Vec<u8> {
    if fineness == 1 {
        return mask.take();
    }
    let stride = mask.width() as usize;
    let mut coverage = Vec::new();
    for band in mask.data().chunks_exact(stride * fineness) {
        coverage.extend((0..stride).step_by(fineness).map(|x| {
            let samples = band
                .chunks_exact(stride)
                .flat_map(|row| &row[x..x + fineness]);
            (samples.map(|&sample| usize::from(sample)).sum::<usize>() / fineness.pow(2)) as u8
        }));
    }
    coverage
}

fn add_runs(runs: &mut Vec<Run>, row: &[u8], y: u16) {
    let mut x = 0;
    while let Some(&coverage) = row.get(x) {
        // Sixteen at a time through the inside of a big shape.
        let (blocks, _) = row[x..].as_chunks::<16>();
        let mut length = 16
            * blocks
                .iter()
                .take_while(|block| **block == [coverage; 16])
                .count();
        length += row[x + length..]
            .iter()
            .take_while(|&&next| next == coverage)
            .count();
        if coverage > 0 {
            runs.push(Run {
                x: x as u16,
                y,
                length: length as u16,
                coverage,
            });
        }
        x += length;
    }
}

/// The stamps made so far, by what they show.
pub(super) struct Stamps<Key> {
    made: HashMap<Key, Stamp>,
    bytes: usize,
}

impl<Key> Default for Stamps<Key> {
    fn default() -> Self {
        Stamps {
            made: HashMap::new(),
            bytes: 0,
        }
    }
}

impl<Key: Hash + Eq> Stamps<Key> {
    /// `key_bytes` is the memory that the key owns beyond its own size.
    pub fn get(&mut self, key: Key, key_bytes: usize, make: impl FnOnce(&Key) -> Stamp) -> &Stamp {
        if self.bytes > MOST_BYTES {
            *self = Stamps::default();
        }
        self.made.entry(key).or_insert_with_key(|key| {
            let stamp = make(key);
            self.bytes += size_of::<(Key, Stamp)>() + key_bytes;
            self.bytes += stamp.runs.capacity() * size_of::<Run>();
            stamp
        })
    }
}
