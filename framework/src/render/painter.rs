//! One draw command to pixels.

use super::PixelBox;
use super::image_cache::ImageCache;
use super::outline::{LONGEST_CORNER, Outline};
use super::pixels::{Target, whole};
use super::shader::Shader;
use super::stamp::Stamps;
use super::text::{self, Letter};
use super::transformed;
use crate::engine::{DrawCommand, Drawing, Font, Styled, Transform};
use crate::{Color, Figure, Point2D, Rectangle2D, RoundRectangle2D, Shape};

/// Rounding moves an edge by less than this many pixels.
const ROUNDING: i32 = 2;

/// Paints commands, and keeps what it can use again.
pub(super) struct Painter {
    pub scale: f64,
    pub canvas: PixelBox,
    pub images: ImageCache,
    shapes: Stamps<Outline>,
    letters: Stamps<Letter>,
}

impl Painter {
    pub fn new() -> Painter {
        Painter {
            scale: 1.0,
            canvas: PixelBox::default(),
            images: ImageCache::default(),
            shapes: Stamps::default(),
            letters: Stamps::default(),
        }
    }

    /// The pixels that a drawing may change, on the canvas or off it.
    pub fn reach(&self, drawing: &Drawing) -> PixelBox {
        let smooth = |area| PixelBox::touched_by(&area, self.scale).grown(ROUNDING);
        match drawing {
            Drawing::Fill(Figure::Rectangle(area)) | Drawing::Image { area, .. } => {
                PixelBox::filled_by(area, self.scale)
            }
            Drawing::Fill(figure) => smooth(figure.bounds()),
            Drawing::Stroke { figure, line_width } => {
                smooth(figure.bounds().grown(line_width * LONGEST_CORNER))
            }
            Drawing::Text { text, at, font } => smooth(text::reach(text, *at, *font)),
            Drawing::Styled(styled) if styled.transform == Transform::IDENTITY => {
                self.reach(&styled.base)
            }
            Drawing::Styled(styled) => {
                let area = styled.transform.map_bounds(&match &styled.base {
                    Drawing::Stroke { figure, line_width } => {
                        figure.bounds().grown(line_width * LONGEST_CORNER)
                    }
                    Drawing::Text { text, at, font } => text::reach(text, *at, *font),
                    other => other.bounds(),
                });
                match is_upright_box(styled) {
                    true => PixelBox::filled_by(&area, self.scale),
                    false => smooth(area),
                }
            }
        }
    }

    /// Paints a command. The target's clip must lie within its [`reach`](Self::reach).
    pub fn paint(&mut self, target: &mut Target, command: &DrawCommand, reach: PixelBox) {
        self.paint_drawing(target, &command.drawing, command.color, reach);
    }

    fn paint_drawing(
        &mut self,
        target: &mut Target,
        drawing: &Drawing,
        color: Color,
        reach: PixelBox,
    ) {
        let scale = self.scale;
        match drawing {
            Drawing::Fill(Figure::Rectangle(_)) => target.fill(reach, color),
            Drawing::Fill(figure) => self.fill(target, figure, color, reach),
            Drawing::Stroke { figure, line_width } => {
                self.stroke(target, figure, *line_width, color, reach);
            }
            Drawing::Text { text, at, font } => {
                let at = Point2D::new(at.x * scale, at.y * scale);
                let font = Font {
                    size: font.size * scale,
                    ..*font
                };
                text::write(&mut self.letters, target, text, at, font, color);
            }
            Drawing::Image { file_name, .. } => {
                self.images.paint(target, file_name, reach, self.canvas);
            }
            Drawing::Styled(styled) => {
                self.paint_styled(target, styled, color, reach);
                target.shader = None;
            }
        }
    }

    fn paint_styled(
        &mut self,
        target: &mut Target,
        styled: &Styled,
        color: Color,
        reach: PixelBox,
    ) -> Option<()> {
        let to_pixels = Transform::from_scale(self.scale, self.scale).compose(&styled.transform);
        if let Some(gradient) = &styled.gradient {
            target.shader = Some(Shader::new(gradient, &to_pixels.invert()?));
        }
        match &styled.base {
            Drawing::Image { area, .. } if area.is_empty() => {}
            Drawing::Image { file_name, area } => {
                let mut square = to_pixels
                    .compose(&Transform::from_translation(area.x, area.y))
                    .compose(&Transform::from_scale(area.width, area.height));
                if is_upright_box(styled) {
                    // On whole pixels, so that tiles leave no seam.
                    let bounds = square.map_bounds(&Rectangle2D::new(0.0, 0.0, 1.0, 1.0));
                    square = (reach.map_unit_square())
                        .compose(&Transform::from_scale(
                            1.0 / bounds.width,
                            1.0 / bounds.height,
                        ))
                        .compose(&Transform::from_translation(-bounds.x, -bounds.y))
                        .compose(&square);
                }
                let region = styled.region.as_ref();
                (self.images).paint_region(target, file_name, region, &square, self.canvas);
            }
            _ if is_upright_box(styled) => target.fill(reach, color),
            base if styled.transform == Transform::IDENTITY => {
                self.paint_drawing(target, base, color, reach)
            }
            base => {
                transformed::paint_path(target, base, &to_pixels, color, reach.within(self.canvas))
            }
        }
        Some(())
    }

    fn fill(&mut self, target: &mut Target, figure: &Figure, color: Color, reach: PixelBox) {
        match figure {
            _ if figure.bounds().is_empty() => {}
            Figure::Line(_) => {}
            Figure::RoundRectangle(round) => {
                let edges = PixelBox::filled_by(&round.bounds, self.scale);
                self.print(target, &self.aligned(round, edges, 0.0), None, color, reach);
            }
            _ => self.print(target, figure, None, color, reach),
        }
    }

    /// Level and upright lines are put on whole pixels, so that they are sharp at every scale.
    fn stroke(
        &mut self,
        target: &mut Target,
        figure: &Figure,
        width: f64,
        color: Color,
        reach: PixelBox,
    ) {
        let bounds = figure.bounds();
        if width < 0.0 || bounds.width < 0.0 || bounds.height < 0.0 {
            return;
        }
        let thickness = whole(width * self.scale + 0.5).max(1);
        let outside = self.outside_edges(&bounds, thickness);
        let whole_width = f64::from(thickness) / self.scale;
        match figure {
            Figure::Rectangle(_) => fill_border(target, outside, thickness, color),
            Figure::Line(_) if bounds.is_empty() => target.fill(outside, color),
            Figure::RoundRectangle(round) => {
                let aligned = self.aligned(round, outside, whole_width / 2.0);
                self.print(target, &aligned, Some(whole_width), color, reach);
            }
            // As in Java, a width of 0 is the thinnest line that the screen can show.
            _ if width == 0.0 => self.print(target, figure, Some(whole_width), color, reach),
            _ => self.print(target, figure, Some(width), color, reach),
        }
    }

    fn outside_edges(&self, bounds: &Rectangle2D, thickness: i32) -> PixelBox {
        let start = |middle: f64| whole(middle * self.scale - f64::from(thickness) / 2.0 + 0.5);
        let end = |middle: f64| start(middle) + thickness;
        PixelBox::new(
            start(bounds.x),
            start(bounds.y),
            end(bounds.right()),
            end(bounds.bottom()),
        )
    }

    /// The rounded rectangle that lies `inset` inside these edges.
    fn aligned(&self, round: &RoundRectangle2D, edges: PixelBox, inset: f64) -> Figure {
        let sides = [
            edges.left,
            edges.top,
            edges.width() as i32,
            edges.height() as i32,
        ];
        let [x, y, width, height] = sides.map(|pixels| f64::from(pixels) / self.scale);
        let bounds = Rectangle2D::new(x, y, width, height).grown(-inset);
        RoundRectangle2D::new(bounds, round.radius).figure()
    }

    fn print(
        &mut self,
        target: &mut Target,
        figure: &Figure,
        line_width: Option<f64>,
        color: Color,
        reach: PixelBox,
    ) {
        let (outline, [x, y]) = Outline::new(figure, line_width, self.scale, reach, self.canvas);
        let heap_bytes = outline.heap_bytes();
        self.shapes
            .get(outline, heap_bytes, Outline::stamp)
            .print(target, x, y, color);
    }
}

/// Whether it fills a rectangle that the transform leaves upright.
fn is_upright_box(styled: &Styled) -> bool {
    matches!(
        styled.base,
        Drawing::Fill(Figure::Rectangle(_)) | Drawing::Image { .. }
    ) && styled.transform.is_axis_aligned()
}

/// The four sides do not overlap, or a see-through border would be darker at its corners.
fn fill_border(target: &mut Target, outside: PixelBox, thickness: i32, color: Color) {
    let inside = outside.grown(-thickness);
    if inside.is_empty() {
        return target.fill(outside, color);
    }
    target.fill(
        PixelBox {
            bottom: inside.top,
            ..outside
        },
        color,
    );
    target.fill(
        PixelBox {
            top: inside.bottom,
            ..outside
        },
        color,
    );
    target.fill(
        PixelBox {
            left: outside.left,
            right: inside.left,
            ..inside
        },
        color,
    );
    target.fill(
        PixelBox {
            left: inside.right,
            right: outside.right,
            ..inside
        },
        color,
    );
}
