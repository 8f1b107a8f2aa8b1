//! How much fuel a submission has left. No clock is read, so every computer gives the same result.

use super::halt::Halt;
use breakout_framework::engine::Callback;
use breakout_guest::limits::{MAX_AVERAGE_FUEL, MAX_CALL_FUEL, MAX_TOTAL_FUEL};

const CALLBACK_COUNT: usize = Callback::ALL.len();

#[derive(Debug)]
pub struct FuelBudget {
    /// How often each callback has run out of fuel. Probes count as [`Callback::Default`].
    exhaustion_counts: [u32; CALLBACK_COUNT],
    used_in_run: [u64; CALLBACK_COUNT],
    action_count: u64,
    pub total_left: u64,
}

impl Default for FuelBudget {
    fn default() -> FuelBudget {
        FuelBudget {
            exhaustion_counts: [0; CALLBACK_COUNT],
            used_in_run: [0; CALLBACK_COUNT],
            action_count: 0,
            total_left: MAX_TOTAL_FUEL,
        }
    }
}

impl FuelBudget {
    pub fn begin_run(&mut self) {
        (self.used_in_run, self.action_count) = ([0; CALLBACK_COUNT], 0);
    }

    pub fn begin_action(&mut self) {
        self.action_count += 1;
    }

    /// Many checks may meet the same endless loop, so a callback that has run out of fuel gets less.
    pub fn get_call_limit(&self, callback: Callback) -> u64 {
        match self.exhaustion_counts[callback as usize] {
            0 => MAX_CALL_FUEL,
            1..=5 => MAX_CALL_FUEL / 20,
            _ => MAX_AVERAGE_FUEL,
        }
    }

    /// Charges one call of `callback`.
    pub fn charge_call(&mut self, callback: Callback, fuel: u64) -> Result<(), Halt> {
        self.used_in_run[callback as usize] += fuel;
        self.charge_total(fuel)?;
        let limit = self.get_call_limit(callback) + MAX_AVERAGE_FUEL * self.action_count;
        match self.used_in_run[callback as usize] > limit {
            true => Err(Halt::AverageFuel),
            false => Ok(()),
        }
    }

    pub fn charge_total(&mut self, fuel: u64) -> Result<(), Halt> {
        self.total_left = self.total_left.saturating_sub(fuel);
        (self.total_left > 0).then_some(()).ok_or(Halt::TotalFuel)
    }

    pub fn record_halt(&mut self, callback: Callback, halt: &Halt) {
        if matches!(halt, Halt::CallFuel | Halt::AverageFuel) {
            self.exhaustion_counts[callback as usize] += 1;
        }
    }
}
