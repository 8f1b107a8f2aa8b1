//! The list of commands that `paint` leaves behind.

use super::Font;
use crate::geometry::Transform;
use crate::{Color, Figure, Point2D, Rectangle2D};
use std::fmt;

/// No window is anywhere near this big, so a larger number is a mistake.
const HUGE: f64 = 1e6;

/// One call on [`Graphics2D`](crate::Graphics2D). All its numbers are finite.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawCommand {
    /// What was drawn.
    pub drawing: Drawing,
    /// The pen's colour. An image ignores it.
    pub color: Color,
}

/// The kinds of thing that can be drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    /// The inside of a figure.
    Fill(Figure),
    /// The outline of a figure.
    Stroke {
        /// The outline's middle.
        figure: Figure,
        /// Its thickness.
        line_width: f64,
    },
    /// One line of text.
    Text {
        /// What it says.
        text: String,
        /// The left end of its baseline.
        at: Point2D,
        /// Its size and weight.
        font: Font,
    },
    /// A picture file.
    Image {
        /// Its name in the `assets` folder.
        file_name: String,
        /// What it is stretched over.
        area: Rectangle2D,
    },
    /// One of the others, with a transform, a gradient or a region.
    Styled(Box<Styled>),
}

/// A drawing and what changes its look. They are apart so that plain commands stay small.
#[derive(Clone, Debug, PartialEq)]
pub struct Styled {
    /// What is drawn, before the transform. It is never itself styled.
    pub base: Drawing,
    /// From its units to the picture's.
    pub transform: Transform,
    /// What replaces the pen's colour, in the units of `base`. An image has none.
    pub gradient: Option<Gradient>,
    /// The part of an image that is shown, in its own pixels.
    pub region: Option<Rectangle2D>,
}

/// A colour that changes along a line, and stays the same beyond its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gradient {
    /// The line's start.
    pub from: Point2D,
    /// The colour there.
    pub from_color: Color,
    /// The line's end.
    pub to: Point2D,
    /// The colour there.
    pub to_color: Color,
}

impl Drawing {
    /// The figure, text or image, without any style.
    pub fn base(&self) -> &Drawing {
        match self {
            Drawing::Styled(styled) => &styled.base,
            plain => plain,
        }
    }

    /// Whether it is painted in the command's colour, and not from an image or a gradient.
    pub fn has_plain_color(&self) -> bool {
        let has_gradient = matches!(self, Drawing::Styled(styled) if styled.gradient.is_some());
        !has_gradient && !matches!(self.base(), Drawing::Image { .. })
    }

    /// Gives the plainest drawing that looks the same, so that moved shapes stay sharp and cheap.
    pub(crate) fn from_styled(mut styled: Styled) -> Drawing {
        if styled.transform.is_translation() {
            let Point2D { x: dx, y: dy } = styled.transform.origin;
            match &mut styled.base {
                Drawing::Fill(figure) | Drawing::Stroke { figure, .. } => figure.translate(dx, dy),
                Drawing::Text { at, .. } => *at = styled.transform.map_point(*at),
                Drawing::Image { area, .. } => *area = area.moved(dx, dy),
                Drawing::Styled(_) => unreachable!("a base is never styled"),
            }
            if let Some(Gradient { from, to, .. }) = &mut styled.gradient {
                (*from, *to) = (
                    styled.transform.map_point(*from),
                    styled.transform.map_point(*to),
                );
            }
            styled.transform = Transform::IDENTITY;
            if styled.gradient.is_none() && styled.region.is_none() {
                return styled.base;
            }
        }
        Drawing::Styled(Box::new(styled))
    }

    /// The rectangle that it stands in, leaving out the thickness of an outline.
    pub fn bounds(&self) -> Rectangle2D {
        match self {
            Drawing::Fill(figure) | Drawing::Stroke { figure, .. } => figure.bounds(),
            Drawing::Text { text, at, font } => {
                Rectangle2D::new(at.x, at.y - font.ascent(), font.width(text), font.size)
            }
            Drawing::Image { area, .. } => *area,
            Drawing::Styled(styled) => styled.transform.map_bounds(&styled.base.bounds()),
        }
    }

    /// A number in it that is NaN or infinite or, failing that, huge.
    pub fn wild_number(&self) -> Option<f64> {
        let mut wild: Option<f64> = None;
        self.visit_numbers(&mut |numbers| {
            for &number in numbers {
                if !(-HUGE..=HUGE).contains(&number) && wild.is_none_or(f64::is_finite) {
                    wild = Some(number);
                }
            }
        });
        wild
    }

    fn visit_numbers(&self, visit: &mut impl FnMut(&[f64])) {
        let numbers = |area: &Rectangle2D| [area.x, area.y, area.width, area.height];
        let figure = match self {
            Drawing::Fill(figure) => figure,
            Drawing::Stroke { figure, line_width } => {
                visit(&[*line_width]);
                figure
            }
            Drawing::Text { at, font, .. } => return visit(&[at.x, at.y, font.size]),
            Drawing::Image { area, .. } => return visit(&numbers(area)),
            Drawing::Styled(styled) => {
                visit(&styled.transform.to_array());
                if let Some(Gradient { from, to, .. }) = &styled.gradient {
                    visit(&[from.x, from.y, to.x, to.y]);
                }
                if let Some(region) = &styled.region {
                    visit(&numbers(region));
                }
                return styled.base.visit_numbers(visit);
            }
        };
        match figure {
            Figure::Rectangle(bounds) => visit(&numbers(bounds)),
            Figure::Ellipse(ellipse) => visit(&numbers(&ellipse.bounds)),
            Figure::RoundRectangle(round) => {
                visit(&numbers(&round.bounds));
                visit(&[round.radius]);
            }
            Figure::Arc(arc) => {
                visit(&numbers(&arc.bounds));
                visit(&[arc.start, arc.sweep]);
            }
            Figure::Line(line) => visit(&[line.from.x, line.from.y, line.to.x, line.to.y]),
            Figure::Polygon(polygon) => {
                polygon
                    .points
                    .iter()
                    .for_each(|point| visit(&[point.x, point.y]));
            }
        }
    }
}

/// Where a draw command came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Origin {
    /// The full name of the shape's type, or `text`, `line` or `image`.
    pub what: &'static str,
    /// The file of the call in the game's source.
    pub file: &'static str,
    /// Its line.
    pub line: u32,
}

impl Origin {
    /// Whether both are from one line.
    pub fn has_line_of(&self, other: &Origin) -> bool {
        (self.line, self.file) == (other.line, other.file)
    }

    /// The shape's type without its modules: `Ball`, not `breakout::ball::Ball`.
    pub fn short_name(&self) -> &'static str {
        let path = self.what.split('<').next().unwrap_or_default();
        path.rsplit("::").next().unwrap_or_default()
    }
}

/// A drawing call that was given NaN, infinity or a huge number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadValue {
    /// The method that got it.
    pub call: &'static str,
    /// The number.
    pub value: f64,
    /// Where the call is.
    pub origin: Origin,
}

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let BadValue {
            call,
            value,
            origin,
        } = self;
        let what = origin.short_name();
        let advice = if value.is_finite() {
            "That is far outside the window. Does a position or a speed keep growing?"
        } else {
            "It is not drawn. Look for a division by zero, or the square root of a negative number."
        };
        let Origin { file, line, .. } = origin;
        write!(
            f,
            "{file}:{line}: `{call}` got {value:e} in this {what}. {advice}"
        )
    }
}
