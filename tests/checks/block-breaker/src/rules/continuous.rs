//! `continuous`: in continuous mode, a cleared row brings in a new one.

use super::start::BALL_SETS_OFF;
use super::{block_removed, blocks, id};
use crate::game::{ANIMATION_SECONDS, LEVEL, is_on_paddle, start_with_option, wait_parked};
use crate::scenarios::clearing::{
    MAX_FUTILE_HIT_COUNT, Outcome, ROW_TOLERANCE, Strike, clear_first_board, find_aimed_shot,
    find_easy_shot, group_rows, is_same_row, strike_block,
};
use crate::scenarios::flight::serve_again;
use breakout_framework::Rectangle2D;
use breakout_harness::ball_game::{BallRun, BlockShot};
use breakout_harness::{Check, Entity, Examiner, Objection, Side, Verdict};

const EXPECTED: &str = "When a row is cleared, the blocks that are left move down one row, and a full new row appears at the top.";

/// What must work before a row can be cleared.
pub const PREREQUISITES: &[Check] = &[
    BALL_SETS_OFF,
    blocks::GRID,
    block_removed::GOES_AT_FIRST_HIT,
    block_removed::EVERY_BLOCK_GOES,
];

/// The classic game is as before.
pub const NEEDS_OPTION: Check = Check::new(
    id::CONTINUOUS,
    "Without --mode continuous, no new rows come",
    check_classic,
)
.waived_by(&[BALL_SETS_OFF, blocks::GRID]);

/// Three times, since a mistake often shows only the second time.
pub const ROWS_SHIFT: Check = Check::new(
    id::CONTINUOUS,
    "With --mode continuous, a cleared row moves the rest down and brings in a new top row",
    |examiner| require_shifts(examiner, &[0, 1, 0]),
)
.requires(PREREQUISITES);

fn check_classic(examiner: &mut Examiner) -> Verdict {
    let clearing = clear_first_board(examiner)?;
    // With a new level, it is the levels that came early.
    if clearing.outcome != Outcome::RefilledEarly
        || clearing.end.value(LEVEL) != clearing.start.value(LEVEL)
    {
        return Ok(());
    }
    Err((clearing.end.fail(
        "Without `--mode continuous`, no new rows come.",
        "New blocks came, though no option was given.",
    ))
    .because("Ask `options::is_continuous` in `init`, and remember the answer.")
    .into())
}

/// Clears one row for each of `row_indices`, which count from the bottom, and judges every hit.
pub fn require_shifts(examiner: &mut Examiner, row_indices: &[usize]) -> Verdict {
    let mut game = start_with_option(examiner, "mode", "continuous")?;
    let [top_row, second_row, ..] = &group_rows(&game.blocks())[..] else {
        return Err(game
            .now()
            .fail(EXPECTED, "The board has fewer than two rows.")
            .into());
    };
    let grid = Grid {
        top_row: top_row.clone(),
        pitch: second_row[0].bounds.y - top_row[0].bounds.y,
    };
    let was_over = game.now().is_over();
    game.run.set_claims_panics(true);
    for (shift_count, &row_index) in row_indices.iter().enumerate() {
        let mut futile_hit_count = 0;
        loop {
            // The lowest row stands in for a shot that came to nothing.
            let row_index = if futile_hit_count > 0 { 0 } else { row_index };
            let Some(shot) = aim_at_row(&game, row_index, grid.pitch)?
                .filter(|_| futile_hit_count < MAX_FUTILE_HIT_COUNT)
            else {
                return Err(game.now().fail(EXPECTED, "No row can be cleared.").into());
            };
            let strike = strike_block(&mut game, shot)?;
            futile_hit_count = if strike.hit.removed.is_empty() {
                futile_hit_count + 1
            } else {
                0
            };
            // The levels are the student's in this mode, and one may bring a whole new board.
            let has_new_level = strike.after.value(LEVEL) != strike.hit.start.value(LEVEL);
            match grid.judge_strike(&mut game, &strike) {
                Err(Objection::Failed(_)) if has_new_level && shift_count > 0 => return Ok(()),
                Ok(false) => {}
                verdict => break verdict.map(drop)?,
            }
        }
        if game.now().is_over() && !was_over && shift_count == 0 {
            return Err(game
                .now()
                .fail(
                    "In continuous mode the board never runs out.",
                    "The game ended with the first cleared row.",
                )
                .into());
        }
    }
    Ok(())
}

/// A shot at the row with `row_index`, or at a block in the way that is not its own row's last. The
/// lowest row stands in if that cannot be reached, or the blocks would sink too near the paddle.
fn aim_at_row(
    game: &BallRun,
    row_index: usize,
    pitch: f64,
) -> Result<Option<BlockShot>, Objection> {
    let rows = group_rows(&game.blocks());
    let has_room = game.layout.open_area.height > 2.0 * pitch + 4.0 * game.ball()?.bounds.height;
    let target_row = rows
        .iter()
        .rev()
        .nth(row_index)
        .or(rows.first())
        .filter(|_| has_room);
    let shot = target_row.and_then(|row| {
        find_aimed_shot(
            game,
            &[Side::Bottom, Side::Left, Side::Right, Side::Top],
            |block| {
                let distance = row
                    .iter()
                    .map(|target| (target.center() - block.center()).length())
                    .fold(f64::INFINITY, f64::min);
                let is_spared = rows.iter().any(|other| other[..] == [*block]);
                if is_spared && !is_same_row(block, &row[0]) {
                    f64::INFINITY
                } else {
                    distance
                }
            },
        )
    });
    Ok(shot.or_else(|| find_easy_shot(game, |block| -block.bounds.y)))
}

/// What a new game's board says about every later shift.
struct Grid {
    top_row: Vec<Entity>,
    /// Pixels from one row to the next.
    pitch: f64,
}

/// A position at which the board is wrong.
struct Mismatch {
    bounds: Rectangle2D,
    label: &'static str,
}

impl Grid {
    /// Requires a shift if `strike` cleared a row, and none otherwise. Returns whether one came.
    fn judge_strike(&self, game: &mut BallRun, strike: &Strike) -> Result<bool, Objection> {
        let (rows, blocks) = (group_rows(&strike.blocks), game.blocks());
        let is_subset = blocks
            .iter()
            .all(|block| contains(&strike.blocks, &block.bounds));
        if is_subset && group_rows(&blocks).len() == rows.len() {
            return Ok(false);
        }
        // The ball may break a block that moves onto it.
        let reach = strike
            .hit
            .shot
            .contact
            .grown(strike.hit.shot.contact.width / 2.0 + 2.0 * game.step().length());
        let Some(row_index) = rows.iter().rposition(|row| {
            row.iter().all(|block| block.bounds.intersects(&reach))
                && row.contains(&strike.hit.shot.target)
        }) else {
            return Err((strike.after.fail(
                "New blocks come only when a row has been cleared.",
                "The board changed while every row still had blocks.",
            ))
            .because(
                "The test for an empty row is wrong, or finds the same empty row again and again.",
            )
            .into());
        };
        let may_shift_twice = row_index > 0
            && rows[row_index - 1]
                .iter()
                .all(|block| block.bounds.moved(0.0, self.pitch).intersects(&reach));
        let find_mismatch = |game: &BallRun| {
            let blocks = game.blocks();
            // The rows below the cleared one may move or stay.
            self.find_mismatch(&rows, row_index, 0.0, &reach, &blocks)?;
            self.find_mismatch(&rows, row_index, self.pitch, &reach, &blocks)
                .filter(|_| !may_shift_twice || is_subset)
        };
        let is_waiting = is_on_paddle(game.now());
        game.park_until(ANIMATION_SECONDS, |game| find_mismatch(game).is_none())?;
        if let Some(Mismatch { bounds, label }) = find_mismatch(game) {
            return Err((game.now().fail(EXPECTED, format!("A row has just been cleared, and {label}.")))
                .because("The option is not read, the empty row is not noticed, or the blocks' `y` and `row` are not both moved on.")
                .mark(bounds, label)
                .into());
        }
        game.update_layout();
        wait_parked(game, ANIMATION_SECONDS)?;
        if is_waiting {
            serve_again(game)?;
        }
        game.update_layout();
        Ok(true)
    }

    /// Compares `blocks` with `rows` after the one with `cleared_index` has gone, if those below it
    /// sink by `lower_offset`. A block in `reach` of the ball may be missing.
    fn find_mismatch(
        &self,
        rows: &[Vec<Entity>],
        cleared_index: usize,
        lower_offset: f64,
        reach: &Rectangle2D,
        blocks: &[Entity],
    ) -> Option<Mismatch> {
        let shift = |rows: &[Vec<Entity>], offset: f64| -> Vec<Entity> {
            rows.iter()
                .flatten()
                .map(|block| Entity {
                    bounds: block.bounds.moved(0.0, offset),
                    ..*block
                })
                .collect()
        };
        let expected = [
            self.top_row.clone(),
            shift(&rows[..cleared_index], self.pitch),
            shift(&rows[cleared_index + 1..], lower_offset),
        ]
        .concat();
        let is_missing = |block: &&Entity| {
            let was_in_reach = block.bounds.intersects(reach)
                || block.bounds.moved(0.0, -self.pitch).intersects(reach)
                    && block.bounds.y > rows[cleared_index][0].bounds.y;
            !was_in_reach && !contains(blocks, &block.bounds)
        };
        let is_extra = |(index, block): &(usize, &Entity)| {
            !contains(&expected, &block.bounds) || contains(&blocks[..*index], &block.bounds)
        };
        let missing = expected.iter().find(is_missing).map(|block| Mismatch {
            bounds: block.bounds,
            label: "a block should be here",
        });
        missing.or_else(|| {
            blocks
                .iter()
                .enumerate()
                .find(is_extra)
                .map(|(_, block)| Mismatch {
                    bounds: block.bounds,
                    label: "no block should be here",
                })
        })
    }
}

fn contains(blocks: &[Entity], bounds: &Rectangle2D) -> bool {
    blocks
        .iter()
        .any(|block| block.bounds.center().distance(bounds.center()) < ROW_TOLERANCE)
}
