//! What a game may use, under `cargo test` and the grader alike. `docs/autograders.md` states these
//! numbers. A unit of fuel is about one WebAssembly instruction.

use std::time::Duration;

/// The fuel of one call into the game.
pub const MAX_CALL_FUEL: u64 = 2_000_000_000;

/// The fuel that a callback may use for each tick, input or picture, averaged over a run.
pub const MAX_AVERAGE_FUEL: u64 = 20_000_000;

/// The fuel of all the runs of one submission.
pub const MAX_TOTAL_FUEL: u64 = 400_000_000_000;

/// How long a game may sleep in one tick, input or picture. Sleeping only advances its clock.
pub const MAX_SLEEP: Duration = Duration::from_secs(5);

/// How long a game may sleep for each tick, input or picture, averaged over a run.
pub const MAX_AVERAGE_SLEEP: Duration = Duration::from_millis(100);

/// The bytes of a game's heap and static data.
pub const MAX_HEAP_SIZE: usize = 192 << 20;

/// The bytes of the game's stack: no less than `cargo run` gives on any system.
pub const STACK_SIZE: usize = 16 << 20;

/// The bytes of the module's memory.
pub const MAX_MEMORY_SIZE: usize = STACK_SIZE + MAX_HEAP_SIZE;

/// The depth of nested function calls.
pub const MAX_CALL_DEPTH: usize = 200_000;

/// The draw commands in one picture.
pub const MOST_SHAPES: usize = 20_000;

/// The bytes of one message, and of one picture in memory.
pub const LARGEST_MESSAGE: usize = 4 << 20;

/// Titles, message boxes and panic messages are cut to so many bytes.
pub const LONGEST_TEXT: usize = 1000;

/// A limit that the module enforces itself. It is the argument of the import `breakout.halt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuestLimit {
    /// [`MAX_SLEEP`] or [`MAX_AVERAGE_SLEEP`].
    Sleep = 0,
    /// [`MOST_SHAPES`], or a picture's share of [`LARGEST_MESSAGE`].
    Drawing = 1,
}

impl GuestLimit {
    /// Has the host end the instance.
    pub(crate) fn halt(self) -> ! {
        #[cfg(target_family = "wasm")]
        #[expect(unsafe_code, reason = "it declares an import")]
        {
            #[link(wasm_import_module = "breakout")]
            unsafe extern "C" {
                safe fn halt(limit: u32);
            }
            halt(self as u32);
        }
        std::process::abort()
    }
}
