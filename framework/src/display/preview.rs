//! A picture of the second display.

use crate::engine::{Display, DrawCommand};

use crate::render::panel::{Panel, Style, Theme, rounded};
use crate::{Color, Graphics2D, Rectangle2D};

const SKY: Color = Color::rgb(9, 11, 24);

/// The space round the display, and below it for the caption.
const MARGIN: f64 = 14.0;
const CAPTION_HEIGHT: f64 = 40.0;

/// The wall round the outermost pixels, in columns.
const RIM: f64 = 0.7;

/// Wide enough for a caption, however low the game's window is.
const NARROWEST: f64 = 240.0;

/// A display's proportions. Lengths are in columns: 1 is from one pixel to the next across.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DisplayLook {
    /// From one row to the next.
    pub row_pitch: f64,
    /// The width of the part of a pixel that shines.
    pub lit_width: f64,
    /// Its height.
    pub lit_height: f64,
    /// The colour between the pixels.
    pub wall: Color,
}

/// Turns a display's pixels into a picture of it.
pub struct Preview {
    display: Display,
    look: DisplayLook,
}

impl Preview {
    /// A preview of a display of this size and look.
    pub fn new(display: Display, look: DisplayLook) -> Preview {
        Preview { display, look }
    }

    /// How wide an area of this height must be for the display to fill it.
    pub fn width_for(&self, height: f64) -> f64 {
        let (across, down) = self.extent();
        let fitting = (height - MARGIN - CAPTION_HEIGHT) * across / down + 2.0 * MARGIN;
        fitting.clamp(NARROWEST, NARROWEST.max(2.0 * height)).ceil()
    }

    /// Paints over all of `area`: the display as large as fits, and a caption below it.
    pub fn picture(&self, pixels: &[Color], area: &Rectangle2D, caption: &str) -> Vec<DrawCommand> {
        let (across, down) = self.extent();
        let room = (
            area.width - 2.0 * MARGIN,
            area.height - MARGIN - CAPTION_HEIGHT,
        );
        let unit = (room.0 / across).min(room.1 / down).max(0.0);
        let left = area.center().x - across * unit / 2.0;
        let wall = Rectangle2D::new(left, area.y + MARGIN, across * unit, down * unit);

        let mut g = Graphics2D::new(area.width, area.height);
        g.set_color(SKY);
        g.fill(area);
        let mut picture = g.commands().to_vec();
        picture.push(rounded(wall, 3.0, self.look.wall));
        let DisplayLook {
            row_pitch,
            lit_width,
            lit_height,
            ..
        } = self.look;
        for (row, colors) in pixels.chunks(self.display.columns as usize).enumerate() {
            let y = RIM + (row as f64 + 0.5) * row_pitch - lit_height / 2.0;
            for (column, &color) in colors.iter().enumerate() {
                let x = RIM + column as f64 + 0.5 - lit_width / 2.0;
                let lit = Rectangle2D::new(x * unit, y * unit, lit_width * unit, lit_height * unit);
                picture.push(rounded(lit.moved(wall.x, wall.y), 0.0, color));
            }
        }
        if !caption.is_empty() {
            let panel =
                Panel::new(Theme::DARK, area.width, area).paragraph(Style::Faint, caption, 9);
            panel.paint(&mut picture, &panel.at_bottom_of(area).moved(0.0, 5.0));
        }
        picture
    }

    /// The wall's width and height, in columns.
    fn extent(&self) -> (f64, f64) {
        let down = f64::from(self.display.rows) * self.look.row_pitch;
        (
            f64::from(self.display.columns) + 2.0 * RIM,
            down + 2.0 * RIM,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TALL: DisplayLook = DisplayLook {
        row_pitch: 2.0,
        lit_width: 0.5,
        lit_height: 1.0,
        wall: Color::GRAY,
    };

    fn preview() -> Preview {
        Preview::new(
            Display {
                columns: 3,
                rows: 2,
            },
            TALL,
        )
    }

    #[test]
    fn the_picture_keeps_the_looks_proportions_inside_its_area() {
        let area = Rectangle2D::new(640.0, 0.0, preview().width_for(480.0), 480.0);
        let picture = preview().picture(&[Color::RED; 6], &area, "A caption");
        let lit = picture.iter().filter(|command| command.color == Color::RED);
        let lit: Vec<Rectangle2D> = lit.map(|command| command.drawing.bounds()).collect();
        let column = lit[1].x - lit[0].x;
        let measured = [lit[3].y - lit[0].y, lit[0].width, lit[0].height].map(|l| l / column);
        assert!(
            measured
                .iter()
                .zip([2.0, 0.5, 1.0])
                .all(|(a, b)| (a - b).abs() < 1e-9)
        );
        assert!(lit.iter().all(|pixel| area.union(pixel) == area));
    }
}
