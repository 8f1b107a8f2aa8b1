//! `status`: the score, the lives and the level are shown.

use super::start::{BALL_SETS_OFF, NOT_OVER_AT_START};
use super::{id, lives};
use crate::game::{LEVEL, LIVES, SCORE, open_game, start_game};
use crate::scenarios::misses::{LIFE_COUNT, lose_and_serve};
use crate::scenarios::status_line::require_shown;
use breakout_harness::{Check, Examiner, Verdict};

const NAMES: &[&str] = &[SCORE, LIVES, LEVEL];
//= {{ life_count }} lives
const EXPECTED_AT_START: &str = "At the start the text shows a score of 0, 3 lives and level 1.";
const NOT_DRAWN: &str = "It is not drawn, is the colour of the background, or is outside the window: text stands on its `y`, so 0 is too high.";
const EXPECTED_LATER: &str = "The text shows the present score, lives and level.";
const STALE: &str =
    "`paint` must make the text from the fields each time, and not from a constant or a copy.";

/// The first values, while the ball waits.
pub const SHOWN_AT_START: Check = Check::new(
    id::STATUS,
    //= {{ life_count }}
    "The score, the lives and the level are shown, starting at 0, 3 and 1",
    check_start,
)
.requires(&[NOT_OVER_AT_START]);

/// While the ball flies, and after hits.
pub const SCORE_IS_CURRENT: Check = Check::new(
    id::STATUS,
    "The score that is shown is up to date",
    check_score,
)
.waived_by(&[BALL_SETS_OFF, NOT_OVER_AT_START]);

/// After misses.
pub const LIVES_ARE_CURRENT: Check = Check::new(
    id::STATUS,
    "The lives that are shown are up to date",
    check_lives,
)
.waived_by(&[BALL_SETS_OFF, NOT_OVER_AT_START, lives::MISS_COSTS_ONE]);

fn check_start(examiner: &mut Examiner) -> Verdict {
    let mut game = open_game(examiner)?;
    require_shown(&mut game, NAMES, EXPECTED_AT_START, NOT_DRAWN)?;
    let first = open_game(examiner)?.now().clone();
    for (name, expected) in [(SCORE, 0.0), (LIVES, LIFE_COUNT as f64), (LEVEL, 1.0)] {
        let value = first.require_value(name)?;
        if value != expected {
            return Err((first.fail(
                EXPECTED_AT_START,
                format!("The game starts with {value} for the {name}."),
            ))
            .because("`init` gives it the wrong first value.")
            .into());
        }
    }
    Ok(())
}

fn check_score(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    require_shown(&mut game, NAMES, EXPECTED_LATER, NOT_DRAWN)?;
    for _ in 0..3 {
        let Some(shot) = game
            .aim_at_lowest_block()
            .ok()
            .filter(|_| game.blocks().len() > 2)
        else {
            break;
        };
        game.hit_block(shot)?;
        if game.now().is_over() {
            break;
        }
        require_shown(&mut game, NAMES, EXPECTED_LATER, STALE)?;
    }
    Ok(())
}

fn check_lives(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    for _ in 0..2 {
        if game.now().require_value(LIVES)? <= 1.0
            || !lose_and_serve(&mut game)?
            || game.now().is_over()
        {
            break;
        }
        require_shown(&mut game, NAMES, EXPECTED_LATER, STALE)?;
    }
    Ok(())
}
