//! `lives`: a lost ball costs a life.

use super::start::{BALL_SETS_OFF, NOT_OVER_AT_START};
use super::{id, paddle, serve};
use crate::game::{LEVEL, LIVES, SCORE, fail_at};
use crate::scenarios::fall::Fall;
use crate::scenarios::misses::{Miss, lose_every_ball};
use breakout_harness::ball_game::{BALL, BLOCK};
use breakout_harness::{Check, Examiner, Objection, Snapshot, Verdict};

const COSTS_ONE: &str = "A ball that passes the bottom costs one life.";

/// Each time, and the blocks, the score and the level stay.
pub const MISS_COSTS_ONE: Check = Check::new(
    id::LIVES,
    "A lost ball costs one life, and nothing more",
    |examiner| {
        lose_every_ball(examiner)?
            .iter()
            .try_for_each(|turn| require_cost(&turn.miss))
    },
)
.requires(&[BALL_SETS_OFF, NOT_OVER_AT_START, paddle::STARTS_AT_CENTER]);

/// And a click serves it.
pub const NEXT_BALL_WAITS: Check = Check::new(
    id::LIVES,
    "The next ball waits on the paddle for a click",
    check_next_ball,
)
.waived_by(&[BALL_SETS_OFF, NOT_OVER_AT_START, serve::WAITS_FOR_CLICK]);

/// Requires `miss` to have cost one life, and nothing else.
pub fn require_cost(miss: &Miss) -> Verdict {
    let Miss { before, after, .. } = miss;
    let (old_lives, lives) = (before.require_value(LIVES)?, after.require_value(LIVES)?);
    let (happened, cause) = if let Fall::Bounced(_) = miss.fall {
        (
            "It bounced off the bottom of the window.".to_owned(),
            "Unlike Breakout, this game has no floor.",
        )
    } else if miss.is_early {
        (
            "The ball was lost while it was still level with the paddle.".to_owned(),
            "Compare the ball's `y` with `frame.height()`, not with the paddle's.",
        )
    } else if lives != old_lives - 1.0 && old_lives > 0.0 {
        (
            format!("A ball was lost, and the lives went from {old_lives} to {lives}."),
            "No life is taken, or one is taken on every tick because the ball stays below the window.",
        )
    } else {
        return if after.is_over() && !before.is_over() {
            Ok(())
        } else {
            require_same_progress(before, after)
        };
    };
    Err(fail_at(after, BALL, COSTS_ONE, happened)
        .because(cause)
        .into())
}

fn require_same_progress(before: &Snapshot, after: &Snapshot) -> Verdict {
    let count_blocks = |snapshot: &Snapshot| {
        snapshot
            .entities(BLOCK)
            .filter(|block| block.bounds.intersects(&snapshot.bounds()))
            .count() as f64
    };
    let changes = [
        (
            "number of blocks",
            count_blocks(before),
            count_blocks(after),
        ),
        (
            SCORE,
            before.require_value(SCORE)?,
            after.require_value(SCORE)?,
        ),
        (
            LEVEL,
            before.require_value(LEVEL)?,
            after.require_value(LEVEL)?,
        ),
    ];
    // A score that grows by itself is the score's to report.
    let is_wrong = |&(name, old, new): &(&str, f64, f64)| new < old || new > old && name != SCORE;
    let Some((name, old, new)) = changes.into_iter().find(is_wrong) else {
        return Ok(());
    };
    Err((after.fail(
        "After a lost ball, the blocks, the score and the level stay as they were.",
        format!("The {name} went from {old} to {new}."),
    ))
    .because("A lost ball sets up the whole level again, and not just the ball.")
    .into())
}

fn check_next_ball(examiner: &mut Examiner) -> Verdict {
    for (index, turn) in lose_every_ball(examiner)?.iter().enumerate() {
        let after = &turn.miss.after;
        let has_stopped = after.is_over() && !turn.miss.before.is_over() && turn.flight.is_none();
        if has_stopped && index == 0 {
            return Err(Objection::blocked(
                id::GAME_OVER,
                "The game ended with the first lost ball.",
            ));
        } else if has_stopped || after.require_value(LIVES)? <= 0.0 {
            break;
        }
        turn.waiting.clone()?;
        if turn.flight.is_none() {
            return Err(fail_at(
                after,
                BALL,
                "After a lost ball, a click serves the next.",
                "No click sets this ball off.",
            )
            .because("The state does not go back to `Serving`.")
            .into());
        }
    }
    Ok(())
}
