//! The pen that a game paints with. It records commands and touches no pixel.

use crate::engine::{
    BadValue, DrawCommand, Drawing, Font, Gradient, MOST_COMMANDS, Origin, Styled, Transform,
};
use crate::{Color, Line2D, Point2D, Rectangle2D, Shape};
use std::any::type_name;
use std::panic::Location;

/// Which part of a text lies at the `x` of [`Graphics2D::draw_string`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextAlign {
    /// Its start.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its end.
    Right,
}

/// What `paint` draws with. Later shapes cover earlier ones.
///
/// Every picture starts with a black pen one unit wide, and regular text of size 16.
///
/// ```
/// # use breakout_framework::*;
/// let mut g = Graphics2D::new(640.0, 480.0);
/// g.set_color(Color::BLUE);
/// g.fill(&Rectangle2D::new(270.0, 440.0, 100.0, 12.0));
/// g.set_font_size(24.0);
/// let x = (g.width() - g.string_width("Ready?")) / 2.0;
/// g.draw_string("Ready?", x, 240.0);
/// assert_eq!(g.commands()[0].color, Color::BLUE);
/// ```
#[derive(Clone, Debug)]
pub struct Graphics2D {
    width: f64,
    height: f64,
    color: Color,
    line_width: f64,
    font: Font,
    text_align: TextAlign,
    gradient: Option<Gradient>,
    transform: Transform,
    commands: Vec<DrawCommand>,
    pub(crate) origins: Vec<Origin>,
    pub(crate) bad_values: Vec<BadValue>,
}

impl Graphics2D {
    /// An empty picture, for trying out a `paint` method in a test.
    pub fn new(width: f64, height: f64) -> Graphics2D {
        Graphics2D {
            width,
            height,
            color: Color::BLACK,
            line_width: 1.0,
            font: Font::default(),
            text_align: TextAlign::Left,
            gradient: None,
            transform: Transform::IDENTITY,
            commands: Vec::new(),
            origins: Vec::new(),
            bad_values: Vec::new(),
        }
    }

    /// Starts the next picture in the memory of the last.
    pub(crate) fn reset(&mut self, width: f64, height: f64) {
        self.commands.clear();
        self.origins.clear();
        *self = Graphics2D {
            commands: std::mem::take(&mut self.commands),
            origins: std::mem::take(&mut self.origins),
            ..Graphics2D::new(width, height)
        };
    }

    /// The picture's width.
    pub fn width(&self) -> f64 {
        self.width
    }

    /// The picture's height.
    pub fn height(&self) -> f64 {
        self.height
    }

    /// Sets the colour of everything drawn from now on.
    pub fn set_color(&mut self, color: Color) {
        (self.color, self.gradient) = (color, None);
    }

    /// Until the next `set_color`, paints with a colour that changes from `color1` at (`x1`, `y1`)
    /// to `color2` at (`x2`, `y2`), and stays the same beyond them.
    pub fn set_gradient(
        &mut self,
        x1: f64,
        y1: f64,
        color1: Color,
        x2: f64,
        y2: f64,
        color2: Color,
    ) {
        // Whatever reads only a command's colour must not take it for invisible.
        self.color = if color2.alpha > color1.alpha {
            color2
        } else {
            color1
        };
        self.gradient = Some(Gradient {
            from: Point2D::new(x1, y1),
            from_color: color1,
            to: Point2D::new(x2, y2),
            to_color: color2,
        });
    }

    /// Moves (0, 0) for everything drawn from now on. To turn a shape round its middle, move
    /// (0, 0) there, turn, and draw the shape round (0, 0):
    ///
    /// ```
    /// # use breakout_framework::*;
    /// # let mut g = Graphics2D::new(640.0, 480.0);
    /// g.translate(320.0, 240.0);
    /// g.rotate(90.0);
    /// g.fill(&Rectangle2D::new(-50.0, -5.0, 100.0, 10.0));
    /// g.reset_transform();
    /// assert_eq!(g.commands()[0].drawing.bounds(), Rectangle2D::new(315.0, 190.0, 10.0, 100.0));
    /// ```
    pub fn translate(&mut self, dx: f64, dy: f64) {
        self.transform = self.transform.compose(&Transform::from_translation(dx, dy));
    }

    /// Turns everything drawn from now on clockwise round (0, 0).
    pub fn rotate(&mut self, degrees: f64) {
        self.transform = self.transform.compose(&Transform::from_rotation(degrees));
    }

    /// Stretches everything drawn from now on, away from (0, 0). A negative factor flips it.
    pub fn scale(&mut self, sx: f64, sy: f64) {
        self.transform = self.transform.compose(&Transform::from_scale(sx, sy));
    }

    /// Undoes every `translate`, `rotate` and `scale`.
    pub fn reset_transform(&mut self) {
        self.transform = Transform::IDENTITY;
    }

    /// Sets which part of a text lies at the `x` of `draw_string`.
    pub fn set_text_align(&mut self, align: TextAlign) {
        self.text_align = align;
    }

    /// Sets the thickness of lines and outlines.
    pub fn set_line_width(&mut self, width: f64) {
        self.line_width = width;
    }

    /// Sets the size of text.
    pub fn set_font_size(&mut self, size: f64) {
        self.font.size = size;
    }

    /// Turns bold text on or off.
    pub fn set_bold(&mut self, bold: bool) {
        self.font.bold = bold;
    }

    /// Paints the inside of a shape.
    #[track_caller]
    pub fn fill<S: Shape + ?Sized>(&mut self, shape: &S) {
        self.record("fill", type_name::<S>(), Drawing::Fill(shape.figure()));
    }

    /// Paints the outline of a shape, half inside it and half outside.
    #[track_caller]
    pub fn draw<S: Shape + ?Sized>(&mut self, shape: &S) {
        let (figure, line_width) = (shape.figure(), self.line_width);
        self.record(
            "draw",
            type_name::<S>(),
            Drawing::Stroke { figure, line_width },
        );
    }

    /// Paints a line from (`x1`, `y1`) to (`x2`, `y2`).
    #[track_caller]
    pub fn draw_line(&mut self, x1: f64, y1: f64, x2: f64, y2: f64) {
        let (figure, line_width) = (Line2D::new(x1, y1, x2, y2).figure(), self.line_width);
        self.record("draw_line", "line", Drawing::Stroke { figure, line_width });
    }

    /// Writes text that starts at `x` and stands on `y`. A `\n` starts a new line below.
    #[track_caller]
    pub fn draw_string(&mut self, text: &str, x: f64, y: f64) {
        let font = self.font;
        for (row, line) in text.lines().enumerate() {
            let start = match self.text_align {
                TextAlign::Left => x,
                TextAlign::Center => x - font.width(line) / 2.0,
                TextAlign::Right => x - font.width(line),
            };
            let at = Point2D::new(start, y + row as f64 * font.line_height());
            let text = line.to_owned();
            self.record("draw_string", "text", Drawing::Text { text, at, font });
        }
    }

    /// How wide `draw_string` would make this text.
    pub fn string_width(&self, text: &str) -> f64 {
        text.lines()
            .map(|line| self.font.width(line))
            .fold(0.0, f64::max)
    }

    /// Paints a BMP, JPEG, GIF or PNG file from the crate's `assets` folder, stretched over `area`.
    #[track_caller]
    pub fn draw_image(&mut self, file_name: &str, area: &Rectangle2D) {
        let (file_name, area) = (file_name.to_owned(), *area);
        self.record("draw_image", "image", Drawing::Image { file_name, area });
    }

    /// Like `draw_image`, with only the part `source` of the file, in its own pixels: one sprite
    /// of a sheet, say.
    #[track_caller]
    pub fn draw_image_region(&mut self, file_name: &str, source: &Rectangle2D, area: &Rectangle2D) {
        let (file_name, area) = (file_name.to_owned(), *area);
        let drawing = self.apply_style(Drawing::Image { file_name, area }, Some(*source));
        self.push("draw_image_region", "image", drawing);
    }

    /// Everything drawn so far, in order.
    pub fn commands(&self) -> &[DrawCommand] {
        &self.commands
    }

    fn apply_style(&self, base: Drawing, region: Option<Rectangle2D>) -> Drawing {
        let gradient = self
            .gradient
            .filter(|_| !matches!(base, Drawing::Image { .. }));
        Drawing::from_styled(Styled {
            base,
            transform: self.transform,
            gradient,
            region,
        })
    }

    #[track_caller]
    fn record(&mut self, call: &'static str, what: &'static str, mut drawing: Drawing) {
        if self.gradient.is_some() || self.transform != Transform::IDENTITY {
            drawing = self.apply_style(drawing, None);
        }
        self.push(call, what, drawing);
    }

    #[track_caller]
    fn push(&mut self, call: &'static str, what: &'static str, drawing: Drawing) {
        assert!(
            self.commands.len() < MOST_COMMANDS,
            "one picture has more than {MOST_COMMANDS} shapes: does a loop in `paint` never end?"
        );
        let caller = Location::caller();
        let (file, line) = (caller.file(), caller.line());
        let origin = Origin { what, file, line };
        if let Some(value) = drawing.wild_number() {
            if self
                .bad_values
                .iter()
                .all(|bad| !bad.origin.has_line_of(&origin))
            {
                self.bad_values.push(BadValue {
                    call,
                    value,
                    origin,
                });
            }
            // A huge shape can still be clipped and shown. One with no position cannot.
            if !value.is_finite() {
                return;
            }
        }
        self.commands.push(DrawCommand {
            drawing,
            color: self.color,
        });
        self.origins.push(origin);
    }
}
