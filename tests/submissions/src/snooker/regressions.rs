//! Games that once got a wrong verdict.

use super::faults::{self, Bug};
use super::quirks::Quirk::{self, *};
use super::quirks::Quirks;
use super::{CORPUS, case};
use breakout_framework::engine::{Input, TimedInput};
use breakout_harness::{Objection, judge, record_failure};

/// Each seed and its quirks, with what misled the checks.
const CORRECT: &[(u64, &[Quirk], &str)] = &[
    (
        523559346701,
        &[BoxOnRefusal, ShowsStatistics, OutlinedBalls],
        "a slight overlap at rest",
    ),
    (
        586226261495,
        &[AimFixedOnPress, WaitsInD, ExplainsFouls],
        "a message that names the last ball on",
    ),
    (
        596956715165,
        &[ShowsStatistics, WaitsInD],
        "a third break on the scoreboard",
    ),
    (
        878225425706,
        &[OutlinedBalls, AimOnlyWhileCharging],
        "a cue that comes out only for the shot",
    ),
    (
        5,
        &[CarriesSpareTime],
        "speeds that were read from one tick",
    ),
    (
        913806394293,
        &[CarriesSpareTime],
        "a tick that took three slices",
    ),
    (627365249577, &[], "balls that were stopped as they touched"),
    (1, &[GhostsAtContact], "ghosts counted as balls"),
    (2, &[GhostAtRest], "a ghost that moved with the power"),
    (3, &[RunningGhost], "a ghost that never stopped"),
    (
        456537043400,
        &[RunningGhost],
        "a ghost that came out as the ball stopped",
    ),
    (4, &[PointerIsBall], "a pointer taken for the cue ball"),
    (6, &[BallOnMarker], "a sixteenth red"),
    (7, &[PaintedSpots], "paint taken for a ball that came back"),
    (
        8,
        &[SolidTrails],
        "a ball that could not be told from its trail",
    ),
];

const FAULTY: &[(u64, &[Quirk], Bug)] = &[
    (563523945651, &[], Bug::PotsGoToPlayerOne),
    (146492911245, &[], Bug::ShootsWhileMoving),
    (727917054374, &[], Bug::CollisionsOnceATick),
    (829174385567, &[], Bug::PowerNotCapped),
    (5, &[CarriesSpareTime], Bug::CushionAddsSpeed),
    (5, &[CarriesSpareTime], Bug::FrictionByTicks),
    (1, &[GhostsAtContact], Bug::PlacedAnywhere),
    (426729242228, &[AimFixedOnPress], Bug::PlacingShoots),
    (238787385672, &[], Bug::PlacingShoots),
    (79431071622, &[], Bug::InHandAfterEveryFoul),
    (355267063474, &[CarriesSpareTime], Bug::FrictionInEachSlice),
    (75173607952, &[], Bug::FrictionInEachSlice),
    (259881156441, &[], Bug::PositionIgnored),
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
fn the_recording_of_a_foul_shows_the_shot() {
    let fault = faults::all().position(|(bug, _)| bug == Bug::WrongPotIsFair);
    let mut driver = case(1, Quirks::default(), fault).driver;
    let rules = judge(&mut driver, CORPUS.suite, &[], 0).rules;
    let fouls = rules.iter().find(|outcome| outcome.rule.id == "fouls");
    let Err(Objection::Failed(evidence)) = &fouls.unwrap().deciding_check().unwrap().verdict else {
        panic!("`fouls` did not fail");
    };
    assert!(evidence.expected.contains("potted the pink"), "{evidence}");
    let mut frames = record_failure(&mut driver, evidence).unwrap().frames;
    let replay = &evidence.snapshot.as_ref().unwrap().replay;
    let is_release = |timed: &&TimedInput| matches!(timed.input, Input::MouseUp(_));
    let release_tick = replay.inputs.iter().rfind(is_release).unwrap().tick;
    assert!(frames[0].tick < release_tick);
    frames.retain(|frame| frame.tick > release_tick);
    frames.dedup_by(|a, b| a.commands == b.commands);
    assert!(frames.len() >= 5, "{} distinct frames", frames.len());
}
