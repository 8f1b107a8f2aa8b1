//! The images that a canvas has shown, and their stretched copies.

use super::bitmap::Stretched;
use super::pixels::Target;
use super::sprite::paint_sprite;
use super::{Assets, Bitmap, ImageError, PixelBox};
use crate::engine::Transform;
use crate::{Point2D, Rectangle2D};
use std::collections::HashMap;

/// When the stretched copies have more pixels than this, and than two canvases, they are forgotten.
const MAX_STRETCHED_PIXELS: u64 = 4 << 20;

/// An image up to this many pixels is stretched whole, so it can slide off the canvas for free.
const SMALL_PIXEL_COUNT: u64 = 512 * 512;

/// A turned image is stretched smoothly up to this size, and beyond it by repeating pixels.
const MAX_SPRITE_SIDE: f64 = 2048.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CopyKey {
    image_index: usize,
    /// The image's own pixels that are shown.
    source: PixelBox,
    /// The size that they are stretched to, and the part of that which is kept.
    whole: PixelBox,
    part: PixelBox,
}

#[derive(Default)]
pub(super) struct ImageCache {
    /// `None` stands for the running game's, which is not looked for until it is needed.
    assets: Option<Assets>,
    indices: HashMap<String, usize>,
    bitmaps: Vec<Bitmap>,
    copies: HashMap<CopyKey, Stretched>,
    copied_pixel_count: u64,
    errors: Vec<ImageError>,
}

impl ImageCache {
    pub fn new(assets: Assets) -> ImageCache {
        ImageCache {
            assets: Some(assets),
            ..ImageCache::default()
        }
    }

    pub fn errors(&self) -> &[ImageError] {
        &self.errors
    }

    /// Stretches a whole image over `area`.
    pub fn paint(
        &mut self,
        target: &mut Target,
        file_name: &str,
        area: PixelBox,
        canvas: PixelBox,
    ) {
        let whole = PixelBox::of_size(area.width(), area.height());
        let visible = area.within(canvas).moved(-area.left, -area.top);
        let part = if whole.area() <= SMALL_PIXEL_COUNT {
            whole
        } else {
            visible
        };
        let image_index = self.load(file_name);
        let source = self.bitmaps[image_index].bounds();
        let key = CopyKey {
            image_index,
            source,
            whole,
            part,
        };
        self.get_copy(key, canvas)
            .paint(target, area.left, area.top);
    }

    /// Paints `region` of an image, or all of it, over what `to_pixels` makes of the unit square.
    pub fn paint_region(
        &mut self,
        target: &mut Target,
        file_name: &str,
        region: Option<&Rectangle2D>,
        to_pixels: &Transform,
        canvas: PixelBox,
    ) -> Option<()> {
        let image_index = self.load(file_name);
        let bounds = self.bitmaps[image_index].bounds();
        let has_failed = (self.errors.iter()).any(|error| error.file_name == file_name);
        let requested =
            (region.filter(|_| !has_failed)).map_or(bounds, |it| PixelBox::filled_by(it, 1.0));
        // As in Java2D, nothing is painted for the part of a region that is outside the image.
        let source = Some(requested.within(bounds)).filter(|source| !source.is_empty())?;
        let inside = source.moved(-requested.left, -requested.top);
        let to_pixels = to_pixels
            .compose(&requested.map_unit_square().invert()?.without_translation())
            .compose(&inside.map_unit_square());
        let count_pixels =
            |axis: Point2D| axis.x.hypot(axis.y).round().clamp(1.0, MAX_SPRITE_SIDE) as u32;
        let whole = PixelBox::of_size(
            count_pixels(to_pixels.x_axis),
            count_pixels(to_pixels.y_axis),
        );
        let to_image = whole.map_unit_square().compose(&to_pixels.invert()?);
        let key = CopyKey {
            image_index,
            source,
            whole,
            part: whole,
        };
        paint_sprite(target, self.get_copy(key, canvas), &to_image);
        Some(())
    }

    fn get_copy(&mut self, key: CopyKey, canvas: PixelBox) -> &Stretched {
        let is_full = self.copied_pixel_count > MAX_STRETCHED_PIXELS.max(2 * canvas.area());
        if is_full && !self.copies.contains_key(&key) {
            self.copies.clear();
            self.copied_pixel_count = 0;
        }
        self.copies.entry(key).or_insert_with(|| {
            self.copied_pixel_count += key.part.area();
            (self.bitmaps[key.image_index].crop(key.source)).stretched(key.whole, key.part)
        })
    }

    fn load(&mut self, file_name: &str) -> usize {
        if let Some(&index) = self.indices.get(file_name) {
            return index;
        }
        let assets = self.assets.get_or_insert_with(Assets::of_this_game);
        self.bitmaps
            .push(assets.load(file_name).unwrap_or_else(|error| {
                self.errors.push(error);
                Bitmap::chequered()
            }));
        self.indices
            .insert(file_name.to_owned(), self.bitmaps.len() - 1);
        self.bitmaps.len() - 1
    }
}
