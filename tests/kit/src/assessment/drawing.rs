//! How draw commands are stored. The framework's core has no dependencies, so serde learns the
//! shape of its types here.

use breakout_framework::engine::{DrawCommand, Drawing, Font, Gradient, Styled, Transform};
use breakout_framework::{
    Arc2D, Color, Ellipse2D, Figure, Line2D, Point2D, Polygon2D, Rectangle2D, RoundRectangle2D,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(remote = "DrawCommand")]
pub(super) struct CommandDef {
    #[serde(with = "DrawingDef")]
    drawing: Drawing,
    #[serde(with = "ColorDef")]
    color: Color,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Drawing", rename_all = "snake_case")]
enum DrawingDef {
    Fill(#[serde(with = "FigureDef")] Figure),
    Stroke {
        #[serde(with = "FigureDef")]
        figure: Figure,
        line_width: f64,
    },
    Text {
        text: String,
        #[serde(with = "PointDef")]
        at: Point2D,
        #[serde(with = "FontDef")]
        font: Font,
    },
    Image {
        file_name: String,
        #[serde(with = "RectangleDef")]
        area: Rectangle2D,
    },
    Styled(#[serde(serialize_with = "write_styled", deserialize_with = "read_styled")] Box<Styled>),
}

#[derive(Serialize, Deserialize)]
struct StoredStyled {
    #[serde(with = "DrawingDef")]
    base: Drawing,
    #[serde(with = "TransformDef")]
    transform: Transform,
    gradient: Option<StoredGradient>,
    region: Option<StoredRegion>,
}

#[derive(Serialize, Deserialize)]
struct StoredGradient(#[serde(with = "GradientDef")] Gradient);

#[derive(Serialize, Deserialize)]
struct StoredRegion(#[serde(with = "RectangleDef")] Rectangle2D);

fn write_styled<S: Serializer>(styled: &Styled, to: S) -> Result<S::Ok, S::Error> {
    let stored = StoredStyled {
        base: styled.base.clone(),
        transform: styled.transform,
        gradient: styled.gradient.map(StoredGradient),
        region: styled.region.map(StoredRegion),
    };
    stored.serialize(to)
}

fn read_styled<'de, D: Deserializer<'de>>(from: D) -> Result<Box<Styled>, D::Error> {
    let stored = StoredStyled::deserialize(from)?;
    Ok(Box::new(Styled {
        base: stored.base,
        transform: stored.transform,
        gradient: stored.gradient.map(|gradient| gradient.0),
        region: stored.region.map(|region| region.0),
    }))
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Transform")]
struct TransformDef {
    #[serde(with = "PointDef")]
    x_axis: Point2D,
    #[serde(with = "PointDef")]
    y_axis: Point2D,
    #[serde(with = "PointDef")]
    origin: Point2D,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Gradient")]
struct GradientDef {
    #[serde(with = "PointDef")]
    from: Point2D,
    #[serde(with = "ColorDef")]
    from_color: Color,
    #[serde(with = "PointDef")]
    to: Point2D,
    #[serde(with = "ColorDef")]
    to_color: Color,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Figure", rename_all = "snake_case")]
enum FigureDef {
    Rectangle(#[serde(with = "RectangleDef")] Rectangle2D),
    RoundRectangle(#[serde(with = "RoundRectangleDef")] RoundRectangle2D),
    Ellipse(#[serde(with = "EllipseDef")] Ellipse2D),
    Arc(#[serde(with = "ArcDef")] Arc2D),
    Line(#[serde(with = "LineDef")] Line2D),
    Polygon(#[serde(with = "PolygonDef")] Polygon2D),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color")]
pub(super) struct ColorDef {
    red: u8,
    green: u8,
    blue: u8,
    alpha: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Font")]
struct FontDef {
    size: f64,
    bold: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Point2D")]
struct PointDef {
    x: f64,
    y: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rectangle2D")]
pub(super) struct RectangleDef {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "RoundRectangle2D")]
struct RoundRectangleDef {
    #[serde(with = "RectangleDef")]
    bounds: Rectangle2D,
    radius: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ellipse2D")]
struct EllipseDef {
    #[serde(with = "RectangleDef")]
    bounds: Rectangle2D,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Arc2D")]
struct ArcDef {
    #[serde(with = "RectangleDef")]
    bounds: Rectangle2D,
    start: f64,
    sweep: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Line2D")]
struct LineDef {
    #[serde(with = "PointDef")]
    from: Point2D,
    #[serde(with = "PointDef")]
    to: Point2D,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Polygon2D")]
struct PolygonDef {
    #[serde(serialize_with = "write_points", deserialize_with = "read_points")]
    points: Vec<Point2D>,
}

#[derive(Serialize, Deserialize)]
struct Corner(#[serde(with = "PointDef")] Point2D);

fn write_points<S: Serializer>(points: &[Point2D], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(points.iter().copied().map(Corner))
}

fn read_points<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Point2D>, D::Error> {
    let corners = Vec::<Corner>::deserialize(from)?;
    Ok(corners.into_iter().map(|corner| corner.0).collect())
}
