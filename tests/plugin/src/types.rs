//! The encodings of the framework's and the harness's types.

use crate::codec::{Decode, Encode, codec_enum, codec_struct, decode, decode_str};
use breakout_framework::engine::{
    Action, CallbackError, Display, DrawCommand, Input, Replay, Setup, StateEntity, StateValue,
    TimedInput, Velocity,
};
use breakout_framework::{Color, GameState, Rectangle2D, Settings};
use breakout_guest::wire::Wire;
use breakout_harness::drawing::{ChangedPixel, Pixels};
use breakout_harness::{
    Annotation, Challenge, Check, CheckOutcome, Evidence, FailureSnapshot, Objection, Pictures,
    Probe, ProbeError, Rule, RuleOutcome, RunError, Status, Step, Suite, SuiteResult, Token, View,
    Viewport,
};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

/// What a game also sends or receives has the same encoding here.
macro_rules! codec_from_wire {
    ($($name:ident),*) => {$(
        impl Encode for $name {
            fn encode(&self, out: &mut Vec<u8>) {
                self.put(out);
            }
        }

        impl Decode for $name {
            fn decode(input: &mut &[u8]) -> Self {
                Wire::take(input).expect(concat!("a number in this ", stringify!($name), " is invalid"))
            }
        }
    )*};
}

codec_from_wire! { Action, CallbackError, DrawCommand, Input, Settings, Setup }

codec_struct! {
    Annotation { area, label }
    ChangedPixel { x, y, before, after }
    Color { red, green, blue, alpha }
    Display { columns, rows }
    Evidence { expected, happened, cause, snapshot, crash, unwritten }
    FailureSnapshot { replay, window, background, commands, annotations, start_tick, shows_display }
    Pixels { width, colors }
    Probe { name, source }
    Rectangle2D { x, y, width, height }
    Replay { setup, inputs, end }
    Rule { id, title }
    RuleOutcome { rule, checks }
    Step { title, file, checks }
    Suite { id, title, game_type, rules, steps, challenges, probes }
    SuiteResult { rules, challenges, is_state_missing }
    TimedInput { tick, input }
    Token { text, line, children }
    Velocity { dx, dy }
    Viewport { width, height, scale, background }
}

codec_enum! { Objection {
    0 => Failed(evidence),
    1 => Blocked { by, reason },
    2 => Undecided(reason),
    3 => Broken(reason),
} }

codec_enum! { ProbeError {
    0 => DoesNotBuild(errors),
    1 => CallbackError(error),
    2 => Broken(reason),
} }

codec_enum! { RunError {
    0 => Crash { actions_begun, error },
    1 => Broken(reason),
} }

codec_enum! { Status {
    0 => Passed,
    1 => Blocked,
    2 => Failed,
    3 => Undecided,
} }

/// A copy of `text` that lasts as long as the process. Equal texts share one.
fn intern(text: &str) -> &'static str {
    static TEXTS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    let interned = (texts.get(text).copied()).unwrap_or_else(|| text.to_owned().leak());
    texts.insert(interned);
    interned
}

impl Decode for &'static str {
    fn decode(input: &mut &[u8]) -> Self {
        intern(decode_str(input))
    }
}

/// Only a suite's description has these, and it is decoded once.
impl<T: Decode> Decode for &'static [T] {
    fn decode(input: &mut &[u8]) -> Self {
        Vec::decode(input).leak()
    }
}

/// A check's code and its relations to other checks stay in the library.
impl Encode for Check {
    fn encode(&self, out: &mut Vec<u8>) {
        (self.rule, self.title, self.first_step).encode(out);
    }
}

impl Decode for Check {
    fn decode(input: &mut &[u8]) -> Check {
        let (rule, title, first_step) = decode(input);
        let check = Check::new(rule, title, |_| panic!("a description cannot be run"));
        Check {
            first_step,
            ..check
        }
    }
}

impl Encode for Challenge {
    fn encode(&self, out: &mut Vec<u8>) {
        (self.id, self.title).encode(out);
    }
}

impl Decode for Challenge {
    fn decode(input: &mut &[u8]) -> Challenge {
        Challenge {
            id: decode(input),
            title: decode(input),
            is_met: |_| panic!("a description cannot be run"),
        }
    }
}

impl Encode for CheckOutcome {
    fn encode(&self, out: &mut Vec<u8>) {
        (&self.check, self.step, &self.verdict).encode(out);
    }
}

impl Decode for CheckOutcome {
    fn decode(input: &mut &[u8]) -> CheckOutcome {
        CheckOutcome::new(decode(input), decode(input), decode(input))
    }
}

impl Encode for GameState {
    fn encode(&self, out: &mut Vec<u8>) {
        self.entities().len().encode(out);
        for entity in self.entities() {
            (
                &*entity.kind,
                entity.bounds,
                (entity.color, entity.velocity),
            )
                .encode(out);
        }
        self.values().len().encode(out);
        for named in self.values() {
            (&*named.name, named.value).encode(out);
        }
        self.is_unreported().encode(out);
    }
}

impl Decode for GameState {
    fn decode(input: &mut &[u8]) -> GameState {
        // Most entities have the kind of the one before, so they share its text.
        let mut kind = Arc::<str>::default();
        let entities = (0..usize::decode(input)).map(|_| {
            let text = decode_str(input);
            if *kind != *text {
                kind = text.into();
            }
            StateEntity {
                kind: kind.clone(),
                bounds: decode(input),
                color: decode(input),
                velocity: decode(input),
            }
        });
        let entities = entities.collect();
        let values = (0..usize::decode(input)).map(|_| StateValue {
            name: decode_str(input).into(),
            value: decode(input),
        });
        GameState::from_parts(entities, values.collect(), decode(input))
    }
}

/// One side's memory of the last view. A state or a picture that the driver shares between views
/// crosses once and stays shared, as the driver's limits on memory assume.
#[derive(Default)]
pub struct ViewCodec {
    state: Rc<GameState>,
    pictures: Pictures,
}

impl ViewCodec {
    pub fn encode(&mut self, view: &View, out: &mut Vec<u8>) {
        (view.width, view.height, view.is_over).encode(out);
        (&view.panics, &view.message, view.pictures.is_some()).encode(out);
        encode_change(&view.state, &mut self.state, out);
        if let Some(pictures) = &view.pictures {
            encode_change(&pictures.window, &mut self.pictures.window, out);
            encode_change(&pictures.display, &mut self.pictures.display, out);
        }
    }

    pub fn decode(&mut self, input: &mut &[u8]) -> View {
        let (width, height, is_over) = decode(input);
        let (panics, message, has_pictures): (_, _, bool) = decode(input);
        View {
            state: decode_change(&mut self.state, input),
            pictures: has_pictures.then(|| Pictures {
                window: decode_change(&mut self.pictures.window, input),
                display: decode_change(&mut self.pictures.display, input),
            }),
            width,
            height,
            panics,
            is_over,
            message,
        }
    }
}

fn encode_change<T: Encode + ?Sized>(value: &Rc<T>, last: &mut Rc<T>, out: &mut Vec<u8>) {
    (!Rc::ptr_eq(value, last)).then_some(&**value).encode(out);
    *last = value.clone();
}

fn decode_change<T: Decode + Clone>(last: &mut T, input: &mut &[u8]) -> T {
    if let Some(value) = decode(input) {
        *last = value;
    }
    last.clone()
}
