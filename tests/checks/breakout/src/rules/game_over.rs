//! `game-over`: the game is over when the handout says so, and not before.

use super::start::{BALL_SETS_OFF, NOT_OVER_AT_START, OVER_WHEN_DUE};
use super::{block_bounce, block_removed, blocks, id, paddle_bounce, wall_bounce};
use crate::game::{start_game, start_losable_game};
use crate::parameters::LIFE_COUNT;
use breakout_harness::ball_game::{BALL, BallRun, Hit};
use breakout_harness::{Check, Examiner, Side, Snapshot, Verdict};

/// How long after the last block or life the end may come.
pub const END_SECONDS: f64 = 2.0;

/// The board is cleared block by block, and the game ends with the last.
pub const ENDS_WITH_LAST_BLOCK: Check = Check::new(
    id::GAME_OVER,
    "The game ends with the last block",
    check_end,
)
.requires(&[
    blocks::GRID,
    block_removed::GOES_AT_FIRST_HIT,
    block_removed::EVERY_BLOCK_GOES,
    block_bounce::EVERY_BLOCK_TURNS,
    block_bounce::REMOVED_BLOCK_IS_NOT_SOLID,
    wall_bounce::WALLS_ARE_OUTSIDE,
]);

/// Every ball is missed, and the game ends with the last life, if it has lives.
pub const MISSES_COUNT: Check = Check::new(
    id::GAME_OVER,
    "The game ends with the last life",
    |examiner| require_end_with_last_life(&mut start_losable_game(examiner)?, Side::Left),
)
.requires(&[
    BALL_SETS_OFF,
    NOT_OVER_AT_START,
    wall_bounce::FLOOR_TURNS,
    paddle_bounce::MISS_PASSES,
]);

/// Drops each ball on `side` of the paddle, and requires the game to end with the last life.
pub fn require_end_with_last_life(game: &mut BallRun, side: Side) -> Verdict {
    let Some(life_count) = LIFE_COUNT else {
        return Ok(());
    };
    let expected =
        format!("The game is over when {life_count} balls have been lost, and not before.");
    for miss_count in 1..=life_count {
        let outcome = wall_bounce::drop_to_floor(game, side);
        // A game that has ended takes no more edits.
        if !game.now().is_over() {
            outcome?;
            wait_for_end(game)?;
        }
        let (happened, cause) = match (game.now().is_over(), miss_count == life_count) {
            (true, true) => break,
            (false, false) => {
                game.serve()?;
                continue;
            }
            (true, false) => (
                format!("It ended with lost ball number {miss_count}."),
                "`init` does not set the lives, or one miss takes a life at several ticks.",
            ),
            (false, true) => (
                "It goes on two seconds after that.".to_owned(),
                "A miss takes no life, `is_game_over` ignores the lives, or there is one too many.",
            ),
        };
        return Err(game.now().fail(expected, happened).because(cause).into());
    }
    Ok(())
}

/// Only a new ball is parked, because the game may still be watching the lost one.
fn wait_for_end(game: &mut BallRun) -> Verdict {
    for _ in 0..=game.run.ticks_in(END_SECONDS) {
        let before = game.now().entity(BALL);
        let snapshot = game.advance()?;
        let is_flying = before
            .zip(snapshot.entity(BALL))
            .is_some_and(|(before, after)| {
                after.bounds.y != before.bounds.y
                    && after.bounds.bottom() < game.layout.open_area.bottom()
            });
        if snapshot.is_over() {
            break;
        } else if is_flying {
            return game
                .park_until(END_SECONDS, |game| game.now().is_over())
                .map(drop);
        }
    }
    Ok(())
}

fn check_end(examiner: &mut Examiner) -> Verdict {
    require_end_with_last_block(&mut start_game(examiner)?)
}

/// Clears the board, and requires the game to end then and not before.
pub fn require_end_with_last_block(game: &mut BallRun) -> Verdict {
    game.aim_at_lowest_block()?;
    let mut is_refilled = false;
    let is_cleared = game.clear_blocks(0, |game, hit: &Hit| {
        is_refilled = hit.is_refilled;
        game.run.set_claims_panics(game.blocks().len() <= 1);
        require_not_over(game, game.now(), "Something else ends it.")
    })?;
    if !is_cleared {
        let evidence = game.now().fail(
            OVER_WHEN_DUE,
            "The blocks cannot all be removed, so the game cannot be won.",
        );
        return Err(game.mark(evidence, game.blocks().pop(), "block").into());
    }
    let deadline_ticks = game.run.ticks_in(END_SECONDS) + 1;
    let is_over = game.now().is_over() || game.park(deadline_ticks)?.iter().any(Snapshot::is_over);
    let snapshot = game.run.look()?;
    let (happened, cause) = match is_over {
        true => return Ok(()),
        false if is_refilled || !game.blocks().is_empty() => (
            "The last block went, and the board filled up again.",
            "More levels are an extra. Start them only if `frame.allows_extras()`.",
        ),
        false => (
            "The last block went two seconds ago, but the game goes on.",
            "`is_game_over` never says true, says it late, or counts blocks that have been hit.",
        ),
    };
    Err(snapshot.fail(OVER_WHEN_DUE, happened).because(cause).into())
}

/// Requires that `snapshot` is not over while it has blocks. `cause` is the hint if many are left.
pub fn require_not_over(game: &BallRun, snapshot: &Snapshot, cause: &str) -> Verdict {
    let blocks = game.list_blocks(snapshot);
    let (happened, cause) = match blocks.len() {
        _ if !snapshot.is_over() => return Ok(()),
        0 => return Ok(()),
        1 => (
            "The game ended with 1 block left.".to_owned(),
            "The count is off by one.",
        ),
        count => (format!("The game ended with {count} blocks left."), cause),
    };
    let evidence = snapshot.fail(OVER_WHEN_DUE, happened).because(cause);
    Err(blocks
        .iter()
        .fold(evidence, |evidence, block| evidence.mark(block.bounds, ""))
        .into())
}
