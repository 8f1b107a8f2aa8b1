//! The ball at other tick rates, walls, corners, faces and seams, and in play with no edit.

use crate::ending::{create_levels, start_later_level};
use crate::game::start_game;
use crate::level::{Cell, FIELD, Level, SIDE, list_cells};
use crate::pointer::{estimate_grid, move_pointer};
use crate::rules::block_bounce::{self, check_bounce, create_paired_level, create_spaced_level};
use crate::rules::{
    block_removed, board, define_check, id, levels, paddle_bounce, serve, steady_speed, wall_bounce,
};
use breakout_harness::ball_game::{BallRun, Playthrough, WALLS_TURN_THE_BALL};
use breakout_harness::{Check, Examiner, Objection, Side, Vector, Verdict};

// At 334 a tick is just short of 3 ms, so a game that rounds its time down loses the most.
pub const SPEED_AT_EXTREME_RATES: Check = define_check!(
    id::STEADY_SPEED,
    "The ball is as fast at rates from 20 to 500",
    |examiner| steady_speed::check_rates(examiner, &[45, 240, 334, 500])
)
.requires(&[serve::BALL_FLIES]);

pub const WALLS_TURN_EVERYWHERE: Check = define_check!(
    id::WALL_BOUNCE,
    "The walls hold along their whole length",
    |examiner| {
        let lanes = [
            (Side::Left, 2.0),
            (Side::Right, 2.0),
            (Side::Left, 11.2),
            (Side::Right, 11.2),
            (Side::Top, 14.0),
            (Side::Top, 24.0),
        ];
        wall_bounce::check_lanes(
            &mut start_game(examiner, &[Level::create_sparse()])?,
            &lanes,
        )
    }
)
.waived_by(&[board::LEVEL_IS_LOADED])
.requires(&[wall_bounce::WALLS_TURN]);

pub const CORNERS_TURN: Check = define_check!(
    id::WALL_BOUNCE,
    "A corner turns the ball on both axes",
    check_corners
)
.waived_by(&[board::LEVEL_IS_LOADED])
.requires(&[wall_bounce::WALLS_TURN]);

pub const WHOLE_PADDLE_IS_SOLID: Check = define_check!(
    id::PADDLE_BOUNCE,
    "Every part of the paddle is solid, wherever it is",
    |examiner| {
        let grid = estimate_grid(examiner)?;
        let mut game = start_later_level(examiner, &create_levels(2))?;
        [21.0, 14.0, 4.0].into_iter().try_for_each(|x| {
            move_pointer(&mut game, grid, x)?;
            paddle_bounce::check_landings(
                &mut game,
                &[(0.04, 1.0), (0.96, -1.0), (0.3, -1.0), (0.7, 1.0)],
            )
        })
    }
)
.waived_by(&[wall_bounce::WALLS_TURN, levels::LEVELS_FOLLOW])
.requires(&[paddle_bounce::PADDLE_TURNS]);

pub const EVERY_BLOCK_TURNS: Check = define_check!(
    id::BLOCK_BOUNCE,
    "Blocks turn the ball in every row and column, and at every face",
    |examiner| check_every_block(examiner, |game, cell, face| check_bounce(
        game, cell, face, 0.0
    ))
)
.waived_by(&[wall_bounce::WALLS_TURN, block_removed::BLOCKS_GO])
.requires(&[block_bounce::BLOCKS_TURN]);

pub const EVERY_SEAM_TURNS: Check = define_check!(
    id::BLOCK_BOUNCE,
    "Two blocks at once turn the ball from above",
    |examiner| {
        let mut game = start_game(examiner, &[create_paired_level()])?;
        check_bounce(&mut game, Cell::new(2, 3), Side::Top, 1.0)
    }
)
.waived_by(&[wall_bounce::WALLS_TURN])
.requires(&[block_bounce::BLOCKS_TURN]);

pub const EVERY_BLOCK_GOES: Check = define_check!(
    id::BLOCK_REMOVED,
    "One hit removes a block of any colour, in any row and column, at any face",
    |examiner| {
        check_every_block(examiner, |game, cell, face| {
            block_removed::check_removal(game, cell, face).map(drop)
        })
    }
)
.waived_by(&[wall_bounce::WALLS_TURN, EVERY_BLOCK_TURNS])
.requires(&[block_removed::BLOCKS_GO]);

pub const NO_TURN_IN_EMPTY_SPACE: Check = define_check!(
    id::BLOCK_BOUNCE,
    "Only a wall, the paddle or a block turns the ball",
    |examiner| {
        start_game(examiner, &[create_spaced_level()])?.check_open_area()?;
        let (game, playthrough) = play_level(examiner)?;
        game.check_straight_flight(&playthrough)
    }
)
.waived_by(&[wall_bounce::WALLS_TURN, block_removed::EMPTIED_CELL_IS_OPEN]);

pub const NO_BLOCK_GOES_UNHIT: Check = define_check!(
    id::BLOCK_REMOVED,
    "No block goes in play without being hit",
    |examiner| {
        let (game, playthrough) = play_level(examiner)?;
        game.check_blocks_go_only_when_hit(&playthrough.snapshots)
    }
)
.waived_by(&[wall_bounce::WALLS_TURN, block_bounce::BLOCKS_TURN]);

fn check_corners(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner, &[Level::create_sparse()])?;
    for side in [Side::Left, Side::Right] {
        let size = game.ball()?.bounds;
        let corner = Vector::new(
            FIELD.center().x + side.outward().x * (FIELD.width - size.width) / 2.0,
            size.height / 2.0,
        );
        let velocity = game.velocity_towards(side.outward() + Side::Top.outward());
        game.run.begin_scenario();
        game.place_ball(corner - velocity * (2.5 * game.step_scale), velocity)?;
        let is_leaving = |game: &BallRun| {
            game.ball().is_ok_and(|ball| {
                ball.velocity.y > 0.0
                    && ball.velocity.dot(side.outward()) < 0.0
                    && ball.bounds.y > 0.2
            })
        };
        for _ in 0..game.count_flight_ticks(size.width + size.height + 1.0, game.step().x)? {
            if is_leaving(&game) || game.wait_for_motion()?.is_none() {
                break;
            }
        }
        if !is_leaving(&game) {
            let evidence = game.now().fail(
                WALLS_TURN_THE_BALL,
                format!("The ball went into the top {side} corner, and did not come out."),
            );
            return Err(evidence.because("In a corner, two walls turn the ball in one tick. Test each with an `if` of its own, and set the direction with `abs`.").into());
        }
    }
    Ok(())
}

/// Calls `check_hit` for the sides of two blocks, and for the underside of one in each column.
fn check_every_block(
    examiner: &mut Examiner,
    check_hit: fn(&mut BallRun, Cell, Side) -> Verdict,
) -> Verdict {
    let mut game = start_game(examiner, &[create_spaced_level()])?;
    check_hit(&mut game, Cell::new(4, 5), Side::Left)?;
    check_hit(&mut game, Cell::new(7, 2), Side::Right)?;
    let mut cells: Vec<Cell> = (0..SIDE)
        .map(|column| Cell::new(column, 4 * column % 11))
        .collect();
    let spares = [Cell::new(5, 0), Cell::new(8, 1)];
    let mut game = start_game(examiner, &[Level::new(cells.iter().copied().chain(spares))])?;
    // A fast serve may have taken one of the lowest.
    cells.retain(|cell| cell.row < 7 || list_cells(game.now()).contains(cell));
    cells
        .into_iter()
        .try_for_each(|cell| check_hit(&mut game, cell, Side::Bottom))
}

/// Plays with no edit, and keeps the snapshots until the level is replaced.
fn play_level<'a>(examiner: &'a mut Examiner) -> Result<(BallRun<'a>, Playthrough), Objection> {
    let mut random = examiner.random();
    let level = Level::new(Cell::list_rows(1..6).filter(|_| random.chance(0.7)));
    let mut game = start_game(examiner, &[level])?;
    let mut playthrough = game.play(game.run.ticks_in(12.0), 0.0, &mut random)?;
    // A model with a time step of its own may take several of those in one tick.
    game.step_scale *= 3.0;
    let is_same_level = |[before, after]: &[_; 2]| {
        let cells = list_cells(after);
        !cells.is_empty() && cells.is_subset(&list_cells(before))
    };
    let count = playthrough
        .snapshots
        .array_windows()
        .take_while(|pair| is_same_level(pair))
        .count();
    playthrough.snapshots.truncate(count + 1);
    Ok((game, playthrough))
}
