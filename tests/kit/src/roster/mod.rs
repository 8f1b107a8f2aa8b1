//! `roster.csv`: who is in the class, with their sections, markers, partners and extensions.

mod columns;
mod enrollment;
mod file;

pub use enrollment::{Enrollment, Member};
pub use file::{FILE_NAME, Roster, RosterEntry};
