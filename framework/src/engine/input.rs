//! What a player can do, and how a replay spells it.

use crate::{Key, MouseButton, Point2D, StateEdit};
use std::fmt;
use std::str::FromStr;

/// One thing that the player, or a check, did.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key went down, or repeated.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// The pointer moved.
    MouseMove(Point2D),
    /// A button went down, wherever the pointer is.
    MouseDown(MouseButton),
    /// A button came up.
    MouseUp(MouseButton),
    /// The window has a new size. A game that is not resizable never hears of it.
    Resize {
        /// The new width.
        width: u32,
        /// The new height.
        height: u32,
    },
    /// The window lost the focus, which releases everything that was held.
    FocusLost,
    /// A check moved an entity.
    Edit(StateEdit),
}

/// What a game takes the keyboard and the mouse to be doing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InputState {
    /// The keys that are held.
    pub keys: Vec<Key>,
    /// The buttons that are held.
    pub buttons: Vec<MouseButton>,
    /// Where the pointer was last seen.
    pub mouse: Point2D,
}

/// One thing that a check does to a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Gives it an input.
    Input(Input),
    /// Lets a tick pass.
    Tick,
    /// Reads its state.
    Inspect,
    /// Reads its state, and has it paint.
    Look,
}

impl Action {
    /// Whether the game reports back.
    pub fn has_reply(&self) -> bool {
        matches!(self, Action::Inspect | Action::Look)
    }
}

const KEY_NAMES: [(Key, &str); 10] = [
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Space, "space"),
    (Key::Enter, "enter"),
    (Key::Escape, "escape"),
    (Key::Tab, "tab"),
    (Key::Backspace, "backspace"),
    (Key::Shift, "shift"),
];

const BUTTON_NAMES: [(MouseButton, &str); 3] = [
    (MouseButton::Left, "left"),
    (MouseButton::Middle, "middle"),
    (MouseButton::Right, "right"),
];

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Input::KeyDown(key) => write!(f, "key-down {}", key_name(key)),
            Input::KeyUp(key) => write!(f, "key-up {}", key_name(key)),
            Input::MouseMove(to) => write!(f, "mouse-move {} {}", to.x, to.y),
            Input::MouseDown(button) => write!(f, "mouse-down {}", name(&BUTTON_NAMES, button)),
            Input::MouseUp(button) => write!(f, "mouse-up {}", name(&BUTTON_NAMES, button)),
            Input::Resize { width, height } => write!(f, "resize {width} {height}"),
            Input::FocusLost => write!(f, "focus-lost"),
            Input::Edit(ref edit) => write!(
                f,
                "edit {} {} {} {} {} {}",
                edit.kind, edit.index, edit.x, edit.y, edit.dx, edit.dy
            ),
        }
    }
}

impl FromStr for Input {
    type Err = String;

    fn from_str(text: &str) -> Result<Input, String> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let verb = words.first().unwrap_or(&"").to_ascii_lowercase();
        Ok(match (verb.as_str(), words.get(1..).unwrap_or_default()) {
            ("key-down", [word]) => Input::KeyDown(key(word)?),
            ("key-up", [word]) => Input::KeyUp(key(word)?),
            ("mouse-move", [x, y]) => Input::MouseMove(Point2D::new(position(x)?, position(y)?)),
            ("mouse-down", [word]) => Input::MouseDown(button(word)?),
            ("mouse-up", [word]) => Input::MouseUp(button(word)?),
            ("resize", [width, height]) => Input::Resize {
                width: whole_number(width)?,
                height: whole_number(height)?,
            },
            ("focus-lost", []) => Input::FocusLost,
            ("edit", [kind, index, x, y, dx, dy]) => Input::Edit(StateEdit {
                kind: (*kind).to_owned(),
                index: whole_number(index)?,
                x: position(x)?,
                y: position(y)?,
                dx: position(dx)?,
                dy: position(dy)?,
            }),
            _ => {
                return Err(format!(
                    "{text:?} is not an input. Expected key-down KEY, key-up KEY, mouse-move X Y, \
                     mouse-down BUTTON, mouse-up BUTTON, resize WIDTH HEIGHT, focus-lost or \
                     edit KIND INDEX X Y DX DY"
                ));
            }
        })
    }
}

fn name<T: PartialEq>(names: &[(T, &'static str)], value: T) -> &'static str {
    names
        .iter()
        .find(|(named, _)| *named == value)
        .map_or("", |(_, name)| name)
}

fn named<T: Copy>(names: &[(T, &str)], word: &str) -> Option<T> {
    let entry = names
        .iter()
        .find(|(_, name)| name.eq_ignore_ascii_case(word));
    entry.map(|(value, _)| *value)
}

fn key_name(key: Key) -> String {
    match key {
        Key::Char(sign) if sign.is_ascii_graphic() => sign.to_string(),
        Key::Char(sign) => format!("U+{:04X}", u32::from(sign)),
        _ => name(&KEY_NAMES, key).to_owned(),
    }
}

fn key(word: &str) -> Result<Key, String> {
    let sign = match word.strip_prefix("U+").or(word.strip_prefix("u+")) {
        Some(hex) => u32::from_str_radix(hex, 16).ok().and_then(char::from_u32),
        None => word.parse().ok(),
    };
    // A window reports letters in lower case, however they are typed.
    let letter = sign.and_then(|sign| sign.to_lowercase().next());
    (named(&KEY_NAMES, word).or(letter.map(Key::Char))).ok_or_else(|| {
        format!("{word:?} is not a key. Expected a name such as left, or one letter")
    })
}

fn button(word: &str) -> Result<MouseButton, String> {
    named(&BUTTON_NAMES, word)
        .ok_or_else(|| format!("{word:?} is not a button. Expected left, middle or right"))
}

fn position(word: &str) -> Result<f64, String> {
    (word.parse().ok().filter(|number: &f64| number.is_finite()))
        .ok_or_else(|| format!("{word:?} is not a position. Expected a number such as 12.5"))
}

pub(super) fn whole_number<T: FromStr>(word: &str) -> Result<T, String> {
    word.parse()
        .map_err(|_| format!("{word:?} is not a whole number, or is too big"))
}
