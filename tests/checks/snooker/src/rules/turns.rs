//! `turns`: the turn passes unless the striker scores.

use super::fouls::FAIR_PLAY;
use super::id;
use super::rulings::{Finding, check_rulings};
use crate::referee::Play;
use crate::scenes::{FIRST_SHOTS, FOULS};
use breakout_harness::{Check, Objection};

pub const POTS_KEEP_TURN: Check = Check::new(id::TURNS, "Only a pot keeps the turn", |examiner| {
    check_rulings(examiner, &[FIRST_SHOTS], judge_turn)
})
.requires(FAIR_PLAY);
pub const FOULS_PASS_TURN: Check = Check::new(id::TURNS, "A foul passes the turn", |examiner| {
    check_rulings(examiner, &[FIRST_SHOTS, FOULS], judge_turn)
})
.requires(FAIR_PLAY);

pub fn judge_turn(play: &Play) -> Result<Finding, Objection> {
    // A pot that the game never noticed is a matter for `scoring`.
    let is_pot_lost = play.get_points() > 0 && play.get_gains() == [0, 0];
    if !play.is_regular() || is_pot_lost {
        return Ok(Finding::Untested);
    } else if play.after.striker != play.get_next_striker() {
        let expected = format!("Player {} plays next.", play.get_next_striker() + 1);
        let cause = "`judge` must change the striker after a foul or a shot that pots nothing, and only \
            then. Is it called, once, when the balls stop?";
        return Err(play.fail(
            expected,
            format!("It is player {}'s turn.", play.after.striker + 1),
            cause,
        ));
    }
    Ok(Finding::Holds)
}
