//! The ways in which correct games differ.

use super::faults::Bug;
use super::quirks::{Quirk, Quirks};
use breakout_framework::engine::Random;

/// How a tick is cut up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slicing {
    /// So that no ball goes further than this many millimetres.
    ByDistance(f64),
    /// Into this many, whatever the speed.
    Fixed(u32),
    /// Coarsely, and overlapping balls are run back to the moment at which they touched.
    WithRewind,
}

/// When friction is applied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Braking {
    BeforeMoving,
    AfterMoving,
    WithEachSlice,
}

/// How speed grows with the power bar.
#[derive(Clone, Copy, Debug)]
pub enum Curve {
    Straight,
    Square,
    Cube,
    Sine,
    /// In twenty notches.
    Notched,
}

/// A clock that gives out time in whole slices.
#[derive(Clone, Copy, Debug)]
pub struct Accumulator {
    pub milliseconds: f64,
    /// Whether it also runs while the balls stand still.
    pub never_rests: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Physics {
    pub friction: f64,
    pub stop_speed: f64,
    pub ball_restitution: f64,
    pub cushion_restitution: f64,
    pub cushion_scales_all: bool,
    pub pushes_apart: bool,
    pub slicing: Slicing,
    pub braking: Braking,
}

#[derive(Clone, Copy, Debug)]
pub struct Controls {
    pub softest: f64,
    pub hardest: f64,
    pub seconds_to_charge: f64,
    pub curve: Curve,
    pub swings_back: bool,
    /// Less power than this plays no shot.
    pub least_power: f64,
    pub seconds_to_strike: f64,
    pub seconds_to_judge: f64,
    pub places_on_release: bool,
    /// Whether a click outside the D places the cue ball at its edge.
    pub clamps_to_d: bool,
    pub carries_cue_ball: bool,
    pub has_message_boxes: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub has_nomination: bool,
    pub uses_other_spots: bool,
    pub respots_black: bool,
    pub has_play_again: bool,
    pub ends_on_big_lead: bool,
    pub highest_waits: bool,
    /// What a miss costs when no colour has been chosen.
    pub unnamed_penalty: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The pixels to a millimetre of a drawing made from scratch, or `None` for the supplied one.
    pub own_scale: Option<f64>,
    pub has_one_line_scores: bool,
    pub has_tray: bool,
    pub has_trails: bool,
    pub has_dotted_aim: bool,
    pub hides_scores_at_end: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub quirks: Quirks,
    pub physics: Physics,
    pub controls: Controls,
    pub rules: Rules,
    pub look: Look,
    pub accumulator: Option<Accumulator>,
    pub bug: Option<Bug>,
}

struct Dice(Random);

impl Dice {
    /// The ends of a range are as likely as the whole of its middle.
    fn within(&mut self, low: f64, high: f64) -> f64 {
        let middle = self.0.between(low, high);
        self.pick(&[low, high, middle, middle])
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.index(choices.len())]
    }

    fn sometimes(&mut self) -> bool {
        self.0.chance(0.35)
    }

    fn sometimes_up_to(&mut self, most: f64) -> f64 {
        self.within(0.0, most) * f64::from(self.sometimes())
    }
}

impl Traits {
    pub fn choose(seed: u64, quirks: Quirks, bug: Option<Bug>) -> Traits {
        let dice = &mut Dice(Random::new(seed));
        let mut traits = Traits {
            quirks,
            physics: Physics::choose(dice),
            controls: Controls::choose(dice),
            rules: Rules::choose(dice),
            look: Look::choose(dice),
            accumulator: quirks
                .has(Quirk::CarriesSpareTime)
                .then(|| Accumulator::choose(dice)),
            bug,
        };
        traits.make_room_for_bug();
        traits
    }

    pub fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    /// Some traits would turn a mistake into none.
    fn make_room_for_bug(&mut self) {
        match self.bug {
            Some(Bug::NoSlices | Bug::CollisionsOnceATick) => {
                self.physics.slicing = Slicing::ByDistance(5.0);
                self.accumulator = self
                    .accumulator
                    .filter(|_| self.has(Bug::CollisionsOnceATick));
            }
            Some(Bug::FrictionInEachSlice) => self.physics.slicing = Slicing::Fixed(16),
            Some(Bug::PowerNotCapped) => {
                self.controls.swings_back = false;
                self.controls.curve = Curve::Straight;
            }
            Some(Bug::PlacingShoots) => {
                self.controls.places_on_release = false;
                self.controls.softest = self.controls.softest.max(100.0);
                self.controls.least_power = 0.0;
            }
            Some(Bug::PlacedAnywhere | Bug::PlacedInWholeCircle) => {
                self.controls.clamps_to_d = false
            }
            // Each of these ghosts is itself a guide to the aim.
            Some(Bug::NoAimLine) => {
                self.quirks = self.quirks.without(&[
                    Quirk::GhostsAtContact,
                    Quirk::GhostAtRest,
                    Quirk::RunningGhost,
                ]);
            }
            // This ghost is itself a gauge of the power.
            Some(Bug::PowerBarEmpty) => self.quirks = self.quirks.without(&[Quirk::GhostAtRest]),
            Some(Bug::AllColoursScore) => self.rules.has_nomination = false,
            _ => {}
        }
    }
}

impl Physics {
    fn choose(dice: &mut Dice) -> Physics {
        let slicings = [
            Slicing::ByDistance(5.0),
            Slicing::ByDistance(dice.within(2.0, 26.0)),
            Slicing::Fixed(dice.within(8.0, 24.0) as u32),
            Slicing::WithRewind,
        ];
        Physics {
            friction: dice.within(0.3, 1.2),
            stop_speed: dice.within(2.0, 50.0),
            ball_restitution: dice.within(0.8, 1.0),
            cushion_restitution: dice.within(0.5, 1.0),
            cushion_scales_all: dice.sometimes(),
            pushes_apart: !dice.sometimes(),
            slicing: dice.pick(&slicings),
            braking: dice.pick(&[
                Braking::BeforeMoving,
                Braking::AfterMoving,
                Braking::WithEachSlice,
            ]),
        }
    }
}

impl Accumulator {
    fn choose(dice: &mut Dice) -> Accumulator {
        let any = dice.within(1.0, 10.0);
        Accumulator {
            milliseconds: dice.pick(&[any, any, any.round(), 5.0, 1000.0 / 120.0, 1000.0 / 240.0]),
            never_rests: dice.sometimes(),
        }
    }

    /// Takes all the whole slices out of the spare seconds, and counts them.
    pub fn take_slices(self, spare: &mut f64) -> u32 {
        let mut count = 0;
        while *spare >= self.seconds() {
            *spare -= self.seconds();
            count += 1;
        }
        count
    }

    pub fn seconds(self) -> f64 {
        self.milliseconds / 1000.0
    }
}

impl Controls {
    fn choose(dice: &mut Dice) -> Controls {
        use Curve::*;
        Controls {
            softest: dice.within(0.0, 500.0),
            hardest: dice.within(4000.0, 10_000.0),
            seconds_to_charge: dice.within(1.0, 3.0),
            curve: dice.pick(&[Straight, Straight, Square, Cube, Sine, Notched]),
            swings_back: dice.sometimes(),
            least_power: dice.sometimes_up_to(0.02),
            seconds_to_strike: dice.sometimes_up_to(0.45),
            seconds_to_judge: dice.sometimes_up_to(1.9),
            places_on_release: dice.sometimes(),
            clamps_to_d: dice.sometimes(),
            carries_cue_ball: dice.sometimes(),
            has_message_boxes: dice.sometimes(),
        }
    }

    pub fn speed(&self, power: f64) -> f64 {
        let share = match self.curve {
            Curve::Straight => power,
            Curve::Square => power * power,
            Curve::Cube => power.powi(3),
            Curve::Sine => (power * std::f64::consts::FRAC_PI_2).sin(),
            Curve::Notched => (power * 20.0).floor() / 20.0,
        };
        self.softest + (self.hardest - self.softest) * share
    }
}

impl Rules {
    fn choose(dice: &mut Dice) -> Rules {
        Rules {
            has_nomination: dice.sometimes(),
            uses_other_spots: dice.sometimes(),
            respots_black: dice.sometimes(),
            has_play_again: dice.sometimes(),
            ends_on_big_lead: dice.sometimes(),
            highest_waits: dice.sometimes(),
            unnamed_penalty: dice.pick(&[4, 7]),
        }
    }
}

impl Look {
    fn choose(dice: &mut Dice) -> Look {
        let scale = dice.within(0.2, 0.42);
        Look {
            own_scale: dice.0.chance(0.5).then_some(scale),
            has_one_line_scores: dice.sometimes(),
            has_tray: dice.sometimes(),
            has_trails: dice.sometimes(),
            has_dotted_aim: dice.sometimes(),
            hides_scores_at_end: dice.sometimes(),
        }
    }
}
