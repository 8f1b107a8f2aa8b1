//! A few seconds of play, small enough to put in a page.

use super::drawing::{ColorDef, CommandDef, RectangleDef};
use breakout_framework::engine::DrawCommand;
use breakout_framework::{Color, Rectangle2D};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Pictures in the order of their ticks, which may not be consecutive. Most shapes stand still, so each is stored once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Film {
    /// The window's width.
    pub width: f64,
    /// The window's height.
    pub height: f64,
    /// The colour behind every picture.
    #[serde(with = "ColorDef")]
    pub background: Color,
    /// Ticks a second.
    pub tick_rate: u32,
    /// The draw commands that the frames choose from.
    pub drawn: Vec<Drawn>,
    /// At least one.
    pub frames: Vec<Frame>,
    /// How many frames follow the failure frame. Version 1 has none.
    #[serde(default)]
    pub aftermath_frame_count: usize,
    /// How many ticks before the failure its scenario began.
    #[serde(default)]
    pub scenario_tick_count: u64,
    /// What to look at in the failure frame.
    pub rings: Vec<Ring>,
    /// The rings and their labels, laid out, to paint over the failure frame.
    pub overlay: Vec<Drawn>,
}

/// A draw command that can be stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawn(#[serde(with = "CommandDef")] pub DrawCommand);

/// One picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// How many ticks had passed.
    pub tick: u64,
    /// The stretches of [`Film::drawn`] to paint, in order.
    pub spans: Vec<Range<usize>>,
}

/// A labelled part of a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ring {
    /// Where.
    #[serde(with = "RectangleDef")]
    pub area: Rectangle2D,
    /// A word or two.
    pub label: String,
}

impl Film {
    /// What one of its frames shows.
    pub fn commands<'a>(&'a self, frame: &'a Frame) -> impl Iterator<Item = &'a DrawCommand> {
        let spans = frame.spans.iter().cloned();
        spans
            .flat_map(|span| &self.drawn[span])
            .map(|drawn| &drawn.0)
    }

    /// The index of the frame that shows the failure.
    pub fn get_failure_index(&self) -> usize {
        (self.frames.len().saturating_sub(1)).saturating_sub(self.aftermath_frame_count)
    }

    /// The value for `--last` with which the replay shows the whole scenario.
    pub fn count_last_seconds(&self) -> u64 {
        breakout_student::replay::count_last_seconds(self.scenario_tick_count, self.tick_rate)
    }

    /// The failure frame with the overlay on top.
    pub fn marked_picture(&self) -> Vec<DrawCommand> {
        let failure = self.frames.get(self.get_failure_index()).into_iter();
        failure
            .flat_map(|frame| self.commands(frame))
            .chain(self.overlay.iter().map(|drawn| &drawn.0))
            .cloned()
            .collect()
    }
}
