//! Storing the recording of a failure, and a thumbnail of the game.

use crate::assessment::{Drawn, Film, Frame, Ring};
use breakout_framework::engine::{Action, DrawCommand, Setup};
use breakout_harness::{FailureSnapshot, GameDriver, Recording, RecordingFrame};
use std::ops::Range;

/// The most commands kept of one picture.
const MAX_FRAME_COMMANDS: usize = 5_000;
/// A film with more commands or spans than this leaves frames out.
const MAX_FILM_COMMANDS: usize = 10_000;
/// How many shapes in a row may vanish between two frames, with the later ones still recognised.
const LOOK_AHEAD: usize = 8;

/// How many ticks pass before the thumbnail, because a game may lay itself out in its first.
const THUMBNAIL_TICK: usize = 5;

/// One frame of the game as a player first sees it, with its extras.
pub(super) fn record_thumbnail(driver: &mut dyn GameDriver) -> Option<Film> {
    let setup = Setup {
        ignores_panics: true,
        ..Setup::seeded(1)
    };
    let settings = driver.start(&setup).ok()?;
    let (mut actions, mut views) = (vec![Action::Tick; THUMBNAIL_TICK], Vec::new());
    actions.push(Action::Look);
    driver.play(&actions, &mut views).ok()?;
    let view = views.pop()?;
    let commands = view.pictures?.window;
    let recording = Recording {
        tick_rate: settings.tick_rate(),
        frames: vec![RecordingFrame {
            tick: THUMBNAIL_TICK as u64,
            commands: commands.to_vec(),
        }],
        failure_index: 0,
    };
    let (drawn, frames) = store_frames(&recording, 1);
    Some(Film {
        width: view.width,
        height: view.height,
        background: settings.background(),
        tick_rate: recording.tick_rate,
        drawn,
        frames,
        aftermath_frame_count: 0,
        scenario_tick_count: 0,
        rings: Vec::new(),
        overlay: Vec::new(),
    })
}

/// A recording of the failure's own picture alone.
pub(super) fn record_still(driver: &mut dyn GameDriver, failure: &FailureSnapshot) -> Recording {
    let setup = &failure.replay.setup;
    let settings = driver.start(setup).unwrap_or_default();
    Recording {
        tick_rate: setup.tick_rate.unwrap_or(settings.tick_rate()),
        frames: vec![RecordingFrame {
            tick: failure.replay.end,
            commands: failure.commands.clone(),
        }],
        failure_index: 0,
    }
}

/// The film of `recording`. One that is too large keeps its first, failure and last frames, and
/// every nth between them, so that it still spans the event.
pub(super) fn compress_recording(failure: &FailureSnapshot, recording: &Recording) -> Film {
    let mut stride = 1;
    let (drawn, frames) = loop {
        let (drawn, frames) = store_frames(recording, stride);
        let span_count: usize = frames.iter().map(|frame| frame.spans.len()).sum();
        if drawn.len().max(span_count) <= MAX_FILM_COMMANDS || stride >= recording.frames.len() {
            break (drawn, frames);
        }
        stride *= 2;
    };
    let rings = (failure.annotations.iter())
        .filter(|annotation| (annotation.area.right() + annotation.area.bottom()).is_finite())
        .map(|annotation| Ring {
            area: annotation.area,
            label: annotation.label.clone(),
        });
    let is_aftermath = |frame: &&Frame| frame.tick > failure.replay.end;
    Film {
        width: failure.window.width,
        height: failure.window.height,
        background: failure.background,
        tick_rate: recording.tick_rate,
        aftermath_frame_count: frames.iter().filter(is_aftermath).count(),
        scenario_tick_count: failure.replay.end.saturating_sub(failure.start_tick),
        drawn,
        frames,
        rings: rings.collect(),
        overlay: failure.paint_annotations().into_iter().map(Drawn).collect(),
    }
}

fn store_frames(recording: &Recording, stride: usize) -> (Vec<Drawn>, Vec<Frame>) {
    let (mut drawn, mut frames, mut previous) = (Vec::new(), Vec::new(), Vec::new());
    for (index, frame) in recording.frames.iter().enumerate() {
        let is_end = index == 0 || index + 1 == recording.frames.len();
        let distance = index.abs_diff(recording.failure_index);
        if is_end || distance.is_multiple_of(stride) {
            let commands = &frame.commands[..frame.commands.len().min(MAX_FRAME_COMMANDS)];
            previous = store_commands(commands, &previous, &mut drawn);
            frames.push(Frame {
                tick: frame.tick,
                spans: group_into_spans(&previous),
            });
        }
    }
    (drawn, frames)
}

/// The index in `drawn` of each command. What the `previous` frame has too is not stored again.
fn store_commands(
    commands: &[DrawCommand],
    mut previous: &[usize],
    drawn: &mut Vec<Drawn>,
) -> Vec<usize> {
    let mut indexes = Vec::with_capacity(commands.len());
    for command in commands {
        let is_same = |&index: &usize| drawn[index].0 == *command;
        if let Some(offset) = previous.iter().take(LOOK_AHEAD).position(is_same) {
            indexes.push(previous[offset]);
            previous = &previous[offset + 1..];
        } else {
            indexes.push(drawn.len());
            drawn.push(Drawn(command.clone()));
        }
    }
    indexes
}

fn group_into_spans(indexes: &[usize]) -> Vec<Range<usize>> {
    let runs = indexes.chunk_by(|a, b| a + 1 == *b);
    runs.map(|run| run[0]..run[0] + run.len()).collect()
}
