//! The table and the balls, as the handout fixes them. Lengths are in millimetres.

use breakout_harness::Vector;
use std::fmt;

pub const LENGTH: f64 = 3569.0;
pub const HALF_WIDTH: f64 = 889.0;
pub const RADIUS: f64 = 26.25;
pub const DIAMETER: f64 = 2.0 * RADIUS;
pub const D_CENTER: Vector = at(737.0, 0.0);
pub const D_RADIUS: f64 = 292.0;

/// A short constructor, for tables of positions.
pub const fn at(x: f64, y: f64) -> Vector {
    Vector::new(x, y)
}

/// `vector`, rotated clockwise on the screen.
pub fn rotate(vector: Vector, degrees: f64) -> Vector {
    let (sin, cos) = degrees.to_radians().sin_cos();
    vector * cos + at(-vector.y, vector.x) * sin
}

pub fn normalize(vector: Vector) -> Vector {
    vector * (1.0 / vector.length().max(f64::MIN_POSITIVE))
}

pub fn format_position(position: Vector) -> String {
    format!("({:.0}, {:.0})", position.x, position.y)
}

/// A kind of ball, in order of value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ball {
    Cue,
    Red,
    Yellow,
    Green,
    Brown,
    Blue,
    Pink,
    Black,
}

use Ball::*;

pub const KINDS: [Ball; 8] = [Cue, Red, Yellow, Green, Brown, Blue, Pink, Black];

impl Ball {
    pub fn value(self) -> i64 {
        self as i64
    }

    /// Its kind in `inspect`.
    pub fn name(self) -> &'static str {
        [
            "cue ball", "red", "yellow", "green", "brown", "blue", "pink", "black",
        ][self as usize]
    }

    pub fn spot(self) -> Option<Vector> {
        Some(match self {
            Cue | Red => return None,
            Yellow => D_CENTER + at(0.0, D_RADIUS),
            Green => D_CENTER - at(0.0, D_RADIUS),
            Brown => D_CENTER,
            Blue => at(LENGTH / 2.0, 0.0),
            Pink => at(0.75 * LENGTH, 0.0),
            Black => at(LENGTH - 324.0, 0.0),
        })
    }
}

/// As in a sentence: "a red", "the blue", "the cue ball".
impl fmt::Display for Ball {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let article = if *self == Red { "a" } else { "the" };
        write!(f, "{article} {}", self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BallOn {
    /// Red, or a colour that is taken in order.
    Only(Ball),
    AnyColour,
}

impl fmt::Display for BallOn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            BallOn::Only(ball) => ball.name(),
            BallOn::AnyColour => "a colour",
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pocket {
    pub center: Vector,
    pub radius: f64,
    /// The unit vector that leads straight in.
    pub inward: Vector,
}

impl Pocket {
    /// The point on its axis that is `distance` before its rim.
    pub fn get_approach(&self, distance: f64) -> Vector {
        self.center - self.inward * (self.radius + distance)
    }

    /// The distance from its rim to `position`, which is negative over the hole.
    pub fn measure_distance(&self, position: Vector) -> f64 {
        (position - self.center).length() - self.radius
    }
}

/// The four corner pockets, and then the two middle ones.
pub fn list_pockets() -> [Pocket; 6] {
    let sides = [
        (1.0, -1.0),
        (1.0, 1.0),
        (-1.0, -1.0),
        (-1.0, 1.0),
        (0.0, -1.0),
        (0.0, 1.0),
    ];
    sides.map(|(x, y)| {
        let (setback, radius) = if x == 0.0 { (52.0, 46.0) } else { (22.0, 50.0) };
        Pocket {
            center: at(LENGTH / 2.0 * (1.0 + x), y * HALF_WIDTH) + at(x, y) * setback,
            radius,
            inward: normalize(at(x, y)),
        }
    })
}

/// A point on a cushion or a jaw.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    pub point: Vector,
    /// The unit vector that points away from it, over the table.
    pub normal: Vector,
}

/// A point on each of the six cushions.
pub fn list_cushions() -> [Surface; 6] {
    let long = |x: f64, side: f64| (at(x, side * HALF_WIDTH), at(0.0, -side));
    let ends = [
        (at(LENGTH, 250.0), at(-1.0, 0.0)),
        (at(0.0, -250.0), at(1.0, 0.0)),
    ];
    [
        long(3100.0, 1.0),
        ends[0],
        long(900.0, -1.0),
        ends[1],
        long(2700.0, -1.0),
        long(550.0, 1.0),
    ]
    .map(|(point, normal)| Surface { point, normal })
}

/// A point on each of the twelve jaws, which a ball reaches without touching anything else.
pub fn list_jaws() -> Vec<Surface> {
    let mut jaws = Vec::new();
    for pocket in list_pockets() {
        let (x, y) = (pocket.inward.x.round(), pocket.inward.y.round());
        let mouth = at(LENGTH / 2.0 * (1.0 + x), y * HALF_WIDTH);
        // Each jaw has a direction along its cushion, and one into it.
        let (axes, offset, normal) = match x == 0.0 {
            true => (
                [(at(1.0, 0.0), at(0.0, y)), (at(-1.0, 0.0), at(0.0, y))],
                at(54.0, 12.0),
                at(1.0, 1.0),
            ),
            false => (
                [(at(-x, 0.0), at(0.0, y)), (at(0.0, -y), at(x, 0.0))],
                at(58.0, 8.0),
                at(42.0, 47.0),
            ),
        };
        jaws.extend(axes.map(|(along, into)| Surface {
            point: mouth + along * offset.x + into * offset.y,
            normal: -normalize(along * normal.x + into * normal.y),
        }));
    }
    jaws
}

/// The distance from `position` to the face of the nearest cushion. It is negative beyond it.
pub fn measure_clearance(position: Vector) -> f64 {
    (position.x.min(LENGTH - position.x)).min(HALF_WIDTH - position.y.abs())
}

pub fn is_in_d(position: Vector, tolerance: f64) -> bool {
    position.x <= D_CENTER.x + tolerance && (position - D_CENTER).length() <= D_RADIUS + tolerance
}
