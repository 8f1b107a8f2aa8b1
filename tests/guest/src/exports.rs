//! The module's exports. Only [`export_game`](crate::export_game) gives them symbols, so that other
//! programs can link this crate for its wire format.

use crate::server::Server;
use crate::wire::{self, Request, Wire};
use std::cell::RefCell;

pub use crate::server::{NewGame, Probes};
pub use crate::wasi::{clock_time_get, poll_oneoff, random_get};

#[derive(Default)]
struct Endpoint {
    request: Vec<u8>,
    response: Vec<u8>,
    server: Server,
}

thread_local! {
    static ENDPOINT: RefCell<Endpoint> = RefCell::default();
}

/// Makes room for a request of `length` bytes, and returns its address.
pub fn reserve_request(length: usize) -> *mut u8 {
    ENDPOINT.with_borrow_mut(|endpoint| {
        endpoint.request.resize(length, 0);
        endpoint.request.as_mut_ptr()
    })
}

/// Handles the first `length` reserved bytes, and returns the address of the length-prefixed response.
pub fn handle_request(length: usize, new_game: NewGame, probes: Probes) -> *const u8 {
    ENDPOINT.with_borrow_mut(|endpoint| {
        let request = Request::take(&mut &endpoint.request[..length]);
        let request = request.expect("the host sends valid requests");
        let response = endpoint.server.handle(request, new_game, probes);
        endpoint.response.clear();
        wire::send(&response, &mut endpoint.response);
        endpoint.response.as_ptr()
    })
}

/// Defines the exports for a [`NewGame`] and its [`Probes`].
#[macro_export]
macro_rules! export_game {
    ($new_game:expr, $probes:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn breakout_handle(length: usize) -> *const u8 {
            $crate::exports::handle_request(length, $new_game, $probes)
        }

        $crate::export_game! { @forward
            breakout_reserve = reserve_request(length: usize) -> *mut u8;
            wasi_clock_time_get = clock_time_get(clock: u32, precision: u64, time: &mut u64) -> u32;
            wasi_random_get = random_get(buffer: *mut u8, length: usize) -> u32;
            wasi_poll_oneoff =
                poll_oneoff(input: &[u64; 6], output: &mut [u64; 4], count: u32, done: &mut u32) -> u32;
        }
    };
    (@forward $($export:ident = $function:ident($($name:ident: $kind:ty),*) -> $result:ty;)+) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $export($($name: $kind),*) -> $result {
            // SAFETY: the export has the function's own contract.
            unsafe { $crate::exports::$function($($name),*) }
        }
    )+};
}
