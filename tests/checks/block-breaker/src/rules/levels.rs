//! `levels`: each level has a faster ball and a narrower paddle.

use super::start::BALL_SETS_OFF;
use super::{block_removed, blocks, continuous, game_over, id, status};
use crate::game::{LEVEL, LIVES, SCORE, SPEED, fail_at, round_number, start_with_option};
use crate::scenarios::clearing::{Clearing, Outcome, clear_first_board};
use crate::scenarios::flight::{Flight, measure_first_flight, measure_flight};
use crate::scenarios::status_line::require_shown;
use breakout_harness::ball_game::{BALL, BLOCK, PADDLE};
use breakout_harness::{Check, Examiner, Verdict};

/// What each level multiplies the ball's speed by.
pub const SPEED_FACTOR: f64 = 1.1; //= {{ speed_factor }}
const WIDTH_FACTOR: f64 = 0.95; //= {{ width_factor }}

/// The paddle's width may be rounded to a whole pixel.
const WIDTH_TOLERANCE: f64 = 1.0;

const NOT_COUNTED: &str =
    "The level is not counted up, or `init` does not ask `options::first_level`.";

/// What must work before a board can be cleared.
pub const CLEARING_PREREQUISITES: &[Check] = &[
    BALL_SETS_OFF,
    blocks::GRID,
    block_removed::GOES_AT_FIRST_HIT,
    block_removed::EVERY_BLOCK_GOES,
    game_over::OUT_OF_BLOCKS,
];

/// Levels 2 and 3.
pub const LEVEL_OPTION: Check = Check::new(
    id::LEVELS,
    //= {{ speed_up_percent }}% faster //= {{ shrink_percent }}% narrower
    "--level starts on that level, with a ball 10% faster and a paddle 5% narrower for each",
    |examiner| {
        [2, 3]
            .into_iter()
            .try_for_each(|level| require_start_on_level(examiner, level))
    },
)
.requires(&[BALL_SETS_OFF]);

/// From level 1.
pub const NEXT_LEVEL: Check =
    Check::new(id::LEVELS, "A cleared board leads to level 2", |examiner| {
        require_next_level(
            &*measure_first_flight(examiner)?,
            &*clear_first_board(examiner)?,
            2,
        )
    })
    .requires(CLEARING_PREREQUISITES)
    .waived_by(&[continuous::NEEDS_OPTION]);

/// The status line follows the level.
pub const LEVEL_IS_SHOWN: Check = Check::new(
    id::LEVELS,
    "The level that is shown is up to date",
    |examiner| {
        let mut game = start_with_option(examiner, "level", "4")?;
        require_shown(
            &mut game,
            &[LEVEL],
            "With `--level 4`, the level that is shown is 4.",
            "`paint` must make the text from the level's field.",
        )
    },
)
.waived_by(&[
    BALL_SETS_OFF,
    status::SHOWN_AT_START,
    status::SCORE_IS_CURRENT,
]);

/// Requires `--level` to start a game on `level`.
pub fn require_start_on_level(examiner: &mut Examiner, level: i32) -> Verdict {
    let first = measure_first_flight(examiner)?;
    let flight = measure_flight(&mut start_with_option(
        examiner,
        "level",
        &level.to_string(),
    )?)?;
    require_level(&first, &flight, level, true)
}

/// Requires `clearing` to have led to `level`. `first` is a flight on level 1.
pub fn require_next_level(first: &Flight, clearing: &Clearing, level: i32) -> Verdict {
    let Clearing { start, end, .. } = clearing;
    let expected = format!("A cleared board is followed by level {level}, with a full board.");
    let full_count = first.snapshot.entities(BLOCK).count();
    let (happened, cause) = match (clearing.outcome, &clearing.flight) {
        (Outcome::Stuck, _) => (
            "The blocks cannot all be removed.",
            "The ball cannot reach some of them.",
        ),
        (Outcome::RefilledEarly, _) => (
            "New blocks came before the last had gone.",
            "Ask the list of blocks whether it is empty.",
        ),
        _ if end.is_over() && !start.is_over() => (
            "The game is over.",
            "When the board is empty, start the next level before `is_game_over` is asked.",
        ),
        _ if clearing.end_block_count == 0 => (
            "The board has been empty for three seconds.",
            "Every empty board must start the next level, not only the first.",
        ),
        _ if clearing.end_block_count < full_count => (
            "The new board has fewer blocks than the first.",
            "Build it with `Board::new`, as on level 1.",
        ),
        (_, None) => (
            "No click sets the ball off on the new board.",
            "The state does not go back to `Serving`.",
        ),
        (_, Some(flight)) => {
            let before = clearing
                .strikes
                .last()
                .map_or(start, |strike| &strike.hit.start);
            for name in [SCORE, LIVES] {
                let (old, new) = (
                    before.require_value(name)?,
                    flight.snapshot.require_value(name)?,
                );
                if new < old || new > old && name == LIVES {
                    let evidence = (flight.snapshot).fail(
                        "The score and the lives carry over to the next level.",
                        format!("The {name} went from {old} to {new}."),
                    );
                    return Err(evidence
                        .because("A new level sets up the whole game again.")
                        .into());
                }
            }
            return require_level(first, flight, level, clearing.was_served);
        }
    };
    Err(end.fail(expected, happened).because(cause).into())
}

/// Requires `flight` to have the number, paddle and speed of `level`. These are compared with
/// `first`, so that a wrong speed on level 1 is not charged again. A ball that flew on from the last
/// level, and so was not served, may have any `dx`.
pub fn require_level(first: &Flight, flight: &Flight, level: i32, is_served: bool) -> Verdict {
    let snapshot = &flight.snapshot;
    let number = snapshot.require_value(LEVEL)?;
    if number != f64::from(level)
        && number != first.snapshot.require_value(LEVEL)? + f64::from(level - 1)
    {
        return Err((snapshot.fail(
            format!("The game is on level {level}."),
            format!("Its level is {number}."),
        ))
        .because(NOT_COUNTED)
        .into());
    }
    let [first_width, width] = [
        first.snapshot.require_entity(PADDLE)?,
        snapshot.require_entity(PADDLE)?,
    ]
    .map(|paddle| paddle.bounds.width);
    let expected_width = first_width * WIDTH_FACTOR.powi(level - 1);
    if (width - expected_width).abs() > WIDTH_TOLERANCE {
        let expected = format!(
            //= {{ shrink_percent }}% less
            "On level {level} the paddle is {} wide: 5% less for each level.",
            round_number(expected_width)
        );
        let happened = format!(
            "It is {} wide, and was {} on level 1.",
            round_number(width),
            round_number(first_width)
        );
        return Err(fail_at(snapshot, PADDLE, expected, happened)
            //= {{ width_factor }}
            .because("Multiply the first width by 0.95 once for each level after the first.")
            .into());
    }
    let factor = SPEED_FACTOR.powi(level - 1);
    let is_scaled = |speed: f64, first_speed: f64| {
        flight.matches(speed, first_speed * factor) || flight.matches(speed, SPEED * factor)
    };
    if !is_scaled(flight.speed.y, first.speed.y)
        || is_served && !is_scaled(flight.speed.x, first.speed.x)
    {
        let expected = format!(
            "On level {level} a served ball moves {} pixels a tick on each axis.",
            round_number(first.speed.y * factor)
        );
        return Err(fail_at(snapshot, BALL, expected, flight.describe())
            .because(
                //= {{ speed_factor }}
                "On every serve, multiply both speeds by 1.1 once for each level after the first.",
            )
            .into());
    }
    Ok(())
}
