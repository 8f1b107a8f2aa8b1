//! What must hold while time passes, and through a game that is played with the mouse alone.

use crate::game::{LIVES, describe_turn, fail_at, is_same_velocity, start_game};
use crate::rules::start::{BALL_SETS_OFF, GAME_GOES_ON};
use crate::rules::{
    ball_speed, block_removed, blocks, id, lives, paddle_bounce, serve, wall_bounce,
};
use crate::scenarios::bounces::list_blockless_events;
use crate::scenarios::clearing::clear_first_board;
use breakout_harness::ball_game::{BALL, BLOCK, BallRun};
use breakout_harness::{Check, Entity, Examiner, Objection, Snapshot, Verdict};
use std::rc::Rc;

/// Play stops between rounds once a single life is left, so it never runs past the game's end.
const ROUND_COUNT: usize = 16;
const ROUND_TICK_COUNT: usize = 120;
const MISS_CHANCE: f64 = 0.15;

/// A block may sway by so many pixels.
const SWAY_TOLERANCE: f64 = 4.0;

pub const BLOCKS_STAND_STILL: Check = Check::new(
    id::BLOCKS,
    "The blocks stand still",
    check_blocks_stand_still,
)
.waived_by(&[BALL_SETS_OFF]);

pub const NO_TURN_IN_MID_AIR: Check = Check::new(
    id::BALL_SPEED,
    "Nothing turns the ball or changes its speed in mid-air",
    |examiner| {
        start_game(examiner)?.check_open_area()?;
        play_game(examiner)?.flies_straight.clone()
    },
)
.requires(&[ball_speed::SERVE_SPEED])
.waived_by(&[
    serve::IGNORES_MOUSE,
    wall_bounce::WALLS_TURN,
    paddle_bounce::MISS_PASSES,
]);

pub const NO_BLOCK_GOES_UNHIT: Check = Check::new(
    id::BLOCK_REMOVED,
    "No block goes without being hit",
    |examiner| play_game(examiner)?.keeps_unhit_blocks.clone(),
)
.requires(&[block_removed::GOES_AT_FIRST_HIT])
.waived_by(&[BALL_SETS_OFF, blocks::GRID]);

pub const ONLY_MISSES_COST_LIVES: Check =
    Check::new(id::LIVES, "Only a lost ball changes the lives", check_lives)
        .waived_by(&[BALL_SETS_OFF]);

pub const NO_EARLY_END: Check = Check::new(
    id::GAME_OVER,
    "No game ends while it has lives and blocks",
    |examiner| play_game(examiner)?.lasts.clone(),
)
.waived_by(&[BALL_SETS_OFF, lives::MISS_COSTS_ONE]);

/// The verdict on each invariant.
struct Invariants {
    flies_straight: Verdict,
    keeps_unhit_blocks: Verdict,
    lasts: Verdict,
}

fn play_game(examiner: &mut Examiner) -> Result<Rc<Invariants>, Objection> {
    examiner.once(|examiner| {
        let mut random = examiner.random();
        let mut game = start_game(examiner)?;
        let mut snapshots = Vec::new();
        for _ in 0..ROUND_COUNT {
            let round = game.play(ROUND_TICK_COUNT, MISS_CHANCE, &mut random)?;
            snapshots.extend(round.snapshots);
            if round.has_stalled
                || game.now().require_value(LIVES)? <= 1.0
                || game.blocks().len() <= 4
            {
                break;
            }
        }
        let is_early = |snapshot: &&Snapshot| {
            snapshot.is_over()
                && snapshot.value(LIVES) > Some(0.0)
                && !game.list_blocks(snapshot).is_empty()
        };
        let lasts = snapshots.iter().find(is_early).map_or(Ok(()), |snapshot| {
            Err(
                (snapshot.fail(GAME_GOES_ON, "It is over, with some of both left."))
                    .because("Something else ends it, such as a timer or the score.")
                    .into(),
            )
        });
        Ok(Invariants {
            flies_straight: require_steady_flight(&game, &snapshots),
            keeps_unhit_blocks: game.check_blocks_go_only_when_hit(&snapshots),
            lasts,
        })
    })
}

/// Requires a constant velocity between the blocks and the paddle, away from the walls.
fn require_steady_flight(game: &BallRun, snapshots: &[Snapshot]) -> Verdict {
    let mut entry = None;
    for [previous, snapshot] in snapshots.array_windows() {
        let is_in_open = |ball: &Entity| {
            previous.tick() + 1 == snapshot.tick()
                && game.grow_by_step(ball).y > game.layout.open_area.y
                && game.is_in_empty_space(ball, snapshot)
        };
        let Some(ball) = snapshot.entity(BALL).filter(is_in_open) else {
            entry = None;
            continue;
        };
        // Against the start of the crossing, so that a slow drift adds up.
        let velocity = *entry.get_or_insert(ball.velocity);
        if !is_same_velocity(velocity, ball.velocity) {
            let happened = describe_turn("With nothing near it", velocity, ball.velocity);
            return Err(fail_at(snapshot, BALL, "Nothing turns the ball or changes its speed in mid-air.", happened)
                .because("`step` changes `dx` or `dy` with no hit, or something is hit at another position than where it is painted.")
                .into());
        }
    }
    Ok(())
}

fn check_blocks_stand_still(examiner: &mut Examiner) -> Verdict {
    for event in list_blockless_events(examiner)?.iter() {
        let mut pairs = event
            .before
            .entities(BLOCK)
            .zip(event.after.entities(BLOCK));
        if let Some((_, block)) =
            pairs.find(|(old, new)| (new.center() - old.center()).length() > SWAY_TOLERANCE)
        {
            let evidence = event.after.fail(
                "The blocks stand still until a rule moves them.",
                format!("{}, and this block moved.", event.description),
            );
            return Err(evidence
                .because(
                    "Blocks that creep are an extra. Move them only if `frame.allows_extras()`.",
                )
                .mark(block.bounds, "block")
                .since(event.before.tick())
                .into());
        }
    }
    Ok(())
}

fn check_lives(examiner: &mut Examiner) -> Verdict {
    let (events, clearing) = (
        list_blockless_events(examiner)?,
        clear_first_board(examiner)?,
    );
    let strikes = clearing
        .strikes
        .iter()
        .filter(|strike| !strike.is_last && !strike.hit.is_refilled);
    let changes = (events
        .iter()
        .map(|event| (event.description.as_str(), &event.before, &event.after)))
    .chain(strikes.map(|strike| ("The ball hit a block", &strike.hit.start, &strike.after)));
    for (description, before, after) in changes {
        let (old, new) = (before.require_value(LIVES)?, after.require_value(LIVES)?);
        if old != new {
            let evidence = after.fail(
                "Each lost ball costs one life, and nothing else changes the lives.",
                format!("{description}, and the lives went from {old} to {new}."),
            );
            return Err(evidence.because("Only the window's bottom takes a life. Give extra ones only if `frame.allows_extras()`.").since(before.tick()).into());
        }
    }
    Ok(())
}
