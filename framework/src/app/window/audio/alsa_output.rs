//! The sound device on Linux. ALSA also reaches PipeWire and PulseAudio.
//!
//! The library is loaded at run time, because the audio crates link to it, and so would need its
//! development package on every student's computer.

#![expect(unsafe_code, reason = "it calls a C library")]

use super::mixer::Mixer;
use libloading::Library;
use std::error::Error;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::{ptr, thread};

const SAMPLE_RATE: u32 = 48_000;
const CHANNEL_COUNT: usize = 2;
const LATENCY_MICROSECONDS: c_uint = 60_000;

/// Ten milliseconds.
const PERIOD_FRAMES: usize = 480;

/// The silence after the last clip, which pushes its end out of the device's buffer.
const TAIL_PERIODS: u32 = 30;

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_FLOAT_LE: c_int = 14;
const ACCESS_RW_INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const f32, c_ulong) -> c_long;
type ErrorHandler =
    unsafe extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, ...);
type SetErrorHandler = unsafe extern "C" fn(ErrorHandler) -> c_int;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;

struct Device {
    pcm: Pcm,
    write: Write,
    recover: Recover,
}

// SAFETY: ALSA ties a handle to no thread, and only one thread at a time has this one.
unsafe impl Send for Device {}

/// The device plays until the mixer's sender is dropped. It sleeps while nothing plays.
pub(super) fn start_output(mut mixer: Mixer) -> Result<(), Box<dyn Error>> {
    let mut device = Device::open()?;
    thread::spawn(move || {
        let mut samples = [0.0; PERIOD_FRAMES * CHANNEL_COUNT];
        while mixer.wait_for_clip() {
            let mut silent_periods = 0;
            while silent_periods < TAIL_PERIODS {
                let is_playing = mixer.fill(&mut samples, CHANNEL_COUNT, SAMPLE_RATE);
                silent_periods = if is_playing { 0 } else { silent_periods + 1 };
                if !device.write(&samples) {
                    return;
                }
            }
        }
    });
    Ok(())
}

impl Device {
    fn open() -> Result<Device, Box<dyn Error>> {
        let mut pcm = ptr::null_mut();
        // SAFETY: the types are those of <alsa/pcm.h>, and the library is never unloaded.
        unsafe {
            let library = Box::leak(Box::new(Library::new("libasound.so.2")?));
            let open = library.get::<Open>(b"snd_pcm_open")?;
            let set_params = library.get::<SetParams>(b"snd_pcm_set_params")?;
            library.get::<SetErrorHandler>(b"snd_lib_error_set_handler")?(ignore_error);
            let is_open = open(&raw mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) >= 0
                && set_params(
                    pcm,
                    FORMAT_FLOAT_LE,
                    ACCESS_RW_INTERLEAVED,
                    CHANNEL_COUNT as c_uint,
                    SAMPLE_RATE,
                    1,
                    LATENCY_MICROSECONDS,
                ) >= 0;
            if !is_open {
                return Err("there is no sound device".into());
            }
            Ok(Device {
                pcm,
                write: *library.get::<Write>(b"snd_pcm_writei")?,
                recover: *library.get::<Recover>(b"snd_pcm_recover")?,
            })
        }
    }

    /// Returns false if the device is gone.
    fn write(&mut self, mut samples: &[f32]) -> bool {
        while !samples.is_empty() {
            let frame_count = (samples.len() / CHANNEL_COUNT) as c_ulong;
            // SAFETY: `pcm` is open, and `samples` holds `frame_count` frames in its format.
            let result = unsafe { (self.write)(self.pcm, samples.as_ptr(), frame_count) };
            match usize::try_from(result) {
                Ok(written_count) => samples = &samples[written_count * CHANNEL_COUNT..],
                // SAFETY: `pcm` is open. Each silence ends in an underrun, which this clears.
                Err(_) if unsafe { (self.recover)(self.pcm, result as c_int, 1) } >= 0 => {}
                Err(_) => return false,
            }
        }
        true
    }
}

/// With no device, ALSA would print a dozen lines about its configuration files.
unsafe extern "C" fn ignore_error(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: ...
) {
}
