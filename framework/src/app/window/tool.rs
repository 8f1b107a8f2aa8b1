//! The framework's own keys.

/// What a function key does. The value is the key's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Help = 1,
    Pause,
    Back,
    Forward,
    Slow,
    Inspect,
    Save,
    Jump,
    /// Only under `cargo live`.
    Failure,
    Mute,
    FullScreen,
}

impl Tool {
    /// In the order of their keys.
    pub const ALL: [Tool; 11] = [
        Tool::Help,
        Tool::Pause,
        Tool::Back,
        Tool::Forward,
        Tool::Slow,
        Tool::Inspect,
        Tool::Save,
        Tool::Jump,
        Tool::Failure,
        Tool::Mute,
        Tool::FullScreen,
    ];

    pub fn key_name(self) -> String {
        format!("F{}", self as usize)
    }

    /// Its name, and a word more.
    pub fn description(self) -> (&'static str, &'static str) {
        match self {
            Tool::Help => ("Help", "shows or hides this list"),
            Tool::Pause => ("Pause", "or play on from the tick that is shown"),
            Tool::Back => ("Step back", "one tick, or one second with Shift"),
            Tool::Forward => ("Step forward", "one tick, or one second with Shift"),
            Tool::Slow => ("Slow motion", "a quarter of the speed"),
            Tool::Inspect => ("Inspect", "point at a shape to see its numbers and line"),
            Tool::Save => ("Save", "this run as a replay file"),
            Tool::Jump => ("Jump", "to the end, or to the start with Shift"),
            Tool::Failure => (
                "Failure",
                "replays the next step's, or returns to your game",
            ),
            Tool::Mute => ("Mute", "turns the sound off or on"),
            Tool::FullScreen => ("Full screen", "or back to the window"),
        }
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Tool::Back | Tool::Forward)
    }
}
