//! Games that once got a wrong verdict.

use super::faults::Bug;
use super::{CORPUS, case};
use crate::bricks::Quirk::{self, *};
use breakout_harness::Status;

/// Each seed and its quirks, with what misled the checks.
const CORRECT: &[(u64, &[Quirk], &str)] = &[
    (
        1009425186664,
        &[FastBall],
        "a wall that took the ball from a block",
    ),
    (
        58610191152,
        &[Pyramid, Neon, SegmentedPaddle, GraphPaper, Comet, Veil],
        "outlines that the neighbours draw too",
    ),
    (
        659384424180,
        &[FaintOutline, Coins],
        "a neighbour met on one axis",
    ),
    (
        83350245185,
        &[SpinningBall, BigBall, PaddleWaits, Halo, Glitter, MoodyBall],
        "a block and the top in one tick",
    ),
    (873008500340, &[], "a block that waited its turn"),
    (735104299454, &[], "a new ball taken for a wall bounce"),
    (72523999333, &[], "a slow ball with a border"),
    (444359014145, &[], "a new ball with no delay"),
    (813908151086, &[], "a serve that came too early"),
    (711022466127, &[], "two hits in a row"),
    (589649891297, &[], "a ball that rattled along a row"),
    (348934345219, &[], "a fast, narrow paddle"),
    (679571243475, &[], "a neighbour hit first"),
    (11992578013, &[], "the classic bounce off two blocks"),
    (475260487865, &[], "a star taken for the ball"),
    (191169740319, &[], "a wall with a lost ball beyond it"),
    (291518583893, &[Bubbles], "a bubble taken for the ball"),
    (395247080899, &[Comet], "a dot just like the ball"),
    (489833169673, &[PulsingBall], "a wobble taken for a turn"),
    (193213652555, &[RainbowBall], "an icon taken for the ball"),
    (
        897741201068,
        &[StripedPaddle],
        "a stripe taken for the paddle",
    ),
    (501629647147, &[PaddleShrinks], "a paddle of a new width"),
    (
        118796070790,
        &[TitleScreen],
        "icons that came with the ball",
    ),
    (38550050575, &[BlinkingBall], "a ball that blinked"),
    (
        69403749002,
        &[SpinningBall, RainbowBall],
        "a ball never twice alike",
    ),
    (
        1067247780157,
        &[
            HighPaddle,
            PaddleShrinks,
            Shake,
            SlidesIn,
            PulsingSky,
            BlocksOfHalves,
            Halo,
        ],
        "a shake that the blocks did not show",
    ),
    (
        741409306250,
        &[Bubbles, PaddleOfBeads, Streak],
        "a bubble of a block's size",
    ),
    (717323022825, &[FastBall, Shake], "a paddle shaken outside"),
    (
        153743864830,
        &[Neon, PulsingSky],
        "blocks as dark as the sky",
    ),
    (
        355395783965,
        &[Capsule],
        "a paddle's end taken for the ball",
    ),
    (283288347153, &[TwoToneBlocks], "half a block taken for it"),
    (
        654274804118,
        &[BigWindow, ShimmeringBlocks],
        "a shimmer taken for flight",
    ),
    (
        842701447463,
        &[SpinningBall, TallGrid, FastBall],
        "a block broken before the record began",
    ),
    (
        896558939232,
        &[Pyramid, Shake, WhiteFlash],
        "a flash taken for a shake",
    ),
    (
        285618595907,
        &[InsetBlocks, PillBlocks],
        "a pill's end taken for a shadow",
    ),
    (1041178925390, &[BlocksOfLines], "upright blocks in pieces"),
    (
        575925593361,
        &[BlocksOfHalves],
        "halves with no gap between blocks",
    ),
    (
        700488228,
        &[FastBall, Comet, AimDots],
        "a dot that flew for longer",
    ),
    (
        93524327058,
        &[SegmentedPaddle, FloorShadow],
        "a shadow taken for part of the paddle",
    ),
    (
        335099096187,
        &[
            SpinningBall,
            PulsingBall,
            HighPaddle,
            Greeting,
            TitleScreen,
            PaddleOfBeads,
            ShimmeringBlocks,
            Shards,
        ],
        "blocks counted long after the serve",
    ),
    (6, &[Smoke], "a trail that is bigger than the ball"),
    (1041178925390, &[Cheers], "a fade held by a message box"),
    (
        7,
        &[Cheers, FallingBlock],
        "a fade that began after a message box",
    ),
    (1, &[BlocksOfStrips, PaddleOfTiles], "things in pieces"),
    (2, &[BlocksOfLines, PaddleOfStrips], "things in pieces"),
    (3, &[PillBlocks, PaddleOfBeads], "things in pieces"),
    (
        659670171745,
        &[PulsingBall, PaddleSpeedsUp, BandedBlocks, Debris],
        "debris of a pulsing ball's size",
    ),
    (
        53466401736,
        &[
            PulsingBall,
            FastBall,
            ServesFromTheMiddle,
            PaddleSpins,
            Debris,
        ],
        "debris of its colour too",
    ),
    (
        907445587386,
        &[PulsingBall, HighPaddle, Neon, Shards, SolidTrail],
        "a shard on the ball's course",
    ),
    (
        959465394083,
        &[LongPause, PaddleSpins, Ring],
        "a ring taken for the ball",
    ),
    (
        931503369623,
        &[TitleScreen, SolidTrail],
        "the exact trail of a rounded ball",
    ),
    (
        780746176484,
        &[FastBall, PaddleShrinks, StripedPaddle],
        "a stripe on a paddle that shrank",
    ),
    (
        1000118205119,
        &[PulsingBall, SlidesIn, ShimmeringBlocks, Halo, Glitter],
        "a block that slid in",
    ),
    (1005375425540, &[SpinningBall], "a spin taken for flight"),
    (264540274198, &[], "a paddle that never stops"),
    (
        358665109330,
        &[BigWindow, ServesFromTheMiddle],
        "a new ball that falls at once",
    ),
    (349008866881, &[Orbs], "a faint orb taken for the ball"),
    (
        904447071296,
        &[RecoilingPaddle],
        "a paddle lost as it dipped",
    ),
    (623415766863, &[ShrinkingBlock], "a block that shrank"),
    (
        725754129092,
        &[BlocksOfStrips, BlinkingBlock],
        "a block that lingered",
    ),
    (
        289116883473,
        &[AimDots, MoodyBall],
        "an icon in the ball's old colour",
    ),
    (
        425885867193,
        &[Shake, BlinkingBlock],
        "a shake before the block went",
    ),
    (
        527043896269,
        &[
            Pyramid,
            TitleScreen,
            PaddleWaits,
            ShimmeringBlocks,
            SwellingBlock,
            SquashingBall,
        ],
        "a shimmer that ran across the grid",
    ),
    (
        221892791712,
        &[SpriteBlocks],
        "one sprite straight under another",
    ),
    (8, &[SpriteBlocks, SpritePaddle, SpriteBall], "pixel art"),
    (
        53466401736,
        &[BlocksOfStrips],
        "thin strips taken for a sprite",
    ),
];

const FAULTY: &[(u64, &[Quirk], Bug)] = &[
    (706958235810, &[TitleScreen], Bug::PanicInStep),
    (876286776914, &[], Bug::LeftHalfNotSolid),
    (898882991059, &[Streak], Bug::BallSizeForgotten),
    (
        1009744919939,
        &[BigBall, TitleScreen],
        Bug::BallNeverStepped,
    ),
    (966093048954, &[Shake], Bug::OverAtFirstBlock),
    (1069481810595, &[], Bug::NoWalls),
    (945750588311, &[], Bug::SidesReverseDy),
    (714226123308, &[], Bug::BallWraps),
    (930122231384, &[], Bug::BallNotPainted),
    (106927123852, &[], Bug::NoTurn),
    (772948496699, &[], Bug::TopRowStays),
    (505841577768, &[], Bug::DoubleHitsCancel),
    (268518076790, &[], Bug::PaddleReversesDx),
    (140004520916, &[], Bug::LeftFaceNoTurn),
    (972100351928, &[], Bug::OverAtOnce),
    (4, &[SegmentedPaddle], Bug::LeftHalfNotSolid),
    (
        859991883796,
        &[PaddleWaits, ShimmeringBlocks, FallingBlock],
        Bug::NoLeftLimit,
    ),
    (495353292639, &[SlidesIn], Bug::RightWallTooNear),
    (555097108100, &[Neon], Bug::WallsReverseBoth),
    (235562525825, &[Substeps, Bubbles], Bug::BallNeverStepped),
    (113075356970, &[PaddleWaits, Debris], Bug::BallNotPainted),
    (103518967198, &[HighPaddle, Shake], Bug::LeftDead),
    (115532560416, &[PaddleSpeedsUp], Bug::BallSticksToWall),
    (446835074136, &[], Bug::DeadBlocksSolid),
    (472875294155, &[BigBall], Bug::SidesReverseDy),
    (
        149037510735,
        &[TwoToneBlocks, SquashingBall],
        Bug::BlocksNotSolid,
    ),
    (372156060606, &[Orbs], Bug::BallMovesOnKeysOnly),
    (839962221605, &[FineTicks], Bug::BallOnlyVertical),
    (508181169725, &[Jitter], Bug::OverWithOneLeft),
    (554839990011, &[SpinningBall], Bug::BallLikeBlocks),
    (1093431145094, &[Shake, ProgressBar], Bug::PaddleNotPainted),
];

#[test]
fn correct_games_pass() {
    CORPUS.assert_all_pass(case, CORRECT);
}

#[test]
fn faulty_games_fail_their_rule_alone() {
    CORPUS.assert_all_fail_their_rule_alone(case, FAULTY);
}

#[test]
fn a_game_that_ends_at_the_floor_loses_no_other_rule() {
    let trial = CORPUS.try_faulty(
        case,
        6,
        &[TallGrid, Pyramid, PaddleSpins],
        Bug::OverAtTheFloor,
    );
    assert_eq!(trial.rules_that_are(Status::Failed), ["game-over"]);
    assert!(!trial.blocks_another_rule(), "{}", trial.explanation());
}

#[test]
fn the_key_that_goes_the_wrong_way_is_the_one_blamed() {
    let trial = CORPUS.try_faulty(case, 5, &[], Bug::BothKeysGoLeft);
    let explanation = trial.explanation();
    assert!(
        explanation.contains("The right arrow moved the paddle to the left."),
        "{explanation}"
    );
}
