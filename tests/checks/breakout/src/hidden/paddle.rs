//! The paddle from other positions, and along its whole top.

use crate::game::{get_key, push_paddle, start_unfinished_game};
use crate::rules::paddle_bounce::{self, Landing};
use crate::rules::{blocks, id, paddle_stays_inside, wall_bounce};
use breakout_harness::{Check, Examiner, Side, Verdict};

const FRACTIONS: [f64; 6] = [0.02, 0.3, 0.4, 0.6, 0.7, 0.98];

pub const STOPS_FROM_ANYWHERE: Check = Check::new(
    id::PADDLE_STAYS_INSIDE,
    "The paddle stays inside however it is pushed",
    check_pushes,
)
.requires(&[paddle_stays_inside::STOPS]);

pub const WHOLE_TOP_IS_SOLID: Check = Check::new(
    id::PADDLE_BOUNCE,
    "Every part of the paddle's top is solid, wherever the paddle is",
    |examiner| {
        let landings = FRACTIONS.map(|fraction| [-1.0, 1.0].map(|sign| Landing { fraction, sign }));
        let mut edges = [None, Some(Side::Left), Some(Side::Right)].into_iter();
        edges.try_for_each(|edge| paddle_bounce::check_top(examiner, edge, landings.as_flattened()))
    },
)
.requires(&[paddle_bounce::TOP_IS_SOLID])
.waived_by(&[wall_bounce::WALLS_ARE_OUTSIDE, blocks::GRID]);

pub const MISS_PASSES_ON_THE_RIGHT: Check = Check::new(
    id::PADDLE_BOUNCE,
    "A ball that misses on the right gets past too",
    |examiner| paddle_bounce::check_miss(examiner, Side::Right),
)
.requires(&[paddle_bounce::MISS_PASSES]);

/// A stride that happens to end on the edge hides an overshoot, so the paddle sets out from elsewhere.
fn check_pushes(examiner: &mut Examiner) -> Verdict {
    let mut random = examiner.random();
    let mut game = start_unfinished_game(examiner)?;
    for side in [Side::Right, Side::Left, Side::Right, Side::Left] {
        let key = get_key(side.opposite());
        game.run.press(key);
        game.park(1 + random.index(4))?;
        game.run.release(key);
        paddle_stays_inside::require_inside(&push_paddle(&mut game, side)?)?;
    }
    Ok(())
}
