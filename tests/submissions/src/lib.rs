//! Model-written correct and faulty games that measure the checks.
//!
//! Each assignment has one game with many traits. A seed chooses the traits, and a [`Fault`] may
//! be switched on, so there is no copy of the game for each case.

#[cfg(any(feature = "breakout", feature = "block-breaker"))]
mod bricks;
mod corpus;
#[cfg(any(feature = "air-hockey", feature = "block-breaker"))]
mod finish;
mod quirks;
#[cfg(test)]
mod regressions;
mod table;
mod written;

#[cfg(feature = "air-hockey")]
pub mod air_hockey;
#[cfg(feature = "block-breaker")]
pub mod block_breaker;
#[cfg(feature = "breakout")]
pub mod breakout;
#[cfg(feature = "lighthouse")]
pub mod lighthouse;
#[cfg(feature = "snooker")]
pub mod snooker;

pub use corpus::{Case, Corpus, Fault, Sample, Trial};
pub use table::Table;
pub use written::WrittenGame;

/// Every assignment's corpus.
pub static CORPORA: &[&Corpus] = &[
    #[cfg(feature = "breakout")]
    &breakout::CORPUS,
    #[cfg(feature = "lighthouse")]
    &lighthouse::CORPUS,
    #[cfg(feature = "block-breaker")]
    &block_breaker::CORPUS,
    #[cfg(feature = "air-hockey")]
    &air_hockey::CORPUS,
    #[cfg(feature = "snooker")]
    &snooker::CORPUS,
];
