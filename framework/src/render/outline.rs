//! Figures measured in pixels, and the paths round them.

use super::PixelBox;
use super::pixels::FAR;
use super::stamp::Stamp;
use crate::engine::{Callback, catch_panic};
use crate::{Figure, Point2D, Rectangle2D};
use std::f32::consts::FRAC_PI_2;
use tiny_skia::{FillRule, LineCap, Path, PathBuilder, Point, Stroke};

/// Lengths are whole numbers of this many to a pixel, so that equal shapes are found to be equal.
const FINE: i32 = 64;

/// Positions are rounded to the rasteriser's own grid, so a moving shape has only 16 looks.
const PLACES_IN_A_PIXEL: i32 = 4;

/// Angles are whole numbers of this many to a degree.
const FINE_DEGREE: f64 = 64.0;

/// How far the point of a sharp corner may stick out, in line widths.
pub(super) const LONGEST_CORNER: f64 = 2.0;

/// A shape up to this many pixels across is rasterised whole, even where it leaves the canvas.
const SMALL: u32 = 256;

/// A stroke beyond this many pixels is traced more coarsely. `f32` cannot hold it to a fraction of
/// a pixel, and the stroker would go on trying for seconds.
const LARGEST_EXACT: f32 = 8192.0;

#[derive(PartialEq, Eq, Hash)]
enum Form {
    Rounded {
        width: i32,
        height: i32,
        radius: i32,
    },
    Ellipse {
        width: i32,
        height: i32,
    },
    Arc {
        width: i32,
        height: i32,
        start: i32,
        sweep: i32,
    },
    Corners {
        points: Vec<[i32; 2]>,
        is_closed: bool,
    },
}

/// All that decides how a figure looks, apart from its colour and which pixel it starts in.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Outline {
    form: Form,
    /// Where in that pixel it starts.
    start: [i32; 2],
    /// Nothing for a filled figure.
    line_width: Option<i32>,
    /// For a big figure, the part that is on the canvas.
    visible: Option<PixelBox>,
}

impl Outline {
    /// A figure's outline, and the pixel that it starts in. `reach` holds all its pixels.
    pub fn new(
        figure: &Figure,
        line_width: Option<f64>,
        scale: f64,
        reach: PixelBox,
        canvas: PixelBox,
    ) -> (Outline, [i32; 2]) {
        let bounds = figure.bounds();
        let corner = place(Point2D::new(bounds.x, bounds.y), scale);
        let pixel = corner.map(|at| at.div_euclid(FINE));
        let is_big = reach.width().max(reach.height()) > SMALL;
        let outline = Outline {
            form: Form::of(figure, &bounds, corner, scale),
            start: corner.map(|at| at.rem_euclid(FINE)),
            line_width: line_width.map(|width| length(width * scale)),
            visible: is_big.then(|| reach.within(canvas).moved(-pixel[0], -pixel[1])),
        };
        (outline, pixel)
    }

    pub fn heap_bytes(&self) -> usize {
        match &self.form {
            Form::Corners { points, .. } => size_of_val(points.as_slice()),
            _ => 0,
        }
    }

    pub fn stamp(&self) -> Stamp {
        // tiny-skia can panic on extreme geometry. Such a shape is left out, and the game goes on.
        let stamp = catch_panic(Callback::Paint, || self.rasterise());
        stamp.ok().flatten().unwrap_or_default()
    }

    /// The edge of what a figure covers, with the top left corner of its bounds at (0, 0).
    pub fn trace_at_origin(
        figure: &Figure,
        line_width: Option<f64>,
        scale: f64,
    ) -> Option<(Path, FillRule)> {
        let bounds = figure.bounds();
        let mut figure = figure.clone();
        figure.translate(-bounds.x, -bounds.y);
        let (outline, _) = Outline::new(
            &figure,
            line_width,
            scale,
            PixelBox::default(),
            PixelBox::default(),
        );
        outline.trace()
    }

    fn trace(&self) -> Option<(Path, FillRule)> {
        Some(match self.line_width {
            Some(width) => (stroked(&self.path()?, pixels(width))?, FillRule::Winding),
            None => (self.path()?, FillRule::EvenOdd),
        })
    }

    fn rasterise(&self) -> Option<Stamp> {
        let (path, rule) = self.trace()?;
        let area = pixels_round(&path);
        let area = self.visible.map_or(area, |visible| area.within(visible));
        Some(Stamp::new(&path, rule, area, 1))
    }

    fn path(&self) -> Option<Path> {
        let mut path = PathBuilder::new();
        let start = point(self.start);
        match self.form {
            Form::Rounded {
                width,
                height,
                radius,
            } => {
                add_rounded(&mut path, start, point([width, height]), pixels(radius));
            }
            Form::Ellipse { width, height } => {
                let radii = point([width / 2, height / 2]);
                add_arc(&mut path, start + radii, radii, 0.0, 4.0 * FRAC_PI_2);
                path.close();
            }
            Form::Arc {
                width,
                height,
                start: from,
                sweep,
            } => {
                let radii = point([width / 2, height / 2]);
                let radians = |fine: i32| (f64::from(fine) / FINE_DEGREE).to_radians() as f32;
                if self.line_width.is_none() {
                    add_corner(&mut path, start + radii);
                }
                add_arc(
                    &mut path,
                    start + radii,
                    radii,
                    radians(from),
                    radians(sweep),
                );
            }
            Form::Corners {
                ref points,
                is_closed,
            } => {
                for &corner in points {
                    add_corner(&mut path, start + point(corner));
                }
                if is_closed {
                    path.close();
                }
            }
        }
        path.finish()
    }
}

impl Form {
    fn of(figure: &Figure, bounds: &Rectangle2D, corner: [i32; 2], scale: f64) -> Form {
        let (width, height) = (length(bounds.width * scale), length(bounds.height * scale));
        let corners = |points: &[Point2D], is_closed| {
            let placed = points.iter().map(|&at| place(at, scale));
            let points = placed
                .map(|[x, y]| [x - corner[0], y - corner[1]])
                .collect();
            Form::Corners { points, is_closed }
        };
        match figure {
            Figure::Rectangle(_) => Form::Rounded {
                width,
                height,
                radius: 0,
            },
            Figure::RoundRectangle(round) => {
                let radius = length(round.radius * scale).min(width.min(height) / 2);
                Form::Rounded {
                    width,
                    height,
                    radius,
                }
            }
            Figure::Ellipse(_) => Form::Ellipse { width, height },
            Figure::Arc(arc) => Form::Arc {
                width,
                height,
                start: (arc.start.rem_euclid(360.0) * FINE_DEGREE) as i32,
                sweep: (arc.sweep.clamp(-360.0, 360.0) * FINE_DEGREE) as i32,
            },
            Figure::Line(line) => corners(&[line.from, line.to], false),
            Figure::Polygon(polygon) => corners(&polygon.points, true),
        }
    }
}

fn place(at: Point2D, scale: f64) -> [i32; 2] {
    [at.x, at.y].map(|at| {
        let places = ((at * scale).clamp(-FAR, FAR) * f64::from(PLACES_IN_A_PIXEL)).round();
        places as i32 * (FINE / PLACES_IN_A_PIXEL)
    })
}

fn length(pixels: f64) -> i32 {
    (pixels.clamp(0.0, 2.0 * FAR) * f64::from(FINE) + 0.5) as i32
}

fn pixels(fine: i32) -> f32 {
    fine as f32 / FINE as f32
}

fn point([x, y]: [i32; 2]) -> Point {
    Point::from_xy(pixels(x), pixels(y))
}

/// The edge of what Java's default pen would paint along a path.
fn stroked(path: &Path, width: f32) -> Option<Path> {
    let pen = Stroke {
        width,
        line_cap: LineCap::Square,
        miter_limit: 2.0 * LONGEST_CORNER as f32,
        ..Stroke::default()
    };
    let size = path.bounds().width().max(path.bounds().height()).max(width);
    path.stroke(&pen, (LARGEST_EXACT / size).min(1.0))
}

pub(super) fn pixels_round(path: &Path) -> PixelBox {
    let bounds = path.bounds();
    let (x, y, width, height) = (bounds.x(), bounds.y(), bounds.width(), bounds.height());
    PixelBox::touched_by(
        &Rectangle2D::new(x.into(), y.into(), width.into(), height.into()),
        1.0,
    )
}

fn add_corner(path: &mut PathBuilder, at: Point) {
    if path.is_empty() {
        path.move_to(at.x, at.y);
    } else {
        path.line_to(at.x, at.y);
    }
}

fn add_rounded(path: &mut PathBuilder, start: Point, size: Point, radius: f32) {
    let radii = Point::from_xy(radius, radius);
    let (near, far) = (start + radii, start + size - radii);
    let centers = [
        far,
        Point::from_xy(near.x, far.y),
        near,
        Point::from_xy(far.x, near.y),
    ];
    for (quarter, center) in centers.into_iter().enumerate() {
        add_arc(path, center, radii, quarter as f32 * FRAC_PI_2, FRAC_PI_2);
    }
    path.close();
}

/// Adds an arc as cubic curves of at most a quarter turn each.
fn add_arc(path: &mut PathBuilder, center: Point, radii: Point, start: f32, sweep: f32) {
    let pieces = (sweep.abs() / FRAC_PI_2).ceil();
    let turn = sweep / pieces;
    let handle = 4.0 / 3.0 * (turn / 4.0).tan();
    let at = |angle: f32, along: f32| {
        let (sin, cos) = angle.sin_cos();
        center + Point::from_xy(radii.x * (cos - along * sin), radii.y * (sin + along * cos))
    };
    add_corner(path, at(start, 0.0));
    for piece in 0..pieces as u32 {
        let from = start + piece as f32 * turn;
        let (a, b, end) = (
            at(from, handle),
            at(from + turn, -handle),
            at(from + turn, 0.0),
        );
        path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
    }
}
