//! Draw commands in the terms that SVG and a canvas share, so that a still and its film agree.

use super::images::Images;
use breakout_framework::engine::{DrawCommand, Drawing, Gradient, Styled};
use breakout_framework::{Arc2D, Color, Figure, Point2D, Rectangle2D};
use serde::Serialize;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// One thing to paint. A path is in SVG's notation, which a canvas reads too.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Shape {
    Fill {
        path: String,
        color: String,
    },
    Stroke {
        path: String,
        color: String,
        width: f64,
    },
    /// Text is fitted to the width that the game measured, whatever font the browser has.
    Text {
        text: String,
        color: String,
        x: f64,
        y: f64,
        size: f64,
        weight: u16,
        width: f64,
    },
    /// One of the page's images, by its number.
    Image {
        image: usize,
        x: f64,
        y: f64,
        width: f64,
        height: f64,
    },
    /// One of the others, under a transform.
    Styled {
        base: Box<Shape>,
        matrix: [f64; 6],
        gradient: Option<LinearGradient>,
        /// The x, y, width and height outside which nothing is painted.
        clip: Option<[f64; 4]>,
    },
}

/// A gradient, which an SVG shape refers to by its id.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LinearGradient {
    #[serde(skip)]
    pub id: String,
    pub line: [f64; 4],
    pub colors: [String; 2],
}

impl LinearGradient {
    fn new(gradient: &Gradient) -> LinearGradient {
        let Gradient {
            from,
            to,
            from_color,
            to_color,
        } = *gradient;
        // With no length, the window shows the first colour and a browser the second, or none.
        let (to, to_color) = match from == to {
            true => (Point2D::new(to.x + 1.0, to.y), from_color),
            false => (to, to_color),
        };
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(format!("{gradient:?}"));
        LinearGradient {
            id: format!("gradient-{digest:x}"),
            line: [from.x, from.y, to.x, to.y].map(short),
            colors: [from_color, to_color].map(css_color),
        }
    }
}

impl Shape {
    /// The shape of a command. Its image, if any, is added to `images`.
    pub fn of(command: &DrawCommand, images: &mut Images) -> Shape {
        Shape::from_drawing(&command.drawing, css_color(command.color), images)
    }

    /// The shape without its style.
    pub fn base(&self) -> &Shape {
        match self {
            Shape::Styled { base, .. } => base,
            plain => plain,
        }
    }

    /// A region is the whole image, enlarged and clipped.
    fn from_styled(styled: &Styled, color: String, images: &mut Images) -> Shape {
        let gradient = styled.gradient.as_ref().map(LinearGradient::new);
        let color = gradient
            .as_ref()
            .map_or(color, |it| format!("url(#{})", it.id));
        let (mut base, mut clip) = (styled.base.clone(), None);
        if let (Drawing::Image { file_name, area }, Some(region)) = (&mut base, styled.region)
            && let Some([width, height]) = images.measure(file_name)
        {
            clip = Some(numbers(area));
            let (sx, sy) = (
                area.width / region.width.max(1.0),
                area.height / region.height.max(1.0),
            );
            *area = Rectangle2D::new(
                area.x - region.x * sx,
                area.y - region.y * sy,
                width * sx,
                height * sy,
            );
        }
        Shape::Styled {
            base: Box::new(Shape::from_drawing(&base, color, images)),
            matrix: styled
                .transform
                .to_array()
                .map(|number| (number.clamp(-1e7, 1e7) * 1e4).round() / 1e4),
            gradient,
            clip,
        }
    }

    fn from_drawing(drawing: &Drawing, color: String, images: &mut Images) -> Shape {
        match drawing {
            Drawing::Styled(styled) => Shape::from_styled(styled, color, images),
            Drawing::Fill(figure) => Shape::Fill {
                path: outline(figure, true),
                color,
            },
            Drawing::Stroke { figure, line_width } => Shape::Stroke {
                path: outline(figure, false),
                color,
                width: short(line_width.max(0.5)),
            },
            Drawing::Text { text, at, font } => Shape::Text {
                text: text.replace(char::is_control, ""),
                color,
                x: short(at.x),
                y: short(at.y),
                size: short(font.size.max(0.0)),
                weight: if font.bold { 700 } else { 400 },
                width: short(font.width(text).max(0.0)),
            },
            Drawing::Image { file_name, area } => image(images.number_of(file_name), area),
        }
    }
}

/// A colour as CSS writes it.
pub fn css_color(color: Color) -> String {
    let parts = [color.red, color.green, color.blue, color.alpha];
    format!("#{:08x}", u32::from_be_bytes(parts))
}

/// An image that the page lacks is a crossed box, so that its place can still be seen.
fn image(number: Option<usize>, area: &Rectangle2D) -> Shape {
    let [x, y, width, height] = numbers(area);
    match number {
        Some(image) if width > 0.0 && height > 0.0 => Shape::Image {
            image,
            x,
            y,
            width,
            height,
        },
        _ => Shape::Stroke {
            path: format!(
                "{}M{x} {y}l{width} {height}m0 {}l{} {height}",
                rectangle(area),
                -height,
                -width
            ),
            color: css_color(Color::GRAY),
            width: 1.0,
        },
    }
}

fn outline(figure: &Figure, is_filled: bool) -> String {
    let bounds = figure.bounds();
    if bounds.width < 0.0 || bounds.height < 0.0 {
        return String::new();
    }
    match figure {
        Figure::Rectangle(bounds) => rectangle(bounds),
        Figure::RoundRectangle(round) => round_rectangle(&bounds, round.radius),
        Figure::Ellipse(_) => curve(&Arc2D::new(bounds, 0.0, 360.0)) + "Z",
        Figure::Arc(arc) if is_filled => {
            format!("{}L{}Z", curve(arc), pair(on_ellipse(&bounds, 0.0, 0.0)))
        }
        Figure::Arc(arc) => curve(arc),
        Figure::Line(line) => format!("M{}L{}", pair(line.from), pair(line.to)),
        Figure::Polygon(polygon) if polygon.points.is_empty() => String::new(),
        Figure::Polygon(polygon) => {
            let corners: Vec<String> = polygon.points.iter().copied().map(pair).collect();
            format!("M{}Z", corners.join("L"))
        }
    }
}

fn rectangle(bounds: &Rectangle2D) -> String {
    let [x, y, width, height] = numbers(bounds);
    format!("M{x} {y}h{width}v{height}h{}Z", -width)
}

fn round_rectangle(bounds: &Rectangle2D, radius: f64) -> String {
    let [x, y, width, height] = numbers(bounds);
    let r = short(radius.min(width.min(height) / 2.0).max(0.0));
    let (across, down) = (short(width - 2.0 * r), short(height - 2.0 * r));
    let corner = |dx: f64, dy: f64| format!("a{r} {r} 0 0 1 {dx} {dy}");
    [
        format!("M{} {y}h{across}{}", short(x + r), corner(r, r)),
        format!("v{down}{}", corner(-r, r)),
        format!("h{}{}", -across, corner(-r, -r)),
        format!("v{}{}Z", -down, corner(r, -r)),
    ]
    .concat()
}

/// SVG finds an arc's centre from its ends, which is only exact enough for a quarter turn or less.
fn curve(arc: &Arc2D) -> String {
    let sweep = arc.sweep.clamp(-360.0, 360.0);
    let pieces = (sweep.abs() / 90.0).ceil() as u32;
    let radii = pair(Point2D::new(
        arc.bounds.width / 2.0,
        arc.bounds.height / 2.0,
    ));
    let at = |turned: f64| pair(on_ellipse(&arc.bounds, arc.start + turned, 1.0));
    let mut path = format!("M{}", at(0.0));
    for piece in 1..=pieces {
        let end = at(sweep * f64::from(piece) / f64::from(pieces));
        path += &format!("A{radii} 0 0 {} {end}", u8::from(sweep > 0.0));
    }
    path
}

/// The point at an angle, `reach` of the way from the centre to the edge.
fn on_ellipse(bounds: &Rectangle2D, degrees: f64, reach: f64) -> Point2D {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Point2D::new(
        bounds.x + bounds.width * (1.0 + cos * reach) / 2.0,
        bounds.y + bounds.height * (1.0 + sin * reach) / 2.0,
    )
}

fn numbers(area: &Rectangle2D) -> [f64; 4] {
    [area.x, area.y, area.width, area.height].map(short)
}

fn pair(point: Point2D) -> String {
    format!("{} {}", short(point.x), short(point.y))
}

/// A hundredth of a pixel is more than an eye needs, and browsers give up on huge numbers.
fn short(number: f64) -> f64 {
    (number.clamp(-1e7, 1e7) * 100.0).round() / 100.0
}
