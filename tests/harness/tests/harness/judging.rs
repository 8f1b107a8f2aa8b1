//! From verdicts to the status of each rule.

use crate::Script;
use breakout_framework::{BreakoutFrame, BreakoutMvc, Graphics2D, Key};
use breakout_harness::{
    Check, Evidence, Examiner, InProcessDriver, MISSING_STATE, Objection, Rule, Status, Suite,
    SuiteResult, Vector, Verdict, assert_passes, judge,
};
use std::assert_matches;

use Status::{Blocked, Failed, Passed, Undecided};

static SUITE: Suite = Suite {
    id: "test",
    title: "Test",
    game_type: "Script",
    rules: &[Rule::new("a", ""), Rule::new("b", ""), Rule::new("c", "")],
    steps: &[],
    challenges: &[],
    probes: &[],
};

const A_FAILS: Check = Check::new("a", "fails", fail);
const A_PASSES: Check = Check::new("a", "passes", pass);

fn pass(_: &mut Examiner) -> Verdict {
    Ok(())
}

fn fail(_: &mut Examiner) -> Verdict {
    Err(Evidence::new("", "").into())
}

fn watch(examiner: &mut Examiner) -> Verdict {
    examiner.start()?.watch(10).map(drop)
}

fn watch_and_claim(examiner: &mut Examiner) -> Verdict {
    examiner
        .start()?
        .set_claims_panics(true)
        .watch(10)
        .map(drop)
}

fn watch_and_fail(examiner: &mut Examiner) -> Verdict {
    Err(examiner.start()?.skip(10).inspect()?.fail("", "").into())
}

fn judge_checks(game: Script, checks: [Check; 3]) -> SuiteResult {
    judge(&mut game.into_driver(), &SUITE, &checks, 1)
}

/// Judges a game whose `step` panics from tick 5 on, with one check for each rule.
fn judge_panicking(runs: [fn(&mut Examiner) -> Verdict; 3]) -> SuiteResult {
    let game = Script {
        on_step: |tick, _| assert!(tick < 5, "too late"),
        ..Script::default()
    };
    judge_checks(
        game,
        std::array::from_fn(|index| Check::new(SUITE.rules[index].id, "", runs[index])),
    )
}

fn list_statuses(result: &SuiteResult) -> Vec<Status> {
    result.rules.iter().map(|rule| rule.status()).collect()
}

fn get_objection(result: &SuiteResult, index: usize) -> &Objection {
    result.rules[index]
        .deciding_check()
        .unwrap()
        .verdict
        .as_ref()
        .unwrap_err()
}

#[test]
fn a_panic_costs_one_rule() {
    let expect =
        |runs, expected: [Status; 3]| assert_eq!(list_statuses(&judge_panicking(runs)), expected);
    expect([pass, watch, watch], [Passed, Failed, Passed]);
    expect([watch, watch, watch_and_claim], [Passed, Passed, Failed]);
    expect(
        [watch, watch_and_claim, watch_and_fail],
        [Passed, Passed, Failed],
    );
    expect(
        [watch, watch_and_fail, watch_and_fail],
        [Passed, Failed, Blocked],
    );
}

#[test]
fn a_panic_s_replay_stops_at_it() {
    let result = judge_panicking([watch, pass, pass]);
    let Objection::Failed(evidence) = get_objection(&result, 0) else {
        panic!("{result:?}")
    };
    assert!(evidence.happened.contains("too late"), "{evidence}");
    let replay = &evidence.snapshot.as_ref().unwrap().replay;
    assert_eq!(
        (
            replay.end,
            replay.setup.ignores_panics,
            replay.setup.disables_extras
        ),
        (5, false, true)
    );
}

#[test]
fn a_panic_in_a_check_is_undecided_and_earns_nothing() {
    let result = judge_panicking([|_| panic!("a bug in the check"), pass, pass]);
    assert_matches!(get_objection(&result, 0), Objection::Broken(reason) if reason.contains("a bug"));
    assert_eq!(
        (result.rules[0].status(), result.rules[0].share()),
        (Undecided, 0.0)
    );
}

#[test]
fn a_failed_prerequisite_blocks_only_a_check_that_fails() {
    const B: Check = Check::new("b", "", fail).requires(&[A_FAILS]);
    let passing = Check::new("c", "", pass).requires(&[A_FAILS]);
    assert_eq!(
        list_statuses(&judge_checks(Script::default(), [A_FAILS, B, passing])),
        [Failed, Blocked, Passed]
    );
    // The prerequisite is reported even if no step lists it.
    let result = judge_checks(
        Script::default(),
        [A_PASSES, B, Check::new("c", "", fail).requires(&[B])],
    );
    assert_eq!(list_statuses(&result), [Failed, Blocked, Blocked]);
    assert_matches!(
        get_objection(&result, 2),
        Objection::Blocked { by: "a", .. }
    );
}

#[test]
fn a_failure_is_waived_only_if_its_waiver_fails() {
    let checks = [
        A_FAILS,
        Check::new("b", "", fail).waived_by(&[A_FAILS]),
        Check::new("c", "", fail).waived_by(&[A_PASSES]),
    ];
    assert_eq!(
        list_statuses(&judge_checks(Script::default(), checks)),
        [Failed, Passed, Failed]
    );
}

#[test]
fn a_block_with_no_failure_behind_it_is_undecided() {
    let result = judge_panicking([
        |_| Err(Objection::blocked("b", "")),
        |_| Err(Objection::blocked("a", "")),
        pass,
    ]);
    assert_eq!(list_statuses(&result), [Undecided, Undecided, Passed]);
}

#[test]
fn a_wrong_state_method_is_undecided_and_named_even_if_the_check_ignores_it() {
    let place_ball = |examiner: &mut Examiner| {
        let mut run = examiner.start()?;
        let ball = run.now().require_entity("ball")?;
        _ = run.place(&ball, Vector::new(200.0, 100.0), Vector::ZERO);
        Ok(())
    };
    let find_goal =
        |examiner: &mut Examiner| examiner.start()?.now().require_entity("goal").map(drop);
    let game = Script {
        ignores_edits: true,
        on_inspect: |tick| assert!(tick < 5),
        ..Script::default()
    };
    let result = judge_checks(
        game,
        [
            Check::new("a", "", place_ball),
            Check::new("b", "", find_goal),
            Check::new("c", "", watch),
        ],
    );
    for (index, words) in [
        "`apply_edit` does not set",
        "`inspect` does not list",
        "`inspect` panicked",
    ]
    .into_iter()
    .enumerate()
    {
        assert_matches!(get_objection(&result, index), Objection::Undecided(reason) if reason.contains(words));
    }
}

#[derive(Default)]
struct Stateless;

impl BreakoutMvc for Stateless {
    fn init(&mut self, _: &mut BreakoutFrame) {}
    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {}
    fn step(&mut self, _: &mut BreakoutFrame) {}
    fn paint(&self, _: &mut Graphics2D) {}
    fn is_game_over(&self) -> bool {
        false
    }
}

#[test]
fn a_game_with_no_state_gets_the_upgrade_step() {
    let count_blocks = |examiner: &mut Examiner| {
        assert_eq!(examiner.start()?.now().entities("block").count(), 0);
        Ok(())
    };
    let result = judge(
        &mut InProcessDriver::new(Stateless::default),
        &SUITE,
        &[Check::new("a", "", count_blocks)],
        1,
    );
    assert_eq!(
        get_objection(&result, 0),
        &Objection::undecided(MISSING_STATE)
    );
    assert!(result.is_state_missing);
}

#[test]
fn a_check_that_reads_no_state_needs_none() {
    assert_passes::<Stateless>(watch);
}
