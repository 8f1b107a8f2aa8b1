//! Trying one rule of snooker in a list of scenes.
//!
//! Each scene is played once. Every rule then looks at its own part of the ruling, and leaves alone
//! a shot that another rule's bug has spoilt, so that one bug fails one rule.

use super::basics::{BALLS_LOAD, SHOT_GOES_ON, SHOT_STARTS};
use super::collisions::BALLS_COLLIDE;
use super::pockets::POCKETS_TAKE_BALLS;
use super::position::SCOREBOARD_IS_DRAWN;
use super::shooting::NEXT_SHOT;
use crate::game::Stage;
use crate::referee::Play;
use crate::scene::{Scene, play_scene};
use breakout_harness::{Check, Evidence, Examiner, Objection, Verdict};

/// What a scene needs before any ruling can be seen.
pub const STAGING: &[Check] = &[
    BALLS_LOAD,
    SHOT_STARTS,
    SHOT_GOES_ON,
    BALLS_COLLIDE,
    POCKETS_TAKE_BALLS,
    NEXT_SHOT,
    SCOREBOARD_IS_DRAWN,
];

/// What one shot says about one rule, unless it breaks it.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Holds,
    /// The shot does not put the rule to the test, or another rule's bug came first.
    Untested,
}

impl Finding {
    pub fn holds_if(is_tested: bool) -> Result<Finding, Objection> {
        Ok(if is_tested {
            Finding::Holds
        } else {
            Finding::Untested
        })
    }
}

/// Passes if the rule is seen to hold, and never to break. A scene that cannot be arranged is left
/// out, since [`check_stage`] fails the rule that is the cause.
pub fn check_rulings(
    examiner: &mut Examiner,
    scenes: &[&[Scene]],
    judge: impl Fn(&Play) -> Result<Finding, Objection>,
) -> Verdict {
    let (mut has_held, mut obstacle, mut last_play) = (false, None, None);
    for scene in scenes.iter().copied().flatten() {
        let result = play_scene(examiner, scene);
        for play in &result.plays {
            has_held |= judge(play)? == Finding::Holds;
        }
        obstacle = obstacle.or(result.obstacle.clone());
        last_play = result.plays.last().cloned().or(last_play);
    }
    let expected = "Some shot shows this rule at work.";
    let happened = "Every shot that would show it goes wrong sooner.";
    match (obstacle, last_play) {
        (None | Some(Objection::Failed(_)), _) if has_held => Ok(()),
        (Some(obstacle), _) => Err(obstacle),
        (None, Some(play)) => Err(play.end.fail(expected, happened).into()),
        (None, None) => Err(Evidence::new(expected, happened).into()),
    }
}

/// Fails if any of `scenes` cannot get past `stage`.
pub fn check_stage(examiner: &mut Examiner, scenes: &[&[Scene]], stage: Stage) -> Verdict {
    for scene in scenes.iter().copied().flatten() {
        let result = play_scene(examiner, scene);
        if let Some(obstacle) = result.obstacle.as_ref().filter(|_| result.stage == stage) {
            return Err(obstacle.clone());
        }
    }
    Ok(())
}
