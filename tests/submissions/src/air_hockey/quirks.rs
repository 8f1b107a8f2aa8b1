//! The rarer liberties that an Air Hockey may take.

use Quirk::*;

/// How likely a game is to have each.
const CHANCE: f64 = 0.05;

/// One game's quirks.
pub type Quirks = crate::quirks::Quirks<Quirk>;

/// One liberty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    /// The ball's width follows the window's, and its height the window's.
    BallStretches,
    /// A puck seen from the side, twice as wide as it is high.
    FlatBall,
    /// A dark ball with a smaller bright one on it.
    RimmedBall,
    BorderedPaddle,
    BorderedGoals,
    OvalPaddle,
    PaddleFlashes,
    BallFlashes,
    WholePixels,
    /// Specks in the ball's colour fly from each hit.
    Sparks,
    SolidTrail,
    GoalBanner,
    /// A dot in the ball's colour for each goal.
    ScorePips,
    /// A goal lays everything out again.
    PaddleRestarts,
    /// After a goal, that is.
    ServesFromCentre,
    LongestWait,
    /// And not at other starts.
    WaitsAfterGoals,
    /// The paddle waits with the ball.
    AllWait,
    BlinksWhileWaiting,
    Slow,
    Fast,
    SpeedsUp,
    /// A hit changes `dy` too.
    PaddleSteers,
    /// The ball turns at the front of a goal, but at the edge beside it.
    SolidGoals,
    /// Eight shades, one above the other.
    PaddleInBands,
    /// Four shades, side by side.
    PaddleInStrips,
    /// Down the middle, in blue.
    DashedLine,
    /// A goal is counted once the ball is out of sight in it.
    FliesIntoGoal,
    /// For each new ball.
    RandomColor,
    RandomSize,
    SpinningBall,
    /// A message box opens at launch.
    Greeting,
    /// A box says "Goal!", and the winner's takes its place.
    GoalBox,
    /// A box names each scorer, and the winner's follows it.
    NamedGoalBox,
    /// A goal is counted when its box is closed.
    LateCount,
    /// A box opens for a new game, and after a resize.
    RestartBox,
    /// Nine times as wide as it is high.
    LongBall,
    /// Four times as high as it is wide.
    TallBall,
    PaddleIsPicture,
    GoalsArePictures,
    /// The ball rests in the goal for a second, and only then does the game go on.
    Celebrates,
    /// A goal is counted at once, and the ball flies on out of sight.
    SinksAfterCount,
    /// A waiting ball is listed with no velocity.
    StillWhileWaiting,
    /// The ball turns 20 pixels inside every edge.
    Boards,
    /// A bounce steepens a ball that is nearly flat.
    NeverFlat,
    /// Everything freezes for a few ticks at a hit.
    HitStop,
    /// Each letter is drawn by itself.
    ScoresByLetter,
}

/// Those that belong to a seed. A faulty game may have any.
pub fn choose(seed: u64) -> Quirks {
    Quirks::choose(seed, ALL, CHANCE)
}

const ALL: &[Quirk] = &[
    BallStretches,
    FlatBall,
    RimmedBall,
    BorderedPaddle,
    BorderedGoals,
    OvalPaddle,
    PaddleFlashes,
    BallFlashes,
    WholePixels,
    Sparks,
    SolidTrail,
    GoalBanner,
    ScorePips,
    PaddleRestarts,
    ServesFromCentre,
    LongestWait,
    WaitsAfterGoals,
    AllWait,
    BlinksWhileWaiting,
    Slow,
    Fast,
    SpeedsUp,
    PaddleSteers,
    SolidGoals,
    PaddleInBands,
    PaddleInStrips,
    DashedLine,
    FliesIntoGoal,
    RandomColor,
    RandomSize,
    SpinningBall,
    Greeting,
    GoalBox,
    NamedGoalBox,
    LateCount,
    RestartBox,
    LongBall,
    TallBall,
    PaddleIsPicture,
    GoalsArePictures,
    Celebrates,
    SinksAfterCount,
    StillWhileWaiting,
    Boards,
    NeverFlat,
    HitStop,
    ScoresByLetter,
];
