//! A picture in memory.

use super::image_cache::ImageCache;
use super::painter::Painter;
use super::pixels::{Target, red_green_blue};
use super::{Assets, ImageError, PixelBox, damage, png_file};
use crate::Color;
use crate::engine::DrawCommand;

/// The most pixels on a side: the largest window at a display scale of 4.
const MOST_PIXELS_A_SIDE: f64 = 16_384.0;

/// The pixels of one picture after another. Keep a canvas for as long as you can: it repaints only
/// what differs from its last picture. The [module's page](super) has an example.
pub struct Canvas {
    pixels: Vec<u32>,
    painter: Painter,
    /// Nothing until the first picture.
    background: Option<Color>,
    commands: Vec<DrawCommand>,
    reaches: Vec<PixelBox>,
    repainted: Vec<PixelBox>,
}

impl Canvas {
    /// A canvas for a game of `width` x `height` units, with `scale` pixels to the unit.
    pub fn new(width: u32, height: u32, scale: f64) -> Canvas {
        let mut canvas = Canvas {
            pixels: Vec::new(),
            painter: Painter::new(),
            background: None,
            commands: Vec::new(),
            reaches: Vec::new(),
            repainted: Vec::new(),
        };
        canvas.resize(width, height, scale);
        canvas
    }

    /// Takes images from this folder, in place of [the running game's](Assets::of_this_game).
    pub fn with_assets(mut self, assets: Assets) -> Canvas {
        self.painter.images = ImageCache::new(assets);
        self.background = None;
        self
    }

    /// Changes the size or the scale. If either is new, the picture is lost until the next `draw`.
    pub fn resize(&mut self, width: u32, height: u32, scale: f64) {
        let pixels = |side: u32| {
            (f64::from(side) * scale)
                .round()
                .clamp(1.0, MOST_PIXELS_A_SIDE)
        };
        let area = PixelBox::of_size(pixels(width) as u32, pixels(height) as u32);
        if (area, scale) != (self.painter.canvas, self.painter.scale) {
            (self.painter.canvas, self.painter.scale) = (area, scale);
            self.pixels.resize(area.area() as usize, 0);
            self.background = None;
        }
    }

    /// Replaces the picture, and returns the parts in which it may have changed.
    pub fn draw(&mut self, background: Color, commands: &[DrawCommand]) -> &[PixelBox] {
        let background = background.with_alpha(255);
        self.find_changes(background, commands);
        self.background = Some(background);
        commands.clone_into(&mut self.commands);
        self.reaches.clear();
        let reaches = commands
            .iter()
            .map(|command| self.painter.reach(&command.drawing));
        self.reaches.extend(reaches);
        for index in 0..self.repainted.len() {
            self.repaint(self.repainted[index], background);
        }
        &self.repainted
    }

    /// Pixels across.
    pub fn width(&self) -> u32 {
        self.painter.canvas.width()
    }

    /// Pixels down.
    pub fn height(&self) -> u32 {
        self.painter.canvas.height()
    }

    /// The colour of one pixel.
    ///
    /// # Panics
    /// If it is not on the canvas.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        assert!(
            x < self.width() && y < self.height(),
            "({x}, {y}) is not on the canvas"
        );
        let [red, green, blue] = red_green_blue(self.pixels[(y * self.width() + x) as usize]);
        Color::rgb(red, green, blue)
    }

    /// All the pixels as `0x00RRGGBB`, row by row from the top.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The picture as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        png_file::encode(&self.pixels, self.width(), self.height())
    }

    /// The images that could not be shown so far, each once. A chequered patch stands in for them.
    pub fn image_errors(&self) -> &[ImageError] {
        self.painter.images.errors()
    }

    fn find_changes(&mut self, background: Color, commands: &[DrawCommand]) {
        let (painter, parts) = (&self.painter, &mut self.repainted);
        parts.clear();
        if self.background != Some(background) {
            return parts.push(painter.canvas);
        }
        damage::differences(&self.commands, commands, |command| {
            damage::add(
                parts,
                painter.reach(&command.drawing).within(painter.canvas),
            );
        });
    }

    fn repaint(&mut self, part: PixelBox, background: Color) {
        let stride = self.width();
        let mut target = Target {
            pixels: &mut self.pixels,
            stride,
            clip: part,
            shader: None,
        };
        target.fill(part, background);
        for (command, &reach) in self.commands.iter().zip(&self.reaches) {
            target.clip = reach.within(part);
            if !target.clip.is_empty() {
                self.painter.paint(&mut target, command, reach);
            }
        }
    }
}
