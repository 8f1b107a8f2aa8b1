//! A picture as its changes from the one before. Between two ticks, most shapes stand still.

use super::{Unreadable, wire_enum};
use crate::limits::{LARGEST_MESSAGE, MOST_SHAPES};
use breakout_framework::Figure;
use breakout_framework::engine::{DrawCommand, Drawing};
use std::rc::Rc;

/// The pieces of the new picture, in order.
pub type Changes = Vec<Piece>;

/// A stretch of a picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// Commands that the picture before had too.
    Kept {
        /// Where they started in it.
        from: usize,
        /// How many there are.
        count: usize,
    },
    /// A command that is new.
    New(DrawCommand),
}

wire_enum! { Piece {
    0 => Kept { from, count },
    1 => New(command),
} }

/// Where to look for a command in the old picture, from where it was expected. These find the
/// thread again after a shape has moved, come or gone.
const NEARBY: [isize; 5] = [0, 1, -1, 2, 3];

/// What turns `old` into `new`.
pub fn changes(old: &[DrawCommand], mut new: &[DrawCommand]) -> Changes {
    let mut pieces = Vec::new();
    let mut expected = 0usize;
    while let Some(command) = new.first() {
        let found = (NEARBY.iter())
            .filter_map(|&offset| expected.checked_add_signed(offset))
            .find(|&index| old.get(index) == Some(command));
        let Some(from) = found else {
            pieces.push(Piece::New(command.clone()));
            (expected, new) = (expected + 1, &new[1..]);
            continue;
        };
        let pairs = old[from..].iter().zip(new);
        let count = pairs.take_while(|(old, new)| old == new).count();
        pieces.push(Piece::Kept { from, count });
        (expected, new) = (from + count, &new[count..]);
    }
    pieces
}

/// The new picture. One that has not changed shares the old one's memory.
pub fn apply(old: &Rc<[DrawCommand]>, pieces: &[Piece]) -> Result<Rc<[DrawCommand]>, Unreadable> {
    match *pieces {
        [] if old.is_empty() => return Ok(old.clone()),
        [Piece::Kept { from: 0, count }] if count == old.len() => return Ok(old.clone()),
        _ => {}
    }
    let mut new = Vec::with_capacity(old.len() + 1);
    let mut bytes = 0;
    for piece in pieces {
        let commands = match piece {
            Piece::New(command) => std::slice::from_ref(command),
            Piece::Kept { from, count } => (old.get(*from..))
                .and_then(|rest| rest.get(..*count))
                .ok_or(Unreadable::Garbled)?,
        };
        bytes += weight(commands);
        if bytes > LARGEST_MESSAGE || new.len() + commands.len() > MOST_SHAPES {
            return Err(Unreadable::TooBig);
        }
        new.extend_from_slice(commands);
    }
    Ok(new.into())
}

/// About how many bytes of memory these commands hold.
pub fn weight(commands: &[DrawCommand]) -> usize {
    let heap_sizes = commands
        .iter()
        .map(|command| count_heap_bytes(&command.drawing));
    size_of_val(commands) + heap_sizes.sum::<usize>()
}

fn count_heap_bytes(drawing: &Drawing) -> usize {
    /// What the allocator adds to a small allocation.
    const OVERHEAD: usize = 32;
    match drawing {
        Drawing::Text { text, .. }
        | Drawing::Image {
            file_name: text, ..
        } => OVERHEAD + text.len(),
        Drawing::Fill(figure) | Drawing::Stroke { figure, .. } => match figure {
            Figure::Polygon(polygon) => OVERHEAD + size_of_val(polygon.points.as_slice()),
            _ => 0,
        },
        Drawing::Styled(styled) => {
            OVERHEAD + size_of_val(&**styled) + count_heap_bytes(&styled.base)
        }
    }
}
