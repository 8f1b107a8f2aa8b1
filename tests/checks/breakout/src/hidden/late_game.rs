//! Each rule again, in a game that has had returns, hits and a miss.

use crate::game::{push_paddle, start_game};
use crate::rules::{
    ball_moves, block_bounce, block_removed, blocks, colors, game_over, id, paddle_bounce,
    paddle_moves, paddle_stays_inside, start, wall_bounce,
};
use breakout_harness::ball_game::BallRun;
use breakout_harness::{Check, Examiner, Objection, Side, Verdict};

const RETURN_COUNT: usize = 6;
const REMAINING_BLOCK_COUNT: usize = 9;

/// A game that never gets going has no late stage, and one that is over may show only its ending.
const NO_LATE_GAME: &[Check] = &[start::BALL_SETS_OFF, start::NOT_OVER_AT_START];

pub const BLOCKS_ARE_VISIBLE: Check = Check::new(
    id::BLOCKS,
    "The blocks that are left can still be seen",
    |examiner| blocks::require_visible(&mut resume_late_game(examiner)?),
)
.waived_by(NO_LATE_GAME);

pub const COLORS_DIFFER: Check = Check::new(
    id::COLORS,
    "The colours still differ late in a game",
    |examiner| colors::require_different_colors(&mut resume_late_game(examiner)?),
)
.requires(&[colors::DIFFER])
.waived_by(NO_LATE_GAME);

pub const PADDLE_MOVES: Check = Check::new(
    id::PADDLE_MOVES,
    "The paddle can be seen and moved late in a game",
    |examiner| {
        let mut game = resume_late_game(examiner)?;
        // A paddle that has left the window is `paddle-stays-inside`'s to report.
        if game
            .now()
            .bounds()
            .contains(game.paddle()?.center().x, game.paddle()?.center().y)
        {
            paddle_moves::require_visible(&mut game)?;
        }
        paddle_moves::require_both_keys_work(&mut game)
    },
)
.waived_by(NO_LATE_GAME);

pub const PADDLE_STOPS: Check = Check::new(
    id::PADDLE_STAYS_INSIDE,
    "The paddle still stops at the edges late in a game",
    |examiner| {
        let mut game = resume_late_game(examiner)?;
        let mut sides = [Side::Right, Side::Left].into_iter();
        sides.try_for_each(|side| {
            paddle_stays_inside::require_inside(&push_paddle(&mut game, side)?)
        })
    },
)
.requires(&[paddle_stays_inside::STOPS])
.waived_by(NO_LATE_GAME);

pub const BALL_MOVES: Check = Check::new(
    id::BALL_MOVES,
    "The ball can be seen, and flies, late in a game",
    |examiner| {
        let mut game = resume_late_game(examiner)?;
        ball_moves::require_visible(&mut game)?;
        ball_moves::require_course_is_kept(&mut game)
    },
)
.requires(&[ball_moves::VISIBLE, ball_moves::KEEPS_COURSE]);

pub const WALLS_TURN: Check = Check::new(
    id::WALL_BOUNCE,
    "The walls still turn the ball late in a game",
    |examiner| wall_bounce::require_walls_turn(&mut resume_late_game(examiner)?),
)
.requires(&[wall_bounce::WALLS_TURN])
.waived_by(&[BALL_MOVES]);

pub const PADDLE_TURNS: Check = Check::new(
    id::PADDLE_BOUNCE,
    "The paddle still turns the ball late in a game",
    |examiner| {
        let floor_depth = paddle_bounce::measure_floor_depth(examiner)?;
        paddle_bounce::require_solid_top(
            &mut resume_late_game(examiner)?,
            &paddle_bounce::LANDINGS,
            floor_depth,
        )
    },
)
.requires(&[paddle_bounce::TOP_IS_SOLID])
.waived_by(&[BALL_MOVES, wall_bounce::WALLS_ARE_OUTSIDE]);

pub const BLOCKS_TURN: Check = Check::new(
    id::BLOCK_BOUNCE,
    "The blocks still turn the ball after a miss",
    |examiner| {
        resume_late_game(examiner)?
            .clear_blocks(1, |game, hit| block_bounce::require_bounce(game, hit))
            .map(drop)
    },
)
.requires(&[block_bounce::UNDERSIDE_TURNS])
.waived_by(&[BALL_MOVES, wall_bounce::WALLS_ARE_OUTSIDE]);

pub const BLOCKS_GO: Check = Check::new(
    id::BLOCK_REMOVED,
    "The blocks still go after a miss",
    |examiner| {
        let mut history = block_removed::HitHistory::default();
        resume_late_game(examiner)?
            .clear_blocks(0, |game, hit| {
                history.require_removal_after_bounce(game, hit)
            })
            .map(drop)
    },
)
.requires(&[block_removed::GOES_AT_FIRST_HIT])
.waived_by(&[
    BALL_MOVES,
    wall_bounce::WALLS_ARE_OUTSIDE,
    block_bounce::REMOVED_BLOCK_IS_NOT_SOLID,
]);

pub const GAME_ENDS: Check = Check::new(
    id::GAME_OVER,
    "The game ends with the last block after a miss too",
    |examiner| game_over::require_end_with_last_block(&mut resume_late_game(examiner)?),
)
.requires(&[game_over::ENDS_WITH_LAST_BLOCK])
.waived_by(&[BALL_MOVES, BLOCKS_TURN, BLOCKS_GO]);

/// Each stage is left out if it goes wrong, so that another rule's bug does not spread to these.
fn resume_late_game<'a>(examiner: &'a mut Examiner) -> Result<BallRun<'a>, Objection> {
    let checkpoint = examiner.once(|examiner| {
        let mut game = start_game(examiner)?;
        game.try_to_arrange(return_ball)?;
        game.try_to_arrange(|game| {
            game.clear_blocks(REMAINING_BLOCK_COUNT, |_, _| Ok(()))
                .map(drop)
        })?;
        game.try_to_arrange(|game| wall_bounce::send_to_floor(game, Side::Right).map(drop))?;
        // A game may still be frozen by the last hit.
        game.park(game.run.ticks_in(1.0))?;
        game.save_checkpoint()
    })?;
    BallRun::resume(examiner, &checkpoint)
}

fn return_ball(game: &mut BallRun) -> Verdict {
    (0..RETURN_COUNT).try_for_each(|_| game.check_paddle_bounce(0.5, 1.0, f64::INFINITY).map(drop))
}
