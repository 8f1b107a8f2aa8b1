//! Running one check: its prerequisites, its waivers, and the panics that it met.

use crate::examiner::{Effort, Examiner};
use crate::in_process::InProcessDriver;
use crate::recording::add_picture;
use crate::run_log::{MISSING_STATE, PanicRecord};
use crate::suite::Check;
use crate::verdict::{Objection, Verdict};
use breakout_framework::BreakoutMvc;
use breakout_framework::engine::{Callback, catch_panic};
use std::cell::RefCell;
use std::rc::Rc;

/// How a check came out, with the panics that the game went on after kept apart.
pub(crate) struct Evaluation {
    pub check: Check,
    pub verdict: Verdict,
    pub panics: Vec<PanicRecord>,
    /// The failed prerequisite at the root of a block.
    pub root_cause: Option<Rc<Evaluation>>,
}

/// Every check that an examiner has run, in the order in which they ended.
#[derive(Default)]
struct EvaluationCache(RefCell<Vec<Rc<Evaluation>>>);

/// Runs one check. A panic that it [claims](crate::Run::set_claims_panics) fails it, and a panic in the
/// check itself is never held against the game.
pub fn try_check(check: &Check, examiner: &mut Examiner) -> Verdict {
    let evaluation = evaluate(check, examiner);
    let claimed = evaluation.panics.iter().find(|panic| panic.is_claimed);
    let mut verdict = (evaluation.verdict.clone()).and(claimed.map_or(Ok(()), to_failure));
    complete_verdict(examiner, &mut verdict);
    verdict
}

/// Fails with the first panic that any check has met so far. Checks go on after a panic, so ask
/// this before calling a game finished.
pub fn find_panic(examiner: &mut Examiner) -> Verdict {
    let cache = examiner.study(|_| EvaluationCache::default());
    let evaluations = cache.0.borrow();
    let first = evaluations
        .iter()
        .find_map(|evaluation| evaluation.panics.first());
    let mut verdict = first.map_or(Ok(()), to_failure);
    complete_verdict(examiner, &mut verdict);
    verdict
}

/// Runs a check on the game `G` from an ordinary `#[test]`.
///
/// # Panics
/// With the check's explanation, unless it passes and the game never panicked.
#[track_caller]
pub fn assert_passes<G: BreakoutMvc + Default + 'static>(check: fn(&mut Examiner) -> Verdict) {
    let mut driver = InProcessDriver::new(G::default);
    let mut examiner = Examiner::new(&mut driver, Effort::PUBLIC);
    let verdict = try_check(&Check::new("", "", check), &mut examiner);
    if let Err(objection) = verdict.and_then(|()| find_panic(&mut examiner)) {
        panic!("{objection}");
    }
}

pub(crate) fn to_failure(panic: &PanicRecord) -> Verdict {
    Err(panic.evidence.clone().into())
}

pub(crate) fn complete_verdict(examiner: &mut Examiner, verdict: &mut Verdict) {
    if let Err(Objection::Failed(evidence)) = verdict {
        add_picture(examiner.driver, evidence);
    }
}

/// Runs `check`, unless this examiner has already.
pub(crate) fn evaluate(check: &Check, examiner: &mut Examiner) -> Rc<Evaluation> {
    let cache = examiner.study(|_| EvaluationCache::default());
    let is_same = |known: &&Rc<Evaluation>| {
        (known.check.rule, known.check.title) == (check.rule, check.title)
    };
    if let Some(known) = cache.0.borrow().iter().find(is_same) {
        return known.clone();
    }
    let mut evaluation = run_alone(check, examiner);
    if let Err(Objection::Failed(_)) = evaluation.verdict {
        if find_failure(check.waivers, examiner).is_some() {
            evaluation.verdict = Ok(());
        } else if let Some(cause) = find_failure(check.prerequisites, examiner) {
            let reason = format!("It needs this first: {}.", cause.check.title);
            evaluation.verdict = Err(Objection::blocked(cause.check.rule, reason));
            evaluation.root_cause = Some(cause);
        }
    }
    let evaluation = Rc::new(evaluation);
    cache.0.borrow_mut().push(evaluation.clone());
    evaluation
}

/// The failure at the root of the first of `checks` that is failed or blocked.
fn find_failure(checks: &[Check], examiner: &mut Examiner) -> Option<Rc<Evaluation>> {
    checks.iter().find_map(|check| {
        let evaluation = evaluate(check, examiner);
        match evaluation.verdict {
            Err(Objection::Failed(_)) => Some(evaluation),
            _ => evaluation.root_cause.clone(),
        }
    })
}

fn run_alone(check: &Check, examiner: &mut Examiner) -> Evaluation {
    let session = examiner.session.clone();
    let outer_incidents = session.incidents.take();
    let result = examiner.with_random_for(check.title, |examiner| {
        match session.is_state_missing.get() {
            true => Ok(Ok(())),
            false => catch_panic(Callback::Default, || (check.run)(examiner)),
        }
    });
    let incidents = session.incidents.replace(outer_incidents);
    let verdict = match (result, incidents.undecided_reason) {
        _ if session.is_state_missing.get() => Err(Objection::undecided(MISSING_STATE)),
        (_, Some(reason)) => Err(Objection::Undecided(reason)),
        (Ok(verdict), None) => verdict,
        (Err(error), None) => {
            let location = error.location.map(|location| format!(" at {location}"));
            let reason = format!(
                "it panicked{}: {}",
                location.unwrap_or_default(),
                error.message
            );
            Err(Objection::Broken(reason))
        }
    };
    Evaluation {
        check: *check,
        verdict,
        panics: incidents.panics,
        root_cause: None,
    }
}
