//! The numbers and the source line of the shape under the pointer, and the game's state.

use super::state_panel::{add_state_panel, format_number};
use crate::engine::{DrawCommand, Drawing, Origin};
use crate::render::Scene;
use crate::render::panel::{MARGIN, Panel, Style, Theme};
use crate::{Color, Figure, Point2D, Polygon2D, Rectangle2D, Shape};

const WIDEST: f64 = 380.0;
const HIGHLIGHT: Color = Color::rgb(255, 64, 200);

/// How near the pointer must come, so that a thin line can be pointed at.
const REACH: f64 = 2.0;

const POINTER_SIZE: f64 = 18.0;

pub(super) fn add(picture: &mut Vec<DrawCommand>, scene: &Scene, pointer: Point2D) {
    let window = scene.bounds();
    add_state_panel(picture, scene, pointer);
    let mut panel = Panel::new(Theme::DARK, WIDEST, &window);
    if let Some((command, origin)) = shape_at(scene, pointer) {
        let figure = outline(&command.drawing);
        picture.push(DrawCommand {
            drawing: Drawing::Stroke {
                figure,
                line_width: 2.0,
            },
            color: HIGHLIGHT,
        });
        panel = describe(panel, command, origin);
    }
    let position = format!(
        "pointer at {}, {}",
        format_number(pointer.x),
        format_number(pointer.y)
    );
    panel = panel.row(&[(Style::Faint, &position)]);
    let size = panel.centered_in(&window);
    let x = beside(pointer.x, size.width, window.width);
    let y = beside(pointer.y, size.height, window.height);
    panel.paint(picture, &Rectangle2D { x, y, ..size });
}

/// The smallest shape wins, so a ball is found inside an outline or beneath a later shape.
fn shape_at(scene: &Scene, pointer: Point2D) -> Option<(&DrawCommand, &Origin)> {
    let bounds = |command: &DrawCommand| command.drawing.bounds().grown(REACH);
    let area = |command| bounds(command).width * bounds(command).height;
    let topmost_first = scene.commands.iter().zip(&scene.origins).rev();
    topmost_first
        .filter(|(command, _)| bounds(command).contains(pointer.x, pointer.y))
        .filter(|(command, _)| is_inside_transformed(&command.drawing, pointer))
        .min_by(|(a, _), (b, _)| area(a).total_cmp(&area(b)))
}

/// The bounds of a turned shape hold much that the shape does not.
fn is_inside_transformed(drawing: &Drawing, pointer: Point2D) -> bool {
    let Drawing::Styled(styled) = drawing else {
        return true;
    };
    let at = styled
        .transform
        .invert()
        .map(|back| back.map_point(pointer));
    at.is_some_and(|at| styled.base.bounds().grown(REACH).contains(at.x, at.y))
}

/// The box round a drawing, turned with it.
fn outline(drawing: &Drawing) -> Figure {
    let Drawing::Styled(styled) = drawing else {
        return drawing.bounds().grown(2.0).figure();
    };
    let area = styled.base.bounds();
    let corners = [
        (area.x, area.y),
        (area.right(), area.y),
        (area.right(), area.bottom()),
        (area.x, area.bottom()),
    ];
    Polygon2D::new(&corners.map(|(x, y)| styled.transform.map_point(Point2D::new(x, y)))).figure()
}

fn describe(panel: Panel, command: &DrawCommand, origin: &Origin) -> Panel {
    let bounds = command.drawing.bounds();
    let [x, y, width, height] =
        [bounds.x, bounds.y, bounds.width, bounds.height].map(format_number);
    let Color {
        red,
        green,
        blue,
        alpha,
    } = command.color;
    let look = match command.drawing.base() {
        Drawing::Image { file_name, .. } => file_name.clone(),
        _ if !command.drawing.has_plain_color() => "gradient".to_owned(),
        _ if alpha == u8::MAX => format!("rgb({red}, {green}, {blue})"),
        _ => format!("rgba({red}, {green}, {blue}, {alpha})"),
    };
    let file = origin.file;
    let in_crate = &file[file.rfind("src/").unwrap_or(0)..];
    let place = format!("{in_crate}:{}", origin.line);
    panel
        .row(&[(Style::Accent, origin.short_name()), (Style::Faint, &look)])
        .row(&[
            (Style::Faint, "x"),
            (Style::Strong, &x),
            (Style::Faint, " y"),
            (Style::Strong, &y),
        ])
        .row(&[
            (Style::Faint, "width"),
            (Style::Strong, &width),
            (Style::Faint, " height"),
            (Style::Strong, &height),
        ])
        .paragraph(Style::Body, &place, 2)
        .gap(4.0)
}

/// Where a panel starts so as to be next to the pointer and inside the window.
fn beside(pointer: f64, size: f64, window: f64) -> f64 {
    let after = pointer + POINTER_SIZE;
    let start = if after + size + MARGIN <= window {
        after
    } else {
        pointer - POINTER_SIZE - size
    };
    start.min(window - size - MARGIN).max(MARGIN).round()
}
