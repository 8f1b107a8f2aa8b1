//! `catch_unwind` for WebAssembly, where a panic ends in a trap that only the host can catch.

#![expect(unsafe_code, reason = "a closure's address passes through the host")]

use super::Callback;

type Closure<'a> = &'a mut dyn FnMut();

#[link(wasm_import_module = "breakout")]
unsafe extern "C" {
    /// Calls `breakout_call(closure)`, and returns 1 if that trapped.
    fn try_call(callback: u32, closure: *mut Closure) -> u32;
}

/// # Safety
/// `closure` is the argument of a `try_call` that has not returned.
#[unsafe(no_mangle)]
unsafe extern "C" fn breakout_call(closure: *mut Closure) {
    // SAFETY: the caller's guarantee.
    unsafe { (*closure)() }
}

/// Runs `code`, and returns `None` if it trapped. No destructor runs for the abandoned frames.
pub fn catch_trap<T>(callback: Callback, code: impl FnOnce() -> T) -> Option<T> {
    let (mut code, mut result) = (Some(code), None);
    call_through_host(callback, &mut || result = code.take().map(|code| code()));
    result
}

/// A trap leaves the stack pointer where it was. This function has a stack frame, because the
/// address of `closure` escapes, so its epilogue restores the pointer.
#[inline(never)]
fn call_through_host(callback: Callback, mut closure: Closure) {
    // SAFETY: `closure` outlives the call.
    unsafe { try_call(callback as u32, &raw mut closure) };
}
