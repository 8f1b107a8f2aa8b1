//! The mistakes that can be switched on.

/// One mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    CueBallNotDrawn,
    OnlyOneRedLoaded,
    PositionIgnored,
    ScoresNotLoaded,
    StrikerNotLoaded,
    BallOnNotLoaded,
    ShootsBackwards,
    ShootsOnPress,
    PowerIgnored,
    DirectionNotUnit,
    PowerNotCapped,
    PowerNotReset,
    ShootsWhileMoving,
    ShootsWhileRedRolls,
    NeverAimsAgain,
    NoAimLine,
    PowerBarEmpty,
    NoFriction,
    SteadyBraking,
    NeverStops,
    StopsSuddenly,
    FrictionInEachSlice,
    JudgedWhenCueBallStops,
    MovesByTicks,
    FrictionByTicks,
    ChargesByTicks,
    NoCushions,
    OneCushionMissing,
    CushionReversesBoth,
    CushionAddsSpeed,
    CushionAtCentre,
    CushionIsDead,
    NoJaws,
    NoCollisions,
    VelocitiesSwapped,
    OnlyObjectBallChanges,
    BallsStickTogether,
    CollisionsAddSpeed,
    OnlyCueBallCollides,
    TouchAtRadius,
    NoSlices,
    CollisionsOnceATick,
    NoPockets,
    NoMiddlePockets,
    PocketsTooWide,
    PottedStillDrawn,
    CueBallNeverDrops,
    PottedBallsCollide,
    PlacedAnywhere,
    PlacedInWholeCircle,
    PlacedOnBall,
    PlacingShoots,
    NotInHandAfterInOff,
    InHandAfterEveryFoul,
    EveryBallScoresOne,
    SeveralRedsScoreOne,
    PotsGoToPlayerOne,
    TurnNeverPasses,
    TurnAlwaysPasses,
    TurnKeptAfterFoul,
    BreakNeverEnds,
    HighestIsLatest,
    PenaltyInBreak,
    ColourAfterLastRedSkipped,
    FouledRedNotCounted,
    StaysOnColourAfterMiss,
    NeverOnColour,
    OrderSkipsBrown,
    NothingRespotted,
    NotRespottedAfterFoulInOrder,
    RespottedInOrder,
    YellowAndGreenSwapped,
    ColourAfterLastRedStaysDown,
    CoveredSpotIgnored,
    SpottedOnCueBall,
    MissIsFair,
    InOffIsFair,
    WrongFirstIsFair,
    WrongPotIsFair,
    AllColoursScore,
    LastHitCounts,
    FoulStillScores,
    PenaltyTakenOff,
    FirstHitNotCleared,
    AlwaysFour,
    NoLeastPenalty,
    FirstFoulSetsPenalty,
    BallOnValueIgnored,
    PenaltiesAdded,
    ColourFoulsCostSeven,
    NeverEnds,
    EndsWhenOutOfReach,
    FoulOnBlackGoesOn,
    TieGoesToStriker,
    LastStrikerWins,
}

use Bug::*;

/// Each rule, with the mistakes that break it.
#[rustfmt::skip]
const BY_RULE: &[(&str, &[Bug])] = &[
    ("position", &[
        CueBallNotDrawn, OnlyOneRedLoaded, PositionIgnored, ScoresNotLoaded, StrikerNotLoaded,
        BallOnNotLoaded,
    ]),
    ("shooting", &[
        ShootsBackwards, ShootsOnPress, PowerIgnored, DirectionNotUnit, PowerNotCapped,
        PowerNotReset, ShootsWhileMoving,
        ShootsWhileRedRolls, NeverAimsAgain,
    ]),
    ("guides", &[
        NoAimLine, PowerBarEmpty,
    ]),
    ("friction", &[
        NoFriction, SteadyBraking, NeverStops, StopsSuddenly, FrictionInEachSlice,
        JudgedWhenCueBallStops,
    ]),
    ("time-based", &[
        MovesByTicks, FrictionByTicks, ChargesByTicks,
    ]),
    ("cushions", &[
        NoCushions, OneCushionMissing, CushionReversesBoth, CushionAddsSpeed, CushionAtCentre,
        CushionIsDead, NoJaws,
    ]),
    ("collisions", &[
        NoCollisions, VelocitiesSwapped, OnlyObjectBallChanges, BallsStickTogether,
        CollisionsAddSpeed, OnlyCueBallCollides, TouchAtRadius,
    ]),
    ("solid-balls", &[
        NoSlices, CollisionsOnceATick,
    ]),
    ("pockets", &[
        NoPockets, NoMiddlePockets, PocketsTooWide, PottedStillDrawn, CueBallNeverDrops,
        PottedBallsCollide,
    ]),
    ("in-hand", &[
        PlacedAnywhere, PlacedInWholeCircle, PlacedOnBall, PlacingShoots, NotInHandAfterInOff,
        InHandAfterEveryFoul,
    ]),
    ("scoring", &[
        EveryBallScoresOne, SeveralRedsScoreOne, PotsGoToPlayerOne,
    ]),
    ("turns", &[
        TurnNeverPasses, TurnAlwaysPasses, TurnKeptAfterFoul,
    ]),
    ("breaks", &[
        BreakNeverEnds, HighestIsLatest, PenaltyInBreak,
    ]),
    ("ball-on", &[
        ColourAfterLastRedSkipped, FouledRedNotCounted, StaysOnColourAfterMiss, NeverOnColour,
        OrderSkipsBrown,
    ]),
    ("respotting", &[
        NothingRespotted, NotRespottedAfterFoulInOrder, RespottedInOrder, YellowAndGreenSwapped,
        ColourAfterLastRedStaysDown,
        CoveredSpotIgnored,
        SpottedOnCueBall,
    ]),
    ("fouls", &[
        MissIsFair, InOffIsFair, WrongFirstIsFair, WrongPotIsFair, AllColoursScore, LastHitCounts,
        FoulStillScores, PenaltyTakenOff, FirstHitNotCleared,
    ]),
    ("penalties", &[
        AlwaysFour, NoLeastPenalty, FirstFoulSetsPenalty, BallOnValueIgnored, PenaltiesAdded,
        ColourFoulsCostSeven,
    ]),
    ("frame-end", &[
        NeverEnds, EndsWhenOutOfReach, FoulOnBlackGoesOn, TieGoesToStriker, LastStrikerWins,
    ]),
];

/// Every mistake, with its rule.
pub fn all() -> impl Iterator<Item = (Bug, &'static str)> {
    (BY_RULE.iter()).flat_map(|&(rule, bugs)| bugs.iter().map(move |&bug| (bug, rule)))
}
