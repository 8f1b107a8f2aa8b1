//! `breaks`: breaks and highest breaks are kept.

use super::id;
use super::position::SCOREBOARD_IS_DRAWN;
use super::rulings::{Finding, check_rulings};
use super::scoring::POTS_SCORE;
use super::turns::POTS_KEEP_TURN;
use crate::referee::Play;
use crate::scenes::{FIRST_SHOTS, FOULS, VISITS};
use crate::state::SnookerState;
use breakout_harness::{Check, Objection};

pub const PREREQUISITES: &[Check] = &[POTS_SCORE, POTS_KEEP_TURN];

pub const POTS_START_BREAK: Check = Check::new(id::BREAKS, "A pot starts a break", |examiner| {
    check_rulings(examiner, &[FIRST_SHOTS], judge_breaks)
})
.requires(PREREQUISITES);
pub const BREAKS_GROW_AND_END: Check = Check::new(
    id::BREAKS,
    "A break grows, and ends with the visit",
    |examiner| check_rulings(examiner, &[FIRST_SHOTS, VISITS], judge_breaks),
)
.requires(PREREQUISITES);
pub const PENALTIES_ARE_LEFT_OUT: Check =
    Check::new(id::BREAKS, "A penalty is no part of a break", |examiner| {
        check_rulings(examiner, &[FIRST_SHOTS, FOULS], judge_breaks)
    })
    .requires(PREREQUISITES);
pub const BREAKS_ARE_DRAWN: Check =
    Check::new(id::BREAKS, "The scoreboard shows the breaks", |examiner| {
        check_rulings(examiner, &[&VISITS[..2]], judge_drawing)
    })
    .waived_by(&[SCOREBOARD_IS_DRAWN, POTS_START_BREAK]);

/// A break must follow the points that the game gave, even if those are wrong.
pub fn judge_breaks(play: &Play) -> Result<Finding, Objection> {
    let (striker, [gain, _], goes_on) =
        (play.get_striker(), play.get_gains(), play.get_points() > 0);
    if !play.is_regular() || (gain > 0) != goes_on {
        return Ok(Finding::Untested);
    }
    let (mut breaks, mut highest) = (play.before.breaks, play.before.highest_breaks);
    let reached = breaks[striker].saturating_add(gain.max(0));
    highest[striker] = highest[striker].max(reached);
    breaks[striker] = if goes_on { reached } else { 0 };
    if play.after.striker != play.get_next_striker() {
        // The turn is wrong, so the break may or may not have ended, but the pot must have counted.
        let has_counted =
            play.after.highest_breaks[striker].max(play.after.breaks[striker]) >= reached;
        return Finding::holds_if(goes_on && has_counted);
    }
    // The highest break may wait for the visit to end.
    let is_waiting = goes_on && play.after.highest_breaks == play.before.highest_breaks;
    let (name, [a, b], [c, d]) = if play.after.breaks != breaks {
        ("breaks", breaks, play.after.breaks)
    } else if play.after.highest_breaks != highest && !is_waiting {
        ("highest breaks", highest, play.after.highest_breaks)
    } else {
        return Finding::holds_if(reached > 0);
    };
    let cause = "Use `add_pot` for pots, `add_penalty` for fouls and `end_break` when the turn passes, \
        and pass the breaks on in `scoreboard`.";
    Err(play.fail(
        format!("The {name} are then {a} and {b}."),
        format!("The scoreboard has {c} and {d}."),
        cause,
    ))
}

fn judge_drawing(play: &Play) -> Result<Finding, Objection> {
    let (board, player) = (play.after, play.get_striker());
    for (word, value) in [
        ("Break", board.breaks[player]),
        ("Highest", board.highest_breaks[player]),
    ] {
        let phrase = format!("{word} {value}");
        if value > 0 && !play.ends_frame() && !play.end.shows(&phrase)? {
            return Err(play.fail(
                format!("The window shows \"{phrase}\"."),
                "It does not.",
                "The scoreboard's words were changed.",
            ));
        }
    }
    Ok(Finding::Holds)
}
