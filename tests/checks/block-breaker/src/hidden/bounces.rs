//! Bounces in other positions and directions, and with the fast ball that the zones make.

use crate::game::{
    SCORE, click, fail_at, is_on_paddle, open_game, queue_pointer, start_game, wait_parked,
};
use crate::rules::start::BALL_SETS_OFF;
use crate::rules::{
    ball_speed, block_bounce, block_removed, blocks, id, paddle_bounce, serve, wall_bounce,
};
use crate::scenarios::clearing::{Strike, aim_through_face, find_easy_shot, strike_block};
use crate::scenarios::fall::adopt_zone_speed;
use breakout_harness::ball_game::BALL;
use breakout_harness::{Check, Examiner, Objection, Side, Verdict};
use std::rc::Rc;

/// A ball that turns more often than this, just after its serve, is trapped.
const MAX_TURN_COUNT: usize = 3;
const SERVE_TICK_COUNT: usize = 16;

/// The serve's direction may be random.
const SERVE_COUNT: usize = 4;

pub const WALLS_ELSEWHERE: Check = Check::new(
    id::WALL_BOUNCE,
    "The walls turn a slow or fast ball from either direction",
    |examiner| {
        let mut game = start_game(examiner)?;
        wall_bounce::require_walls(&mut game, 0.15, -1.0)?;
        let mut game = start_game(examiner)?;
        adopt_zone_speed(&mut game)?;
        wall_bounce::require_walls(&mut game, 0.8, 1.0)
    },
)
.waived_by(&[BALL_SETS_OFF, ball_speed::SERVE_SPEED, blocks::GRID]);

pub const SERVE_LEAVES_WALL: Check = Check::new(
    id::WALL_BOUNCE,
    "A ball that is served at a wall is not trapped there",
    check_serve_at_wall,
)
.waived_by(&[serve::WAITS_FOR_CLICK]);

pub const PADDLE_ELSEWHERE: Check = Check::new(
    id::PADDLE_BOUNCE,
    "The paddle bounces the ball wherever it is",
    |examiner| {
        let mut game = start_game(examiner)?;
        paddle_bounce::require_bounces(&mut game, 0.35)?;
        paddle_bounce::require_bounces(&mut game, 0.65)
    },
)
.requires(&[paddle_bounce::TOP_TURNS]);

const HIT_CHECKS: &[Check] = &[
    BALL_SETS_OFF,
    ball_speed::SERVE_SPEED,
    blocks::GRID,
    block_removed::GOES_AT_FIRST_HIT,
];

pub const SEAM_REMOVES: Check = Check::new(
    id::BLOCK_REMOVED,
    "A ball that touches two blocks removes one or both",
    |examiner| {
        (strike_seam(examiner)?
            .iter()
            .filter(|strike| block_bounce::has_effect(strike)))
        .try_for_each(block_removed::require_removal)
    },
)
.waived_by(HIT_CHECKS);

pub const SEAM_AND_FAST_BALL: Check = Check::new(
    id::BLOCK_BOUNCE,
    "Two blocks at once, or a fast ball, make no difference",
    check_seam_and_fast_ball,
)
.waived_by(HIT_CHECKS);

pub const SEAM_SCORES: Check = Check::new(
    id::SCORE,
    "Two blocks that go at once both score",
    check_seam_score,
)
.waived_by(&[
    BALL_SETS_OFF,
    blocks::GRID,
    block_removed::GOES_AT_FIRST_HIT,
    SEAM_REMOVES,
]);

fn check_serve_at_wall(examiner: &mut Examiner) -> Verdict {
    for index in 0..SERVE_COUNT {
        let mut game = open_game(examiner)?;
        let x = (index % 2) as f64 * game.now().bounds().width;
        queue_pointer(&mut game.run, x);
        let is_waiting = is_on_paddle(&wait_parked(&mut game, 1.0)?);
        game.run.begin_scenario();
        click(&mut game)?;
        let snapshots = game.run.watch(SERVE_TICK_COUNT)?;
        let speeds: Vec<f64> = snapshots
            .iter()
            .filter_map(|snapshot| Some(snapshot.entity(BALL)?.velocity.x))
            .collect();
        if is_waiting
            && speeds
                .array_windows()
                .filter(|[before, after]| before * after < 0.0)
                .count()
                > MAX_TURN_COUNT
        {
            return Err(fail_at(game.now(), BALL, "A wall turns the ball back into the window.", "The ball was served at the wall, and is trapped in it.")
                .because("`dx = -dx` turns a ball that is still in the wall on every tick. Aim it inwards with `abs`.")
                .into());
        }
    }
    Ok(())
}

/// A hit on two neighbours at once, if any two are close enough.
fn strike_seam(examiner: &mut Examiner) -> Result<Rc<Option<Strike>>, Objection> {
    examiner.once(|examiner| {
        let mut game = start_game(examiner)?;
        (game
            .find_seam_shot(1.0)
            .map(|shot| strike_block(&mut game, shot)))
        .transpose()
    })
}

fn check_seam_score(examiner: &mut Examiner) -> Verdict {
    let seam = strike_seam(examiner)?;
    let mut game = start_game(examiner)?;
    let Some(both) = Option::as_ref(&seam).filter(|strike| strike.hit.removed.len() == 2) else {
        return Ok(());
    };
    let shot = find_easy_shot(&game, |block| {
        (block.center() - both.hit.shot.target.center()).length()
    });
    let one = strike_block(&mut game, shot.unwrap_or_else(|| both.hit.shot.clone()))?;
    let (two_score, one_score) = (
        both.after.require_value(SCORE)?,
        one.after.require_value(SCORE)?,
    );
    if one.hit.removed.len() != 1 || two_score > one_score {
        return Ok(());
    }
    let happened = format!(
        "Two blocks went at once and gave {two_score}. One of them alone gives {one_score}."
    );
    Err((both
        .after
        .fail("Each broken block adds to the score.", happened))
    .because("Add the points once for each block that is removed.")
    .into())
}

fn check_seam_and_fast_ball(examiner: &mut Examiner) -> Verdict {
    let (seam, mut strikes) = (strike_seam(examiner)?, Vec::new());
    let mut game = start_game(examiner)?;
    adopt_zone_speed(&mut game)?;
    for sign in [1.0, -1.0] {
        let blocks = game.blocks();
        if let Some(shot) = blocks
            .iter()
            .find_map(|block| aim_through_face(&game, block, Side::Bottom, sign))
        {
            strikes.push(strike_block(&mut game, shot)?);
        }
    }
    (strikes
        .iter()
        .chain(seam.iter())
        .filter(|strike| block_bounce::has_effect(strike)))
    .try_for_each(block_bounce::require_bounce)
}
