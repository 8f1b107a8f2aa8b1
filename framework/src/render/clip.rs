//! A sound as samples.

use hound::{SampleFormat, WavReader};
use std::f64::consts::TAU;

const TONE_SAMPLE_RATE: u32 = 48_000;
const MAX_TONE_SECONDS: f64 = 10.0;

/// Quiet enough that several tones add up without clipping.
const TONE_AMPLITUDE: f64 = 0.2;

/// A tone fades in and out, since a sudden edge clicks.
const FADE_SECONDS: f64 = 0.005;

/// A sound that is ready to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// Frames a second.
    pub sample_rate: u32,
    /// The left and right samples, from -1 to 1.
    pub frames: Vec<[f32; 2]>,
}

impl Clip {
    /// A tone of at most ten seconds. A pitch that nobody can hear gives an empty clip.
    pub fn from_tone(hertz: f64, seconds: f64) -> Clip {
        let is_audible = (1.0..=20_000.0).contains(&hertz);
        let seconds = if is_audible {
            seconds.clamp(0.0, MAX_TONE_SECONDS)
        } else {
            0.0
        };
        let rate = f64::from(TONE_SAMPLE_RATE);
        let frames = (0..(seconds * rate) as u32).map(|index| {
            let time = f64::from(index) / rate;
            let gain = (time.min(seconds - time) / FADE_SECONDS).min(1.0) * TONE_AMPLITUDE;
            [((TAU * hertz * time).sin() * gain) as f32; 2]
        });
        Clip {
            sample_rate: TONE_SAMPLE_RATE,
            frames: frames.collect(),
        }
    }

    /// Decodes a WAV file. Of more than two channels, the first two are kept.
    pub(super) fn decode(file: &[u8]) -> Result<Clip, String> {
        let advice = "Save it as a WAV file with 16-bit PCM samples";
        let mut reader = WavReader::new(file)
            .map_err(|error| format!("cannot be played ({error}). {advice}"))?;
        let spec = reader.spec();
        if spec.sample_rate == 0 {
            return Err(format!("has a sample rate of 0. {advice}"));
        }
        let samples: hound::Result<Vec<f32>> = match spec.sample_format {
            SampleFormat::Float => reader.samples().collect(),
            SampleFormat::Int => {
                let full_scale = 2f32.powi(i32::from(spec.bits_per_sample) - 1);
                (reader
                    .samples::<i32>()
                    .map(|sample| Ok(sample? as f32 / full_scale)))
                .collect()
            }
        };
        let samples = samples.map_err(|error| format!("is damaged: {error}"))?;
        let frames = samples.chunks_exact(spec.channels.into());
        Ok(Clip {
            sample_rate: spec.sample_rate,
            frames: frames
                .map(|frame| [frame[0], frame[frame.len().min(2) - 1]])
                .collect(),
        })
    }
}
