//! From what `paint_display` drew to the colour of each big pixel.

use crate::Color;
use crate::engine::{Display, DrawCommand};
use crate::render::{Assets, Canvas};

/// Samples along each side of a pixel, unless that would make the canvas longer than [`LONGEST`].
const FINEST: u32 = 8;
const LONGEST: u32 = 256;

/// Gives each pixel the mean of all that covers it. A window's canvas puts rectangles on whole
/// pixels to keep them sharp, which here would make a thin paddle vanish.
pub struct Sampler {
    display: Display,
    fineness: u32,
    canvas: Canvas,
}

impl Sampler {
    /// A sampler for a display of this size.
    pub fn new(display: Display) -> Sampler {
        let fineness = (LONGEST / display.columns.max(display.rows).max(1)).clamp(1, FINEST);
        let canvas = Canvas::new(display.columns, display.rows, fineness.into());
        Sampler {
            display,
            fineness,
            canvas,
        }
    }

    /// Takes images from `assets`, as [`Canvas::with_assets`] does.
    pub fn with_assets(mut self, assets: Assets) -> Sampler {
        self.canvas = self.canvas.with_assets(assets);
        self
    }

    /// The colour of every pixel, row by row from the top left. The background is black.
    pub fn pixels(&mut self, commands: &[DrawCommand]) -> Vec<Color> {
        self.canvas.draw(Color::BLACK, commands);
        let (columns, fineness) = (self.display.columns as usize, self.fineness as usize);
        let mut sums = vec![[0_u32; 3]; columns * self.display.rows as usize];
        for (y, line) in self.canvas.pixels().chunks(columns * fineness).enumerate() {
            let row = &mut sums[y / fineness * columns..];
            for (sum, samples) in row.iter_mut().zip(line.chunks(fineness)) {
                for [_, red, green, blue] in samples.iter().map(|sample| sample.to_be_bytes()) {
                    *sum = [
                        sum[0] + u32::from(red),
                        sum[1] + u32::from(green),
                        sum[2] + u32::from(blue),
                    ];
                }
            }
        }
        let means = sums
            .iter()
            .map(|sum| sum.map(|part| (part / self.fineness.pow(2)) as u8));
        means
            .map(|[red, green, blue]| Color::rgb(red, green, blue))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Graphics2D, Rectangle2D};

    fn pixels_under(area: Rectangle2D) -> Vec<Color> {
        let mut g = Graphics2D::new(3.0, 2.0);
        g.set_color(Color::rgb(200, 100, 40));
        g.fill(&area);
        Sampler::new(Display {
            columns: 3,
            rows: 2,
        })
        .pixels(g.commands())
    }

    #[test]
    fn pixels_go_row_by_row_and_start_black() {
        let (off, on) = (Color::BLACK, Color::rgb(200, 100, 40));
        assert_eq!(
            pixels_under(Rectangle2D::new(1.0, 1.0, 5.0, 5.0)),
            [off, off, off, off, on, on]
        );
    }

    #[test]
    fn a_thin_shape_is_dim_but_not_lost() {
        assert_eq!(
            pixels_under(Rectangle2D::new(0.0, 0.0, 1.0, 0.25))[0],
            Color::rgb(50, 25, 10)
        );
    }
}
