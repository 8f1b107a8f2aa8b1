//! No level file and no word to spell makes Lighthouse panic.
#![no_main]

use lighthouse::Level;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = Level::parse_all(text).map_err(|error| error.to_string());
    let _ = Level::spell(text).map_err(|error| error.to_string());
});
