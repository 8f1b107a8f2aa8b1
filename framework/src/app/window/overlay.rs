//! What the tools show on top of the game.

use super::inspector;
use super::player::{Player, Toast};
use super::tool::Tool;
use crate::Rectangle2D;
use crate::engine::DrawCommand;
use crate::render::notices::dim;
use crate::render::panel::{MARGIN, Panel, Style, Theme, rounded};

const WIDEST: f64 = 560.0;
const PROGRESS_HEIGHT: f64 = 4.0;

/// Everything in the window.
pub(super) fn picture(player: &Player) -> Vec<DrawCommand> {
    let scene = player.session.scene();
    let window = scene.bounds();
    // A replay is watched to fix a step that fails, not to write the next.
    let to_dos = &player.session.reporter.to_dos;
    let mut picture = scene.picture(if player.is_watching { &[] } else { to_dos });
    if player.shows_help {
        add_help(&mut picture, player, &window);
        return picture;
    }
    if player.is_watching || player.session.tick() < player.session.end() {
        add_progress(&mut picture, player, &window);
    }
    if let Some(bar) = status_bar(player, &window) {
        let top = Rectangle2D {
            y: MARGIN,
            ..bar.centered_in(&window)
        };
        // It makes way, so that what is under it can be seen.
        let is_pointed_at = player
            .hands
            .pointer
            .is_some_and(|at| top.contains(at.x, at.y));
        bar.paint(
            &mut picture,
            &if is_pointed_at {
                bar.at_bottom_of(&window)
            } else {
                top
            },
        );
    }
    if let Some(toast) = &player.toast {
        add_toast(&mut picture, toast, &window);
    }
    if let Some(pointer) = player.hands.pointer.filter(|_| player.is_inspecting) {
        inspector::add(&mut picture, scene, pointer);
    }
    picture
}

fn status_bar(player: &Player, window: &Rectangle2D) -> Option<Panel> {
    use Tool::{Back, Forward, Inspect, Jump, Pause, Slow};
    let session = &player.session;
    let (state, hints): (&str, &[(Tool, &str)]) = match player {
        _ if session.is_behind() => ("Winding…", &[]),
        Player {
            is_watching: true, ..
        } if player.is_at_end() => (
            "End of replay",
            &[(Back, "back"), (Inspect, "inspect"), (Pause, "play on")],
        ),
        Player {
            is_paused: true, ..
        } => (
            "Paused",
            &[(Back, "back"), (Forward, "forward"), (Pause, "play")],
        ),
        Player {
            is_watching: true, ..
        } => ("Replay", &[(Jump, "jump to the end"), (Pause, "pause")]),
        Player { is_slow: true, .. } => ("Slow motion", &[(Slow, "full speed")]),
        Player {
            is_inspecting: true,
            ..
        } => ("Inspecting", &[(Pause, "pause"), (Inspect, "stop")]),
        _ => return None,
    };
    let ticks = match (session.tick(), session.end()) {
        (tick, end) if tick < end => format!("tick {tick} of {end} "),
        (tick, _) => format!("tick {tick} "),
    };
    let keys: Vec<String> = hints.iter().map(|(tool, _)| tool.key_name()).collect();
    let mut pieces = vec![(Style::Accent, state), (Style::Body, &ticks)];
    for (key, (_, hint)) in keys.iter().zip(hints) {
        pieces.extend([(Style::Key, key.as_str()), (Style::Faint, hint)]);
    }
    Some(Panel::new(Theme::DARK, window.width, window).row(&pieces))
}

fn add_progress(picture: &mut Vec<DrawCommand>, player: &Player, window: &Rectangle2D) {
    let session = &player.session;
    let reached = session.tick().min(session.engine().ticks());
    let share = reached as f64 / session.end().max(1) as f64;
    let track = Rectangle2D {
        height: PROGRESS_HEIGHT,
        ..*window
    };
    let done = Rectangle2D {
        width: (window.width * share).round(),
        ..track
    };
    picture.push(rounded(track, 0.0, Theme::DARK.accent.with_alpha(60)));
    picture.push(rounded(done, 0.0, Theme::DARK.accent));
}

fn add_toast(picture: &mut Vec<DrawCommand>, toast: &Toast, area: &Rectangle2D) {
    let mut panel = Panel::new(Theme::DARK, WIDEST, area);
    if toast.is_warning {
        panel = panel.row(&[(Style::Warning, "Warning")]);
    }
    panel = panel.paragraph(Style::Body, &toast.text, 4);
    panel.paint(picture, &panel.at_bottom_of(area));
}

fn add_help(picture: &mut Vec<DrawCommand>, player: &Player, window: &Rectangle2D) {
    let mut panel = Panel::new(Theme::DARK, WIDEST, window)
        .row(&[(Style::Title, "Tools")])
        .gap(6.0);
    let seed = player.session.seed();
    let is_available = |tool: &Tool| *tool != Tool::Failure || player.live_status.is_some();
    for tool in Tool::ALL.into_iter().filter(is_available) {
        let (name, more) = tool.description();
        panel = panel
            .row(&[
                (Style::Key, &tool.key_name()),
                (Style::Strong, name),
                (Style::Faint, more),
            ])
            .gap(2.0);
    }
    let footer = format!(
        "On a laptop, Ctrl+1 to Ctrl+0 do the same, and Ctrl+F is F11.\n\
         To start like this again: cargo run -- --seed {seed}"
    );
    panel = panel.gap(8.0).paragraph(Style::Faint, &footer, 4);
    dim(picture, window);
    panel.paint(picture, &panel.centered_in(window));
}
