//! The end of a game by other routes, and the games that follow it.

use crate::game::{GOALS_TO_WIN, Game, TIMEOUT_SECONDS, get_scores};
use crate::game_end::{GameEnd, Plan};
use crate::rules::earlier_steps::check_earlier_steps;
use crate::rules::resize::{self, MIN_SIZE};
use crate::rules::{ball_moves, field, goals, id, new_game, random_start, scoring, winner};
use crate::shot::Pace;
use breakout_harness::{Check, Examiner, Objection, Verdict};

//= {{ goals_to_win }}
pub const SHUTOUT: Check = Check::new(id::WINNER, "A win by 10 to 0 is announced", |examiner| {
    winner::check_both_winners(examiner, 0)
})
.waived_by(&[ball_moves::KEEPS_COURSE, scoring::GOALS_COUNT]);

pub const SECOND_WINNER: Check = Check::new(
    id::WINNER,
    "The winner of a later game is announced",
    check_later_winners,
)
.waived_by(&[
    ball_moves::KEEPS_COURSE,
    scoring::GOALS_COUNT,
    new_game::BEGINS,
]);

pub const STEPS_HOLD: Check = Check::new(
    id::NEW_GAME,
    "Steps 1 to 8 hold in the second game",
    |examiner| {
        check_earlier_steps(examiner, scoring::score_goals, |game| {
            win_game(game, 0, Pace::Normal).map(drop)
        })
    },
)
.waived_by(&[
    ball_moves::KEEPS_COURSE,
    scoring::GOALS_COUNT,
    winner::ANNOUNCED,
]);

pub const RESIZE_DURING_MESSAGE: Check = Check::new(
    id::RESIZE,
    "A resize while the winner's box is open still leads to a new game",
    check_resize_during_message,
)
.waived_by(&[
    ball_moves::KEEPS_COURSE,
    field::BOUNDS,
    goals::BOUNDS,
    scoring::GOALS_COUNT,
    winner::ANNOUNCED,
    new_game::BEGINS,
]);

pub const RANDOM_STARTS: Check = Check::new(
    id::RANDOM_START,
    "Each new game gives the ball a valid random position and velocity",
    check_new_game_starts,
)
.waived_by(&[
    ball_moves::KEEPS_COURSE,
    scoring::GOALS_COUNT,
    winner::ANNOUNCED,
    new_game::BEGINS,
    SECOND_WINNER,
    resize::STEPS_HOLD,
]);

/// With only two choices, nine tenths of these would agree once in a million games.
const NEW_GAME_COUNT: usize = 32;

fn win_game(game: &mut Game, winner_index: usize, pace: Pace) -> Result<GameEnd, Objection> {
    let end = game.play_to_end(Plan {
        winner_index,
        loser_score: 0,
        pace,
    })?;
    end.ok_or_else(|| winner::explain_no_end(game.now()))
}

fn check_later_winners(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start(examiner)?;
    win_game(&mut game, 0, Pace::Normal)?;
    for winner_index in [1, 1, 0] {
        game.prepare()?;
        let end = win_game(&mut game, winner_index, Pace::Normal)?;
        if let Err(Objection::Failed(evidence)) =
            winner::check_announcement(game.now(), &end, winner_index)
        {
            return Err(evidence
                .because("Something that remembers the last winner is not reset for the new game.")
                .into());
        }
    }
    Ok(())
}

fn check_resize_during_message(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start(examiner)?;
    for _ in 0..GOALS_TO_WIN {
        game.wait_for_flight()?;
        let before = get_scores(&game.shoot(0, 0.0, Pace::Normal)?.start)?;
        if before[0] + 1 >= GOALS_TO_WIN {
            break;
        }
        game.wait_for_goal(before)?;
    }

    game.queue_parked(TIMEOUT_SECONDS);
    game.ball_run.run.inspect()?;
    // A box that cheers the goal may come first, and a resize under that may drop the scores.
    let is_announcement = !game.is_routine_message();
    game.resize((700, 610))?;
    game.close_messages()?;
    let on_close = get_scores(game.now())?;
    if is_announcement {
        new_game::check_scores_reset(&mut game, on_close)?;
    }
    game.prepare()?;
    field::check_bounds(&mut game)?;
    goals::check_bounds(&mut game)?;
    game.wait_for_flight().map(drop)
}

/// In the smallest window, where the paddle is hardest to miss.
fn check_new_game_starts(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start(examiner)?;
    game.resize(MIN_SIZE)?;
    game.close_messages()?;
    game.prepare()?;
    let mut starts = Vec::new();
    for index in 0..NEW_GAME_COUNT {
        let end = win_game(&mut game, index % 2, Pace::Fast)?;
        let mut start = game.read_ball_start(end.last_ball)?;
        // One that was there before the box was closed was made in `step`.
        start.is_late |= start.is_previous;
        // A ball that was made before a late announcement has been parked since.
        if !(start.is_previous && end.was_parked) {
            starts.push(random_start::check_start(&mut game, start)?);
        }
        game.prepare()?;
    }
    match starts.len() > NEW_GAME_COUNT / 2 {
        true => random_start::check_variety(&starts, "new games"),
        false => Ok(()),
    }
}
