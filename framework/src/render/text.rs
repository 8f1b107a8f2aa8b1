//! Letters from the embedded font.

use super::PixelBox;
use super::outline::pixels_round;
use super::pixels::{Target, whole};
use super::stamp::{Stamp, Stamps};
use crate::engine::Font;
use crate::{Color, Point2D, Rectangle2D};
use std::sync::LazyLock;
use tiny_skia::{FillRule, Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

static REGULAR: LazyLock<Face> =
    LazyLock::new(|| face(include_bytes!("../../fonts/NotoSans-Regular.ttf")));
static BOLD: LazyLock<Face> =
    LazyLock::new(|| face(include_bytes!("../../fonts/NotoSans-Bold.ttf")));

static SYMBOLS: LazyLock<Face> = LazyLock::new(|| face(include_bytes!("../../fonts/Symbols.ttf")));

/// How far any letter reaches from its pen position, as a share of the size.
const ABOVE: f64 = 1.1;
const BELOW: f64 = 0.4;
const BESIDE: f64 = 0.7;

/// A letter starts on one of this many places in a pixel, which keeps the spacing even.
const PLACES_IN_A_PIXEL: i32 = 4;

/// Letters up to this many pixels are rasterised extra finely.
const SMALL: f32 = 48.0;

/// Letters beyond this many pixels are bigger than any window, and are not drawn.
const LARGEST: f64 = 8192.0;

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Letter {
    character: char,
    is_bold: bool,
    size_bits: u32,
    place: i32,
}

/// A rectangle that certainly holds the text.
pub(super) fn reach(text: &str, at: Point2D, font: Font) -> Rectangle2D {
    let size = font.size;
    let width = font.width(text) + 2.0 * BESIDE * size;
    Rectangle2D::new(
        at.x - BESIDE * size,
        at.y - ABOVE * size,
        width,
        (ABOVE + BELOW) * size,
    )
}

/// Writes one line. `at` and `font` are measured in pixels.
pub(super) fn write(
    letters: &mut Stamps<Letter>,
    target: &mut Target,
    text: &str,
    at: Point2D,
    font: Font,
    color: Color,
) {
    if !(0.0..=LARGEST).contains(&font.size) {
        return;
    }
    let PixelBox { left, right, .. } = target.clip.grown((BESIDE * font.size) as i32 + 2);
    let (mut pen, baseline) = (at.x, whole(at.y + 0.5));
    for character in text.chars().filter(|character| !character.is_control()) {
        let start = pen;
        pen += font.advance(character);
        if start > f64::from(right) {
            break;
        }
        if pen < f64::from(left) || character == ' ' {
            continue;
        }
        let places = whole(start * f64::from(PLACES_IN_A_PIXEL) + 0.5);
        let letter = Letter {
            character,
            is_bold: font.bold,
            size_bits: (font.size as f32).to_bits(),
            place: places.rem_euclid(PLACES_IN_A_PIXEL),
        };
        let stamp = letters.get(letter, 0, |letter| letter.stamp().unwrap_or_default());
        stamp.print(
            target,
            places.div_euclid(PLACES_IN_A_PIXEL),
            baseline,
            color,
        );
    }
}

/// The outline of one line, `scale` times as large as `font`, with its baseline from (0, 0).
pub(super) fn trace_line(text: &str, font: Font, scale: f64) -> Option<Path> {
    let font = Font {
        size: font.size * scale,
        ..font
    };
    let (mut line, mut pen) = (PathBuilder::new(), 0.0);
    for character in text.chars().filter(|character| !character.is_control()) {
        if let Some(path) = trace_glyph(character, font.bold, font.size as f32, pen as f32) {
            line.push_path(&path);
        }
        pen += font.advance(character);
    }
    line.finish()
        .filter(|_| (0.0..=LARGEST).contains(&font.size))
}

fn trace_glyph(character: char, is_bold: bool, size: f32, x: f32) -> Option<Path> {
    let letters = if is_bold { &BOLD } else { &REGULAR };
    let mut glyphs = [letters, &SYMBOLS]
        .into_iter()
        .filter_map(|face| Some((face, face.glyph_index(character)?)));
    // Glyph 0 is the box that stands for a character which the fonts lack.
    let (face, glyph) = glyphs.next().unwrap_or((letters, GlyphId(0)));
    let mut tracer = Tracer(PathBuilder::new());
    face.outline_glyph(glyph, &mut tracer)?;
    let scale = size / f32::from(face.units_per_em());
    (tracer.0.finish()?).transform(Transform::from_row(scale, 0.0, 0.0, -scale, x, 0.0))
}

impl Letter {
    fn stamp(&self) -> Option<Stamp> {
        let size = f32::from_bits(self.size_bits);
        let x = self.place as f32 / PLACES_IN_A_PIXEL as f32;
        let path = trace_glyph(self.character, self.is_bold, size, x)?;
        let fineness = if size <= SMALL { 3 } else { 1 };
        Some(Stamp::new(
            &path,
            FillRule::Winding,
            pixels_round(&path),
            fineness,
        ))
    }
}

fn face(bytes: &'static [u8]) -> Face<'static> {
    Face::parse(bytes, 0).expect("the embedded font is sound")
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
