//! `game-over`: the game ends when the lives or the blocks are gone.

use super::start::{BALL_SETS_OFF, GAME_GOES_ON};
use super::{block_removed, blocks, id, lives};
use crate::game::LIVES;
use crate::scenarios::clearing::{Outcome, clear_first_board};
use crate::scenarios::misses::{LIFE_COUNT, lose_every_ball};
use breakout_harness::{Check, Examiner, Objection, Verdict};

/// With the last miss.
pub const OUT_OF_LIVES: Check = Check::new(
    id::GAME_OVER,
    //= {{ nth_life }}
    "The game is over once the third life is lost, and not before",
    check_lives,
)
.requires(&[BALL_SETS_OFF, blocks::GRID, lives::MISS_COSTS_ONE]);

/// With the last block, unless a new board comes.
pub const OUT_OF_BLOCKS: Check = Check::new(
    id::GAME_OVER,
    "Once the last block is gone, the game is over or the next level begins",
    check_blocks,
)
.requires(&[
    BALL_SETS_OFF,
    blocks::GRID,
    block_removed::GOES_AT_FIRST_HIT,
    block_removed::EVERY_BLOCK_GOES,
]);

fn check_lives(examiner: &mut Examiner) -> Verdict {
    let turns = lose_every_ball(examiner)?;
    let (last, miss_count) = (&turns[turns.len() - 1].miss.after, turns.len());
    // A game that starts with the wrong number of lives has lost marks for that, so it may go by either.
    let start_lives = turns[0].miss.before.require_value(LIVES)? as usize;
    let evidence = match (1..)
        .zip(turns.iter())
        .find(|(_, turn)| turn.miss.after.is_over())
    {
        Some((count, _)) if count == LIFE_COUNT || count == start_lives => return Ok(()),
        Some((count, turn)) => turn.miss.after.fail(
            GAME_GOES_ON,
            format!("It is over after {count} lost ball(s)."),
        ),
        None if miss_count < LIFE_COUNT => {
            return Err(Objection::blocked(
                id::LIVES,
                "No new ball comes after a lost one.",
            ));
        }
        None => last.fail(
            //= {{ nth_life }}
            "The game is over once the third life is lost.",
            format!("{miss_count} balls have been lost, but `is_game_over` is still false."),
        ),
    };
    Err(evidence
        .because("`is_game_over` should be true when the lives are 0, and no sooner.")
        .into())
}

fn check_blocks(examiner: &mut Examiner) -> Verdict {
    let clearing = clear_first_board(examiner)?;
    if let Some(strike) =
        (clearing.strikes.iter()).find(|strike| !strike.is_last && strike.after.is_over())
    {
        let happened = format!(
            "It is over, with the ball in play and {} block(s) left.",
            strike.blocks.len() - strike.hit.removed.len()
        );
        return Err((strike.after.fail(GAME_GOES_ON, happened))
            .because(
                "Ask the list of blocks whether it is empty, rather than keep a count beside it.",
            )
            .into());
    }
    let expected =
        "Once the last block is gone the game is over or, from part three on, a new board comes.";
    match clearing.outcome {
        Outcome::Stuck => Err((clearing.end.fail(
            expected,
            "The blocks cannot all be removed, so the game cannot be won.",
        ))
        .into()),
        Outcome::Cleared if !clearing.end.is_over() && clearing.end_block_count == 0 => {
            Err((clearing.end.fail(
                expected,
                "The board has been empty for three seconds, and the game goes on.",
            ))
            .because("`is_game_over` looks only at the lives.")
            .into())
        }
        // A board that refills early is a fault in part three or four, which must not cost marks here.
        Outcome::Cleared | Outcome::RefilledEarly => Ok(()),
    }
}
