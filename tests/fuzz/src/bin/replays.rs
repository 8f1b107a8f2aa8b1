//! A replay that can be read is written so that it reads the same.
#![no_main]

use breakout_framework::engine::Replay;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(replay) = text.parse::<Replay>() {
        assert_eq!(replay.to_string().parse(), Ok(replay));
    }
});
