//! `score`: blocks score points, and higher rows more.

use super::start::BALL_SETS_OFF;
use super::{block_removed, blocks, id};
use crate::game::SCORE;
use crate::scenarios::bounces::list_blockless_events;
use crate::scenarios::clearing::{Clearing, Strike, clear_first_board, group_rows, is_same_row};
use breakout_harness::{Check, Entity, Examiner, Objection, Verdict};

const ADDS_POINTS: &str = "Each broken block adds to the score, and nothing else in a rally does.";
const WRONG_ADDITION: &str = "Add the block's points, with `+=`, just where the block is removed.";
const ROWS_DIFFER: &str = "Every row is worth more than the row below it.";

/// For a whole board.
pub const BLOCKS_SCORE: Check = Check::new(
    id::SCORE,
    "Each block adds to the score, and each row is worth more than the one below",
    |examiner| require_points(&*clear_first_board(examiner)?),
)
.requires(&[
    BALL_SETS_OFF,
    blocks::GRID,
    block_removed::GOES_AT_FIRST_HIT,
]);

/// Not time, a wall or the paddle.
pub const NOTHING_ELSE_SCORES: Check = Check::new(
    id::SCORE,
    "Only blocks change the score",
    check_other_events,
)
.waived_by(&[BALL_SETS_OFF, block_removed::GOES_AT_FIRST_HIT]);

/// What one block gave.
struct Award<'a> {
    block: Entity,
    points: f64,
    strike: &'a Strike,
}

/// Requires each removed block to have added points, and more than any block below it.
pub fn require_points(clearing: &Clearing) -> Verdict {
    let mut awards = Vec::new();
    for strike in &clearing.strikes {
        awards.extend(measure_award(strike)?);
    }
    let rows = clearing
        .strikes
        .first()
        .map_or(Vec::new(), |strike| group_rows(&strike.blocks));
    let get_row_number = |block: &Entity| {
        1 + rows
            .iter()
            .take_while(|row| !is_same_row(&row[0], block))
            .count()
    };
    let mut has_compared = false;
    for high in &awards {
        for low in awards
            .iter()
            .filter(|low| low.block.bounds.y > high.block.center().y)
        {
            has_compared = true;
            if high.points <= low.points {
                let happened = format!(
                    "This block, in row {} from the top, gave {}. One in row {} gave {}.",
                    get_row_number(&high.block),
                    high.points,
                    get_row_number(&low.block),
                    low.points
                );
                return Err((high.strike.after.fail(ROWS_DIFFER, happened))
                    .because("The points must fall as the row's number grows.")
                    .mark(high.block.bounds, "broken")
                    .into());
            }
        }
    }
    if !has_compared {
        return Err((clearing.end.fail(
            ROWS_DIFFER,
            "Blocks of two different rows could not be broken.",
        ))
        .into());
    }
    Ok(())
}

/// The points for each block of `strike`, unless they were in several rows or may have earned a bonus.
fn measure_award(strike: &Strike) -> Result<Option<Award<'_>>, Objection> {
    let (hit, removed) = (&strike.hit, &strike.hit.removed);
    let (before, after) = (
        hit.start.require_value(SCORE)?,
        strike.after.require_value(SCORE)?,
    );
    // A new level that takes the score away is the levels' to report.
    if removed.is_empty() && !strike.is_last
        || strike.is_last && (after < before || before == 0.0)
        || hit.is_refilled && !strike.is_last
    {
        return Ok(None);
    }
    if after <= before {
        let happened =
            format!("The ball broke this block, and the score went from {before} to {after}.");
        return Err((strike.after.fail(ADDS_POINTS, happened))
            .because(WRONG_ADDITION)
            .mark(hit.shot.target.bounds, "broken")
            .into());
    }
    let is_comparable = |block: &&Entity| {
        removed.iter().all(|other| is_same_row(block, other))
            && strike
                .blocks
                .iter()
                .filter(|other| is_same_row(block, other))
                .count()
                > removed.len()
    };
    Ok(removed.first().filter(is_comparable).map(|&block| Award {
        block,
        points: (after - before) / removed.len() as f64,
        strike,
    }))
}

fn check_other_events(examiner: &mut Examiner) -> Verdict {
    for event in list_blockless_events(examiner)?.iter() {
        let (before, after) = (
            event.before.require_value(SCORE)?,
            event.after.require_value(SCORE)?,
        );
        if after != before {
            let happened = format!(
                "{}, and the score went from {before} to {after}.",
                event.description
            );
            return Err(event
                .after
                .fail(ADDS_POINTS, happened)
                .because(WRONG_ADDITION)
                .since(event.before.tick())
                .into());
        }
    }
    Ok(())
}
