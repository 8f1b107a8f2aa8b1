//! Adding up the clips that are playing.

use crate::engine::MAX_SOUNDS;
use crate::render::Clip;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

struct Voice {
    clip: Arc<Clip>,
    /// In the clip's frames.
    position: f64,
}

pub(super) struct Mixer {
    /// Each message starts a clip, or stops all.
    receiver: Receiver<Option<Arc<Clip>>>,
    voices: Vec<Voice>,
}

impl Mixer {
    pub fn new(receiver: Receiver<Option<Arc<Clip>>>) -> Mixer {
        Mixer {
            receiver,
            voices: Vec::new(),
        }
    }

    /// Blocks until a clip starts, and returns false if none ever will.
    #[cfg(not(any(windows, target_os = "macos")))]
    pub fn wait_for_clip(&mut self) -> bool {
        while self.voices.is_empty() {
            let Ok(message) = self.receiver.recv() else {
                return false;
            };
            self.handle(message);
        }
        true
    }

    /// Writes the next interleaved frames, and returns whether any clip was playing.
    pub fn fill(&mut self, samples: &mut [f32], channel_count: usize, sample_rate: u32) -> bool {
        while let Ok(message) = self.receiver.try_recv() {
            self.handle(message);
        }
        let is_playing = !self.voices.is_empty();
        samples.fill(0.0);
        self.voices.retain_mut(|Voice { clip, position }| {
            let stride = f64::from(clip.sample_rate) / f64::from(sample_rate);
            samples.chunks_exact_mut(channel_count).all(|output| {
                let index = *position as usize;
                let Some(first) = clip.frames.get(index) else {
                    return false;
                };
                let second = clip.frames.get(index + 1).unwrap_or(first);
                let weight = (*position - index as f64) as f32;
                for (channel, sample) in output.iter_mut().take(2).enumerate() {
                    *sample += first[channel] + (second[channel] - first[channel]) * weight;
                }
                *position += stride;
                true
            })
        });
        samples
            .iter_mut()
            .for_each(|sample| *sample = sample.clamp(-1.0, 1.0));
        is_playing
    }

    fn handle(&mut self, message: Option<Arc<Clip>>) {
        let Some(clip) = message else {
            return self.voices.clear();
        };
        if self.voices.len() == MAX_SOUNDS {
            // The newest gives way, so that a burst of effects does not end the music.
            self.voices.pop();
        }
        self.voices.push(Voice {
            clip,
            position: 0.0,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    fn create_clip(sample_rate: u32, samples: &[f32]) -> Option<Arc<Clip>> {
        let frames = samples.iter().map(|&sample| [sample, -sample]).collect();
        Some(Arc::new(Clip {
            sample_rate,
            frames,
        }))
    }

    #[test]
    fn clips_are_resampled_added_and_limited_until_a_stop() {
        let (sender, receiver) = mpsc::channel();
        let mut mixer = Mixer::new(receiver);
        sender
            .send(create_clip(100, &[0.25, 0.75, 0.75, 0.75]))
            .unwrap();
        sender.send(create_clip(200, &[0.25, 0.25, 0.5])).unwrap();
        let mut samples = [9.0; 8];
        assert!(mixer.fill(&mut samples, 2, 200));
        assert_eq!(samples, [0.5, -0.5, 0.75, -0.75, 1.0, -1.0, 0.75, -0.75]);
        sender.send(None).unwrap();
        assert!(!mixer.fill(&mut samples, 2, 200));
        assert_eq!(samples, [0.0; 8]);
    }
}
