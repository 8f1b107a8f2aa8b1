//! The framework, through its public interface.

mod animation;
mod damage;
mod drawing;
mod engine;
mod font;
mod images;
mod java2d;
mod notices;
mod replay;
mod saved_values;
mod sounds;
mod state;
mod styles;

use breakout_framework::render::{Assets, Canvas};
use breakout_framework::{Color, Graphics2D};
use proptest::test_runner::{Config, RngSeed};

const IMAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/images");

/// The same cases on every run, and no failure files.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn blank(side: u32, scale: f64) -> Canvas {
    Canvas::new(side, side, scale).with_assets(Assets::in_folder(IMAGES))
}

/// A white square with something painted on it.
fn painted(side: u32, scale: f64, paint: impl FnOnce(&mut Graphics2D)) -> Canvas {
    let mut g = Graphics2D::new(side.into(), side.into());
    paint(&mut g);
    let mut canvas = blank(side, scale);
    canvas.draw(Color::WHITE, g.commands());
    canvas
}

/// The pixels that are not white.
fn ink(canvas: &Canvas) -> Vec<(u32, u32)> {
    let all = (0..canvas.height()).flat_map(|y| (0..canvas.width()).map(move |x| (x, y)));
    all.filter(|&(x, y)| canvas.pixel(x, y) != Color::WHITE)
        .collect()
}

/// The left, top, right and bottom edges of the ink.
fn ink_box(canvas: &Canvas) -> Option<[u32; 4]> {
    let boxes = ink(canvas).into_iter().map(|(x, y)| [x, y, x + 1, y + 1]);
    boxes.reduce(|a, b| {
        [
            a[0].min(b[0]),
            a[1].min(b[1]),
            a[2].max(b[2]),
            a[3].max(b[3]),
        ]
    })
}
