//! The replay command that `cargo test` and the grader print.

const MIN_SECONDS: u64 = 5;

/// The value for `--last` that shows a replay's final `tick_count` ticks, and a second before them.
pub fn count_last_seconds(tick_count: u64, tick_rate: u32) -> u64 {
    MIN_SECONDS.max(tick_count.div_ceil(tick_rate.max(1).into()) + 1)
}
