//! The messages between the checks and a game, as bytes.
//!
//! A response is its length and then its fields, little-endian. Both ends are built from this
//! same source, so the format has no version. Reading trusts nothing: it never panics, and never
//! allocates for more than has arrived.

mod basic;
mod details;
mod framework;
mod message;
mod picture;
mod state;

pub use details::{CallSite, Details, InvalidNumber};
pub use message::{DrawingDelta, FrameDelta, Reply, Request, Response};
pub use picture::{Changes, Piece, apply, changes, weight};
pub use state::{StateDelta, estimate_state_size};

use crate::limits::LARGEST_MESSAGE;

/// Why a message could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is past a limit.
    TooBig,
    /// It is no message.
    Garbled,
}

/// A value that has an encoding.
pub trait Wire: Sized {
    /// Appends its bytes.
    fn put(&self, out: &mut Vec<u8>);

    /// Reads one from the front of `bytes`.
    fn take(bytes: &mut &[u8]) -> Result<Self, Unreadable>;
}

/// Appends a whole message.
pub fn send(message: &impl Wire, out: &mut Vec<u8>) {
    let start = out.len();
    0u32.put(out);
    message.put(out);
    let length = u32::try_from(out.len() - start - 4).unwrap_or(u32::MAX);
    out[start..start + 4].copy_from_slice(&length.to_le_bytes());
}

/// Reads the message that [`send`] wrote at the start of `memory`.
pub fn receive<T: Wire>(mut memory: &[u8]) -> Result<T, Unreadable> {
    let length = usize::take(&mut memory)?;
    if length > LARGEST_MESSAGE {
        return Err(Unreadable::TooBig);
    }
    let mut bytes = memory.get(..length).ok_or(Unreadable::Garbled)?;
    let message = T::take(&mut bytes)?;
    require(bytes.is_empty())?;
    Ok(message)
}

fn require(is_sound: bool) -> Result<(), Unreadable> {
    is_sound.then_some(()).ok_or(Unreadable::Garbled)
}

/// A struct crosses as its fields, in the order given.
macro_rules! wire_struct {
    ($name:ident { $($field:ident),* }) => {
        impl $crate::wire::Wire for $name {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }

            fn take(bytes: &mut &[u8]) -> Result<Self, $crate::wire::Unreadable> {
                Ok($name { $($field: $crate::wire::Wire::take(bytes)?),* })
            }
        }
    };
}

/// An enum crosses as the byte given for its variant, and then that variant's fields.
macro_rules! wire_enum {
    ($name:ident { $($tag:literal => $variant:ident $(($only:ident))? $({ $($field:ident),* })?,)* }) => {
        impl $crate::wire::Wire for $name {
            fn put(&self, out: &mut Vec<u8>) {
                match self {
                    $($name::$variant $(($only))? $({ $($field),* })? => {
                        out.push($tag);
                        $($only.put(out);)?
                        $($($field.put(out);)*)?
                    })*
                }
            }

            fn take(bytes: &mut &[u8]) -> Result<Self, $crate::wire::Unreadable> {
                match u8::take(bytes)? {
                    $($tag => {
                        $(let $only = $crate::wire::Wire::take(bytes)?;)?
                        $($(let $field = $crate::wire::Wire::take(bytes)?;)*)?
                        Ok($name::$variant $(($only))? $({ $($field),* })?)
                    })*
                    _ => Err($crate::wire::Unreadable::Garbled),
                }
            }
        }
    };
}

use {wire_enum, wire_struct};
