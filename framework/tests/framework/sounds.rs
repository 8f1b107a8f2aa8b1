//! Sounds, from a game's calls and files to samples.

use crate::seeded;
use breakout_framework::render::{Assets, Clip};
use hound::{SampleFormat, WavSpec, WavWriter};
use proptest::prelude::*;
use std::io::Cursor;

/// Three frames, in which channel `n` is at `1 / 2^(n + 1)` of full scale.
fn encode_wav(channels: u16, bits_per_sample: u16, sample_format: SampleFormat) -> Vec<u8> {
    let spec = WavSpec {
        channels,
        sample_rate: 8000,
        bits_per_sample,
        sample_format,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for channel in (0..3).flat_map(|_| 0..channels) {
        match sample_format {
            SampleFormat::Int => writer.write_sample(1 << (bits_per_sample - 2 - channel)),
            SampleFormat::Float => writer.write_sample(0.5f32.powi(i32::from(channel) + 1)),
        }
        .unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner()
}

fn decode_wav(file: Vec<u8>) -> Result<Clip, String> {
    Assets::from_files([("a.wav".to_owned(), file)].into()).load_sound("a.wav")
}

#[test]
fn every_sample_format_gives_the_same_frames() {
    use SampleFormat::{Float, Int};
    for (bits, format) in [(8, Int), (16, Int), (24, Int), (32, Int), (32, Float)] {
        for (channels, frame) in [(1, [0.5, 0.5]), (2, [0.5, 0.25]), (4, [0.5, 0.25])] {
            let expected = Clip {
                sample_rate: 8000,
                frames: vec![frame; 3],
            };
            assert_eq!(decode_wav(encode_wav(channels, bits, format)), Ok(expected));
        }
    }
}

#[test]
fn another_format_is_refused_with_advice() {
    let error = decode_wav(b"ID3 an MP3 file".to_vec()).unwrap_err();
    assert!(
        error.starts_with("the sound \"a.wav\" cannot be played") && error.contains("16-bit PCM")
    );
}

#[test]
fn a_tone_has_its_pitch_and_length_and_does_not_click() {
    let Clip {
        sample_rate,
        frames,
    } = Clip::from_tone(440.0, 0.5);
    assert_eq!(frames.len() as u32, sample_rate / 2);
    let falling_edges = frames
        .array_windows()
        .filter(|[a, b]| a[0] > 0.0 && b[0] <= 0.0);
    assert_eq!(falling_edges.count(), 220);
    assert!(frames[0][0] == 0.0 && frames[frames.len() - 1][0].abs() < 0.001);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_file_is_decoded_or_named(index in 0..56usize, byte: u8) {
        let mut file = encode_wav(2, 16, SampleFormat::Int);
        file[index] = byte;
        match decode_wav(file) {
            Ok(clip) => prop_assert!(clip.sample_rate > 0 && clip.frames.len() <= 12),
            Err(error) => prop_assert!(error.contains("\"a.wav\"")),
        }
    }
}
