//! The keys and mouse buttons that a game can hear.

/// A key on the keyboard.
///
/// ```
/// # use breakout_framework::Key;
/// fn moves_left(key: Key) -> bool {
///     key == Key::Left || key == Key::Char('a')
/// }
/// assert!(moves_left(Key::Char('a')));
/// ```
///
/// The function keys are missing on purpose: they pause, rewind and inspect every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The space bar.
    Space,
    /// Enter, or Return.
    Enter,
    /// Escape.
    Escape,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Either Shift key.
    Shift,
    /// A letter, digit or sign. Letters are always lower case, whatever Shift and Caps Lock do.
    Char(char),
}

/// A button on the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MouseButton {
    /// The main button.
    Left,
    /// The wheel, pressed down.
    Middle,
    /// The menu button.
    Right,
}
