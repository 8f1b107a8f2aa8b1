//! The services that need other libraries. The kit compiles checks without cargo, against the
//! framework's core alone, and supplies these itself.

use breakout_framework::engine::{Display, DrawCommand};
use breakout_framework::{Color, Rectangle2D};

/// Paints pictures and tokenizes source for the checks of one game.
pub trait Host {
    /// Paints `commands`. `None` means that the game's pictures exceed the limit on painted pixels.
    fn render(&mut self, viewport: Viewport, commands: &[DrawCommand]) -> Option<Pixels>;

    /// The pixels in which two pictures differ, row by row. `None` is as for [`Host::render`].
    fn compare(
        &mut self,
        viewport: Viewport,
        before: &[DrawCommand],
        after: &[DrawCommand],
    ) -> Option<Vec<ChangedPixel>>;

    /// The colour of each pixel of the second display, row by row.
    fn sample_display(&mut self, display: Display, commands: &[DrawCommand]) -> Vec<Color>;

    /// `commands` with the box that shows `message` over them.
    fn add_message_box(
        &mut self,
        viewport: Viewport,
        commands: &[DrawCommand],
        message: &str,
    ) -> Vec<DrawCommand>;

    /// Why `file_name` in the game's `assets` cannot be drawn, if it cannot.
    fn find_image_error(&mut self, file_name: &str) -> Option<String>;

    /// The tokens of Rust `source`, or none if its brackets do not match.
    fn tokenize(&mut self, source: &str) -> Vec<Token>;
}

/// What a picture is painted on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The window's width.
    pub width: u32,
    /// The window's height.
    pub height: u32,
    /// Pixels for each unit of the window.
    pub scale: f64,
    /// The colour behind everything.
    pub background: Color,
}

/// All the pixels of the window or of the second display.
pub struct Pixels {
    /// Pixels across.
    pub width: u32,
    /// Their colours, row by row from the top left.
    pub colors: Vec<Color>,
}

/// A pixel in which two pictures differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChangedPixel {
    /// Its column.
    pub x: u32,
    /// Its row.
    pub y: u32,
    /// Its colour in the first picture.
    pub before: Color,
    /// Its colour in the second.
    pub after: Color,
}

impl ChangedPixel {
    /// The square that it covers.
    pub fn bounds(&self) -> Rectangle2D {
        Rectangle2D::new(self.x.into(), self.y.into(), 1.0, 1.0)
    }
}

/// A token of Rust source, or a bracketed group of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    /// An identifier, one punctuation character, or a group's opening bracket. A literal's is empty.
    pub text: String,
    /// Its line, from 1.
    pub line: usize,
    /// The contents of a group.
    pub children: Option<Vec<Token>>,
}
