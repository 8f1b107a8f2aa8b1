//! Finds the keys that a game responds to, so that a touch screen can show a button for each.

use crate::run::Run;
use breakout_framework::engine::{Action, DrawCommand, Input, Setup};
use breakout_framework::{Key, MouseButton};

const NAMED_KEYS: [Key; 10] = {
    use Key::*;
    [
        Left, Up, Down, Right, Space, Enter, Escape, Shift, Tab, Backspace,
    ]
};

const CHARACTER_KEYS: &str = "awsdbcefghijklmnopqrtuvxyz1234567890+-=,.";

/// No game has a use of its own for this key, so it shows what "any key" does.
const CONTROL_KEY: Key = Key::Char('\u{e000}');

const TICKS_PER_PHASE: usize = 8;

/// Returns the keys, as a replay spells them, whose press changes the picture at the start or just
/// after it. A key that does the same as an earlier one is left out.
pub fn detect_keys() -> Vec<String> {
    let mut known_effects = vec![record_effect(None), record_effect(Some(CONTROL_KEY))];
    let mut names = Vec::new();
    for key in (NAMED_KEYS.into_iter()).chain(CHARACTER_KEYS.chars().map(Key::Char)) {
        let effect = record_effect(Some(key));
        if !known_effects.contains(&effect) {
            known_effects.push(effect);
            names.push(Input::KeyDown(key).to_string().replace("key-down ", ""));
        }
    }
    let responds_to_any_key = known_effects[0] != known_effects[1];
    if responds_to_any_key && !names.iter().any(|name| name == "space") {
        names.push("space".to_owned());
    }
    names
}

/// The pictures while `key` is held and after its release: in a new game, and in one that has had
/// the inputs that usually start play.
fn record_effect(key: Option<Key>) -> Vec<Vec<DrawCommand>> {
    let mut pictures = Vec::new();
    for starts_play in [false, true] {
        let mut run = Run::start(&Setup::default());
        if starts_play || run.scene.message.is_some() {
            run.act(Action::Input(Input::MouseDown(MouseButton::Left)));
            run.act(Action::Input(Input::MouseUp(MouseButton::Left)));
        }
        if starts_play {
            for key in [Key::Enter, Key::Space] {
                play_phase(&mut run, Some(Input::KeyDown(key)));
                play_phase(&mut run, Some(Input::KeyUp(key)));
            }
        }
        for create_input in [Input::KeyDown, Input::KeyUp] {
            play_phase(&mut run, key.map(create_input));
            run.act(Action::Look);
            pictures.push(run.scene.picture(&[]));
            pictures.push(run.scene.display_commands.clone());
        }
    }
    pictures
}

fn play_phase(run: &mut Run, input: Option<Input>) {
    if let Some(input) = input {
        run.act(Action::Input(input));
    }
    (0..TICKS_PER_PHASE).for_each(|_| run.act(Action::Tick));
}
