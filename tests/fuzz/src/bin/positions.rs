//! No position file makes Snooker panic.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = snooker::Position::parse(text).map_err(|error| error.to_string());
});
