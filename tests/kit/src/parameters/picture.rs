//! A `[pictures.NAME]` table: how to play the solution for one of the handout's pictures.

use serde::Deserialize;
use std::collections::BTreeMap;

/// A PNG of the game after its `actions`, or a GIF of the last of them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Picture {
    /// The game's seed.
    pub seed: u64,
    /// The game's options. A file option has the file's text.
    pub options: BTreeMap<String, String>,
    /// What happens, in order.
    pub actions: Vec<PictureAction>,
    /// The kinds of entity that are moved out of a PNG.
    pub hide: Vec<String>,
    /// The kind of entity whose path in the last action is dotted.
    pub trail: Option<String>,
    /// Shows the template's list of `todo!()`s, as it is after this step.
    pub after_step: Option<u32>,
    /// Words on top of a PNG.
    pub labels: Vec<Label>,
    /// Shows the second display beside the window.
    pub display: Option<DisplayPreview>,
    /// The picture's pixels for each of the window's.
    pub scale: Option<f64>,
}

/// One thing that happens in a [`Picture`].
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum PictureAction {
    /// So many ticks pass.
    Wait(u16),
    /// An input, as a replay spells it.
    Input(String),
    /// An edit of the first entity of `kind`.
    Place {
        /// As `inspect` names it.
        kind: String,
        /// Its new middle.
        center: [f64; 2],
        /// Its new velocity.
        #[serde(default)]
        velocity: [f64; 2],
    },
    /// So many ticks pass while the paddle is kept under the ball, by edits.
    Follow(u16),
    /// The same, by moving the mouse and clicking.
    FollowWithMouse {
        /// How long.
        ticks: u16,
        /// The window's pixels for each of the model's units.
        scale: f64,
    },
    /// The ball is sent into the lowest blocks until so many are gone, or none is left.
    RemoveBlocks(u16),
}

/// Words on a white background.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Label {
    /// It may use the parameters.
    pub text: String,
    /// The kind of entity that it belongs to.
    pub kind: String,
    /// Which one of that kind.
    #[serde(default)]
    pub index: usize,
    /// From the entity's middle to the label's.
    pub offset: [f64; 2],
}

/// The fields of the framework's `DisplayLook`, and a caption.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "`DisplayLook` describes them")]
pub struct DisplayPreview {
    pub caption: String,
    pub row_pitch: f64,
    pub lit_size: [f64; 2],
    pub wall: [u8; 3],
}
