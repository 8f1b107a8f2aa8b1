//! Rebuilding a game's states and pictures, within a limit on the memory that they hold.

use breakout_framework::GameState;
use breakout_framework::engine::DrawCommand;
use breakout_guest::limits::LONGEST_TEXT;
use breakout_guest::wire::{self, DrawingDelta, FrameDelta, Piece, Unreadable};
use breakout_harness::{Pictures, View};
use std::rc::Rc;

/// The bytes of all the states and pictures that the checks hold at one time.
const MAX_HELD_BYTES: usize = 288 << 20;

/// They are counted again each time that they have grown by this, or by half.
const RECOUNT_INTERVAL: usize = 256 << 10;

type Picture = Rc<[DrawCommand]>;

#[derive(Debug)]
enum Allocation {
    Picture(Picture),
    State(Rc<GameState>),
}

/// Turns a game's [`FrameDelta`]s into [`View`]s.
#[derive(Debug, Default)]
pub struct FrameDecoder {
    state: Rc<GameState>,
    pictures: Pictures,
    /// All that may still be in use, with its size in bytes.
    held: Vec<(Allocation, usize)>,
    held_bytes: usize,
    recount_at: usize,
}

impl FrameDecoder {
    /// Starts from an empty state and empty pictures, as the game's side does.
    pub fn begin_run(&mut self) {
        (self.state, self.pictures) = Default::default();
    }

    /// The next view.
    pub fn decode(&mut self, delta: FrameDelta) -> Result<View, Unreadable> {
        let state = Rc::new(delta.state.apply(&self.state)?);
        // A panic has a message and a file name.
        let text_count = 2 * delta.panics.len() + usize::from(delta.message.is_some());
        let size = wire::estimate_state_size(&state) + text_count * LONGEST_TEXT;
        self.hold(Allocation::State(state.clone()), size)?;
        self.state = state.clone();
        let pictures = delta.drawing.map(|drawing| self.decode_pictures(&drawing));
        Ok(View {
            width: delta.width.into(),
            height: delta.height.into(),
            state,
            pictures: pictures.transpose()?,
            panics: delta.panics,
            is_over: delta.is_over,
            message: delta.message,
        })
    }

    fn decode_pictures(&mut self, delta: &DrawingDelta) -> Result<Pictures, Unreadable> {
        let old = self.pictures.clone();
        self.pictures = Pictures {
            window: self.decode_picture(&old.window, &delta.picture)?,
            display: self.decode_picture(&old.display, &delta.display)?,
        };
        Ok(self.pictures.clone())
    }

    fn decode_picture(&mut self, old: &Picture, pieces: &[Piece]) -> Result<Picture, Unreadable> {
        let new = wire::apply(old, pieces)?;
        if !Rc::ptr_eq(old, &new) {
            self.hold(Allocation::Picture(new.clone()), wire::weight(&new))?;
        }
        Ok(new)
    }

    fn hold(&mut self, allocation: Allocation, size: usize) -> Result<(), Unreadable> {
        let size = size_of::<View>() + size;
        if self.held_bytes + size > self.recount_at {
            self.recount();
        }
        if self.held_bytes + size > MAX_HELD_BYTES {
            return Err(Unreadable::TooBig);
        }
        self.held_bytes += size;
        self.held.push((allocation, size));
        Ok(())
    }

    fn recount(&mut self) {
        self.held.retain(|(allocation, _)| match allocation {
            Allocation::Picture(picture) => Rc::strong_count(picture) > 1,
            Allocation::State(state) => Rc::strong_count(state) > 1,
        });
        self.held_bytes = self.held.iter().map(|(_, size)| size).sum();
        let interval = RECOUNT_INTERVAL.max(self.held_bytes / 2);
        self.recount_at = MAX_HELD_BYTES.min(self.held_bytes + interval);
    }
}
