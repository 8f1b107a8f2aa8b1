//! The checks that every situation depends on: a position loads, a shot starts, and it goes on.

use super::id;
use crate::game::{Game, HOLD_SECONDS, JUDGING_SECONDS, StartInput, find_start_input};
use crate::layout::{CUE_START, Layout};
use crate::motion::Motion;
use crate::state::{Board, SnookerState};
use crate::table::{Ball, KINDS, at, format_position};
use breakout_harness::{Check, Examiner, Verdict};

pub const BALLS_LOAD: Check = Check::new(
    id::POSITION,
    "The position's balls are on the table",
    check_loading,
);
pub const SHOT_STARTS: Check = Check::new(
    id::SHOOTING,
    "Holding the button and letting go plays a shot",
    check_start,
)
.requires(&[BALLS_LOAD]);
pub const SHOT_GOES_ON: Check = Check::new(
    id::FRICTION,
    "A shot goes on until every ball has stopped",
    |examiner| {
        let mut game = Game::load_rolling(examiner)?;
        game.place(&[Motion::new(Ball::Cue, CUE_START, at(1.0, 0.0))])?;
        check_shot_goes_on(&mut game, Ball::Red)
    },
)
.requires(&[SHOT_STARTS]);

/// The prerequisites of any check that rolls a ball.
pub const ROLLING: &[Check] = &[SHOT_STARTS, SHOT_GOES_ON];

fn check_loading(examiner: &mut Examiner) -> Verdict {
    let mut layout = Layout::with_cue_at(at(examiner.random().between(900.0, 2900.0), 310.0));
    layout.red_count = examiner.effort(4, 15);
    let (setup, start_input) = (examiner.setup(), find_start_input(examiner)?);
    let snapshot = Game::open(examiner, setup.clone(), Some(&layout))?
        .now()
        .clone();
    let expected = "Every ball of the position is on the table, and no other.";
    if start_input == Some(StartInput::PlaceCueBall) {
        let evidence = snapshot.fail(
            expected,
            "The cue ball is in hand, though the position places it.",
        );
        let cause = "`init` does not use `Position::chosen(frame)`, or does not start in `Aiming` when `position.cue_ball` is `Some`.";
        return Err(evidence.because(cause).into());
    }
    let cause = "`init` does not make the cue ball and one ball for each of `position.balls`.";
    for (ball, position) in layout.list_balls() {
        let found = snapshot.find_nearest(ball, position);
        if found.is_none_or(|it| (it.center() - position).length() > 1.0)
            || snapshot.count(ball) > layout.count(ball)
        {
            let happened = format!(
                "The position puts {ball} at {}. The game has {} of that kind, for the position's {}.",
                format_position(position),
                snapshot.count(ball),
                layout.count(ball)
            );
            return Err(snapshot
                .fail_at(position, expected, happened)
                .because(cause)
                .into());
        }
    }
    let opening = Game::open(examiner, setup, None)?.now().clone();
    let is_spotted = |ball: &Ball| {
        ball.spot().is_none_or(|spot| {
            opening
                .find_nearest(*ball, spot)
                .is_some_and(|it| (it.center() - spot).length() < 1.0)
        })
    };
    let red_count = opening.count(Ball::Red);
    if red_count != 15 || !KINDS.iter().all(is_spotted) {
        let expected = "With no position file, there are 15 reds and each colour is on its spot.";
        let evidence = opening.fail(
            expected,
            format!("That is not so. There are {red_count} reds."),
        );
        return Err(evidence
            .because("`init` does not use `Position::chosen(frame)`.")
            .into());
    }
    Ok(())
}

fn check_start(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::load(examiner, &Layout::with_cue_at(CUE_START))?;
    game.launch(HOLD_SECONDS)?;
    let cue = game.wait(0.6)?.entity(Ball::Cue.name());
    match cue.is_some_and(|cue| (cue.center() - CUE_START).length() < 0.01) {
        true => Err(game.explain_no_shot()),
        false => Ok(()),
    }
}

/// Keeps `ball` rolling alone, for longer than a game may take to judge a shot.
pub fn check_shot_goes_on(game: &mut Game, ball: Ball) -> Verdict {
    let (board, motion) = (game.now().read_board().ok(), Motion::control(ball));
    let snapshots = game.pin(&[motion], JUDGING_SECONDS + 0.3)?;
    let has_moved = snapshots.iter().rev().take(10).any(|snapshot| {
        snapshot
            .find_nearest(ball, motion.position)
            .is_some_and(|it| (it.center() - motion.position).length() > 0.1)
    });
    let is_judged = |old: Board| {
        game.now()
            .read_board()
            .is_ok_and(|new| (new.scores, new.striker) != (old.scores, old.striker))
    };
    let happened = match (has_moved, board.is_some_and(is_judged)) {
        (false, _) => format!("When only {ball} was still rolling, it was halted."),
        (_, true) => format!("The shot was judged while {ball} was still rolling."),
        _ => return Ok(()),
    };
    let evidence = game.now().fail_at(
        motion.position,
        "A shot ends only when every ball has stopped.",
        happened,
    );
    Err(evidence.because("Leave `BallsMoving` only when no ball `is_moving`: ask all of them, not just the cue ball.").into())
}
