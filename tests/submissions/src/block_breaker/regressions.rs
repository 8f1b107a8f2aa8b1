//! Games that once got a wrong verdict.

use super::bugs::Bug;
use super::{CORPUS, Game, Traits, case};
use crate::bricks::Quirk::{self, *};
use crate::bricks::Quirks;
use block_breaker_checks::rules::lives;
use breakout_framework::engine::Input;
use breakout_harness::{
    Effort, Examiner, InProcessDriver, Objection, Status, judge, record_failure, try_check,
};

/// Each seed and its quirks, with what misled the checks.
const CORRECT: &[(u64, &[Quirk], &str)] = &[
    (
        292612035092,
        &[Greeting, WhiteFlash, BlinkingBlock, SquashingBall],
        "a hit dated by a blink",
    ),
    (
        68983986959,
        &[BlocksOfHalves, WhiteFlash, Veil, Halo],
        "two zones of a paddle taken for a block",
    ),
    (622941039753, &[], "decoration"),
    (947590220128, &[], "decoration"),
    (331894484855, &[], "decoration"),
    (
        455545177505,
        &[],
        "the last two blocks, one just after the other",
    ),
    (867683095976, &[], "an empty slot taken for a block"),
    (801940925825, &[], "a return that came between two looks"),
    (661979815091, &[], "too few balls on the paddle's ends"),
    (450036830227, &[BlinkingBall], "a ball that blinked"),
    (399968186000, &[Highlight], "a highlight taken for the ball"),
    (395247080899, &[SolidTrail], "a trail taken for the ball"),
    (657807564915, &[RainbowBall], "an icon taken for the ball"),
    (354139844536, &[LevelBanner], "a pause taken for a serve"),
    (
        18448056836,
        &[ShimmeringBlocks],
        "a shimmer taken for a hit",
    ),
    (
        295250293012,
        &[WhiteFlash],
        "a block that went between two looks",
    ),
    (236651878443, &[BandedBlocks], "bands taken for blocks"),
    (
        884772922645,
        &[BigBall, Sidebar],
        "a wall's bounce taken for a zone's",
    ),
    (588562235047, &[Clouds], "a cloud taken for the paddle"),
    (
        654274804118,
        &[Capsule],
        "a paddle's end taken for the ball",
    ),
    (
        578796379719,
        &[WhiteFlash],
        "a flash taken for a block that stood",
    ),
    (
        128714248962,
        &[Greeting, RoundsToPixels],
        "a rounded ball taken for one at rest",
    ),
    (
        691710162132,
        &[
            Greeting,
            RoundsToPixels,
            Bubbles,
            ShimmeringBlocks,
            WhiteFlash,
        ],
        "the same, until it had come back",
    ),
    (
        207062727804,
        &[],
        "three blocks that looked like the paddle's zones",
    ),
    (4, &[BlocksOfStrips, EdgedBlocks], "strips with a shadow"),
    (5, &[BlocksOfHalves], "things in pieces"),
    (1, &[BlocksOfStrips, PaddleOfTiles], "things in pieces"),
    (2, &[BlocksOfLines, PaddleOfStrips], "things in pieces"),
    (3, &[PillBlocks, PaddleOfBeads], "things in pieces"),
    (
        567589526965,
        &[FallingBlock, RainbowBall],
        "rubble that fell past a block",
    ),
    (
        912728410075,
        &[BigBall, ManyBlocks, BlinkingBall],
        "an icon over the place of a block",
    ),
    (
        679588806869,
        &[BlinkingBlock],
        "a blink taken for a new row",
    ),
    (
        83019144707,
        &[LongPause, WhiteFlash, BlinkingBlock],
        "a block that lingered until the player looked away",
    ),
    (
        639608540984,
        &[RecoilingPaddle],
        "a paddle lost as it dipped",
    ),
    (519118601616, &[Glitter], "glitter that seemed to bounce"),
    (
        565281538714,
        &[SolidTrail, MoodyBall],
        "a trail taken for a ball of a new colour",
    ),
    (
        598505672928,
        &[SolidTrail, SquashingBall],
        "a trail taken for a squashed ball",
    ),
    (
        829730241483,
        &[HighPaddle, LandingMark],
        "a marker just like the ball",
    ),
    (
        620900961883,
        &[Halo, Orbs],
        "haze behind a block that was painted out",
    ),
    (
        805111819547,
        &[BigBall, Sidebar, BlocksOfHalves, ShimmeringBlocks],
        "an icon taken for a block's face",
    ),
    (8, &[SpriteBlocks, SpritePaddle, SpriteBall], "pixel art"),
    (
        779252855339,
        &[BigBall],
        "a ball whose middle passed a narrow block",
    ),
    (
        408625858865,
        &[],
        "a top row too near the ceiling for a side shot",
    ),
    (
        199875562173,
        &[ManyBlocks],
        "a title's button that moved the pointer",
    ),
    (
        676537178275,
        &[LevelBanner],
        "a layout measured while there was no ball",
    ),
    (
        488578126062,
        &[],
        "a shot that cleared another row than its target's",
    ),
];

const FAULTY: &[(u64, &[Quirk], Bug)] = &[
    (721632576640, &[], Bug::ServesItselfAfterMiss),
    (
        610413139352,
        &[InsetBlocks, BlocksOfLines],
        Bug::ClickServesAgain,
    ),
    (195399680674, &[Sidebar], Bug::OnlyLowestRowShifts),
    (331894484855, &[], Bug::BallDoesNotWait),
    (472875294155, &[], Bug::StatusOffScreen),
    (195995040963, &[], Bug::ShiftOnEveryBlock),
    (64402722401, &[], Bug::BlocksNotDrawn),
    (69882773757, &[], Bug::MouseIgnored),
    (729822130550, &[], Bug::BallDoesNotWait),
    (
        437732151520,
        &[ManyBlocks, FallingBlock],
        Bug::RemovedButSolid,
    ),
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
fn the_recording_of_a_lost_life_shows_the_fall_and_a_moment_after() {
    let traits = Traits::new(1, Quirks::default(), Some(Bug::MissCostsNothing));
    let mut driver = InProcessDriver::new(move || Game::new(traits));
    let verdict = try_check(
        &lives::MISS_COSTS_ONE,
        &mut Examiner::new(&mut driver, Effort::PUBLIC),
    );
    let Err(Objection::Failed(evidence)) = verdict else {
        panic!("expected a failure, found {verdict:?}");
    };
    let replay = &evidence.snapshot.as_ref().unwrap().replay;
    let last_edit = (replay.inputs.iter()).rfind(|timed| matches!(timed.input, Input::Edit(_)));
    let recording = record_failure(&mut driver, &evidence).unwrap();
    assert!(recording.frames[0].tick < last_edit.unwrap().tick);
    assert!(recording.frames.last().unwrap().tick > replay.end);
}

#[test]
fn a_student_who_stops_after_part_one_keeps_just_its_marks() {
    for seed in 0..6 {
        let traits = Traits {
            is_part_one_only: true,
            ..Traits::new(seed, Quirks::default(), None)
        };
        let mut driver = InProcessDriver::new(move || Game::new(traits));
        for outcome in judge(&mut driver, CORPUS.suite, CORPUS.hidden, seed).rules {
            let is_later_part = ["zones", "levels", "continuous"].contains(&outcome.rule.id);
            let due = if is_later_part {
                Status::Failed
            } else {
                Status::Passed
            };
            assert_eq!(outcome.status(), due, "{} in {traits:?}", outcome.rule.id);
        }
    }
}
