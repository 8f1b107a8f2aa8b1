//! The recording of a failure shows the event, and a moment after it, in every assignment.

use breakout_corpus::{CORPORA, Corpus};
use breakout_framework::engine::Drawing;
use breakout_harness::{
    Evidence, GameDriver, Objection, Recording, Run, Snapshot, judge, record_failure,
};
use rayon::prelude::*;

/// The rules that are broken by something that happens, and not by how the game looks or starts.
const EVENT_RULES: [&str; 21] = [
    "wall-bounce",
    "paddle-bounce",
    "block-bounce",
    "block-removed",
    "edge-bounce",
    "score",
    "zones",
    "lives",
    "scoring",
    "winner",
    "new-game",
    "paddle-stays-inside",
    "friction",
    "cushions",
    "collisions",
    "pockets",
    "fouls",
    "respotting",
    "breaks",
    "frame-end",
    "turns",
];

/// The game at each tick that the recording spans, up to the failure.
fn replay_ticks(
    driver: &mut dyn GameDriver,
    evidence: &Evidence,
    first_tick: u64,
) -> Vec<Snapshot> {
    let replay = &evidence.snapshot.as_ref().unwrap().replay;
    let mut run = Run::start(driver, &replay.setup).unwrap();
    run.queue_replay(replay, |tick| tick >= first_tick)
        .send()
        .unwrap()
}

fn shows_text(recording: &Recording, message: &str) -> bool {
    let mut commands = recording.frames.iter().flat_map(|frame| &frame.commands);
    commands.any(|command| matches!(&command.drawing, Drawing::Text { text, .. } if text.len() > 1 && message.starts_with(text.trim())))
}

/// Returns whether the recording has a message box.
fn assert_event_is_recorded(corpus: &Corpus, fault_index: usize) -> bool {
    let fault = &(corpus.faults)()[fault_index];
    let name = format!("{} {}", corpus.suite.id, fault.name);
    let mut driver = (corpus.case)(1, Some(fault_index)).driver;
    let rules = judge(&mut driver, corpus.suite, corpus.hidden, 1).rules;
    let rule = rules
        .iter()
        .find(|outcome| outcome.rule.id == fault.rule)
        .unwrap();
    let Err(Objection::Failed(evidence)) = &rule.deciding_check().unwrap().verdict else {
        panic!("{name} does not fail");
    };
    let recording = record_failure(&mut driver, evidence).unwrap();
    let (lead_up, aftermath) = recording.frames.split_at(recording.failure_index + 1);
    let is_still = lead_up
        .iter()
        .all(|frame| frame.commands == lead_up[0].commands);
    assert!(
        !is_still,
        "{name}: nothing happens before \"{}\"",
        evidence.happened
    );
    if evidence.crash.is_some() {
        return false;
    }
    assert!(!aftermath.is_empty(), "{name}: it ends at the failure");
    let snapshots = replay_ticks(&mut driver, evidence, lead_up[0].tick);
    let message = snapshots.last().unwrap().message();
    assert!(
        message.is_none_or(|message| shows_text(&recording, message)),
        "{name}: {message:?} is not shown"
    );
    message.is_some()
}

#[test]
fn each_recording_shows_its_event_and_a_moment_after() {
    for corpus in CORPORA {
        let faults = (corpus.faults)();
        let list_indexes = |rule: &&str| {
            let indexes = (0..faults.len()).filter(|&index| faults[index].rule == *rule);
            indexes
                .take(if *rule == "winner" { faults.len() } else { 2 })
                .collect::<Vec<_>>()
        };
        let indexes: Vec<usize> = EVENT_RULES.iter().flat_map(list_indexes).collect();
        assert!(indexes.len() >= 8, "{} has too few events", corpus.suite.id);
        let has_box = |&index: &usize| assert_event_is_recorded(corpus, index);
        let box_count = indexes.par_iter().filter(|index| has_box(index)).count();
        assert!(
            corpus.suite.id != "air-hockey" || box_count > 0,
            "no winner's box was recorded"
        );
    }
}
