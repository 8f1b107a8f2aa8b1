//! Judges a game by arranging a situation, letting it play out, and reading the result.
//!
//! A check is a function from an [`Examiner`] to a [`Verdict`]. It starts a [`Run`], reads
//! [`Entity`]s from [`Snapshot`]s, places one with an edit, and objects with [`Evidence`]. The
//! [`drawing`] module compares the state with what is painted, and [`ball_game`] has the scenarios
//! that all games with a ball share. A check never learns whether its [`GameDriver`] is in this
//! process or in a confined one.

pub mod ball_game;
pub mod drawing;
mod driver;
mod entity;
mod evaluation;
mod evidence;
mod examiner;
mod geometry;
mod host;
mod in_process;
mod judge;
#[cfg(feature = "host")]
mod local_host;
mod recording;
mod run;
mod run_log;
mod snapshot;
mod suite;
mod verdict;

pub use breakout_framework::engine::Action;
pub use driver::{GameDriver, Pictures, ProbeError, RunError, View};
pub use entity::Entity;
pub use evaluation::{assert_passes, find_panic, try_check};
pub use evidence::{Annotation, Evidence, FailureSnapshot};
pub use examiner::{Effort, Examiner};
pub use geometry::{Axis, Side, Vector, intersect};
pub use host::{Host, Token, Viewport};
pub use in_process::{Answerer, InProcessDriver};
pub use judge::{CheckOutcome, RuleOutcome, Status, SuiteResult, judge, judge_steps};
pub use recording::{Recording, RecordingFrame, record_failure};
pub use run::Run;
pub use run_log::MISSING_STATE;
pub use snapshot::Snapshot;
pub use suite::{ADVICE, Challenge, Check, DESIGN, Probe, Rule, Step, Suite};
pub use verdict::{Objection, Verdict};
