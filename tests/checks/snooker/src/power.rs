//! Measuring how a shot's speed depends on the hold.

use crate::game::Game;
use crate::layout::Layout;
use crate::table::{Ball, at};
use breakout_harness::{Examiner, Objection, Snapshot, Vector};
use std::rc::Rc;

/// A position with a long clear run towards the top cushion.
pub const RANGE_START: Vector = at(900.0, -200.0);

/// The speed that one hold gave.
#[derive(Clone)]
pub struct Sample {
    pub hold_seconds: f64,
    /// In mm/s. It is 0 if there was no shot.
    pub speed: f64,
    pub snapshot: Snapshot,
}

pub struct PowerCurve {
    /// Holds of 0 to 3 seconds, a quarter of a second apart.
    pub samples: Vec<Sample>,
    /// The shortest hold that gives about the hardest shot.
    pub full_hold_seconds: f64,
    pub hardest: Sample,
}

impl Game<'_> {
    /// Plays a shot from `RANGE_START`, with the pointer `distance` away.
    pub fn measure_shot(&mut self, hold_seconds: f64, distance: f64) -> Result<Sample, Objection> {
        self.run.begin_scenario();
        let strike = self.shoot(RANGE_START + at(distance, 0.0), hold_seconds)?;
        let cue = strike.and_then(|strike| strike.after.entity(Ball::Cue.name()));
        let mut speed = cue.map_or(0.0, |cue| cue.velocity.length());
        if let Some(cue) = cue.filter(|cue| (cue.center() - RANGE_START).length() > 0.01)
            && let Some(next) = self.tick()?.entity(Ball::Cue.name())
        {
            // Friction has already acted. Decay takes the same speed in each millimetre, which
            // the next tick measures.
            let loss_rate = (speed - next.velocity.length())
                / (next.center() - cue.center()).length().max(0.01);
            speed += (loss_rate * (cue.center() - RANGE_START).length()).clamp(0.0, speed);
        }
        Ok(Sample {
            hold_seconds,
            speed,
            snapshot: self.now().clone(),
        })
    }
}

/// Measures one hold in a fresh game, at `tick_rate` or at the game's own.
pub fn measure_hold(
    examiner: &mut Examiner,
    hold_seconds: f64,
    tick_rate: Option<u32>,
) -> Result<Sample, Objection> {
    let mut setup = examiner.setup();
    setup.tick_rate = tick_rate;
    let mut game = Game::load_with(examiner, setup, &Layout::with_cue_at(RANGE_START))?;
    // Power that grows before the button is down shows after this wait.
    game.wait(0.5)?;
    game.measure_shot(hold_seconds, 300.0)
}

pub fn measure_power_curve(examiner: &mut Examiner) -> Result<Rc<PowerCurve>, Objection> {
    examiner.once(|examiner| {
        let samples = (0..=12).map(|index| measure_hold(examiner, f64::from(index) / 4.0, None));
        let samples = samples.collect::<Result<Vec<_>, _>>()?;
        let peak_index =
            (4..12).find(|&index| samples[index + 1].speed <= 1.005 * samples[index].speed);
        let mut hardest = samples[peak_index.unwrap_or(12)].clone();
        // Power that swings back has its peak between two samples.
        for step in [8.0, 4.0, 2.0, 1.0].map(|tick_count| tick_count / 60.0) {
            for hold_seconds in [hardest.hold_seconds - step, hardest.hold_seconds + step] {
                let sample = measure_hold(examiner, hold_seconds.min(3.05), None)?;
                if sample.speed > hardest.speed {
                    hardest = sample;
                }
            }
        }
        let full_hold_seconds = hardest.hold_seconds;
        let hardest = samples
            .iter()
            .fold(&hardest, |a, b| if b.speed > a.speed { b } else { a })
            .clone();
        Ok(PowerCurve {
            samples,
            full_hold_seconds,
            hardest,
        })
    })
}
