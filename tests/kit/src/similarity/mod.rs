//! Points out submissions that are the same as each other, as the reference solution or as work from
//! an earlier term. The result is for staff alone, and no mark depends on it.

mod earlier;
mod fingerprint;
mod index;
mod matches;
mod search;
mod stored;
mod windows;

pub use fingerprint::Fingerprint;
pub use matches::{LineRange, Match, find_matches};
pub use search::{MAX_LISTED, Origin, find_copies};
pub use stored::{ClassMember, Similarities, load_other_files};
pub use windows::Template;
