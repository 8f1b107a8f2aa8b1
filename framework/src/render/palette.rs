//! Choosing the few colours that a GIF frame may have.

use super::pixels::red_green_blue;
use std::cmp::Reverse;
use std::collections::HashMap;

/// One of a frame's 256 colours is kept for "as before".
const MOST_COLORS: usize = 255;

/// This many of the commonest colours always stay exact, so a game's flat areas never flicker.
const EXACT_COLORS: usize = 48;

/// Up to 255 colours, and which of them stands for each colour of a frame.
pub(super) struct Palette {
    colors: Vec<u32>,
    indices: HashMap<u32, u8>,
}

impl Palette {
    /// Takes each run of equal pixels as a colour and a length.
    pub fn new(runs: impl Iterator<Item = (u32, usize)>) -> Palette {
        let mut counts: HashMap<u32, usize> = HashMap::new();
        runs.for_each(|(color, length)| *counts.entry(color).or_default() += length);
        let mut by_count: Vec<(u32, usize)> = counts.into_iter().collect();
        by_count.sort_unstable_by_key(|&(color, count)| (Reverse(count), color));
        let all: Vec<u32> = by_count.iter().map(|&(color, _)| color).collect();
        let colors = (0..)
            .find_map(|step| spread(&all, step * step * step))
            .unwrap_or_default();
        let indices = all
            .iter()
            .map(|&color| (color, nearest(&colors, color)))
            .collect();
        Palette { colors, indices }
    }

    pub fn index(&self, color: u32) -> u8 {
        self.indices[&color]
    }

    /// The index after the last colour.
    pub fn spare_index(&self) -> u8 {
        self.colors.len() as u8
    }

    /// Red, green and blue for each index, including the spare one.
    pub fn bytes(&self) -> Vec<u8> {
        self.colors
            .iter()
            .chain([&0])
            .copied()
            .flat_map(red_green_blue)
            .collect()
    }
}

/// The commonest colours that lie more than `gap` apart, if there are few enough of them.
fn spread(all: &[u32], gap: u32) -> Option<Vec<u32>> {
    let mut chosen: Vec<u32> = Vec::new();
    for &color in all {
        if chosen.len() < EXACT_COLORS || chosen.iter().all(|&other| distance(color, other) > gap) {
            if chosen.len() == MOST_COLORS {
                return None;
            }
            chosen.push(color);
        }
    }
    Some(chosen)
}

fn nearest(colors: &[u32], color: u32) -> u8 {
    let indices = 0..colors.len();
    indices
        .min_by_key(|&index| distance(colors[index], color))
        .unwrap_or(0) as u8
}

fn distance(a: u32, b: u32) -> u32 {
    let parts = red_green_blue(a).into_iter().zip(red_green_blue(b));
    parts.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
