//! Colours and regions in the pictures of both views.

use breakout_framework::{Color, Rectangle2D};
use breakout_harness::drawing::{ChangedPixel, Difference, Pixels};
use std::collections::BTreeMap;

/// A small ball that lies across four windows gives each this much light.
const MIN_LIT_BRIGHTNESS: u8 = 5;

/// Shading and translucency may shift a hue by this much.
const HUE_TOLERANCE_DEGREES: f64 = 30.0;

/// Changed pixels belong to one region if their squares of this size touch.
const REGION_BUCKET_SIZE: u32 = 6;

/// The colours of the pixels whose middles are in `area`.
pub fn list_colors(pixels: &Pixels, area: Rectangle2D) -> impl Iterator<Item = Color> {
    let columns = area.x.round() as u32..(area.right().round() as u32).min(pixels.width);
    let rows = area.y.round() as u32
        ..(area.bottom().round() as u32).min(pixels.colors.len() as u32 / pixels.width.max(1));
    rows.flat_map(move |y| columns.clone().filter_map(move |x| pixels.get(x, y)))
}

/// The share of `area` that is a shade or tint of `color`.
pub fn measure_color_share(pixels: &Pixels, area: Rectangle2D, color: Color) -> f64 {
    let mut previous = (Color::BLACK, false);
    let is_match = |pixel: &Color| {
        if previous.0 != *pixel {
            previous = (*pixel, is_shade_of(*pixel, color));
        }
        previous.1
    };
    list_colors(pixels, area).filter(is_match).count() as f64 / (area.width * area.height)
}

/// The share of `area` in which two pictures differ by more than `threshold` in some channel.
pub fn measure_changed_share(pictures: [&Pixels; 2], area: Rectangle2D, threshold: u8) -> f64 {
    let is_changed = |(a, b): &(Color, Color)| {
        a.red
            .abs_diff(b.red)
            .max(a.green.abs_diff(b.green))
            .max(a.blue.abs_diff(b.blue))
            > threshold
    };
    let pairs = list_colors(pictures[0], area).zip(list_colors(pictures[1], area));
    pairs.filter(is_changed).count() as f64 / (area.width * area.height)
}

/// Whether a window of the building has any light in it.
pub fn is_lit(color: Color) -> bool {
    get_brightness(color) >= MIN_LIT_BRIGHTNESS
}

/// Whether `color` is a lighter or darker form of `base`.
pub fn is_shade_of(color: Color, base: Color) -> bool {
    match (get_hue(color), get_hue(base)) {
        (Some(a), Some(b)) => (a - b).abs().min(360.0 - (a - b).abs()) <= HUE_TOLERANCE_DEGREES,
        (None, None) => get_brightness(color) >= get_brightness(base) / 4,
        _ => false,
    }
}

/// The bounds of the connected region that has the most of `pixels`.
pub fn find_largest_region(pixels: impl Iterator<Item = ChangedPixel>) -> Option<Rectangle2D> {
    let mut buckets = BTreeMap::<_, Vec<_>>::new();
    for pixel in pixels {
        buckets
            .entry((
                pixel.x / REGION_BUCKET_SIZE + 1,
                pixel.y / REGION_BUCKET_SIZE + 1,
            ))
            .or_default()
            .push(pixel);
    }
    let mut regions = Vec::new();
    while let Some(first) = buckets.pop_first() {
        let (mut region, mut pending) = (Difference::default(), vec![first]);
        while let Some(((x, y), pixels)) = pending.pop() {
            region.pixels.extend(pixels);
            let neighbours = (0..9).map(|index| (x + index % 3 - 1, y + index / 3 - 1));
            pending.extend(neighbours.filter_map(|key| buckets.remove_entry(&key)));
        }
        regions.push(region);
    }
    regions
        .iter()
        .max_by_key(|region| region.pixels.len())?
        .bounds()
}

fn get_brightness(color: Color) -> u8 {
    color.red.max(color.green).max(color.blue)
}

/// In degrees. Grey has none.
fn get_hue(color: Color) -> Option<f64> {
    let [red, green, blue] = [color.red, color.green, color.blue].map(f64::from);
    let (x, y) = (red - (green + blue) / 2.0, (green - blue) * 0.75_f64.sqrt());
    (x.hypot(y) > 0.12 * f64::from(get_brightness(color))).then(|| y.atan2(x).to_degrees())
}
