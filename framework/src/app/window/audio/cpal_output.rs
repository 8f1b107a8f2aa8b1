//! The sound device on Windows and macOS.

use super::mixer::Mixer;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::error::Error;

/// The device plays for as long as the stream is kept.
pub(super) fn start_output(mut mixer: Mixer) -> Result<cpal::Stream, Box<dyn Error>> {
    let device =
        (cpal::default_host().default_output_device()).ok_or("there is no sound device")?;
    let config = device.default_output_config()?.config();
    let (channel_count, sample_rate) = (config.channels.into(), config.sample_rate);
    let fill =
        move |samples: &mut [f32], _: &_| _ = mixer.fill(samples, channel_count, sample_rate);
    let stream = device.build_output_stream(config, fill, |_| {}, None)?;
    stream.play()?;
    Ok(stream)
}
