//! `winner`: at the winning score a message box names the winner.

use super::{id, scoring};
use crate::game::{GOALS_TO_WIN, Game, SCORE_LABELS, list_words};
use crate::game_end::{GameEnd, Plan, SIDE_NAMES};
use crate::shot::Pace;
use breakout_harness::{Check, Examiner, Objection, Snapshot, Verdict};

pub const ANNOUNCED: Check = Check::new(
    id::WINNER,
    //= {{ goals_to_win }}
    "When a score reaches 10, a message box names the winner",
    |examiner| check_both_winners(examiner, GOALS_TO_WIN - 1),
)
.requires(&[scoring::GOALS_COUNT]);

//= {{ goals_to_win }}
const OPENS_AT_WINNING_SCORE: &str = "When either score reaches 10, a message box opens.";

pub fn check_both_winners(examiner: &mut Examiner, loser_score: i64) -> Verdict {
    let mut announcements: Vec<Snapshot> = Vec::new();
    for winner_index in 0..2 {
        let mut game = Game::start(examiner)?;
        game.ball_run.run.set_claims_panics(true);
        // A side that cannot score is the failure of `scoring`, and the other side is still tried.
        match game.play_to_end(Plan {
            winner_index,
            loser_score,
            pace: Pace::Normal,
        })? {
            Some(end) => announcements.push(check_announcement(game.now(), &end, winner_index)?),
            None if winner_index == 1 && announcements.is_empty() => {
                return Err(explain_no_end(game.now()));
            }
            None => {}
        }
    }
    if let [first, second] = &announcements[..]
        && list_words(first) == list_words(second)
    {
        let happened = format!(
            "It says {:?} whoever wins.",
            second.message().unwrap_or_default()
        );
        return Err(second
            .fail("The message names the winner.", happened)
            .because("Choose \"me\" or \"you\" by the scores.")
            .into());
    }
    Ok(())
}

/// Returns the box that names the winner.
pub fn check_announcement(
    now: &Snapshot,
    end: &GameEnd,
    winner_index: usize,
) -> Result<Snapshot, Objection> {
    let ([mine, yours], name) = (end.final_scores, SIDE_NAMES[winner_index]);
    let named = end
        .announcements
        .iter()
        .rfind(|it| list_words(it).iter().any(|word| word == name));
    let evidence = if let Some(overdue) = &end.overdue {
        let happened = format!(
            //= {{ goals_to_win }}
            "{} got to 10, and no box has named a winner.",
            SCORE_LABELS[winner_index]
        );
        return Err((overdue.fail(OPENS_AT_WINNING_SCORE, happened))
            //= {{ goals_to_win }}
            .because("Call `frame.show_message` just after the goal is counted, and compare each score with 10, using `==` or `>=`.")
            .into());
    } else if mine.max(yours) < GOALS_TO_WIN {
        (end.announcements.last().unwrap_or(now).fail(
            OPENS_AT_WINNING_SCORE,
            format!("The game ended at {mine} to {yours}."),
        ))
        //= {{ goals_to_win }}
        .because("Compare each score by itself with 10, using `==` or `>=`.")
    } else if let Some(named) = named {
        return Ok(named.clone());
    } else {
        let last = end.announcements.last().unwrap_or(now);
        let expected = format!(
            //= {{ goals_to_win }}
            "{} reached 10, so the message names \"{name}\".",
            SCORE_LABELS[winner_index]
        );
        (last.fail(
            expected,
            format!("It says {:?}.", last.message().unwrap_or_default()),
        ))
        //= The {{ my_end }} goal //= the {{ your_end }} one
        .because("The left goal is mine, and the right one is yours.")
    };
    Err(evidence.since(end.shot_tick).into())
}

pub fn explain_no_end(snapshot: &Snapshot) -> Objection {
    snapshot
        .fail(
            //= {{ goals_to_win }}
            "A score can get to 10.",
            "The ball went into the goal, and the score did not go up.",
        )
        .into()
}
