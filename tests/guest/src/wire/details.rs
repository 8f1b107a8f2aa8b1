//! What a person's window or browser needs of a run, and the checks do not.

use super::basic::take_at_most;
use super::{Unreadable, Wire, wire_enum, wire_struct};
use crate::limits::MOST_SHAPES;
use breakout_framework::engine::{InputState, MAX_SOUNDS, Origin, SavedValues, Sound};

/// The reply to [`Request::Describe`](super::Request::Describe).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// The game's saved values now.
    pub saved_values: SavedValues,
    /// The sounds since the last such reply.
    pub sounds: Vec<Sound>,
    /// What the game takes to be held.
    pub input: InputState,
    /// Where each command of the last look's picture came from, if that was requested.
    pub origins: Vec<CallSite>,
    /// The drawing calls of the last look that got an invalid number.
    pub invalid_numbers: Vec<InvalidNumber>,
}

/// An [`Origin`] that owns its text.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are those of `Origin`")]
pub struct CallSite {
    pub what: String,
    pub file: String,
    pub line: u32,
}

/// A drawing call that was given NaN, infinity or a huge number.
#[derive(Clone, Debug, PartialEq)]
pub struct InvalidNumber {
    /// The method that got it.
    pub call: String,
    /// The number's bits, since the wire carries only finite numbers.
    pub bits: u64,
    /// Where the call is.
    pub site: CallSite,
}

impl From<&Origin> for CallSite {
    fn from(origin: &Origin) -> CallSite {
        CallSite {
            what: origin.short_name().to_owned(),
            file: origin.file.to_owned(),
            line: origin.line,
        }
    }
}

wire_struct! { CallSite { what, file, line } }
wire_struct! { InvalidNumber { call, bits, site } }
wire_struct! { InputState { keys, buttons, mouse } }

wire_enum! { Sound {
    0 => File(name),
    1 => Tone { hertz, seconds },
} }

impl Wire for Details {
    fn put(&self, out: &mut Vec<u8>) {
        self.saved_values.to_string().put(out);
        self.sounds.put(out);
        self.input.put(out);
        self.origins.put(out);
        self.invalid_numbers.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<Details, Unreadable> {
        Ok(Details {
            saved_values: String::take(bytes)?.parse().or(Err(Unreadable::Garbled))?,
            sounds: take_at_most(bytes, MAX_SOUNDS)?,
            input: Wire::take(bytes)?,
            origins: take_at_most(bytes, MOST_SHAPES)?,
            invalid_numbers: take_at_most(bytes, MOST_SHAPES)?,
        })
    }
}
