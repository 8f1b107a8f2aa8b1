//! What the two sides say.

use super::basic::{put_short, take_at_most, take_short};
use super::framework::side;
use super::{Changes, Details, StateDelta, Unreadable, Wire, wire_enum};
use crate::limits::MOST_SHAPES;
use breakout_framework::Settings;
use breakout_framework::engine::{Action, Callback, CallbackError, Setup};

/// From the host to the module.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Request {
    /// Starts the instance's one run. It is answered by [`Reply::Started`].
    Start(Setup),
    /// Plays on. It is answered by [`Reply::Seen`] if the action has a reply, or [`Reply::Done`].
    Act(Action),
    /// Puts a question to a probe, with its numbers as bits. It is answered by [`Reply::Answered`].
    Ask {
        probe: String,
        question: String,
        numbers: Vec<u64>,
    },
    /// Asks for what a person who plays needs. It is answered by [`Reply::Described`].
    Describe { with_origins: bool },
}

/// From the module to the host, once for each request.
#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    /// The callbacks that reached their first `todo!()` during the request.
    pub unwritten: Vec<CallbackError>,
    /// The request's result.
    pub reply: Reply,
}

/// The result of a request.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// `init` has returned.
    Started(Settings),
    /// What one look showed.
    Seen(FrameDelta),
    /// The tick or input is finished.
    Done,
    /// A probe's numbers, or `None` if one of them is not finite.
    Answered(Option<Vec<f64>>),
    /// The game panicked, or called `stop_with_error`.
    Crashed(CallbackError),
    /// What a look leaves out.
    Described(Details),
}

/// What a look showed, as changes from the look before.
#[derive(Clone, Debug, PartialEq)]
pub struct FrameDelta {
    /// The frame's width.
    pub width: u32,
    /// The frame's height.
    pub height: u32,
    /// What `inspect` listed.
    pub state: StateDelta,
    /// What the game painted, if it was asked to.
    pub drawing: Option<DrawingDelta>,
    /// The panics that the game has gone on after.
    pub panics: Vec<CallbackError>,
    /// What `is_game_over` said.
    pub is_over: bool,
    /// The text of the open message box.
    pub message: Option<String>,
}

/// Both pictures, as changes from the last ones.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawingDelta {
    /// What `paint` drew.
    pub picture: Changes,
    /// What `paint_display` drew.
    pub display: Changes,
}

wire_enum! { Request {
    0 => Start(setup),
    1 => Act(action),
    2 => Ask { probe, question, numbers },
    3 => Describe { with_origins },
} }

wire_enum! { Action {
    0 => Input(input),
    1 => Tick,
    2 => Look,
    3 => Inspect,
} }

wire_enum! { Reply {
    0 => Started(settings),
    1 => Seen(delta),
    2 => Done,
    3 => Answered(numbers),
    4 => Crashed(error),
    5 => Described(details),
} }

impl Wire for Response {
    fn put(&self, out: &mut Vec<u8>) {
        self.unwritten.put(out);
        self.reply.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<Response, Unreadable> {
        Ok(Response {
            unwritten: take_at_most(bytes, Callback::ALL.len())?,
            reply: Wire::take(bytes)?,
        })
    }
}

impl Wire for FrameDelta {
    fn put(&self, out: &mut Vec<u8>) {
        self.width.put(out);
        self.height.put(out);
        self.state.put(out);
        self.drawing.put(out);
        self.panics.put(out);
        self.is_over.put(out);
        self.message.is_some().put(out);
        self.message.iter().for_each(|text| put_short(text, out));
    }

    fn take(bytes: &mut &[u8]) -> Result<FrameDelta, Unreadable> {
        Ok(FrameDelta {
            width: side(Wire::take(bytes)?)?,
            height: side(Wire::take(bytes)?)?,
            state: Wire::take(bytes)?,
            drawing: Wire::take(bytes)?,
            panics: take_at_most(bytes, Callback::ALL.len())?,
            is_over: Wire::take(bytes)?,
            message: bool::take(bytes)?.then(|| take_short(bytes)).transpose()?,
        })
    }
}

impl Wire for DrawingDelta {
    fn put(&self, out: &mut Vec<u8>) {
        self.picture.put(out);
        self.display.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<DrawingDelta, Unreadable> {
        Ok(DrawingDelta {
            picture: take_at_most(bytes, MOST_SHAPES)?,
            display: take_at_most(bytes, MOST_SHAPES)?,
        })
    }
}
