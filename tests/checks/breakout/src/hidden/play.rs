//! What must hold through games that are played with the keys alone.

use super::ball::IGNORES_KEYS;
use crate::game::{start_game, start_losable_game};
use crate::parameters::LIFE_COUNT;
use crate::rules::{
    ball_moves, block_bounce, block_removed, game_over, id, paddle_bounce, start, wall_bounce,
};
use breakout_harness::ball_game::{BALL, BallRun, Playthrough};
use breakout_harness::{Check, Examiner, Objection, Snapshot, Verdict};
use std::rc::Rc;

const GAME_COUNT: usize = 2;
const TICK_COUNT: usize = 1_200;
const MISS_CHANCE: f64 = 0.3;

/// How long the blocks must stand with the ball held away from them.
const IDLE_SECONDS: f64 = 12.0;

pub const BALL_KEEPS_MOVING: Check = Check::new(
    id::BALL_MOVES,
    "The ball never stops in mid-air",
    |examiner| play_games(examiner)?.keeps_moving.clone(),
)
.requires(&[ball_moves::KEEPS_COURSE]);

pub const NO_TURN_IN_EMPTY_SPACE: Check = Check::new(
    id::BLOCK_BOUNCE,
    "The ball never bounces off empty space",
    |examiner| {
        start_game(examiner)?.check_open_area()?;
        play_games(examiner)?.flies_straight.clone()
    },
)
.requires(&[block_bounce::UNDERSIDE_TURNS])
.waived_by(&[
    wall_bounce::WALLS_TURN,
    wall_bounce::FLOOR_TURNS,
    paddle_bounce::MISS_PASSES,
    IGNORES_KEYS,
]);

pub const NO_BLOCK_GOES_UNHIT: Check = Check::new(
    id::BLOCK_REMOVED,
    "No block goes without being hit",
    |examiner| {
        let mut game = start_game(examiner)?;
        let snapshots = game.park(game.run.ticks_in(IDLE_SECONDS))?;
        game.check_blocks_go_only_when_hit(&snapshots)?;
        play_games(examiner)?.keeps_unhit_blocks.clone()
    },
)
.requires(&[block_removed::GOES_AT_FIRST_HIT]);

pub const NO_EARLY_END: Check = Check::new(
    id::GAME_OVER,
    //= blocks{{ ' and lives' if has_lives }}
    "No game ends while it has blocks",
    |examiner| play_games(examiner)?.lasts.clone(),
)
.requires(&[start::BALL_SETS_OFF]);

/// The verdict on each invariant.
struct Invariants {
    keeps_moving: Verdict,
    flies_straight: Verdict,
    keeps_unhit_blocks: Verdict,
    lasts: Verdict,
}

fn play_games(examiner: &mut Examiner) -> Result<Rc<Invariants>, Objection> {
    examiner.once(|examiner| {
        let mut all = Invariants {
            keeps_moving: Ok(()),
            flies_straight: Ok(()),
            keeps_unhit_blocks: Ok(()),
            lasts: Ok(()),
        };
        for _ in 0..GAME_COUNT {
            let mut random = examiner.random();
            let mut game = start_losable_game(examiner)?;
            let playthrough = game.play(TICK_COUNT, MISS_CHANCE, &mut random)?;
            // The last block may take a moment to fade.
            if game.now().is_over() {
                game.park(game.run.ticks_in(1.25))?;
            }
            all = Invariants {
                keeps_moving: all.keeps_moving.and(require_no_stall(&game, &playthrough)),
                flies_straight: all
                    .flies_straight
                    .and(game.check_straight_flight(&playthrough)),
                keeps_unhit_blocks: all
                    .keeps_unhit_blocks
                    .and(game.check_blocks_go_only_when_hit(&playthrough.snapshots)),
                lasts: all.lasts.and(require_no_early_end(&game, &playthrough)),
            };
        }
        Ok(all)
    })
}

/// How many lives the misses took is for a scenario to count.
fn require_no_early_end(game: &BallRun, playthrough: &Playthrough) -> Verdict {
    let is_near_floor = |snapshot: &Snapshot| {
        let ball = snapshot.entity(BALL);
        ball.is_none_or(|ball| game.grow_by_step(&ball).bottom() > game.layout.reach.bottom())
    };
    let recent = playthrough.snapshots.iter().rev();
    let mut recent = recent.take(game.run.ticks_in(game_over::END_SECONDS + 1.0));
    if LIFE_COUNT.is_some() && recent.any(is_near_floor) {
        return Ok(());
    }
    //= such as{{ ' a miss or' if not has_lives }} a timer
    game_over::require_not_over(
        game,
        game.now(),
        "Something else ends it, such as a miss or a timer.",
    )
}

/// A ball that stops at a wall, a block or the paddle is that rule's to report.
fn require_no_stall(game: &BallRun, playthrough: &Playthrough) -> Verdict {
    let Some(snapshot) = playthrough
        .snapshots
        .last()
        .filter(|_| playthrough.has_stalled && !game.now().is_over())
    else {
        return Ok(());
    };
    match snapshot
        .entity(BALL)
        .filter(|ball| game.is_in_empty_space(ball, snapshot) && !game.blocks().is_empty())
    {
        Some(ball) => Err((snapshot.fail(
            "The ball moves by itself.",
            "The ball is stuck in mid-air, and no key moves it again.",
        ))
        .because("Something sets `dx` and `dy` to 0, or stops calling the ball's `step`.")
        .mark(ball.bounds, "ball")
        .into()),
        None => Ok(()),
    }
}
