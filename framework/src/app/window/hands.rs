//! What the player is doing, whether or not the game is listening.

use crate::app::session::Session;
use crate::engine::Input;
use crate::{Key, MouseButton, Point2D};

/// The state of the real keyboard, mouse and window. A game that was paused or wound back has an
/// older idea of it, and a fast mouse reports more often than is worth telling.
#[derive(Default)]
pub(super) struct Hands {
    pub pointer: Option<Point2D>,
    keys: Vec<Key>,
    buttons: Vec<MouseButton>,
    /// The latest size and position, if the game has not been told of them.
    untold_size: Option<Input>,
    untold_pointer: Option<Input>,
    size: Option<Input>,
}

impl Hands {
    /// Returns whether the input can wait for [`take_untold`](Self::take_untold).
    pub fn note(&mut self, input: &Input) -> bool {
        match *input {
            Input::KeyDown(key) if !self.keys.contains(&key) => self.keys.push(key),
            Input::KeyDown(_) | Input::Edit(_) => {}
            Input::KeyUp(key) => self.keys.retain(|&held| held != key),
            Input::MouseDown(button) => self.buttons.push(button),
            Input::MouseUp(button) => self.buttons.retain(|&held| held != button),
            Input::FocusLost => {
                self.keys.clear();
                self.buttons.clear();
            }
            Input::MouseMove(to) => {
                (self.pointer, self.untold_pointer) = (Some(to), Some(input.clone()))
            }
            Input::Resize { .. } => {
                (self.size, self.untold_size) = (Some(input.clone()), Some(input.clone()))
            }
        }
        matches!(input, Input::MouseMove(_) | Input::Resize { .. })
    }

    pub fn take_untold(&mut self, session: &Session) -> Vec<Input> {
        let untold = [self.untold_size.take(), self.untold_pointer.take()];
        untold
            .into_iter()
            .flatten()
            .filter(|input| is_news(input, session))
            .collect()
    }

    /// The inputs that bring a game up to date. A held key counts as pressed now, so that a paddle
    /// can be steered while stepping. A held button does not: it was for the inspector.
    pub fn differences(&mut self, session: &Session) -> Vec<Input> {
        let known = session.engine().input_state();
        self.untold_size.clone_from(&self.size);
        let mut inputs = self.take_untold(session);
        let keys_up = known.keys.iter().filter(|key| !self.keys.contains(key));
        inputs.extend(keys_up.copied().map(Input::KeyUp));
        let buttons_up = known
            .buttons
            .iter()
            .filter(|button| !self.buttons.contains(button));
        inputs.extend(buttons_up.copied().map(Input::MouseUp));
        // Shift is probably being held for a tool.
        let keys_down = self
            .keys
            .iter()
            .filter(|&&key| key != Key::Shift && !known.keys.contains(&key));
        inputs.extend(keys_down.copied().map(Input::KeyDown));
        inputs
    }
}

fn is_news(input: &Input, session: &Session) -> bool {
    let scene = session.scene();
    match *input {
        Input::Resize { width, height } => {
            session.settings().is_resizable() && (width, height) != (scene.width, scene.height)
        }
        _ => *input != Input::MouseMove(session.engine().input_state().mouse),
    }
}
