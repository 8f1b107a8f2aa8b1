//! Colours.

/// How much of each part [`Color::darker`] keeps.
const SHADE: f64 = 0.7;

/// The smallest part that still grows when it is divided by [`SHADE`].
const FAINTEST: u8 = 3;

/// A colour, mixed from red, green and blue light. The default is black.
///
/// ```
/// # use breakout_framework::Color;
/// const AMBER: Color = Color::rgb(255, 191, 0);
/// assert_eq!(AMBER.darker(), Color::rgb(178, 133, 0));
/// assert_eq!(AMBER.with_alpha(128).alpha, 128);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// The red part, from 0 to 255.
    pub red: u8,
    /// The green part, from 0 to 255.
    pub green: u8,
    /// The blue part, from 0 to 255.
    pub blue: u8,
    /// How solid it is: 0 is invisible, and 255 hides what lies beneath.
    pub alpha: u8,
}

impl Color {
    /// `#000000`, as in Java.
    pub const BLACK: Color = Color::rgb(0, 0, 0);
    /// `#0000ff`, as in Java.
    pub const BLUE: Color = Color::rgb(0, 0, 255);
    /// `#00ffff`, as in Java.
    pub const CYAN: Color = Color::rgb(0, 255, 255);
    /// `#404040`, as in Java.
    pub const DARK_GRAY: Color = Color::rgb(64, 64, 64);
    /// `#808080`, as in Java.
    pub const GRAY: Color = Color::rgb(128, 128, 128);
    /// `#00ff00`, as in Java.
    pub const GREEN: Color = Color::rgb(0, 255, 0);
    /// `#c0c0c0`, as in Java.
    pub const LIGHT_GRAY: Color = Color::rgb(192, 192, 192);
    /// `#ff00ff`, as in Java.
    pub const MAGENTA: Color = Color::rgb(255, 0, 255);
    /// `#ffc800`, as in Java.
    pub const ORANGE: Color = Color::rgb(255, 200, 0);
    /// `#ffafaf`, as in Java.
    pub const PINK: Color = Color::rgb(255, 175, 175);
    /// `#ff0000`, as in Java.
    pub const RED: Color = Color::rgb(255, 0, 0);
    /// `#ffffff`, as in Java.
    pub const WHITE: Color = Color::rgb(255, 255, 255);
    /// `#ffff00`, as in Java.
    pub const YELLOW: Color = Color::rgb(255, 255, 0);

    /// A solid colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Color {
        Color::rgba(red, green, blue, 255)
    }

    /// A colour that lets what is beneath it show through, unless `alpha` is 255.
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Color {
        Color {
            red,
            green,
            blue,
            alpha,
        }
    }

    /// The same colour, more or less solid.
    pub const fn with_alpha(self, alpha: u8) -> Color {
        Color { alpha, ..self }
    }

    /// A brighter shade. Parts that are 0 stay 0, except that black becomes a very dark grey.
    pub fn brighter(self) -> Color {
        if self.with_alpha(255) == Color::BLACK {
            return self.map(|_| FAINTEST);
        }
        self.map(|part| match part {
            0 => 0,
            _ => (f64::from(part.max(FAINTEST)) / SHADE) as u8,
        })
    }

    /// A darker shade.
    pub fn darker(self) -> Color {
        self.map(|part| (f64::from(part) * SHADE) as u8)
    }

    fn map(self, change: impl Fn(u8) -> u8) -> Color {
        Color::rgba(
            change(self.red),
            change(self.green),
            change(self.blue),
            self.alpha,
        )
    }
}

impl Default for Color {
    fn default() -> Color {
        Color::BLACK
    }
}
