//! Gives a class its points, and writes every result.
//!
//! A run stores its inputs. From those, `overrides.toml` and the markers' changes, one scorer
//! computes the grades: for the run itself, for a [`MarkingSession`], and for [`update`].

mod changes;
mod decisions;
mod freshness;
mod grades;
mod inputs;
mod junit;
mod marks;
mod policy;
mod publish;
mod review;
mod scorer;
mod session;
mod spreadsheet;
mod summary;
mod team;

pub use changes::{ChangeKind, MarkChange};
pub use decisions::{Adjustment, AdjustmentKind, HandMark, LineComment};
pub use freshness::find_course;
pub use grades::{Grades, Row, State};
pub use marks::{DisplayStatus, Marks, RuleMark, explanation_of, reason_of};
pub use policy::list_bonuses;
pub use publish::{update, write};
pub use review::{Concern, ConcernKind, describe_blocked_rules, find_unmarked_reason};
pub use session::MarkingSession;
pub use summary::Summary;
