//! What the snapshots of a run share, and what the runs of an examiner share.

use crate::evidence::Evidence;
use crate::host::Host;
use crate::verdict::Objection;
use breakout_framework::Settings;
use breakout_framework::engine::{CallbackError, Setup, TimedInput};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Why a game with no `inspect` of its own is not judged, with the upgrade step.
pub const MISSING_STATE: &str = "The game has no `inspect` method, so the checks cannot read its \
    state. Paste `inspect` and `apply_edit` into `impl BreakoutMvc`. The current template has both, \
    and so has \"Upgrading a game\" in the kit's changelog.";

/// What all the snapshots of one run share.
pub(crate) struct RunLog {
    pub session: Rc<Session>,
    pub setup: Setup,
    pub settings: Settings,
    pub inputs: RefCell<Vec<TimedInput>>,
    pub unwritten: RefCell<Vec<CallbackError>>,
}

/// What all the runs of one examiner share.
pub(crate) struct Session {
    pub host: RefCell<Box<dyn Host>>,
    /// Whether a check has asked for the state of a game that reports none.
    pub is_state_missing: Cell<bool>,
    pub incidents: RefCell<Incidents>,
}

/// What happened during one check, and counts whatever the check returns.
#[derive(Default)]
pub(crate) struct Incidents {
    /// Why the check cannot be trusted.
    pub undecided_reason: Option<String>,
    pub panics: Vec<PanicRecord>,
}

/// A panic after which a run went on.
#[derive(Clone, Debug)]
pub(crate) struct PanicRecord {
    pub error: CallbackError,
    pub evidence: Evidence,
    /// Whether it came while the run [claimed panics](crate::Run::set_claims_panics).
    pub is_claimed: bool,
}

impl Session {
    pub fn new(host: Box<dyn Host>) -> Rc<Session> {
        Rc::new(Session {
            host: RefCell::new(host),
            is_state_missing: Cell::new(false),
            incidents: RefCell::default(),
        })
    }

    /// Makes the present check undecided, even if it discards the objection.
    pub fn report_undecided(&self, reason: String) -> Objection {
        let mut incidents = self.incidents.borrow_mut();
        Objection::Undecided(incidents.undecided_reason.get_or_insert(reason).clone())
    }

    /// Keeps the first claimed and the first unclaimed panic from each line.
    pub fn record_panic(
        &self,
        error: &CallbackError,
        is_claimed: bool,
        make_evidence: impl FnOnce() -> Evidence,
    ) {
        let is_same = |known: &PanicRecord| {
            known.is_claimed == is_claimed && known.error.has_origin_of(error)
        };
        if !self.incidents.borrow().panics.iter().any(is_same) {
            let record = PanicRecord {
                error: error.clone(),
                evidence: make_evidence(),
                is_claimed,
            };
            self.incidents.borrow_mut().panics.push(record);
        }
    }
}
