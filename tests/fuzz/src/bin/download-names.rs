//! No name in a bulk download makes the kit panic.
#![no_main]

use breakout_kit::intake::{DownloadName, parse_time, without_copy_suffix};

libfuzzer_sys::fuzz_target!(|name: &str| {
    let _ = (DownloadName::parse(name), parse_time(name));
    assert!(without_copy_suffix(name).len() <= name.len());
});
