//! `fouls`: the four fouls are called, and nothing else is.

use super::id;
use super::rulings::{Finding, STAGING, check_rulings};
use crate::referee::Play;
use crate::scenes::{FIRST_SHOTS, FOULS, VISITS};
use crate::table::Ball;
use breakout_harness::{Check, Objection};

/// It passes as soon as fair shots are judged, so the checks of earlier steps can depend on it.
pub const FAIR_SHOTS_STAND: Check = Check::new(id::FOULS, "A fair shot is no foul", |examiner| {
    check_rulings(examiner, &[FIRST_SHOTS], |play| {
        judge_call(play).and(Ok(Finding::Holds))
    })
})
.requires(STAGING);
pub const FOULS_ARE_CALLED: Check = Check::new(
    id::FOULS,
    "Fouls are called, and fair shots are not",
    |examiner| check_rulings(examiner, &[VISITS, FOULS], judge_call),
)
.requires(STAGING);

/// The prerequisites of the rules that follow from a fair shot.
pub const FAIR_PLAY: &[Check] = &{
    let mut checks = [FAIR_SHOTS_STAND; STAGING.len() + 1];
    checks
        .split_at_mut(STAGING.len())
        .0
        .copy_from_slice(STAGING);
    checks
};

pub fn judge_call(play: &Play) -> Result<Finding, Objection> {
    if play.is_called_correctly() {
        return Finding::holds_if(play.is_foul());
    } else if !play.is_foul() {
        let cause = "Check that `advance` reports each collision, that `note` keeps only the cue ball's \
            first contact, and that each shot starts with an empty `Shot`.";
        return Err(play.fail("That is no foul.", play.describe_scores(), cause));
    }
    let cause = match (play.get_gains(), play.first_hit) {
        ([_, given], _) if given > 0 => {
            "A foul's pots are still scored. Look for a foul before you add any."
        }
        ([own, _], _) if own < 0 || (own > 3 && play.potted.is_empty()) => {
            "The penalty changes the striker's score, but it is added to the opponent's."
        }
        (_, None) => {
            "`penalty` misses that `first_hit` is `None`, or it is left from the last shot."
        }
        _ if play.potted.contains(&Ball::Cue) => "`penalty` does not look for a potted cue ball.",
        _ => "`penalty` must compare the first ball hit, and every potted ball, with the ball on.",
    };
    let expected = "That is a foul, so the opponent gets points and the striker gets none.";
    Err(play.fail(expected, play.describe_scores(), cause))
}
