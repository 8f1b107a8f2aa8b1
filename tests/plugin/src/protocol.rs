//! What the two sides agree on.

use crate::codec::{Decode, Encode, codec_enum};
use std::ffi::c_void;

/// The name under which a library exports its [`EntryPoint`].
pub const ENTRY_POINT: &str = "breakout_run_task";

/// Carries out one task. The connection is valid until it returns.
pub type EntryPoint = unsafe extern "C" fn(Connection);

/// The library's way to call the kit.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Connection {
    pub(crate) context: *mut c_void,
    /// Sends a request. The reply is a `Result<_, String>`, and is valid until the next request.
    pub(crate) exchange: unsafe extern "C" fn(*mut c_void, Bytes) -> Bytes,
}

/// A borrowed slice.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Bytes {
    pub address: *const u8,
    pub length: usize,
}

impl From<&[u8]> for Bytes {
    fn from(slice: &[u8]) -> Bytes {
        Bytes {
            address: slice.as_ptr(),
            length: slice.len(),
        }
    }
}

pub(crate) enum Task {
    Describe,
    Judge { seed: u64 },
    JudgeSteps { passed_limit: usize },
}

codec_enum! { Task {
    0 => Describe,
    1 => Judge { seed },
    2 => JudgeSteps { passed_limit },
} }

/// The start of a request. Apart from the first two, each is a method of `GameDriver` or `Host`,
/// and its arguments follow.
pub(crate) enum Method {
    GetTask,
    Finish,
    Start,
    Play,
    Ask,
    Render,
    Compare,
    SampleDisplay,
    AddMessageBox,
    FindImageError,
    Tokenize,
}

codec_enum! { Method {
    0 => GetTask,
    1 => Finish,
    2 => Start,
    3 => Play,
    4 => Ask,
    5 => Render,
    6 => Compare,
    7 => SampleDisplay,
    8 => AddMessageBox,
    9 => FindImageError,
    10 => Tokenize,
} }
