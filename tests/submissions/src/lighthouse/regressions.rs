//! Games that once got a wrong verdict.

use super::faults::Bug;
use super::quirks::Quirk::{self, *};
use super::{CORPUS, case};

/// Each seed and its quirks, with what misled the checks.
const CORRECT: &[(u64, &[Quirk], &str)] = &[
    (828201077252, &[], "a ball lost while a block fades"),
    (677822303464, &[], "a ball that runs along a row"),
    (
        35726525820,
        &[BreaksAllTouched, LostEarly, PaddleByWindows],
        "a serve onto the ball's own highlight",
    ),
    (523114902793, &[], "a ball that took the spare block first"),
    (
        103338978837,
        &[],
        "a serve along the line between two columns",
    ),
    (1030989405815, &[], "a spark taken for the ball"),
    (
        229301140957,
        &[BlocksFall, FlatServe, HeldByLeftEnd],
        "twenty balls that cleared the level",
    ),
    (29932011987, &[CellSizedBall], "a trail taken for a block"),
    (
        1069193681872,
        &[Mural],
        "decoration in a shade that some blocks have",
    ),
    (540053872907, &[LivesAsBlocks], "lives taken for blocks"),
    (
        662914364410,
        &[Beacons],
        "decoration that changes its colour",
    ),
    (474598117129, &[AimDots], "a trail's end taken for its ball"),
    (
        806991393127,
        &[HeldByLeftEnd, AimDots, BallIsPicture],
        "a waiting ball that is rounded onto a paddle of its colour",
    ),
    (
        899437343382,
        &[BackToTitle, AimDots],
        "a title that went by itself during a click",
    ),
    (
        1097035409433,
        &[],
        "a fast ball with a time step of its own",
    ),
    (
        665666735380,
        &[CellSizedBall, BreaksAllTouched, HeldByLeftEnd],
        "a serve that took a low block",
    ),
    (
        840368129883,
        &[HeldByLeftEnd, TintByLevel],
        "a row of lives over a narrow paddle",
    ),
    (1, &[SinkingTwins], "decoration that looks like the blocks"),
    (178775002818, &[SinkingBlocks], "decoration that moves"),
    (
        355072968728,
        &[
            FlatServe,
            MoversOnMessages,
            MessagesBlink,
            BlocksFall,
            SolidTrail,
        ],
        "a brief message that blinked off between two glances",
    ),
];

const FAULTY: &[(u64, &[Quirk], Bug)] = &[
    (288627070811, &[PausesOnNewLevel], Bug::CellsHalfAsWide),
    (819995713893, &[Mural], Bug::NoBlocksPainted),
    (704770957928, &[BackToTitle], Bug::ClickIgnoredOnMessage),
    (94425564158, &[AimDots], Bug::ClickIgnoredOnMessage),
    (986597075509, &[LostEarly], Bug::PaddleTestedAtStart),
    (206286077713, &[], Bug::NoLeftWall),
    (1048811699420, &[], Bug::StopsAtSides),
    (276602400021, &[], Bug::PaddleTestedAtStart),
];

#[test]
fn correct_games_pass() {
    CORPUS.assert_all_pass(case, CORRECT);
}

#[test]
fn faulty_games_fail_their_rule_alone() {
    CORPUS.assert_all_fail_their_rule_alone(case, FAULTY);
}
