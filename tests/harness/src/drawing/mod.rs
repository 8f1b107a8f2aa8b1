//! Checking the drawing by difference.
//!
//! `paint` takes `&self`. So if a game paints, one entity is moved, and it paints again with no tick
//! between, all decoration cancels and the pixels that changed are that entity, however it is drawn.

mod appearance;
mod difference;
mod text;

pub use crate::host::{ChangedPixel, Pixels};
pub use appearance::{
    Appearance, find_appearance, find_camouflaged_appearance, find_lagging_appearance, paint_moved,
};
pub use difference::Difference;
pub use text::{TextLine, parse_numbers, read_visible_text};
