//! The calls into a game, and a way for another thread to see which one is running.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A function of the game's that the engine calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each is the method of that name")]
pub enum Callback {
    Default,
    Settings,
    Init,
    Paint,
    KeyPressed,
    Step,
    IsGameOver,
    KeyReleased,
    MouseMoved,
    MousePressed,
    MouseReleased,
    Resized,
    MessageDismissed,
    PaintDisplay,
    Inspect,
    ApplyEdit,
    Drop,
}

impl Callback {
    /// Every callback, so that `ALL[callback as usize] == callback`.
    pub const ALL: [Callback; 17] = [
        Callback::Default,
        Callback::Settings,
        Callback::Init,
        Callback::Paint,
        Callback::KeyPressed,
        Callback::Step,
        Callback::IsGameOver,
        Callback::KeyReleased,
        Callback::MouseMoved,
        Callback::MousePressed,
        Callback::MouseReleased,
        Callback::Resized,
        Callback::MessageDismissed,
        Callback::PaintDisplay,
        Callback::Inspect,
        Callback::ApplyEdit,
        Callback::Drop,
    ];

    /// Whether it serves only the checks and the inspector, and is no part of playing.
    pub fn is_state_method(self) -> bool {
        matches!(self, Callback::Inspect | Callback::ApplyEdit)
    }
}

impl fmt::Display for Callback {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Callback::Default => "default",
            Callback::Settings => "settings",
            Callback::Init => "init",
            Callback::Paint => "paint",
            Callback::KeyPressed => "key_pressed",
            Callback::Step => "step",
            Callback::IsGameOver => "is_game_over",
            Callback::KeyReleased => "key_released",
            Callback::MouseMoved => "mouse_moved",
            Callback::MousePressed => "mouse_pressed",
            Callback::MouseReleased => "mouse_released",
            Callback::Resized => "resized",
            Callback::MessageDismissed => "message_dismissed",
            Callback::PaintDisplay => "paint_display",
            Callback::Inspect => "inspect",
            Callback::ApplyEdit => "apply_edit",
            Callback::Drop => "drop",
        })
    }
}

/// Which callback the engines of one thread are in. A watchdog thread that reads the same
/// [`Progress::running`] twice, a while apart, has found a callback that does not return.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The number of the call, then a low byte for the callback, which is 0 between calls.
    state: Arc<AtomicU64>,
}

thread_local! {
    static PROGRESS: Progress = Progress::default();
}

impl Progress {
    /// The progress of the calling thread, to hand to its watchdog.
    pub fn of_this_thread() -> Progress {
        PROGRESS.with(Progress::clone)
    }

    /// The callback that is running now, with a number that is different for each call.
    pub fn running(&self) -> Option<(Callback, u64)> {
        let state = self.state.load(Ordering::Relaxed);
        let index = usize::from(state as u8).checked_sub(1)?;
        Some((Callback::ALL[index], state >> 8))
    }

    pub(super) fn set(&self, callback: Option<Callback>) {
        let calls = (self.state.load(Ordering::Relaxed) >> 8) + 1;
        let code = callback.map_or(0, |callback| callback as u64 + 1);
        self.state.store(calls << 8 | code, Ordering::Relaxed);
    }
}
