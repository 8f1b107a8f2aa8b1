//! Whatever a game sends, the checks get sound views or none.
#![no_main]

use breakout_builder::FrameDecoder;
use breakout_framework::engine::{Callback, MAX_ENTITIES, MAX_VALUES};
use breakout_guest::limits::MOST_SHAPES;
use breakout_guest::wire::{self, Reply, Response, Wire};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = wire::receive::<Response>(bytes);
    // Without their lengths, which the fuzzer would spend its time on getting right.
    let (mut bytes, mut decoder) = (bytes, FrameDecoder::default());
    while let Ok(Response { reply, .. }) = Response::take(&mut bytes) {
        match reply {
            Reply::Started(_) => decoder.begin_run(),
            Reply::Seen(delta) => {
                let Ok(view) = decoder.decode(delta) else {
                    return;
                };
                assert!(view.state.entities().len() <= MAX_ENTITIES);
                assert!(view.state.values().len() <= MAX_VALUES);
                assert!(view.panics.len() <= Callback::ALL.len());
                let commands = view.pictures.unwrap_or_default().window;
                assert!(commands.len() <= MOST_SHAPES);
                for command in commands.iter() {
                    assert!(command.drawing.wild_number().is_none_or(f64::is_finite));
                }
            }
            _ => {}
        }
    }
});
