//! Marks as whole hundredths, so that the rows of a report add up to its total exactly.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

/// The most points that a rule, an override or a gradebook column can hold.
const MOST: f64 = 1e6;

/// A number of points, to two decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Points {
    hundredths: i64,
}

impl Points {
    /// No points.
    pub const ZERO: Points = Points { hundredths: 0 };

    /// This many points times `factor`, to the nearest hundredth.
    pub fn times(self, factor: f64) -> Points {
        let hundredths = (self.hundredths as f64 * factor).round() as i64;
        Points { hundredths }
    }

    /// How much of `whole` this is. Of no points at all, anything is the whole.
    pub fn share_of(self, whole: Points) -> f64 {
        match whole.hundredths {
            0 => 1.0,
            all => self.hundredths as f64 / all as f64,
        }
    }
}

impl TryFrom<f64> for Points {
    type Error = String;

    fn try_from(number: f64) -> Result<Points, String> {
        if (-MOST..=MOST).contains(&number) {
            Ok(Points { hundredths: 100 }.times(number))
        } else {
            Err(format!("points must be a number up to {MOST}"))
        }
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        points.hundredths as f64 / 100.0
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        let hundredths = self.hundredths + other.hundredths;
        Points { hundredths }
    }
}

impl Sub for Points {
    type Output = Points;

    fn sub(self, other: Points) -> Points {
        self + other.times(-1.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        all.fold(Points::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tenths_add_up_exactly() {
        let tenth = Points::try_from(0.1).unwrap();
        assert_eq!([tenth; 3].into_iter().sum::<Points>().to_string(), "0.3");
        assert_eq!(tenth.times(100.0 / 3.0).to_string(), "3.33");
    }

    #[test]
    fn wild_numbers_are_refused() {
        for number in [f64::NAN, f64::INFINITY, 1e300] {
            assert!(Points::try_from(number).is_err());
        }
    }
}
