//! The rarer liberties that a Snooker may take.

use Quirk::*;

/// How likely a game is to have each.
const CHANCE: f64 = 0.15;

/// One game's quirks.
pub type Quirks = crate::quirks::Quirks<Quirk>;

/// One liberty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    /// The cue ball in hand is drawn where `reset` puts it.
    WaitsInD,
    AimOnlyWhileCharging,
    AimFixedOnPress,
    /// A message, drawn first, says what the ball on was.
    ExplainsFouls,
    /// The lead, the points left and the best break of the frame.
    ShowsStatistics,
    BoxAfterEachShot,
    /// A message box says why the cue ball cannot go there.
    BoxOnRefusal,
    /// A potted ball shrinks away in its pocket.
    BallsSink,
    /// Each lies on a slightly bigger black disc.
    OutlinedBalls,
    /// The physics runs in slices of a fixed length, and keeps spare time for the next tick.
    CarriesSpareTime,
    /// Solid copies show the cue ball at its first contact, and the other ball just after.
    GhostsAtContact,
    /// A solid cue ball shows how far the shot will roll.
    GhostAtRest,
    /// A solid cue ball runs along the aim line, again and again.
    RunningGhost,
    /// The pointer is always drawn as a cue ball.
    PointerIsBall,
    /// A ball on the cloth shows which is on.
    BallOnMarker,
    /// Each spot is painted as its ball.
    PaintedSpots,
    /// Copies follow each rolling ball.
    SolidTrails,
    /// The table is not shown until Space is pressed.
    TitleScreen,
}

/// Those that belong to a seed.
pub fn choose(seed: u64) -> Quirks {
    Quirks::choose(seed, ALL, CHANCE)
}

const ALL: &[Quirk] = &[
    WaitsInD,
    AimOnlyWhileCharging,
    AimFixedOnPress,
    ExplainsFouls,
    ShowsStatistics,
    BoxAfterEachShot,
    BoxOnRefusal,
    BallsSink,
    OutlinedBalls,
    CarriesSpareTime,
    GhostsAtContact,
    GhostAtRest,
    RunningGhost,
    PointerIsBall,
    BallOnMarker,
    PaintedSpots,
    SolidTrails,
    TitleScreen,
];
