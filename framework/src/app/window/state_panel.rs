//! The inspector's list of what `inspect` reports.

use crate::engine::{DrawCommand, StateEntity};
use crate::render::Scene;
use crate::render::panel::{MARGIN, Panel, Style, Theme};
use crate::{GameState, Point2D, Rectangle2D};

const MAX_WIDTH: f64 = 380.0;
const MAX_ROW_COUNT: usize = 12;

/// Adds the panel halfway down the side that is further from `pointer`, if the game reports a state.
pub(super) fn add_state_panel(picture: &mut Vec<DrawCommand>, scene: &Scene, pointer: Point2D) {
    let rows = list_rows(&scene.state, pointer);
    if rows.is_empty() {
        return;
    }
    let window = scene.bounds();
    let panel = (rows.iter().take(MAX_ROW_COUNT))
        .fold(Panel::new(Theme::DARK, MAX_WIDTH, &window), |panel, row| {
            panel.row(&[(Style::Accent, &row.name), (Style::Body, &row.text)])
        });
    let size = panel.centered_in(&window);
    let x = match pointer.x < window.width / 2.0 {
        true => window.width - size.width - MARGIN,
        false => MARGIN,
    };
    panel.paint(picture, &Rectangle2D { x, ..size });
}

/// At most two decimal places.
pub(super) fn format_number(value: f64) -> String {
    // Adding zero turns -0 into 0.
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}

struct Row {
    name: String,
    text: String,
}

/// A kind with several entities is counted, and only the one under `pointer` is described.
fn list_rows(state: &GameState, pointer: Point2D) -> Vec<Row> {
    let (mut kinds, mut rows) = (Vec::new(), Vec::new());
    for entity in state.entities() {
        if kinds.len() < MAX_ROW_COUNT && !kinds.contains(&&entity.kind) {
            kinds.push(&entity.kind);
        }
    }
    for kind in kinds {
        let entities: Vec<_> = (state.entities().iter())
            .filter(|entity| entity.kind == *kind)
            .collect();
        let is_under_pointer = |entity: &&StateEntity| entity.bounds.contains(pointer.x, pointer.y);
        let (name, text) = match (&entities[..], entities.iter().position(is_under_pointer)) {
            ([entity], _) => (kind.to_string(), describe_entity(entity)),
            (_, Some(index)) => (format!("{kind} {index}"), describe_entity(entities[index])),
            _ => (kind.to_string(), format!("{} listed", entities.len())),
        };
        rows.push(Row { name, text });
    }
    rows.extend(state.values().iter().map(|value| Row {
        name: value.name.to_string(),
        text: format_number(value.value),
    }));
    rows
}

fn describe_entity(entity: &StateEntity) -> String {
    let bounds = entity.bounds;
    let [x, y, width, height] =
        [bounds.x, bounds.y, bounds.width, bounds.height].map(format_number);
    let velocity = entity.velocity.map(|velocity| {
        let [dx, dy] = [velocity.dx, velocity.dy].map(format_number);
        format!("  dx {dx}  dy {dy}")
    });
    format!(
        "{width} x {height} at {x}, {y}{}",
        velocity.unwrap_or_default()
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Color;

    fn format_rows(pointer: Point2D) -> Vec<String> {
        let mut state = GameState::default();
        for x in [0.0, 50.0] {
            state.add_entity("block", Rectangle2D::new(x, 0.0, 40.0, 10.0), Color::RED);
        }
        let ball = Rectangle2D::new(1.234, 90.0, 8.0, 8.0);
        (state.add_entity("ball", ball, Color::WHITE)).set_velocity(-0.001, 2.5);
        state.set_value("score", 120.0);
        let rows = list_rows(&state, pointer).into_iter();
        rows.map(|row| format!("{}: {}", row.name, row.text))
            .collect()
    }

    #[test]
    fn lists_each_kind_and_value() {
        let expected = [
            "block: 2 listed",
            "ball: 8 x 8 at 1.23, 90  dx 0  dy 2.5",
            "score: 120",
        ];
        assert_eq!(format_rows(Point2D::new(200.0, 200.0)), expected);
        assert_eq!(
            format_rows(Point2D::new(60.0, 5.0))[0],
            "block 1: 40 x 10 at 50, 0"
        );
    }
}
