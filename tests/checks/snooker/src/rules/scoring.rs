//! `scoring`: a fair shot scores what it pots.

use super::fouls::FAIR_PLAY;
use super::id;
use super::rulings::{Finding, check_rulings};
use crate::referee::Play;
use crate::scenes::{FIRST_SHOTS, VISITS};
use breakout_harness::{Check, Objection};

pub const POTS_SCORE: Check = Check::new(id::SCORING, "A pot scores its value", |examiner| {
    check_rulings(examiner, &[FIRST_SHOTS], judge_score)
})
.requires(FAIR_PLAY);
pub const VISITS_SCORE: Check = Check::new(id::SCORING, "Each pot of a visit scores", |examiner| {
    check_rulings(examiner, &[FIRST_SHOTS, VISITS], judge_score)
})
.requires(FAIR_PLAY);

pub fn judge_score(play: &Play) -> Result<Finding, Objection> {
    let points = play.get_points();
    if play.is_foul() || !play.is_called_correctly() {
        return Ok(Finding::Untested);
    } else if play.get_gains() != [points, 0] {
        let cause = "`judge` does not give the striker the value of each potted ball, or `note` does \
            not add every `Event::Potted` to a fresh `Shot`.";
        return Err(play.fail(
            format!("That scores {points}."),
            play.describe_scores(),
            cause,
        ));
    }
    Finding::holds_if(points > 0)
}
