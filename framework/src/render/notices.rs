//! What the framework says in a game's picture, in a window and in a screenshot alike.

use super::panel::{MARGIN, Panel, Style, Theme};
use super::{Scene, ToDo};
use crate::engine::{CallbackError, CallbackErrorKind, DrawCommand, Drawing};
use crate::{Color, Rectangle2D, Shape};

const WIDEST: f64 = 520.0;

/// The most later steps that the to-do panel lists.
const MOST_LATER: usize = 3;

/// A shape that covers this share of the window is scenery, which a panel may lie on.
const SCENERY: f64 = 0.2;

/// A shape smaller than this is probably a ball. Dodging it would make the to-do panel jump about.
const BALL_SIZE: f64 = 40.0;

/// The distance between the places that are tried for a panel.
const STRIDE: f64 = 12.0;

/// Only the game knows whether it was won, so the banner says what to do next and no more.
pub(super) fn add_game_over(picture: &mut Vec<DrawCommand>, scene: &Scene) {
    let banner = Panel::new(Theme::DARK, WIDEST, &scene.bounds())
        .row(&[(Style::Key, "Enter"), (Style::Body, "plays again")]);
    let (area, _) = emptiest_place(&banner, scene, &scene.commands, 0.0);
    banner.paint(picture, &area);
}

pub(super) fn add_message(picture: &mut Vec<DrawCommand>, scene: &Scene, message: &str) {
    let window = scene.bounds();
    let style = if message.len() <= 80 && window.width >= 320.0 {
        Style::Title
    } else {
        Style::Body
    };
    let most_lines = ((window.height - 80.0) / 20.0).max(1.0) as usize;
    let panel = Panel::new(Theme::LIGHT, WIDEST, &window)
        .paragraph(style, message, most_lines)
        .gap(10.0)
        .row(&[(Style::Key, "Enter"), (Style::Faint, "or click to go on")]);
    dim(picture, &window);
    panel.paint(picture, &panel.centered_in(&window));
}

pub(crate) fn dim(picture: &mut Vec<DrawCommand>, window: &Rectangle2D) {
    let drawing = Drawing::Fill(window.grown(1.0).figure());
    picture.push(DrawCommand {
        drawing,
        color: Color::rgba(8, 10, 20, 120),
    });
}

pub(super) fn add_crash(picture: &mut Vec<DrawCommand>, scene: &Scene, crash: &CallbackError) {
    let heading = match crash.kind {
        CallbackErrorKind::Panic => format!("The game panicked in {}", crash.callback),
        _ => "The game has stopped".to_owned(),
    };
    let place = crash
        .location
        .as_ref()
        .map(ToString::to_string)
        .unwrap_or_default();
    let mut panel = Panel::new(Theme::DARK, WIDEST, &scene.bounds())
        .row(&[(Style::Danger, &heading)])
        .paragraph(Style::Title, &place, 2)
        .gap(2.0)
        .paragraph(Style::Body, &crash.message, 8);
    if crash.kind == CallbackErrorKind::Panic && scene.tick > 0 {
        panel = panel.gap(10.0).row(&[
            (Style::Key, "F3"),
            (Style::Faint, "steps back to see how it came about "),
            (Style::Key, "F1"),
            (Style::Faint, "all keys"),
        ]);
    }
    let (place, _) = emptiest_place(&panel, scene, &scene.commands, 0.0);
    panel.paint(picture, &place);
}

/// The panel goes where the game has drawn nothing, shrinks to a line if there is no room, and
/// lies beneath the game's shapes. So it never hides what the student has just got working.
pub(super) fn add_to_dos(picture: &mut Vec<DrawCommand>, scene: &Scene, to_dos: &[ToDo]) {
    let Some((next, later)) = to_dos.split_first() else {
        return;
    };
    let window = scene.bounds();
    let last_scenery = picture
        .iter()
        .rposition(|command| is_scenery(command, &window));
    let pieces = picture.split_off(last_scenery.map_or(0, |index| index + 1));
    let new_panel = |widest| Panel::new(Theme::like(scene.background), widest, &window);
    let panels = [
        with_later(with_next(new_panel(WIDEST), next), later),
        with_next(new_panel(WIDEST), next),
        new_panel(window.width).row(&[
            (Style::Accent, &next.label()),
            (Style::Faint, &place_of(next)),
            (Style::Body, &next.task),
        ]),
    ];
    for (index, panel) in panels.iter().enumerate() {
        let (place, covered) = emptiest_place(panel, scene, &pieces, BALL_SIZE);
        if (covered == 0.0 && place.y >= 0.0) || index + 1 == panels.len() {
            panel.paint(picture, &place);
            break;
        }
    }
    picture.extend(pieces);
}

fn with_next(panel: Panel, next: &ToDo) -> Panel {
    let mut task = next.task.clone();
    if let Some(initial) = task.get_mut(..1).filter(|_| !starts_with_code(&next.task)) {
        initial.make_ascii_uppercase();
    }
    let label = next.step.map_or("Write next".to_owned(), |step| {
        format!("Write next: step {step}")
    });
    panel
        .row(&[(Style::Accent, &label)])
        .paragraph(Style::Title, &task, 3)
        .gap(2.0)
        .row(&[
            (Style::Body, "Replace the todo!() at"),
            (Style::Strong, &place_of(next)),
        ])
}

fn starts_with_code(task: &str) -> bool {
    task.split(' ')
        .next()
        .is_some_and(|word| word.contains(['_', '(', '.']))
}

fn with_later(mut panel: Panel, later: &[ToDo]) -> Panel {
    panel = panel.gap(if later.is_empty() { 0.0 } else { 10.0 });
    for to_do in later.iter().take(MOST_LATER) {
        let line = format!(
            "{}  ·  {}  ·  {}",
            to_do.label(),
            place_of(to_do),
            to_do.task
        );
        panel = panel.row(&[(Style::Faint, &line)]);
    }
    if later.len() > MOST_LATER {
        panel = panel.row(&[(
            Style::Faint,
            &format!("and {} more", later.len() - MOST_LATER),
        )]);
    }
    panel.gap(10.0).row(&[
        (Style::Key, "cargo test"),
        (Style::Faint, "checks each step as you finish it"),
    ])
}

fn place_of(to_do: &ToDo) -> String {
    to_do
        .location
        .as_ref()
        .map(ToString::to_string)
        .unwrap_or_default()
}

fn is_scenery(command: &DrawCommand, window: &Rectangle2D) -> bool {
    shared_area(&command.drawing.bounds(), window) > SCENERY * window.width * window.height
}

/// The place nearest to the middle that covers least of the shapes that are at least `smallest`
/// long, and how much it covers.
fn emptiest_place(
    panel: &Panel,
    scene: &Scene,
    commands: &[DrawCommand],
    smallest: f64,
) -> (Rectangle2D, f64) {
    let window = scene.bounds();
    let pieces = commands
        .iter()
        .filter(|command| !is_scenery(command, &window));
    let obstacles: Vec<Rectangle2D> = pieces
        .map(|command| command.drawing.bounds())
        .filter(|bounds| bounds.width.max(bounds.height) >= smallest)
        .collect();
    let middle = panel.centered_in(&window);
    let strides = ((middle.y - MARGIN) / STRIDE) as u32;
    let shifts =
        (0..=strides).flat_map(|count| [1.0, -1.0].map(|way| way * f64::from(count) * STRIDE));
    let covered = |place: Rectangle2D| {
        let areas = obstacles
            .iter()
            .map(|obstacle| shared_area(obstacle, &place.grown(MARGIN)));
        (place, areas.sum::<f64>())
    };
    let places = shifts.map(|shift| covered(middle.moved(0.0, shift)));
    places
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap_or((middle, 0.0))
}

fn shared_area(a: &Rectangle2D, b: &Rectangle2D) -> f64 {
    let width = a.right().min(b.right()) - a.x.max(b.x);
    let height = a.bottom().min(b.bottom()) - a.y.max(b.y);
    if width > 0.0 && height > 0.0 {
        width * height
    } else {
        0.0
    }
}
