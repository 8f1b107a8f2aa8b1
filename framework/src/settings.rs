//! What a game asks of its window.

use crate::Color;
use crate::engine::{Display, GameOption, LARGEST_SIDE, MOST_TICKS_A_SECOND};

/// A game's window and timing, returned by [`BreakoutMvc::settings`](crate::BreakoutMvc::settings).
///
/// ```
/// # use breakout_framework::{Color, Settings};
/// let settings = Settings::new("Pong", 800, 600)
///     .with_background(Color::BLACK)
///     .with_tick_rate(60);
/// assert_eq!(settings.width(), 800);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    title: String,
    width: u32,
    height: u32,
    background: Color,
    tick_rate: u32,
    resizable: bool,
    options: Vec<GameOption>,
    display: Option<Display>,
}

impl Settings {
    /// A white window of a fixed size, with 20 ticks a second.
    ///
    /// # Panics
    /// If a side is 0 or more than 4096.
    #[track_caller]
    pub fn new(title: &str, width: u32, height: u32) -> Settings {
        check_size(width, height);
        Settings {
            title: title.to_owned(),
            width,
            height,
            background: Color::WHITE,
            tick_rate: 20,
            resizable: false,
            options: Vec::new(),
            display: None,
        }
    }

    /// Sets the colour that every picture starts from. It is always solid.
    pub fn with_background(mut self, color: Color) -> Settings {
        self.background = color.with_alpha(255);
        self
    }

    /// Sets how many times a second `step` is called.
    ///
    /// # Panics
    /// If the rate is 0 or more than 1000.
    #[track_caller]
    pub fn with_tick_rate(mut self, ticks_a_second: u32) -> Settings {
        assert!(
            (1..=MOST_TICKS_A_SECOND).contains(&ticks_a_second),
            "the tick rate is {ticks_a_second}, but it must be from 1 to {MOST_TICKS_A_SECOND}"
        );
        self.tick_rate = ticks_a_second;
        self
    }

    /// Lets the player resize the window. The game hears of it in `resized`.
    pub fn with_resizing(mut self) -> Settings {
        self.resizable = true;
        self
    }

    /// Adds `--NAME VALUE` to the game's command line. Read it with
    /// [`frame.option(NAME)`](crate::BreakoutFrame::option).
    pub fn with_option(self, name: &str, help: &str) -> Settings {
        self.add_option(name, help, false)
    }

    /// Adds `--NAME FILE` to the game's command line. The option's value is the text in that file,
    /// so a replay carries it along.
    pub fn with_file_option(self, name: &str, help: &str) -> Settings {
        self.add_option(name, help, true)
    }

    /// Adds a second, coarse display, which `paint_display` draws on.
    ///
    /// # Panics
    /// If a side is 0 or more than 4096.
    #[track_caller]
    pub fn with_display(mut self, columns: u32, rows: u32) -> Settings {
        check_size(columns, rows);
        self.display = Some(Display { columns, rows });
        self
    }

    fn add_option(mut self, name: &str, help: &str, is_file: bool) -> Settings {
        self.options.push(GameOption {
            name: name.to_owned(),
            help: help.to_owned(),
            is_file,
        });
        self
    }

    /// The window's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The window's width at the start.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The window's height at the start.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The colour that every picture starts from.
    pub fn background(&self) -> Color {
        self.background
    }

    /// Ticks a second.
    pub fn tick_rate(&self) -> u32 {
        self.tick_rate
    }

    /// Whether the player may resize the window.
    pub fn is_resizable(&self) -> bool {
        self.resizable
    }

    /// The game's own command-line options.
    pub fn options(&self) -> &[GameOption] {
        &self.options
    }

    /// The second display, if there is one.
    pub fn display(&self) -> Option<Display> {
        self.display
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::new("Breakout", 640, 480)
    }
}

#[track_caller]
fn check_size(width: u32, height: u32) {
    let fits = |side| (1..=LARGEST_SIDE).contains(&side);
    assert!(
        fits(width) && fits(height),
        "the size is {width} x {height}, but each side must be from 1 to {LARGEST_SIDE}"
    );
}
