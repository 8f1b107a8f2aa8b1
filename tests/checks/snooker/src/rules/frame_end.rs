//! `frame-end`: the last black ends the frame, and the higher score wins.

use super::fouls::FAIR_PLAY;
use super::id;
use super::rulings::{Finding, check_rulings};
use crate::referee::Play;
use crate::scenes::{ENDINGS, FIRST_SHOTS, FOULS, VISITS};
use crate::state::SnookerState;
use crate::table::{Ball, BallOn};
use breakout_harness::{Check, Objection};

pub const LAST_BLACK_ENDS_FRAME: Check =
    Check::new(id::FRAME_END, "The last black ends the frame", |examiner| {
        check_rulings(
            examiner,
            &[FIRST_SHOTS, VISITS, FOULS, ENDINGS],
            judge_ending,
        )
    })
    .requires(FAIR_PLAY);

/// The winner must follow the points that the game gave, even if those are wrong.
pub fn judge_ending(play: &Play) -> Result<Finding, Objection> {
    let (is_over, [first, second]) = (play.end.is_over(), play.after.scores);
    let is_settled =
        play.get_next_ball_on() == BallOn::Only(Ball::Black) && first.abs_diff(second) > 7;
    if !play.is_called_correctly() || (!play.is_last() && !is_over) {
        return Ok(Finding::Untested);
    } else if !play.is_last() && !is_settled {
        let cause = "Only a pot or a foul on the last black ends the frame, whatever the lead.";
        return Err(play.fail("The frame goes on.", "It is over.", cause));
    } else if !is_over && first == second {
        // The black may be re-spotted.
        return Ok(Finding::Untested);
    }
    let leader = (first != second).then_some(usize::from(second > first));
    let expected = match leader {
        Some(player) => format!(
            "That ends the frame at {first}-{second}, and player {} wins.",
            player + 1
        ),
        None => format!("That makes it {first}-{second}, so nobody has won."),
    };
    if !is_over {
        let cause =
            "A pot or a foul on the last black must set the outcome, and lead to `FrameOver`.";
        return Err(play.fail(expected, "`is_game_over` is still false.", cause));
    }
    for player in [0, 1] {
        let phrase = format!("Player {} wins", player + 1);
        if leader != Some(player) && play.end.shows(&phrase)? {
            let cause = "`result` must compare the scores after this shot's points are added. They may be level.";
            return Err(play.fail(expected, format!("It says \"{phrase}\"."), cause));
        }
    }
    if let Some(player) = leader
        && !play.end.shows(&format!("Player {} wins", player + 1))?
    {
        return Err(play.fail(
            expected,
            "It does not say who won.",
            "`scoreboard` does not pass on the outcome.",
        ));
    }
    Ok(Finding::Holds)
}
