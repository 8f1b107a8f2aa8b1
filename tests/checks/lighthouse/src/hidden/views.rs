//! The two views and the paddle on crowded levels, on later levels and after a miss.

use crate::ending::{create_levels, miss_ball, start_later_level, study_defeat};
use crate::game::{serve, wait};
use crate::grid::find_grid;
use crate::level::Level;
use crate::pointer::estimate_grid;
use crate::rules::{
    board, building, define_check, id, lives, paddle_moves, paddle_stays_inside, serve,
};
use crate::visibility::check_ball_drawing;
use breakout_harness::ball_game::BallRun;
use breakout_harness::drawing::Pixels;
use breakout_harness::{Check, Examiner, Objection, Side};

pub const MORE_LEVELS_ARE_DRAWN: Check = define_check!(
    id::BOARD,
    "More levels are shown cell for cell",
    |examiner| {
        let level = Level::scatter(&mut examiner.random(), 0.6);
        board::check_level(examiner, &level)
    }
)
.requires(&[board::BLOCKS_ARE_DRAWN]);

pub const LATER_LEVEL_IS_DRAWN: Check =
    define_check!(id::BOARD, "The window shows a later level", |examiner| {
        let grid = find_grid(examiner)?;
        let picture = wait(&mut start_later_ball(examiner)?, 2.0)?;
        let blocks = board::list_undrawn_blocks(grid, &picture, &Pixels::of_window(&picture)?);
        // Decoration may lie over the top row.
        blocks
            .iter()
            .find(|block| block.bounds.y > 0.5)
            .map_or(Ok(()), |block| {
                Err(board::explain_undrawn_block(&picture, block))
            })
    })
    .waived_by(LATER_BALL_PREREQUISITES);

pub const PADDLE_FOLLOWS_IN_FLIGHT: Check = define_check!(
    id::PADDLE_MOVES,
    "The paddle follows the pointer while a later ball flies",
    |examiner| {
        let (grid, mut random) = (find_grid(examiner)?, examiner.random());
        let positions = [
            22.0,
            5.0,
            random.between(6.0, 22.0),
            random.between(6.0, 22.0),
        ];
        paddle_moves::check_following(&mut start_later_ball(examiner)?, grid, &positions)
    }
)
.waived_by(LATER_BALL_PREREQUISITES);

pub const PADDLE_STAYS_INSIDE_LATER: Check = define_check!(
    id::PADDLE_STAYS_INSIDE,
    "The paddle stays inside, however far the pointer goes",
    |examiner| {
        let grid = estimate_grid(examiner)?;
        paddle_stays_inside::check_positions(
            &mut start_later_ball(examiner)?,
            grid,
            &[1.2, 26.8, -80.0, 108.0, -0.1, 28.1],
        )
    }
)
.waived_by(LATER_BALL_PREREQUISITES)
.requires(&[paddle_moves::REACHES_WALLS]);

pub const LATER_BALL_IS_DRAWN: Check =
    define_check!(id::SERVE, "The window shows a later ball", |examiner| {
        let grid = find_grid(examiner)?;
        check_ball_drawing(&mut start_later_ball(examiner)?, grid)
    })
    .waived_by(LATER_BALL_PREREQUISITES);

pub const MORE_LEVELS_ARE_LIT: Check =
    define_check!(id::BUILDING, "The building shows more levels", |examiner| {
        let level = Level::scatter(&mut examiner.random(), 0.85);
        building::check_level(examiner, level)
    })
    .requires(&[building::BLOCKS_ARE_LIT]);

pub const LATER_LEVEL_IS_LIT: Check = define_check!(
    id::BUILDING,
    "The building shows a later level and a later ball",
    |examiner| {
        let mut game = start_later_ball(examiner)?;
        building::compare_blocks(&wait(&mut game, 2.0)?)?;
        building::check_ball(&mut game)
    }
)
.waived_by(LATER_BALL_PREREQUISITES);

const LATER_BALL_PREREQUISITES: &[Check] = &[
    board::BLOCKS_ARE_DRAWN,
    serve::BALL_FLIES,
    lives::LIVES_RUN_OUT,
];

/// Serves on a later level and, if the game has more than one life, again after a miss.
fn start_later_ball<'a>(examiner: &'a mut Examiner) -> Result<BallRun<'a>, Objection> {
    let has_spare_life = study_defeat(examiner).is_ok_and(|defeat| defeat.miss_count > 1);
    let mut game = start_later_level(examiner, &create_levels(3))?;
    if has_spare_life {
        miss_ball(&mut game, Side::Right)?;
        serve(&mut game)?;
    }
    Ok(game)
}
