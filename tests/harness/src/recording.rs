//! Playing a failure again, to show what led to it and a moment after it.

use crate::driver::GameDriver;
use crate::evidence::{Evidence, FailureSnapshot};
use crate::run::Run;
use crate::snapshot::Snapshot;
use breakout_framework::engine::{CallbackErrorKind, DrawCommand, Replay};
use breakout_framework::{Color, Graphics2D, Rectangle2D};

/// A recording starts at least this long before the failure.
const MIN_LEAD_SECONDS: f64 = 2.0;
const AFTERMATH_SECONDS: f64 = 0.5;
/// A longer recording leaves ticks out, evenly.
const MAX_FRAME_COUNT: u64 = 120;
/// The most draw commands to ask of the game for one recording.
const MAX_COMMAND_COUNT: usize = 100_000;

/// The pictures of a failure.
pub struct Recording {
    /// Ticks a second.
    pub tick_rate: u32,
    /// At least one, in the order of their ticks, which may not be consecutive.
    pub frames: Vec<RecordingFrame>,
    /// The index of the frame that shows the failure, and that the annotations belong to.
    pub failure_index: usize,
}

/// One picture, with any message box.
pub struct RecordingFrame {
    /// How many ticks had passed.
    pub tick: u64,
    /// What to paint on the failure's background.
    pub commands: Vec<DrawCommand>,
}

/// Records the events that `evidence` describes and a moment after them, if it has a snapshot.
pub fn record_failure(driver: &mut dyn GameDriver, evidence: &Evidence) -> Option<Recording> {
    let failure = evidence.snapshot.as_ref()?;
    let failure_tick = failure.replay.end;
    let settings = driver.start(&failure.replay.setup).unwrap_or_default();
    let tick_rate = (failure.replay.setup.tick_rate).unwrap_or(settings.tick_rate());
    let count_ticks = |seconds: f64| (seconds * f64::from(tick_rate)).ceil() as u64;
    let first_tick =
        (failure.start_tick).min(failure_tick.saturating_sub(count_ticks(MIN_LEAD_SECONDS)));
    let last_tick = match evidence.crash {
        Some(_) => failure_tick,
        None => failure_tick + count_ticks(AFTERMATH_SECONDS),
    };
    let affordable_count = (MAX_COMMAND_COUNT / failure.commands.len().max(1)) as u64;
    let stride = (last_tick - first_tick)
        .div_ceil(affordable_count.clamp(8, MAX_FRAME_COUNT))
        .max(1);
    let is_recorded = |tick: u64| {
        tick >= first_tick
            && tick != failure_tick
            && tick.abs_diff(failure_tick).is_multiple_of(stride)
    };
    let mut frames: Vec<RecordingFrame> = replay_failure(driver, evidence, last_tick, is_recorded)
        .iter()
        .map(|snapshot| RecordingFrame {
            tick: snapshot.tick(),
            commands: compose_picture(snapshot, failure),
        })
        .collect();
    let failure_index = frames.partition_point(|frame| frame.tick < failure_tick);
    let commands = failure.commands.clone();
    frames.insert(
        failure_index,
        RecordingFrame {
            tick: failure_tick,
            commands,
        },
    );
    Some(Recording {
        tick_rate,
        frames,
        failure_index,
    })
}

/// Gives `evidence` its picture. Most snapshots have none, because painting is the slow part.
pub(crate) fn add_picture(driver: &mut dyn GameDriver, evidence: &mut Evidence) {
    let Some(failure) = evidence
        .snapshot
        .as_ref()
        .filter(|failure| failure.commands.is_empty())
    else {
        return;
    };
    let end = failure.replay.end;
    // After a crash, the last picture is that of the tick before.
    let snapshots = replay_failure(driver, evidence, end, |tick| tick + 1 >= end);
    let commands = snapshots.last().map(|last| compose_picture(last, failure));
    if let (Some(failure), Some(commands)) = (&mut evidence.snapshot, commands) {
        failure.commands = commands;
    }
}

fn replay_failure(
    driver: &mut dyn GameDriver,
    evidence: &Evidence,
    end: u64,
    should_look: impl Fn(u64) -> bool,
) -> Vec<Snapshot> {
    let Some(failure) = &evidence.snapshot else {
        return Vec::new();
    };
    // A tick that never ends is not played again.
    let is_killed =
        (evidence.crash.as_ref()).is_some_and(|crash| crash.kind == CallbackErrorKind::Killed);
    let mut snapshots = Vec::new();
    if let Some(end) = end.checked_sub(is_killed.into())
        && let Ok(mut run) = Run::start(driver, &failure.replay.setup)
    {
        let replay = Replay {
            end,
            ..failure.replay.clone()
        };
        // A crash only ends the recording.
        _ = run
            .queue_replay(&replay, should_look)
            .send_into(&mut snapshots);
    }
    snapshots
}

fn compose_picture(snapshot: &Snapshot, failure: &FailureSnapshot) -> Vec<DrawCommand> {
    let window = snapshot.bounds();
    let mut host = snapshot.log.session.host.borrow_mut();
    let Some(display) = snapshot
        .settings()
        .display()
        .filter(|_| failure.shows_display)
    else {
        let (viewport, commands) = (snapshot.get_viewport(1.0), snapshot.commands());
        return match snapshot.message() {
            Some(message) => host.add_message_box(viewport, commands, message),
            None => commands.to_vec(),
        };
    };
    let mut g = Graphics2D::new(window.width, window.height);
    g.set_color(Color::BLACK);
    g.fill(&window);
    let (width, height) = (
        window.width / f64::from(display.columns),
        window.height / f64::from(display.rows),
    );
    let pixels = (0..).zip(host.sample_display(display, snapshot.display()));
    for (index, color) in pixels.filter(|(_, color)| *color != Color::BLACK) {
        let (column, row) = (
            f64::from(index % display.columns),
            f64::from(index / display.columns),
        );
        g.set_color(color);
        g.fill(&Rectangle2D::new(column * width, row * height, width, height).grown(-1.0));
    }
    g.commands().to_vec()
}
