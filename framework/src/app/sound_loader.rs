//! Turning a game's sounds into clips, off the thread that ticks.

use super::reporter::say;
use crate::engine::{MAX_SOUNDS, Sound};
use crate::render::{Assets, Clip};
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

/// Receives each clip as it is ready, or `None` to stop all that are playing.
pub(super) type ClipSink = Box<dyn FnMut(Option<Arc<Clip>>)>;

/// A thread that starts with the first sound, so a silent game pays nothing.
#[derive(Default)]
pub(super) struct SoundLoader {
    /// Called once, for the first sound that is to be heard. A headless run has none.
    pub open_sink: Option<fn() -> ClipSink>,
    worker: Option<Worker>,
}

struct Worker {
    sender: SyncSender<Request>,
    /// Its result is whether every file could be loaded.
    thread: JoinHandle<bool>,
}

enum Request {
    Play(Sound),
    /// Only reports a file that could not be played.
    Check(String),
    Stop,
}

impl SoundLoader {
    /// Sounds that are not to be heard still have their files checked.
    pub fn submit(&mut self, sounds: Vec<Sound>, is_audible: bool) {
        for sound in sounds {
            // A sound that cannot keep up is dropped: a tick never waits to be heard.
            match sound {
                _ if is_audible => _ = self.start_worker().try_send(Request::Play(sound)),
                Sound::File(name) => _ = self.start_worker().send(Request::Check(name)),
                Sound::Tone { .. } => {}
            }
        }
    }

    /// Silences what is playing.
    pub fn stop(&mut self) {
        if let Some(worker) = &self.worker {
            _ = worker.sender.send(Request::Stop);
        }
    }

    /// Waits for the thread, and returns whether every file could be loaded.
    pub fn finish(&mut self) -> bool {
        self.worker.take().is_none_or(|Worker { sender, thread }| {
            drop(sender);
            thread.join().unwrap_or(false)
        })
    }

    fn start_worker(&mut self) -> &SyncSender<Request> {
        let open_sink = self.open_sink;
        let worker = self.worker.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::sync_channel(8 * MAX_SOUNDS);
            let thread = thread::spawn(move || handle_requests(receiver.iter(), open_sink));
            Worker { sender, thread }
        });
        &worker.sender
    }
}

fn handle_requests(
    requests: impl Iterator<Item = Request>,
    open_sink: Option<fn() -> ClipSink>,
) -> bool {
    let assets = Assets::of_this_game();
    let mut clips: HashMap<String, Option<Arc<Clip>>> = HashMap::new();
    let mut load = |name: String| {
        let entry = clips.entry(name).or_insert_with_key(|name| {
            let clip = assets.load_sound(name);
            clip.inspect_err(|error| say(&format!("error: {error}")))
                .ok()
                .map(Arc::new)
        });
        entry.clone()
    };
    let mut sink = None;
    for request in requests {
        let clip = match request {
            Request::Play(Sound::File(name)) => load(name),
            Request::Play(Sound::Tone { hertz, seconds }) => {
                Some(Arc::new(Clip::from_tone(hertz, seconds)))
            }
            Request::Check(name) => load(name).and(None),
            Request::Stop => {
                sink.iter_mut().for_each(|sink: &mut ClipSink| sink(None));
                None
            }
        };
        if clip.is_some()
            && let Some(open_sink) = open_sink
        {
            sink.get_or_insert_with(open_sink)(clip);
        }
    }
    clips.values().all(Option::is_some)
}
