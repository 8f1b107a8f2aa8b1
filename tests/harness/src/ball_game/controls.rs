//! What an assignment tells the shared scenarios about its games.

use crate::entity::Entity;
use crate::evidence::Evidence;
use crate::run::Run;
use crate::snapshot::Snapshot;
use breakout_framework::{Key, Rectangle2D};

/// An assignment's units, inputs and tolerances.
pub struct Controls {
    /// The most that the ball may fly in, in the model's units.
    pub get_field: fn(&Snapshot) -> Rectangle2D,
    /// Where an area of the model is in the window, for a ring in the evidence, if that is known.
    pub to_window: fn(&Snapshot, Rectangle2D) -> Option<Rectangle2D>,
    /// About one pixel, in the model's units.
    pub pixel_size: f64,
    /// The model's unit of length, in the plural.
    pub unit_name: &'static str,
    /// What to try, in order, until the ball flies. The list is gone through three times.
    pub start_inputs: &'static [StartInput],
    /// Queues the input for one tick that takes the paddle's middle towards an x in the model.
    pub steer: fn(&mut Run, &Entity, f64),
    /// How far the ball may be past the field's edge and still fly outwards.
    pub get_wall_tolerance: fn(&Entity) -> f64,
    /// The evidence for a ball that no start input sets in flight.
    pub explain_no_flight: fn(&Snapshot) -> Evidence,
}

/// One attempt to start a game or to serve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartInput {
    /// A key, held for one tick.
    Key(Key),
    /// A click wherever the pointer is, held for one tick.
    Click,
    /// A click every 40 pixels across and every 20 down, for a button on a title screen.
    ClickGrid,
    /// No input for so many seconds, for a countdown.
    Wait(f64),
}

impl Controls {
    /// A length in the model's units, as words.
    pub fn format_length(&self, length: f64) -> String {
        let decimal_count = usize::from(self.pixel_size < 1.0);
        match format!("{length:.decimal_count$}") {
            one if one == "1" => format!("1 {}", self.unit_name.trim_end_matches('s')),
            number => format!("{number} {}", self.unit_name),
        }
    }
}
