//! A game's sounds, decoded by the framework and sent to the page to be played.

use crate::host;
use breakout_framework::engine::Sound;
use breakout_framework::render::{Assets, Clip};

pub struct Speaker {
    assets: Assets,
    /// The files that the page has been sent. It keeps each by its index here.
    file_names: Vec<String>,
    /// Why the latest file that could not be loaded is silent.
    pub error: Option<String>,
}

impl Speaker {
    pub fn new(assets: Assets) -> Speaker {
        Speaker {
            assets,
            file_names: Vec::new(),
            error: None,
        }
    }

    pub fn play(&mut self, sound: Sound) {
        match sound {
            Sound::Tone { hertz, seconds } => {
                host::play_clip(None, Some(&Clip::from_tone(hertz, seconds)));
            }
            Sound::File(name) => self.play_file(name),
        }
    }

    fn play_file(&mut self, name: String) {
        if let Some(index) = self.file_names.iter().position(|known| *known == name) {
            return host::play_clip(Some(index), None);
        }
        match self.assets.load_sound(&name) {
            Ok(clip) => {
                host::play_clip(Some(self.file_names.len()), Some(&clip));
                self.file_names.push(name);
            }
            Err(error) => self.error = Some(error),
        }
    }
}
