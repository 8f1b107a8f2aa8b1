//! Numbers, text and lists.

use super::{Unreadable, Wire, require};
use crate::limits::LONGEST_TEXT;

macro_rules! wire_integers {
    ($($integer:ty),*) => {$(
        impl Wire for $integer {
            fn put(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }

            fn take(bytes: &mut &[u8]) -> Result<Self, Unreadable> {
                let (front, rest) = bytes.split_first_chunk().ok_or(Unreadable::Garbled)?;
                *bytes = rest;
                Ok(Self::from_le_bytes(*front))
            }
        }
    )*};
}

wire_integers!(u8, u32, u64);

impl Wire for usize {
    fn put(&self, out: &mut Vec<u8>) {
        u32::try_from(*self).unwrap_or(u32::MAX).put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<usize, Unreadable> {
        Ok(u32::take(bytes)? as usize)
    }
}

impl Wire for f64 {
    fn put(&self, out: &mut Vec<u8>) {
        self.to_bits().put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<f64, Unreadable> {
        let number = f64::from_bits(u64::take(bytes)?);
        require(number.is_finite())?;
        Ok(number)
    }
}

impl Wire for bool {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn take(bytes: &mut &[u8]) -> Result<bool, Unreadable> {
        Ok(u8::take(bytes)? != 0)
    }
}

impl Wire for char {
    fn put(&self, out: &mut Vec<u8>) {
        u32::from(*self).put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<char, Unreadable> {
        char::from_u32(u32::take(bytes)?).ok_or(Unreadable::Garbled)
    }
}

impl Wire for String {
    fn put(&self, out: &mut Vec<u8>) {
        put_text(self, out);
    }

    fn take(bytes: &mut &[u8]) -> Result<String, Unreadable> {
        let length = usize::take(bytes)?;
        let text = bytes.split_off(..length).ok_or(Unreadable::Garbled)?;
        String::from_utf8(text.to_vec()).or(Err(Unreadable::Garbled))
    }
}

fn put_text(text: &str, out: &mut Vec<u8>) {
    text.len().put(out);
    out.extend_from_slice(text.as_bytes());
}

/// Writes the start of a text, up to [`LONGEST_TEXT`].
pub(super) fn put_short(text: &str, out: &mut Vec<u8>) {
    put_text(&text[..text.floor_char_boundary(LONGEST_TEXT)], out);
}

/// Reads what [`put_short`] wrote.
pub(super) fn take_short(bytes: &mut &[u8]) -> Result<String, Unreadable> {
    let text = String::take(bytes)?;
    require(text.len() <= LONGEST_TEXT)?;
    Ok(text)
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_some().put(out);
        self.iter().for_each(|value| value.put(out));
    }

    fn take(bytes: &mut &[u8]) -> Result<Option<T>, Unreadable> {
        bool::take(bytes)?.then(|| T::take(bytes)).transpose()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.len().put(out);
        self.iter().for_each(|item| item.put(out));
    }

    fn take(bytes: &mut &[u8]) -> Result<Vec<T>, Unreadable> {
        let count = usize::take(bytes)?;
        // Every item takes at least a byte, so a false count soon runs out of message.
        (0..count).map(|_| T::take(bytes)).collect()
    }
}

/// An item can be much bigger in memory than in a message, so their number is checked first.
pub(super) fn take_at_most<T: Wire>(
    bytes: &mut &[u8],
    max_count: usize,
) -> Result<Vec<T>, Unreadable> {
    let mut ahead = *bytes;
    if usize::take(&mut ahead)? > max_count {
        return Err(Unreadable::TooBig);
    }
    Wire::take(bytes)
}
