//! The rarer liberties that a Lighthouse Breakout may take.

use Quirk::*;

/// How likely a game is to have each.
const CHANCE: f64 = 0.08;

/// One game's quirks.
pub type Quirks = crate::quirks::Quirks<Quirk>;

/// One liberty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    CellSizedBall,
    FlatServe,
    /// The ball is lost as soon as it reaches the bottom.
    LostEarly,
    /// A hit turns the ball, and does not move it back.
    StaysInBlock,
    BreaksAllTouched,
    FasterEachBlock,
    /// The pointer is at the paddle's left end, not its middle.
    HeldByLeftEnd,
    /// The paddle stands on whole windows.
    PaddleByWindows,
    /// The paddle moves only when the mouse does.
    MovesOnEvents,
    /// With each hit.
    PaddleShrinks,
    /// The paddle and the ball show while a message is up.
    MoversOnMessages,
    MessagesBlink,
    /// A click on an ending leads to the title.
    BackToTitle,
    /// A block that is hit drops down the window.
    BlocksFall,
    SolidTrail,
    /// Dots show where a waiting ball will go.
    AimDots,
    /// The empty cells have another colour in each level.
    TintByLevel,
    /// A see-through sheet covers the board until the serve.
    PauseVeil,
    BallIsPicture,
    FasterEachLevel,
    /// A red block for each life, over the top row.
    LivesAsBlocks,
    /// A pattern of blocks in the levels' colours, behind the real ones.
    Mural,
    /// A block in each top corner, whose colour keeps changing.
    Beacons,
    /// Blocks in a colour of their own sink behind the real ones.
    SinkingBlocks,
    /// The same in the levels' colours.
    SinkingTwins,
    /// A new level ignores clicks for five seconds.
    PausesOnNewLevel,
}

/// Those that belong to a seed.
pub fn choose(seed: u64) -> Quirks {
    Quirks::choose(seed, ALL, CHANCE)
}

const ALL: &[Quirk] = &[
    CellSizedBall,
    FlatServe,
    LostEarly,
    StaysInBlock,
    BreaksAllTouched,
    FasterEachBlock,
    HeldByLeftEnd,
    PaddleByWindows,
    MovesOnEvents,
    PaddleShrinks,
    MoversOnMessages,
    MessagesBlink,
    BackToTitle,
    BlocksFall,
    SolidTrail,
    AimDots,
    TintByLevel,
    PauseVeil,
    BallIsPicture,
    FasterEachLevel,
    LivesAsBlocks,
    Mural,
    Beacons,
    SinkingBlocks,
    SinkingTwins,
    PausesOnNewLevel,
];
