//! Animated GIFs.

use super::palette::Palette;
use super::{Canvas, PixelBox};
use std::io::{self, Write};

/// GIF counts in hundredths of a second, and browsers slow down frames that are shorter than this.
const SHORTEST_FRAME: u64 = 2;

/// No pixel has this value.
const UNCHANGED: u32 = u32::MAX;

/// Writes a looping GIF as its pictures arrive, so its length costs no memory.
///
/// ```
/// # use breakout_framework::{Color, render::{Canvas, GifWriter}};
/// let mut canvas = Canvas::new(64, 48, 1.0);
/// let mut gif = GifWriter::new(Vec::new(), canvas.width(), canvas.height())?;
/// for color in [Color::RED, Color::BLUE] {
///     canvas.draw(color, &[]);
///     gif.add(&canvas, 0.5)?;
/// }
/// assert!(gif.finish()?.starts_with(b"GIF89a"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    film: Film,
}

impl<W: Write> GifWriter<W> {
    /// Starts a GIF of this many pixels.
    pub fn new(out: W, width: u32, height: u32) -> io::Result<GifWriter<W>> {
        let side = |pixels: u32| u16::try_from(pixels).map_err(io::Error::other);
        let mut encoder =
            gif::Encoder::new(out, side(width)?, side(height)?, &[]).map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        Ok(GifWriter {
            encoder,
            film: Film::new(width, height),
        })
    }

    /// Shows the canvas for so many seconds. A canvas of another size is cropped or padded.
    /// Beyond 50 pictures a second some are left out, and the speed stays right.
    pub fn add(&mut self, canvas: &Canvas, seconds: f64) -> io::Result<()> {
        let frame = self.film.add(canvas, seconds);
        frame.map_or(Ok(()), |frame| {
            self.encoder.write_frame(&frame).map_err(io::Error::other)
        })
    }

    /// Ends the GIF, and gives back what it was written to.
    pub fn finish(mut self) -> io::Result<W> {
        self.encoder
            .write_frame(&self.film.cut())
            .map_err(io::Error::other)?;
        let mut out = self.encoder.into_inner().map_err(io::Error::other)?;
        out.flush()?;
        Ok(out)
    }
}

/// Turns pictures into frames that hold only what changed. A frame states how long it lasts, so
/// each picture waits here until a different one comes.
struct Film {
    area: PixelBox,
    written: Vec<u32>,
    waiting: Vec<u32>,
    seconds: f64,
    hundredths_written: u64,
}

impl Film {
    fn new(width: u32, height: u32) -> Film {
        let area = PixelBox::of_size(width, height);
        Film {
            area,
            written: vec![UNCHANGED; area.area() as usize],
            waiting: vec![0; area.area() as usize],
            seconds: 0.0,
            hundredths_written: 0,
        }
    }

    fn add(&mut self, canvas: &Canvas, seconds: f64) -> Option<gif::Frame<'static>> {
        let mut frame = None;
        let is_overdue = self.hundredths_waited() > u64::from(u16::MAX / 2);
        if canvas.pixels() != self.waiting || is_overdue {
            frame = (self.hundredths_waited() >= SHORTEST_FRAME).then(|| self.cut());
            let shared = self
                .area
                .within(PixelBox::of_size(canvas.width(), canvas.height()));
            if shared != self.area {
                self.waiting.fill(0);
            }
            for (to, from) in shared
                .rows(self.area.width())
                .zip(shared.rows(canvas.width()))
            {
                self.waiting[to].copy_from_slice(&canvas.pixels()[from]);
            }
        }
        self.seconds += seconds;
        frame
    }

    fn hundredths_waited(&self) -> u64 {
        ((self.seconds * 100.0).round() as u64).saturating_sub(self.hundredths_written)
    }

    /// The frame for the waiting picture.
    fn cut(&mut self) -> gif::Frame<'static> {
        let delay = self
            .hundredths_waited()
            .clamp(SHORTEST_FRAME, u16::MAX.into());
        self.hundredths_written += delay;
        let area = self.changed_area();
        let changes = self.take_changes(area);
        let runs = || changes.chunk_by(u32::eq).map(|run| (run[0], run.len()));
        let palette = Palette::new(runs().filter(|&(color, _)| color != UNCHANGED));
        let mut indices = Vec::with_capacity(changes.len());
        for (color, length) in runs() {
            let index = if color == UNCHANGED {
                palette.spare_index()
            } else {
                palette.index(color)
            };
            indices.resize(indices.len() + length, index);
        }
        gif::Frame {
            delay: delay as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(palette.spare_index()),
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            palette: Some(palette.bytes()),
            buffer: indices.into(),
            ..gif::Frame::default()
        }
    }

    /// At least one pixel, because a frame cannot be empty.
    fn changed_area(&self) -> PixelBox {
        let rows = (0..).zip(self.area.rows(self.area.width()));
        let changed = rows.filter_map(|(y, row)| {
            let (old, new) = (&self.written[row.clone()], &self.waiting[row]);
            if old == new {
                return None;
            }
            let left = old.iter().zip(new).position(|(old, new)| old != new)?;
            let right = old.iter().zip(new).rposition(|(old, new)| old != new)?;
            Some(PixelBox::new(left as i32, y, right as i32 + 1, y + 1))
        });
        changed
            .reduce(PixelBox::union)
            .unwrap_or(PixelBox::of_size(1, 1))
    }

    fn take_changes(&mut self, area: PixelBox) -> Vec<u32> {
        let mut changes = Vec::with_capacity(area.area() as usize);
        for row in area.rows(self.area.width()) {
            let (old, new) = (&mut self.written[row.clone()], &self.waiting[row]);
            changes.extend(
                old.iter()
                    .zip(new)
                    .map(|(old, &new)| if *old == new { UNCHANGED } else { new }),
            );
            old.copy_from_slice(new);
        }
        changes
    }
}
