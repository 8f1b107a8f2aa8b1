//! `new-game`: once the winner's box is closed, a new game begins.

use super::{id, winner};
use crate::game::{Game, PAUSE_SECONDS, Scores, TIMEOUT_SECONDS, get_scores};
use crate::game_end::{GameEnd, Plan};
use crate::shot::Pace;
use breakout_harness::{Check, Examiner, Verdict};

pub const BEGINS: Check = Check::new(
    id::NEW_GAME,
    "Once the box is closed, the scores are 0 and a new ball sets off",
    check_begins,
)
.requires(&[winner::ANNOUNCED]);

const NEW_GAME_BEGINS: &str = "Once the box is closed, both scores are 0 and a new game begins.";

/// More than the one goal that a new ball can score at once.
const LOSER_SCORE: i64 = 3;

fn check_begins(examiner: &mut Examiner) -> Verdict {
    let mut has_ended = false;
    for winner_index in 0..2 {
        let mut game = Game::start(examiner)?;
        match game.play_to_end(Plan {
            winner_index,
            loser_score: LOSER_SCORE,
            pace: Pace::Normal,
        })? {
            Some(end) => check_restart(&mut game, &end).map(|()| has_ended = true)?,
            None if winner_index == 1 && !has_ended => {
                return Err(winner::explain_no_end(game.now()));
            }
            None => {}
        }
    }
    Ok(())
}

fn check_restart(game: &mut Game, end: &GameEnd) -> Verdict {
    if end.announcements.is_empty() {
        return Err(game
            .now()
            .fail(NEW_GAME_BEGINS, "No message box was opened.")
            .into());
    }
    let scores = get_scores(game.now())?;
    let start = game.read_ball_start(end.last_ball)?;
    check_scores_reset(game, scores)?;
    if start.is_previous && !end.is_ball_replaced {
        let evidence = game.now().fail(
            "A new game has a new ball.",
            "The old ball flies on from the goal.",
        );
        return Err(evidence
            .mark(start.ball.bounds, "ball")
            .because("`message_dismissed` does not make a new ball.")
            .into());
    }
    let has_stopped = game.wait_for_flight_within(TIMEOUT_SECONDS).is_err();
    if has_stopped || game.now().is_over() || end.announcements.iter().any(|it| it.is_over()) {
        let happened = if has_stopped {
            "The ball does not move any more."
        } else {
            "The game is over for good."
        };
        let cause =
            "`is_game_over` must stay false, and `message_dismissed` must start things again.";
        return Err(game
            .now()
            .fail(NEW_GAME_BEGINS, happened)
            .because(cause)
            .into());
    }
    Ok(())
}

/// `on_close` is from when the box was closed. The scores may also be reset in a later `step`, and a
/// ball that is made there can score at once.
pub fn check_scores_reset(game: &mut Game, on_close: Scores) -> Verdict {
    if on_close == [0, 0] {
        return Ok(());
    }
    let has_played = |scores: Scores| scores.iter().sum::<i64>() > 1;
    game.park(PAUSE_SECONDS)?;
    let scores = get_scores(game.now())?;
    if scores == [0, 0] || (has_played(on_close) && !has_played(scores)) {
        return Ok(());
    }
    let [mine, yours] = scores;
    let evidence = game.now().fail(
        NEW_GAME_BEGINS,
        format!("The scores are {mine} and {yours}."),
    );
    Err(evidence
        .because("`message_dismissed` does not set both back to 0.")
        .into())
}
