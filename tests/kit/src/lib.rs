//! Hands out, marks and returns game homework. This is the library behind `breakout-kit`.

// These replace the standard macros in the whole crate, because those panic on a closed pipe.
#[macro_use(eprintln, print, println)]
extern crate anstream;

pub mod assess;
pub mod assessment;
pub mod assignments;
pub mod commands;
pub mod confine;
pub mod course;
pub mod embedded;
pub mod feedback;
pub mod files;
pub mod gradebook;
pub mod gradescope;
pub mod grading;
pub mod handout;
pub mod intake;
pub mod marking;
pub mod milestone;
pub mod next_term;
pub mod overrides;
pub mod parameters;
pub mod player;
pub mod points;
pub mod record;
pub mod report;
pub mod results;
pub mod review;
pub mod roster;
pub mod rubric;
pub mod sample;
pub mod similarity;
pub mod store;

pub mod typed_file;
pub mod verify;
pub mod zipping;
