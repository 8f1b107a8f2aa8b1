//! What `cargo live` adds to the window: the steps below the game, and a compile error over it.

use super::tool::Tool;
use crate::app::live_event::{BuildError, StepProgress};
use crate::engine::DrawCommand;
use crate::render::notices::dim;
use crate::render::panel::{Panel, Style, Theme, rounded};
use crate::{Color, Rectangle2D};

/// The height that the steps add to the window.
pub(super) const HEIGHT: u32 = 116;

const BACKGROUND: Color = Color::rgb(17, 20, 32);
const DONE_COLOR: Color = Color::rgb(104, 214, 148);
const PENDING_COLOR: Color = Color::rgb(58, 64, 90);
const INSET: f64 = 8.0;
const BAR_HEIGHT: f64 = 6.0;
const BAR_GAP: f64 = 3.0;

/// The latest news of the code.
#[derive(Default)]
pub(super) struct LiveStatus {
    pub build_error: Option<BuildError>,
    pub progress: Option<StepProgress>,
    /// Whether `progress` is from older code than the game.
    pub is_checking: bool,
}

impl LiveStatus {
    /// `game` is the part of the window above the steps.
    pub fn paint(&self, picture: &mut Vec<DrawCommand>, game: &Rectangle2D, shows_failure: bool) {
        if let Some(error) = &self.build_error {
            let panel = Panel::new(Theme::DARK, game.width, game)
                .row(&[(Style::Danger, "The code does not compile")])
                .paragraph(Style::Title, &error.location, 2)
                .paragraph(Style::Body, &error.message, 8)
                .gap(8.0)
                .row(&[(
                    Style::Faint,
                    "The terminal has the compiler's full message.",
                )]);
            dim(picture, game);
            panel.paint(picture, &panel.centered_in(game));
        }
        let area = Rectangle2D::new(0.0, game.height, game.width, HEIGHT.into());
        picture.push(rounded(area, 0.0, BACKGROUND));
        let inner = area.grown(-INSET);
        if let Some(progress) = &self.progress {
            paint_bars(picture, progress, &inner);
        }
        let text_area = Rectangle2D {
            y: inner.y + BAR_HEIGHT + INSET,
            height: inner.height - BAR_HEIGHT - INSET,
            ..inner
        };
        (self.create_panel(&area, shows_failure)).paint(picture, &text_area);
    }

    fn create_panel(&self, area: &Rectangle2D, shows_failure: bool) -> Panel {
        let panel = Panel::new(Theme::DARK, area.width, area);
        if self.build_error.is_some() {
            return panel.row(&[(Style::Faint, "Fix the error, and save again.")]);
        }
        let Some(progress) = &self.progress else {
            return panel.row(&[(Style::Faint, "Checking the steps…")]);
        };
        let done_count = progress.is_step_done.iter().filter(|done| **done).count();
        let summary = match self.is_checking {
            true => "checking…".to_owned(),
            false => format!("{done_count} of {} done", progress.is_step_done.len()),
        };
        let key = Tool::Failure.key_name();
        let replay = progress
            .next_step
            .as_ref()
            .and_then(|step| step.replay.as_ref());
        let key_hint = match (shows_failure, replay) {
            (true, _) => vec![
                (Style::Key, key.as_str()),
                (Style::Faint, "back to your game"),
            ],
            (_, Some(_)) => vec![(Style::Key, key.as_str()), (Style::Faint, "replays it")],
            _ => Vec::new(),
        };
        let (heading, hint) = match &progress.next_step {
            Some(step) => (step.heading.as_str(), step.hint.as_str()),
            None => (
                "Every step passes",
                "Run cargo submit for your style mark and the zip.",
            ),
        };
        let pieces = [(Style::Accent, heading), (Style::Faint, &summary)];
        (panel.row(&[&pieces, key_hint.as_slice()].concat())).paragraph(Style::Body, hint, 2)
    }
}

fn paint_bars(picture: &mut Vec<DrawCommand>, progress: &StepProgress, area: &Rectangle2D) {
    let pitch = (area.width + BAR_GAP) / progress.is_step_done.len() as f64;
    let next_number = progress.next_step.as_ref().and_then(|step| step.number);
    for (index, &is_done) in progress.is_step_done.iter().enumerate() {
        let color = match is_done {
            true => DONE_COLOR,
            false if next_number == Some(index + 1) => Theme::DARK.accent,
            false => PENDING_COLOR,
        };
        let x = area.x + index as f64 * pitch;
        let bar = Rectangle2D::new(x, area.y, pitch - BAR_GAP, BAR_HEIGHT);
        picture.push(rounded(bar, BAR_HEIGHT / 2.0, color));
    }
}
