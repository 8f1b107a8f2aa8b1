//! Which colours people would call yellow or blue.

use breakout_framework::Color;

/// A colour with less chroma than this, out of 510, is grey.
const MIN_CHROMA: f64 = 60.0;

/// A darker yellow is olive or brown.
const MIN_YELLOW_BRIGHTNESS: u8 = 140;

/// From gold to lemon.
pub fn is_yellow(color: Color) -> bool {
    has_yellow_hue(color) && color.red.max(color.green) >= MIN_YELLOW_BRIGHTNESS
}

/// From gold to lemon, however dark.
pub fn has_yellow_hue(color: Color) -> bool {
    get_hue(color).is_some_and(|hue| (38.0..=75.0).contains(&hue))
}

/// From sky blue to indigo.
pub fn is_blue(color: Color) -> bool {
    get_hue(color).is_some_and(|hue| (182.0..=265.0).contains(&hue))
}

/// The angle on the colour wheel in degrees, unless `color` is nearly grey.
pub fn get_hue(color: Color) -> Option<f64> {
    let [red, green, blue] = [color.red, color.green, color.blue].map(f64::from);
    let (x, y) = (2.0 * red - green - blue, 3.0_f64.sqrt() * (green - blue));
    (x.hypot(y) >= MIN_CHROMA).then(|| y.atan2(x).to_degrees().rem_euclid(360.0))
}

/// Whether `color` has clearly more blue in it than `background`, for their red and green.
pub fn is_bluer(color: Color, background: Color) -> bool {
    let get_excess =
        |color: Color| 2.0 * f64::from(color.blue) - f64::from(color.red) - f64::from(color.green);
    get_excess(color) - get_excess(background) >= MIN_CHROMA / 2.0
}
