//! `levels`: a cleared level leads to the next, and the last to the first.

use super::{block_removed, id};
use crate::ending::{count_campaign_levels, study_campaign};
use crate::game::{PAUSE_SECONDS, remove_block, start_game, wait};
use crate::level::{Cell, Level, list_cells};
use breakout_harness::{Check, Examiner, Verdict};

pub const LEVELS_FOLLOW: Check = define_check!(
    id::LEVELS,
    "The levels follow in order, and then start again",
    check_order
)
.requires(&[block_removed::BLOCKS_GO]);

pub const LASTS_UNTIL_CLEARED: Check = define_check!(
    id::LEVELS,
    "A level lasts until its last block has gone",
    |examiner| check_last_block(examiner, Cell::new(13, 0))
)
.waived_by(&[block_removed::BLOCKS_GO]);

pub fn check_order(examiner: &mut Examiner) -> Verdict {
    let level_count = count_campaign_levels(examiner);
    for (number, transition) in (1..).zip(study_campaign(examiner)?.iter()) {
        let is_last = number == level_count;
        if transition.level_index == Some(number % level_count)
            || is_last && transition.is_stuck_on_message()
        {
            continue;
        }
        let (expected, cause) = match is_last {
            true => (
                "After the last level comes the first.".to_owned(),
                "When there is no next level, set the index to 0 and make a new GameLogic.",
            ),
            false => (
                format!(
                    "After level {number} of {level_count} comes level {}.",
                    number + 1
                ),
                "When the outcome is `Won`, add 1 to the index, and make a new GameLogic from that level.",
            ),
        };
        let happened = match transition.level_index {
            Some(index) => format!("The last block was hit, and then came level {}.", index + 1),
            None => {
                "The last block was hit, but neither waiting nor clicking brought another level."
                    .to_owned()
            }
        };
        return Err(transition
            .end
            .fail(expected, happened)
            .because(cause)
            .since(transition.start.tick().saturating_sub(10))
            .into());
    }
    Ok(())
}

/// Removes all blocks but the one in `spare`, and requires the level to go on.
pub fn check_last_block(examiner: &mut Examiner, spare: Cell) -> Verdict {
    let targets = [Cell::new(3, 2), Cell::new(6, 1)];
    let levels = [
        Level::new(targets.into_iter().chain([spare])),
        Level::from_pairs(&[(2, 1), (9, 1), (10, 1)]),
    ];
    let mut game = start_game(examiner, &levels)?;
    for cell in targets {
        if list_cells(game.now()).contains(&cell) {
            remove_block(&mut game, cell)?;
        }
    }
    if list_cells(&wait(&mut game, PAUSE_SECONDS)?).contains(&spare)
        && list_cells(game.now()).len() == 1
    {
        return Ok(());
    }
    let evidence = game.now().fail(
        "A level lasts until its last block has gone.",
        format!("The level ended with a block left in {spare}."),
    );
    Err(evidence
        .because("`outcome` says `Won` too soon. Does it look at every cell?")
        .into())
}
