//! The sounds that a game asks for. Whoever shows the game plays them, or not.

/// The most sounds from one moment of a game, and the most that play at once.
pub const MAX_SOUNDS: usize = 32;

/// One call of `play_sound` or `play_tone`.
#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    /// A WAV file, by its name in `assets`.
    File(String),
    /// A sine wave.
    Tone {
        /// Its pitch.
        hertz: f64,
        /// Its length.
        seconds: f64,
    },
}
