//! Longer games: more levels, a second defeat, and every serve on the way.

use crate::ending::{
    count_campaign_levels, create_levels, lose_game, study_campaign, study_defeat,
};
use crate::game::{serve, start_game, study_startup};
use crate::level::Cell;
use crate::rules::{
    block_removed, board, define_check, id, levels, lives, messages, paddle_bounce,
};
use breakout_harness::{Check, Examiner, Side, Verdict};

pub const BALL_WAITS_LONG: Check = define_check!(
    id::SERVE,
    "The ball waits for as long as nobody clicks",
    |examiner| study_startup(examiner)?.wait_verdict.clone()
)
.waived_by(&[board::LEVEL_IS_LOADED]);

pub const BALL_WAITS_ON_EVERY_LEVEL: Check = define_check!(
    id::SERVE,
    "The ball waits on each new level, and in each new game",
    |examiner| {
        let (campaign, defeat) = (study_campaign(examiner)?, study_defeat(examiner)?);
        campaign
            .iter()
            .chain([&defeat.transition])
            .filter(|transition| transition.level_index.is_some())
            .try_for_each(|transition| transition.wait_verdict.clone())
    }
)
.waived_by(&[
    MORE_LEVELS_FOLLOW,
    lives::LIVES_RUN_OUT,
    lives::NEW_BALL_WAITS,
]);

pub const MORE_LEVELS_FOLLOW: Check = define_check!(
    id::LEVELS,
    "Five levels follow in order",
    levels::check_order
)
.requires(&[block_removed::BLOCKS_GO]);

pub const ANY_BLOCK_KEEPS_THE_LEVEL: Check = define_check!(
    id::LEVELS,
    "A block in any corner keeps a level going",
    |examiner| {
        [Cell::new(0, 0), Cell::new(0, 10), Cell::new(13, 10)]
            .into_iter()
            .try_for_each(|cell| levels::check_last_block(examiner, cell))
    }
)
.waived_by(&[block_removed::BLOCKS_GO]);

pub const LIVES_ARE_RESTORED: Check = define_check!(
    id::LIVES,
    "A game that starts again has all its lives",
    check_second_game
)
.waived_by(&[block_removed::BLOCKS_GO, paddle_bounce::PADDLE_TURNS])
.requires(&[lives::LIVES_RUN_OUT]);

pub const YOU_WIN_AFTER_MANY_LEVELS: Check = define_check!(
    id::MESSAGES,
    "YOU WIN follows the last of five levels",
    |examiner| {
        let campaign = study_campaign(examiner)?;
        match campaign.get(count_campaign_levels(examiner) - 1) {
            Some(last) => messages::check_message(examiner, last, "YOU WIN", "GAME OVER"),
            None => levels::check_order(examiner),
        }
    }
)
.waived_by(&[MORE_LEVELS_FOLLOW]);

/// Loses two games in a row, on the two sides of the paddle.
fn check_second_game(examiner: &mut Examiner) -> Verdict {
    let levels = create_levels(2);
    let mut game = start_game(examiner, &levels)?;
    let first = lose_game(&mut game, &levels, Side::Right)?;
    lives::check_defeat(&first)?;
    if first.transition.is_stuck_on_message() {
        return Ok(());
    }
    serve(&mut game)?;
    let second = lose_game(&mut game, &levels, Side::Left)?;
    if second.miss_count != first.miss_count {
        let happened = format!(
            "The first game ended at miss {}, and the second at miss {}.",
            first.miss_count, second.miss_count
        );
        let evidence = second.transition.end.fail(
            "Each miss costs one life, and a new game has all its lives.",
            happened,
        );
        return Err(evidence
            .because("The lives are not set again when the first level starts.")
            .since(second.transition.start.tick())
            .into());
    }
    lives::check_defeat(&second)
}
