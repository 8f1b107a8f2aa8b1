//! The functions that `worker.js` supplies.
#![expect(unsafe_code, reason = "imports are declared in an extern block")]

use breakout_framework::engine::{Callback, CallbackError, CallbackErrorKind};
use breakout_framework::render::{Clip, PixelBox};
use std::cell::RefCell;

thread_local! {
    /// The bytes that the host wrote last.
    pub static RECEIVED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

mod imports {
    // The host only reads at these addresses, and WebAssembly checks their bounds.
    #[link(wasm_import_module = "player")]
    unsafe extern "C" {
        pub safe fn drop_game();
        pub safe fn call_game(request: *const u8, length: usize) -> i32;
        pub safe fn put_pixels(rgba: *const u8, x: i32, y: i32, width: u32, height: u32);
        pub safe fn play_clip(file_index: i32, sample_rate: u32, samples: *const f32, count: usize);
        pub safe fn respond(json: *const u8, length: usize);
    }
}

/// Makes the next [`call_game`] use a new instance of the game's module.
pub fn drop_game() {
    imports::drop_game();
}

/// Returns the game's response, or the error that ended its instance.
pub fn call_game(request: &[u8]) -> Result<Vec<u8>, CallbackError> {
    // Negative on success, and otherwise the index of the callback that was running.
    let status = imports::call_game(request.as_ptr(), request.len());
    let bytes = RECEIVED.take();
    let Ok(index) = usize::try_from(status) else {
        return Ok(bytes);
    };
    let callback = Callback::ALL.get(index).copied();
    let callback = callback.unwrap_or(Callback::Default);
    let reason = String::from_utf8_lossy(&bytes);
    Err(create_fatal_error(callback, &reason))
}

pub fn create_fatal_error(callback: Callback, reason: &str) -> CallbackError {
    CallbackError {
        kind: CallbackErrorKind::Killed,
        callback,
        message: format!("`{callback}` {reason}"),
        location: None,
    }
}

pub fn put_pixels(rgba: &[u8], area: PixelBox) {
    let (width, height) = (area.width(), area.height());
    imports::put_pixels(rgba.as_ptr(), area.left, area.top, width, height);
}

/// Plays `clip`, or else the one that was sent with this `file_index` before.
pub fn play_clip(file_index: Option<usize>, clip: Option<&Clip>) {
    let (sample_rate, frames) = clip.map_or((0, &[][..]), |clip| (clip.sample_rate, &clip.frames));
    let channels = [0, 1].map(|channel| frames.iter().map(move |frame| frame[channel]));
    let samples: Vec<f32> = channels.into_iter().flatten().collect();
    let file_index = file_index.map_or(-1, |index| index as i32);
    imports::play_clip(file_index, sample_rate, samples.as_ptr(), samples.len());
}

pub fn respond(json: &str) {
    imports::respond(json.as_ptr(), json.len());
}
