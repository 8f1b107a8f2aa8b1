//! Sound in the window.

mod mixer;

cfg_select! {
    any(windows, target_os = "macos") => {
        mod cpal_output;
        use cpal_output::start_output;
    }
    _ => {
        mod alsa_output;
        use alsa_output::start_output;
    }
}

use crate::app::reporter::say;
use crate::app::sound_loader::ClipSink;
use mixer::Mixer;
use std::sync::mpsc;

/// Opens the default device. With none, the sink drops what it gets.
pub(in crate::app) fn open_sink() -> ClipSink {
    let (sender, receiver) = mpsc::channel();
    let output = start_output(Mixer::new(receiver))
        .inspect_err(|reason| say(&format!("note: the game plays without sound: {reason}")));
    Box::new(move |clip| {
        if output.is_ok() {
            _ = sender.send(clip);
        }
    })
}
