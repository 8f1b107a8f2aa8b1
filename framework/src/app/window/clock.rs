//! A timer that does not drift.

use std::time::{Duration, Instant};

/// After a longer stall, such as a dragged window or a closed lid, the missed ticks are dropped.
/// Making up for them would lose the player a ball.
const LONGEST_STALL: Duration = Duration::from_millis(250);

/// Each deadline follows from the one before, never from the present, so lateness does not add up.
pub(super) struct Clock {
    pub period: Duration,
    pub deadline: Instant,
}

impl Clock {
    pub fn new(period: Duration, now: Instant) -> Clock {
        Clock {
            period,
            deadline: now + period,
        }
    }

    /// Whether a tick is due. If so, the deadline moves on to the next.
    pub fn take_tick(&mut self, now: Instant) -> bool {
        if now < self.deadline {
            return false;
        }
        if now - self.deadline > LONGEST_STALL {
            self.deadline = now;
        }
        self.deadline += self.period;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_millis(50);

    #[test]
    fn waking_late_every_time_loses_no_tick() {
        let start = Instant::now();
        let mut clock = Clock::new(PERIOD, start);
        for _ in 0..600 {
            assert!(!clock.take_tick(clock.deadline - Duration::from_millis(1)));
            assert!(clock.take_tick(clock.deadline + Duration::from_millis(15)));
        }
        assert_eq!(clock.deadline, start + PERIOD * 601);
    }

    #[test]
    fn a_short_stall_is_made_up_and_a_long_one_is_not() {
        for (stall, ticks) in [(PERIOD * 4, 4), (PERIOD * 100, 1)] {
            let start = Instant::now();
            let mut clock = Clock::new(PERIOD, start);
            assert_eq!(
                (0..).take_while(|_| clock.take_tick(start + stall)).count(),
                ticks
            );
        }
    }
}
