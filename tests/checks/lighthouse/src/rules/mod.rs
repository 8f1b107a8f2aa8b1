//! A module for each rule, with its public checks.

/// A check whose function annotates its evidence in the model's units.
macro_rules! define_check {
    ($rule:expr, $title:expr, $function:expr $(,)?) => {
        breakout_harness::Check::new($rule, $title, |examiner| {
            $crate::grid::run_annotated(examiner, $function)
        })
    };
}
#[cfg(feature = "hidden")]
pub(crate) use define_check;

pub mod block_bounce;
pub mod block_removed;
pub mod board;
pub mod building;
pub mod id;
pub mod levels;
pub mod lives;
pub mod messages;
pub mod paddle_bounce;
pub mod paddle_moves;
pub mod paddle_stays_inside;
pub mod serve;
pub mod steady_speed;
pub mod wall_bounce;
