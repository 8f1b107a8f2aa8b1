//! The system's key events, as a game's keys and the framework's tools.

use super::tool::Tool;
use crate::Key;
use crate::engine::Input;
use winit::event::KeyEvent;
use winit::keyboard::{
    Key as SystemKey, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey,
};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

const FUNCTION_KEYS: [NamedKey; 11] = {
    use NamedKey::*;
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11]
};

const DIGIT_KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ]
};

pub(super) enum Stroke {
    Game(Input),
    Tool { tool: Tool, with_shift: bool },
}

#[derive(Default)]
pub(super) struct Keyboard {
    pub modifiers: ModifiersState,
    /// A release is paired with its press by the key's place, whatever the layout did in between.
    held: Vec<(PhysicalKey, Key)>,
}

impl Keyboard {
    /// `is_synthetic` marks the presses that a system invents for keys held as the focus arrives.
    pub fn read(&mut self, event: &KeyEvent, is_synthetic: bool) -> Option<Stroke> {
        let held = self
            .held
            .iter()
            .position(|(place, _)| *place == event.physical_key);
        if !event.state.is_pressed() {
            let (_, key) = self.held.swap_remove(held?);
            return Some(Stroke::Game(Input::KeyUp(key)));
        }
        if is_synthetic || self.modifiers.alt_key() {
            return None;
        }
        // A laptop's function keys often set the volume, so Ctrl or Cmd with the digit works too.
        let is_command = self.modifiers.control_key() || self.modifiers.super_key();
        if let Some(tool) = tool_of(event, is_command) {
            let with_shift = self.modifiers.shift_key();
            return (!event.repeat || tool.repeats()).then_some(Stroke::Tool { tool, with_shift });
        }
        let key = match held {
            _ if is_command => return None,
            Some(index) => self.held[index].1,
            None => key_of(event).inspect(|&key| self.held.push((event.physical_key, key)))?,
        };
        Some(Stroke::Game(Input::KeyDown(key)))
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }
}

fn tool_of(event: &KeyEvent, is_command: bool) -> Option<Tool> {
    let index = match digit_of(event) {
        Some(digit) if is_command => (digit + 9) % 10,
        None if is_command && event.physical_key == KeyCode::KeyF => return Some(Tool::FullScreen),
        _ => {
            let pressed = event.key_without_modifiers();
            FUNCTION_KEYS.iter().position(|&key| pressed == key)?
        }
    };
    Tool::ALL.get(index).copied()
}

/// By place, because a French keyboard's digits need Shift.
fn digit_of(event: &KeyEvent) -> Option<usize> {
    DIGIT_KEYS
        .iter()
        .position(|&code| event.physical_key == code)
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    if let Some(digit) = digit_of(event) {
        return char::from_digit(digit as u32, 10).map(Key::Char);
    }
    let key = match event.location {
        // Num Lock counts as a modifier, but it does choose between a digit and an arrow.
        KeyLocation::Numpad => event.logical_key.clone(),
        _ => event.key_without_modifiers(),
    };
    Some(match key {
        SystemKey::Named(NamedKey::ArrowLeft) => Key::Left,
        SystemKey::Named(NamedKey::ArrowRight) => Key::Right,
        SystemKey::Named(NamedKey::ArrowUp) => Key::Up,
        SystemKey::Named(NamedKey::ArrowDown) => Key::Down,
        SystemKey::Named(NamedKey::Space) => Key::Space,
        SystemKey::Named(NamedKey::Enter) => Key::Enter,
        SystemKey::Named(NamedKey::Escape) => Key::Escape,
        SystemKey::Named(NamedKey::Tab) => Key::Tab,
        SystemKey::Named(NamedKey::Backspace) => Key::Backspace,
        SystemKey::Named(NamedKey::Shift) => Key::Shift,
        SystemKey::Character(text) => Key::Char(text.to_lowercase().chars().next()?),
        _ => return None,
    })
}
