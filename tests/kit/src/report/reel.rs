//! A failure's film, ready for the page's player.

use super::images::Images;
use super::shapes::{Shape, css_color};
use crate::assessment::{Drawn, Film, Moment};
use breakout_framework::engine::Replay;
use serde::Serialize;

/// What `player.js` reads.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reel {
    pub width: f64,
    pub height: f64,
    pub background: String,
    tick_rate: u32,
    shapes: Vec<Shape>,
    overlay: Vec<Shape>,
    pub frames: Vec<ReelFrame>,
    pub failure_index: usize,
}

/// One picture of a [`Reel`].
#[derive(Debug, Serialize)]
pub struct ReelFrame {
    tick: u64,
    /// Where each stretch of the reel's shapes starts and ends.
    spans: Vec<[usize; 2]>,
    /// What the player did just before this tick.
    #[serde(skip_serializing_if = "String::is_empty")]
    input: String,
}

impl Reel {
    /// The reel of a moment. Its images are added to `images`.
    pub fn new(moment: &Moment, images: &mut Images) -> Reel {
        let film: &Film = &moment.film;
        let replay: Replay = moment.replay.parse().unwrap_or_default();
        let mut shapes_of = |drawn: &[Drawn]| {
            let shape_of = |it: &Drawn| Shape::of(&it.0, images);
            drawn.iter().map(shape_of).collect()
        };
        let frames = film.frames.iter().map(|frame| ReelFrame {
            tick: frame.tick,
            spans: frame.spans.iter().map(|it| [it.start, it.end]).collect(),
            input: last_input_at(&replay, frame.tick).unwrap_or_default(),
        });
        Reel {
            width: film.width,
            height: film.height,
            background: css_color(film.background),
            tick_rate: film.tick_rate,
            shapes: shapes_of(&film.drawn),
            overlay: shapes_of(&film.overlay),
            frames: frames.collect(),
            failure_index: film.get_failure_index(),
        }
    }

    /// The failure frame with its annotations, which is shown without scripts and in print.
    pub fn still(&self) -> impl Iterator<Item = &Shape> {
        let failure = self.frames.get(self.failure_index);
        let spans = failure.into_iter().flat_map(|frame| &frame.spans);
        (spans.flat_map(|&[start, end]| &self.shapes[start..end])).chain(&self.overlay)
    }
}

fn last_input_at(replay: &Replay, tick: u64) -> Option<String> {
    let count = replay.inputs.partition_point(|timed| timed.tick <= tick);
    let last = replay.inputs[..count].last()?;
    (last.tick == tick).then(|| last.input.to_string())
}
