//! What a failed check shows the student.

use breakout_framework::engine::{CallbackError, CallbackErrorKind, DrawCommand, Replay};
use breakout_framework::{Color, Graphics2D, Rectangle2D};
use std::fmt;

const MARK_COLOR: Color = Color::rgb(230, 0, 126);

/// Why a check failed, in a beginner's words.
#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    /// What should have happened.
    pub expected: String,
    /// What did.
    pub happened: String,
    /// The likely mistake.
    pub cause: Option<String>,
    /// The moment, if the check played the game.
    pub snapshot: Option<FailureSnapshot>,
    /// The crash, if that is what happened.
    pub crash: Option<CallbackError>,
    /// The `todo!()`s that had been reached.
    pub unwritten: Vec<CallbackError>,
}

/// The moment at which a rule was seen to break.
#[derive(Clone, Debug, PartialEq)]
pub struct FailureSnapshot {
    /// The run up to that moment. Its `end` is the tick.
    pub replay: Replay,
    /// The window.
    pub window: Rectangle2D,
    /// The colour behind the picture.
    pub background: Color,
    /// What the game drew, with any message box. [`try_check`](crate::try_check) fills it in.
    pub commands: Vec<DrawCommand>,
    /// What to look at.
    pub annotations: Vec<Annotation>,
    /// The tick at which the events that led to the failure began. The recording covers them.
    pub start_tick: u64,
    /// Whether the picture is of the second display, stretched over the window.
    pub shows_display: bool,
}

/// A labelled ring round part of a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    /// What to ring.
    pub area: Rectangle2D,
    /// A word or two.
    pub label: String,
}

impl Evidence {
    /// Evidence with no picture. [`Snapshot::fail`](crate::Snapshot::fail) gives one with.
    pub fn new(expected: impl Into<String>, happened: impl Into<String>) -> Evidence {
        Evidence {
            expected: expected.into(),
            happened: happened.into(),
            cause: None,
            snapshot: None,
            crash: None,
            unwritten: Vec::new(),
        }
    }

    pub(crate) fn of_crash(mut evidence: Evidence, error: CallbackError) -> Evidence {
        evidence.happened = format!("{}.", error.to_string().trim_end_matches('.'));
        evidence.cause = likely_cause(&error).map(str::to_owned);
        evidence.crash = Some(error);
        evidence
    }

    /// Adds the likely mistake, unless a crash explains the failure.
    pub fn because(mut self, cause: impl Into<String>) -> Evidence {
        if self.crash.is_none() {
            self.cause = Some(cause.into());
        }
        self
    }

    /// Makes the recording cover all that followed `tick`, however long ago that was.
    pub fn since(mut self, tick: u64) -> Evidence {
        if let Some(snapshot) = &mut self.snapshot {
            snapshot.start_tick = tick.min(snapshot.replay.end);
        }
        self
    }

    /// Shows the second display in place of the window. Annotate it in the window's pixels.
    pub fn on_display(mut self) -> Evidence {
        if let Some(snapshot) = &mut self.snapshot {
            snapshot.shows_display = true;
        }
        self
    }

    /// Rings part of the picture.
    pub fn mark(mut self, area: Rectangle2D, label: impl Into<String>) -> Evidence {
        if let (Some(snapshot), None) = (&mut self.snapshot, &self.crash) {
            snapshot.annotations.push(Annotation {
                area,
                label: label.into(),
            });
        }
        self
    }
}

pub(crate) fn likely_cause(error: &CallbackError) -> Option<&'static str> {
    let says = |words| error.kind == CallbackErrorKind::Panic && error.message.contains(words);
    if says("index out of bounds") || says("removal index") {
        Some(
            "An index is past the end of a list. Count with `..`, not `..=`, and `break` after you remove an item.",
        )
    } else if says("with overflow") {
        Some("A whole number went past its limit. A `usize` or `u32` cannot go below 0.")
    } else if says("on a `None` value") {
        Some("`unwrap` was called on an `Option` that held nothing. Use `if let Some(..)`.")
    } else {
        None
    }
}

impl FailureSnapshot {
    /// The annotations as draw commands, to paint over the game's own.
    pub fn paint_annotations(&self) -> Vec<DrawCommand> {
        let mut g = Graphics2D::new(self.window.width, self.window.height);
        g.set_font_size(13.0);
        g.set_bold(true);
        let mut taken = Vec::new();
        for mark in &self.annotations {
            let ring = self.pulled_inside(mark.area.grown(4.0));
            for (color, width) in [(Color::WHITE, 4.0), (MARK_COLOR, 2.0)] {
                g.set_color(color);
                g.set_line_width(width);
                g.draw(&ring);
            }
            if !mark.label.is_empty() {
                let tag = self.free_place(&ring, g.string_width(&mark.label) + 10.0, &taken);
                g.fill(&tag);
                g.set_color(Color::WHITE);
                g.draw_string(&mark.label, tag.x + 5.0, tag.y + 13.5);
                taken.push(tag);
            }
        }
        g.commands().to_vec()
    }

    /// A label goes above its ring or below, further out if another is in the way.
    fn free_place(&self, ring: &Rectangle2D, width: f64, taken: &[Rectangle2D]) -> Rectangle2D {
        let places = [
            ring.y - 20.0,
            ring.bottom() + 2.0,
            ring.y - 40.0,
            ring.bottom() + 22.0,
        ]
        .map(|y| self.pulled_inside(Rectangle2D::new(ring.x - 1.0, y, width, 18.0)));
        let is_free =
            |place: &Rectangle2D| !taken.iter().chain([ring]).any(|t| t.intersects(place));
        places.into_iter().find(is_free).unwrap_or(places[0])
    }

    /// What has left the window is marked at the edge where it went.
    fn pulled_inside(&self, area: Rectangle2D) -> Rectangle2D {
        let x = area.x.min(self.window.width - area.width).max(0.0);
        let y = area.y.min(self.window.height - area.height).max(0.0);
        Rectangle2D { x, y, ..area }
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Expected: {}", self.expected)?;
        match &self.snapshot {
            Some(snapshot) => write!(f, "At tick {}: {}", snapshot.replay.end, self.happened)?,
            None => write!(f, "Found: {}", self.happened)?,
        }
        if let Some(cause) = &self.cause {
            write!(f, "\nLikely cause: {cause}")?;
        }
        Ok(())
    }
}
