//! Thumbnails and the stills of failures, drawn by the framework's renderer.

use crate::assessment::Film;
use breakout_framework::render::{Assets, Canvas};
use std::path::Path;

/// The longer side of a picture, in pixels: twice its size on the wall.
const MAX_SIDE: f64 = 480.0;

/// The annotated frame of `film` as a PNG file, with the images of the submission in `directory`.
pub fn render_still(film: &Film, directory: &Path) -> Vec<u8> {
    let scale = MAX_SIDE / film.width.max(film.height).max(1.0);
    let mut canvas = Canvas::new(film.width as u32, film.height as u32, scale)
        .with_assets(Assets::in_folder(directory.join("assets")));
    canvas.draw(film.background, &film.marked_picture());
    canvas.png()
}
