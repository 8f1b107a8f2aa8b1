//! After a lost ball, on later levels, and after many rows.

use crate::game::{fail_at, start_game, start_with_option};
use crate::rules::start::{BALL_SETS_OFF, NOT_OVER_AT_START};
use crate::rules::{
    ball_speed, block_bounce, block_removed, blocks, continuous, id, levels, lives, paddle,
    paddle_bounce, score, serve, wall_bounce, zones,
};
use crate::scenarios::clearing::{Clearing, Outcome, clear_board, strike_block};
use crate::scenarios::flight::{measure_first_flight, measure_flight};
use crate::scenarios::misses::{lose_and_serve, lose_ball};
use breakout_framework::Rectangle2D;
use breakout_harness::ball_game::{BallRun, PADDLE};
use breakout_harness::drawing::{Difference, paint_moved};
use breakout_harness::{Check, Examiner, Objection, Vector, Verdict};
use std::rc::Rc;

/// A game may end after this level, and no sooner.
const LAST_REQUIRED_LEVEL: i32 = 5;

const MISS_CHECKS: &[Check] = &[
    BALL_SETS_OFF,
    NOT_OVER_AT_START,
    lives::MISS_COSTS_ONE,
    lives::NEXT_BALL_WAITS,
];

pub const PADDLE_AFTER_MISS: Check = Check::new(
    id::PADDLE,
    "The paddle can be seen, and follows the mouse, after a lost ball",
    |examiner| {
        check_after_miss(examiner, |game| {
            paddle::require_visible(game).and(paddle::require_following(game))
        })
    },
)
.waived_by(MISS_CHECKS);

pub const BALL_AFTER_MISS: Check = Check::new(
    id::SERVE,
    "The ball can be seen after a lost one",
    |examiner| check_after_miss(examiner, serve::require_visible),
)
.waived_by(MISS_CHECKS);

pub const HIGHER_LEVEL_OPTIONS: Check = Check::new(
    id::LEVELS,
    "--level 4 and --level 5 have their own ball and paddle",
    |examiner| {
        (4..=LAST_REQUIRED_LEVEL)
            .try_for_each(|level| levels::require_start_on_level(examiner, level))
    },
)
.requires(&[levels::LEVEL_OPTION]);

pub const MISS_ON_LATER_LEVEL: Check = Check::new(
    id::LIVES,
    "A lost ball costs one life, and nothing more, on a later level",
    |examiner| lives::require_cost(&lose_ball(&mut start_with_option(examiner, "level", "3")?)?),
)
.waived_by(&[
    BALL_SETS_OFF,
    NOT_OVER_AT_START,
    paddle::STARTS_AT_CENTER,
    levels::LEVEL_OPTION,
]);

pub const LATER_LEVEL_IS_DRAWN: Check = Check::new(
    id::LEVELS,
    "A later level's blocks, ball and narrower paddle can be seen",
    check_later_drawing,
)
.waived_by(&[
    BALL_SETS_OFF,
    blocks::VISIBLE,
    paddle::VISIBLE,
    serve::VISIBLE,
]);

pub const LEVEL_AFTER_MISS: Check = Check::new(
    id::LEVELS,
    "A lost ball does not change the level's ball and paddle",
    check_level_after_miss,
)
.waived_by(&[
    BALL_SETS_OFF,
    NOT_OVER_AT_START,
    lives::MISS_COSTS_ONE,
    lives::NEXT_BALL_WAITS,
    ball_speed::AFTER_MISS,
    MISS_ON_LATER_LEVEL,
]);

pub const BOUNCES_KEEP_LEVEL_SPEED: Check = Check::new(
    id::LEVELS,
    "The ball keeps the level's speed when it bounces",
    check_bounces_on_later_level,
)
.waived_by(&[
    wall_bounce::WALLS_TURN,
    paddle_bounce::TOP_TURNS,
    block_bounce::SENDS_DOWN,
    block_removed::GOES_AT_FIRST_HIT,
    zones::ZONES_STEER,
]);

pub const LEVELS_GO_ON: Check = Check::new(
    id::LEVELS,
    "Each cleared board leads to the next level, up to the fifth",
    check_level_sequence,
)
.requires(levels::CLEARING_PREREQUISITES)
.waived_by(&[
    continuous::NEEDS_OPTION,
    ball_speed::AFTER_MISS,
    lives::MISS_COSTS_ONE,
    LATER_BLOCKS_GO,
]);

pub const LATER_BLOCKS_GO: Check = Check::new(
    id::BLOCK_REMOVED,
    "Blocks go at their first hit on later levels",
    |examiner| {
        (clear_boards(examiner)?
            .iter()
            .flat_map(|clearing| &clearing.strikes))
        .try_for_each(block_removed::require_removal)
    },
)
.waived_by(&[
    BALL_SETS_OFF,
    ball_speed::SERVE_SPEED,
    blocks::GRID,
    levels::LEVEL_OPTION,
]);

pub const LATER_BLOCKS_SCORE: Check = Check::new(
    id::SCORE,
    "Higher rows are worth more on later levels",
    |examiner| {
        (clear_boards(examiner)?
            .iter()
            .filter(|clearing| clearing.outcome == Outcome::Cleared))
        .try_for_each(score::require_points)
    },
)
.waived_by(&[
    BALL_SETS_OFF,
    blocks::GRID,
    block_removed::GOES_AT_FIRST_HIT,
    levels::NEXT_LEVEL,
]);

pub const ZONES_ON_LATER_LEVEL: Check = Check::new(
    id::ZONES,
    "The zones work on a narrower paddle, off the centre",
    |examiner| {
        let mut game = start_with_option(examiner, "level", &LAST_REQUIRED_LEVEL.to_string())?;
        zones::require_zones(
            &mut game,
            0.35,
            levels::SPEED_FACTOR.powi(LAST_REQUIRED_LEVEL - 1),
        )
    },
)
.requires(&[zones::ZONES_STEER])
.waived_by(&[
    levels::LEVEL_OPTION,
    HIGHER_LEVEL_OPTIONS,
    ball_speed::SERVE_SPEED,
    BOUNCES_KEEP_LEVEL_SPEED,
]);

pub const ANY_ROW_SHIFTS: Check = Check::new(
    id::CONTINUOUS,
    "Any row brings in a new one, however often",
    |examiner| continuous::require_shifts(examiner, &[1, 1, usize::MAX, 0, 0, 0, 0]),
)
.requires(continuous::PREREQUISITES);

fn check_after_miss(examiner: &mut Examiner, check: fn(&mut BallRun) -> Verdict) -> Verdict {
    let mut game = start_game(examiner)?;
    if lose_and_serve(&mut game)? && !game.now().is_over() {
        check(&mut game)
    } else {
        Ok(())
    }
}

fn check_later_drawing(examiner: &mut Examiner) -> Verdict {
    let first_width = measure_drawn_paddle(&mut start_game(examiner)?)?;
    let mut game = start_with_option(examiner, "level", &LAST_REQUIRED_LEVEL.to_string())?;
    blocks::require_visible(&mut game, 0)?;
    serve::require_visible(&mut game)?;
    paddle::require_visible(&mut game)?;
    match (first_width, measure_drawn_paddle(&mut game)?) {
        (Some(first_width), Some(width))
            if (first_width - width).abs() <= 2.0 && width > game.paddle()?.bounds.width + 4.0 =>
        {
            Err(fail_at(
                game.now(),
                PADDLE,
                //= {{ shrink_percent }}% narrower
                "The paddle is 5% narrower on each level.",
                "It is drawn as wide as on level 1.",
            )
            .because("`paint` uses a constant for the width, and not the paddle's bounds.")
            .into())
        }
        _ => Ok(()),
    }
}

/// How wide the paddle is drawn, unless its drawing lags behind it.
fn measure_drawn_paddle(game: &mut BallRun) -> Result<Option<f64>, Objection> {
    let paddle = game.paddle()?;
    let offset = (paddle.bounds.width / 2.0).round();
    let [before, after] = paint_moved(&mut game.run, &paddle, Vector::new(offset, 0.0))?;
    let row = Rectangle2D {
        x: 0.0,
        width: before.bounds().width,
        ..paddle.bounds
    };
    let changed = Difference::in_window(&before, &after)?.within(&row);
    Ok(changed.bounds().map(|bounds| bounds.width - offset))
}

fn check_level_after_miss(examiner: &mut Examiner) -> Verdict {
    let first = measure_first_flight(examiner)?;
    let mut game = start_with_option(examiner, "level", "3")?;
    if !lose_and_serve(&mut game)? || game.now().is_over() {
        return Ok(());
    }
    levels::require_level(&first, &measure_flight(&mut game)?, 3, true)
}

/// A bounce that sets a constant speed is right on level 1, so it is this rule that it breaks.
fn check_bounces_on_later_level(examiner: &mut Examiner) -> Verdict {
    let mut game = start_with_option(examiner, "level", "3")?;
    paddle_bounce::require_bounces(&mut game, 0.5)?;
    let shot = game.aim_at_lowest_block()?;
    block_bounce::require_bounce(&strike_block(&mut game, shot)?)?;
    wall_bounce::require_walls(&mut game, 0.5, 1.0)
}

/// Loses a ball, so that the lives have something to carry over, and clears the first two boards.
fn clear_boards(examiner: &mut Examiner) -> Result<Rc<Vec<Clearing>>, Objection> {
    examiner.once(|examiner| {
        let mut game = start_game(examiner)?;
        let start = game.now().clone();
        if !lose_and_serve(&mut game)? || game.now().is_over() {
            game.run.rewind(&start)?;
        }
        let mut clearings = vec![clear_board(&mut game)?];
        if clearings[0].flight.is_some() {
            clearings.push(clear_board(&mut game)?);
        }
        Ok(clearings)
    })
}

fn check_level_sequence(examiner: &mut Examiner) -> Verdict {
    let first = measure_first_flight(examiner)?;
    for (level, clearing) in (2..).zip(clear_boards(examiner)?.iter()) {
        levels::require_next_level(&first, clearing, level)?;
    }
    let mut game = start_with_option(examiner, "level", "3")?;
    (4..=LAST_REQUIRED_LEVEL)
        .try_for_each(|level| levels::require_next_level(&first, &clear_board(&mut game)?, level))
}
