//! Replays, rewinding and the recordings of failures.

use crate::Script;
use breakout_framework::Key;
use breakout_framework::engine::{Drawing, Setup};
use breakout_harness::{
    Check, Effort, Examiner, Objection, Run, Vector, Verdict, record_failure, try_check,
};

#[test]
fn a_snapshot_replays_to_itself_though_the_run_went_on() {
    let mut driver = Script::default().into_driver();
    let mut run = Run::start(&mut driver, &Setup::seeded(9)).unwrap();
    let ball = run
        .tap(Key::Left)
        .tick()
        .unwrap()
        .require_entity("ball")
        .unwrap();
    run.place(&ball, Vector::new(100.1, 20.3), Vector::ZERO)
        .unwrap();
    let chosen = run.skip(2).look().unwrap();
    run.tap(Key::Right).watch(3).unwrap();
    let replay = chosen.replay();
    assert_eq!(
        (replay.end, replay.inputs.len(), replay.setup.seed),
        (3, 3, 9)
    );
    assert_eq!(replay.to_string().parse(), Ok(replay));
    let rewound = run.rewind(&chosen).unwrap();
    assert_eq!((rewound.tick(), rewound.commands()), (3, chosen.commands()));
}

fn fail_after_long_scenario(examiner: &mut Examiner) -> Verdict {
    let snapshot = examiner
        .start()?
        .skip(50)
        .begin_scenario()
        .skip(400)
        .inspect()?;
    Err(snapshot.fail("", "").into())
}

#[test]
fn a_recording_has_the_scenario_its_message_box_and_a_moment_after() {
    let on_step = |tick, frame: &mut breakout_framework::BreakoutFrame| {
        if tick == 450 {
            frame.show_message("Winner");
        }
    };
    let mut driver = Script {
        on_step,
        ..Script::default()
    }
    .into_driver();
    let check = Check::new("", "", fail_after_long_scenario);
    let Err(Objection::Failed(evidence)) =
        try_check(&check, &mut Examiner::new(&mut driver, Effort::PUBLIC))
    else {
        panic!("it must fail")
    };
    let recording = record_failure(&mut driver, &evidence).unwrap();
    let ticks: Vec<u64> = recording.frames.iter().map(|frame| frame.tick).collect();
    assert!(
        ticks.is_sorted() && ticks.len() <= 121 && ticks[0] <= 50 && ticks[ticks.len() - 1] > 450,
        "{ticks:?}"
    );
    let failure = &recording.frames[recording.failure_index];
    assert_eq!(failure.tick, 450);
    assert!(
        failure.commands.iter().any(
            |command| matches!(&command.drawing, Drawing::Text { text, .. } if text == "Winner")
        )
    );
}
