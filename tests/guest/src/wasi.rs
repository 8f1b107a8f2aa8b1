//! WASI's clock, sleep and random bytes. They follow from the seed and the ticks, and are inside the
//! module so that every host gives the same run.

use crate::limits::{GuestLimit, MAX_AVERAGE_SLEEP, MAX_SLEEP};
use breakout_framework::engine::Random;
use std::cell::Cell;

const SUCCESS: u32 = 0;
const NOT_SUPPORTED: u32 = 58;
const REALTIME_CLOCK: u32 = 0;

/// All times are in nanoseconds.
const SECOND: u64 = 1_000_000_000;

/// The least time on the clock, so that a game can subtract from `Instant::now()`.
const UPTIME: u64 = 1_000_000 * SECOND;

/// `SystemTime` is this far ahead of the clock, which puts it in 2025.
const EPOCH: u64 = 1_750_000_000 * SECOND;

thread_local! {
    static NOW: Cell<u64> = const { Cell::new(UPTIME) };
    static LAST_TICK: Cell<u64> = const { Cell::new(UPTIME) };
    static RANDOM_COUNTER: Cell<u64> = const { Cell::new(0) };
    static READINGS_IN_ACTION: Cell<u64> = const { Cell::new(0) };
    static SLEEP_IN_ACTION: Cell<u64> = const { Cell::new(0) };
    static SLEEP_BUDGET: Cell<u64> = const { Cell::new(2 * MAX_SLEEP.as_nanos() as u64) };
}

pub fn set_seed(seed: u64) {
    RANDOM_COUNTER.set(Random::new(seed).bits());
    // Games seed their own generators from the time, and should differ from run to run.
    NOW.set(UPTIME + generate_bits() % UPTIME);
    LAST_TICK.set(NOW.get());
}

pub fn begin_action() {
    READINGS_IN_ACTION.set(0);
    SLEEP_IN_ACTION.set(0);
    SLEEP_BUDGET.set(SLEEP_BUDGET.get() + MAX_AVERAGE_SLEEP.as_nanos() as u64);
}

/// A tick comes one period after the last, or at once if the game has slept past that.
pub fn begin_tick(tick_rate: u32) {
    let due = LAST_TICK.get() + SECOND / u64::from(tick_rate.max(1));
    NOW.set(due.max(NOW.get()));
    LAST_TICK.set(NOW.get());
}

fn generate_bits() -> u64 {
    Random::new(RANDOM_COUNTER.replace(RANDOM_COUNTER.get().wrapping_add(1))).bits()
}

fn get_offset(clock: u32) -> u64 {
    if clock == REALTIME_CLOCK { EPOCH } else { 0 }
}

/// Each reading advances the clock: unevenly, because games use the last digits as random numbers,
/// and by more each time, so that a busy-wait soon ends.
pub fn clock_time_get(clock: u32, _precision: u64, time: &mut u64) -> u32 {
    let readings = READINGS_IN_ACTION.replace(READINGS_IN_ACTION.get() + 1);
    let delay = 50 + generate_bits() % 1000 + (readings.saturating_sub(200) * 1000).min(1_000_000);
    NOW.set(NOW.get() + delay);
    *time = NOW.get() + get_offset(clock);
    SUCCESS
}

/// Fills a buffer with bytes that follow from the seed.
///
/// # Safety
/// `buffer` has room for `length` bytes.
#[expect(unsafe_code, reason = "WASI passes an address and a length")]
pub unsafe fn random_get(buffer: *mut u8, length: usize) -> u32 {
    for index in 0..length {
        // SAFETY: the caller's guarantee.
        unsafe { buffer.add(index).write(generate_bits() as u8) };
    }
    SUCCESS
}

/// Supports only what `thread::sleep` asks for: one subscription, to a clock.
pub fn poll_oneoff(
    subscription: &[u64; 6],
    event: &mut [u64; 4],
    count: u32,
    event_count: &mut u32,
) -> u32 {
    let [user_data, tag, clock, timeout, _precision, flags] = *subscription;
    if count != 1 || tag as u8 != 0 {
        return NOT_SUPPORTED;
    }
    let is_absolute = flags & 1 != 0;
    let duration = match is_absolute {
        true => timeout.saturating_sub(NOW.get() + get_offset(clock as u32)),
        false => timeout,
    };
    SLEEP_IN_ACTION.set(SLEEP_IN_ACTION.get().saturating_add(duration));
    if SLEEP_IN_ACTION.get() > MAX_SLEEP.as_nanos() as u64 || duration > SLEEP_BUDGET.get() {
        GuestLimit::Sleep.halt();
    }
    SLEEP_BUDGET.set(SLEEP_BUDGET.get() - duration);
    NOW.set(NOW.get() + duration);
    (*event, *event_count) = ([user_data, 0, 0, 0], 1);
    SUCCESS
}
