//! The game's only view of the world: size, time, input and chance.

use crate::engine::{MAX_SOUNDS, Random, SavedValues, Setup, Sound};
use crate::{BreakoutMvc, Key, MouseButton, Point2D, Rectangle2D, Settings};
use std::collections::BTreeMap;

/// The window that a game lives in.
///
/// Take time and random numbers from here, never from the system. Then the same seed and the same
/// keys always give the same game, which is what makes rewinding and replays work.
///
/// ```
/// # use breakout_framework::{BreakoutFrame, Settings};
/// let mut frame = BreakoutFrame::new(&Settings::new("Test", 640, 480));
/// assert_eq!(frame.width(), 640.0);
/// let angle = frame.random_between(200.0, 250.0);
/// assert!((200.0..250.0).contains(&angle));
/// ```
#[derive(Clone, Debug)]
pub struct BreakoutFrame {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) tick_rate: u32,
    pub(crate) ticks: u64,
    pub(crate) mouse: Point2D,
    pub(crate) held_keys: Vec<Key>,
    pub(crate) held_buttons: Vec<MouseButton>,
    pub(crate) message: Option<String>,
    pub(crate) error: Option<String>,
    pub(crate) saved_values: SavedValues,
    pub(crate) sounds: Vec<Sound>,
    allows_extras: bool,
    random: Random,
    options: BTreeMap<String, String>,
}

impl BreakoutFrame {
    /// Opens a window and plays the game until the window is closed. This is the whole of `main`.
    ///
    /// `new_game` is called for every new game, so write `Breakout::default` without brackets.
    pub fn run<G: BreakoutMvc + 'static>(new_game: impl Fn() -> G + 'static) {
        // All the rest is not generic, so it is compiled once and optimised, not with each edit.
        crate::engine::launch(crate::engine::factory(new_game));
    }

    /// A frame with no window, for trying out your types in a test.
    pub fn new(settings: &Settings) -> BreakoutFrame {
        BreakoutFrame::with_setup(settings, &Setup::default())
    }

    pub(crate) fn with_setup(settings: &Settings, setup: &Setup) -> BreakoutFrame {
        let (width, height) = (settings.width(), settings.height());
        BreakoutFrame {
            width,
            height,
            tick_rate: setup.tick_rate.unwrap_or(settings.tick_rate()),
            ticks: 0,
            mouse: Point2D::new(f64::from(width) / 2.0, f64::from(height) / 2.0),
            held_keys: Vec::new(),
            held_buttons: Vec::new(),
            message: None,
            error: None,
            saved_values: setup.saved_values.clone(),
            sounds: Vec::new(),
            allows_extras: !setup.disables_extras,
            random: Random::new(setup.seed),
            options: setup.options.clone(),
        }
    }

    /// The width of the playing area.
    pub fn width(&self) -> f64 {
        f64::from(self.width)
    }

    /// The height of the playing area.
    pub fn height(&self) -> f64 {
        f64::from(self.height)
    }

    /// The playing area as a rectangle.
    pub fn bounds(&self) -> Rectangle2D {
        Rectangle2D::new(0.0, 0.0, self.width(), self.height())
    }

    /// How many ticks this game has finished.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// How long one tick lasts. Multiply a speed by this to get the distance for one `step`.
    pub fn seconds_per_tick(&self) -> f64 {
        1.0 / f64::from(self.tick_rate)
    }

    /// How long this game has run. Pauses do not count.
    pub fn elapsed_seconds(&self) -> f64 {
        self.ticks as f64 / f64::from(self.tick_rate)
    }

    /// Whether a key is being held.
    pub fn is_key_down(&self, key: Key) -> bool {
        self.held_keys.contains(&key)
    }

    /// Whether a mouse button is being held.
    pub fn is_mouse_down(&self, button: MouseButton) -> bool {
        self.held_buttons.contains(&button)
    }

    /// Where the pointer was last seen. It starts in the middle.
    pub fn mouse(&self) -> Point2D {
        self.mouse
    }

    /// A random number from `low` up to, but not including, `high`.
    pub fn random_between(&mut self, low: f64, high: f64) -> f64 {
        self.random.between(low, high)
    }

    /// A random whole number from 0 up to, but not including, `count`: an index into a list.
    ///
    /// # Panics
    /// If `count` is 0.
    #[track_caller]
    pub fn random_index(&mut self, count: usize) -> usize {
        assert!(count > 0, "random_index(0) has nothing to choose from");
        self.random.index(count)
    }

    /// The toss of a coin.
    pub fn random_bool(&mut self) -> bool {
        self.random.chance(0.5)
    }

    /// The value of an [option](Settings::with_option), if it was given.
    pub fn option(&self, name: &str) -> Option<String> {
        self.options.get(name).cloned()
    }

    /// Whether the game may go beyond the handout's rules, with lives, menus or power-ups of your
    /// own. It is true, except under the checks and in their replays.
    pub fn allows_extras(&self) -> bool {
        self.allows_extras
    }

    /// Keeps a text under a name, for later games and later runs: a high score, say.
    ///
    /// ```
    /// # use breakout_framework::{BreakoutFrame, Settings};
    /// # let mut frame = BreakoutFrame::new(&Settings::default());
    /// frame.save_value("best", &300.to_string());
    /// let best: u32 = frame.load_value("best").unwrap_or("0").parse().unwrap_or(0);
    /// assert_eq!(best, 300);
    /// ```
    ///
    /// # Panics
    /// Past 100 names, or 10,000 bytes in one name and its value.
    #[track_caller]
    pub fn save_value(&mut self, name: &str, value: &str) {
        if let Err(reason) = self.saved_values.insert(name, value) {
            panic!("{reason}");
        }
    }

    /// The text that was last saved under this name. The checks always start with none.
    pub fn load_value(&self, name: &str) -> Option<&str> {
        self.saved_values.get(name)
    }

    /// Starts a WAV file from the crate's `assets` directory. The game goes on while it plays.
    pub fn play_sound(&mut self, file_name: &str) {
        self.add_sound(Sound::File(file_name.to_owned()));
    }

    /// Starts a beep of up to ten seconds. 440 hertz is the note A, and twice that is an octave up.
    pub fn play_tone(&mut self, hertz: f64, seconds: f64) {
        if hertz.is_finite() && seconds.is_finite() {
            self.add_sound(Sound::Tone { hertz, seconds });
        }
    }

    fn add_sound(&mut self, sound: Sound) {
        if self.sounds.len() < MAX_SOUNDS {
            self.sounds.push(sound);
        }
    }

    /// Opens a message box. The game is held until the player dismisses it with Enter, Space,
    /// Escape or a click.
    pub fn show_message(&mut self, text: &str) {
        self.message = Some(text.to_owned());
    }

    /// Stops the game for good and shows why. Use it for bad input, such as a broken level file.
    pub fn stop_with_error(&mut self, text: &str) {
        self.error = Some(text.to_owned());
    }
}
