//! `in-hand`: the cue ball in hand is placed in the D.

use super::basics::{BALLS_LOAD, SHOT_STARTS};
use super::id;
use super::pockets::POCKETS_TAKE_BALLS;
use super::shooting::NEXT_SHOT;
use crate::game::{Game, HOLD_SECONDS, JUDGING_SECONDS, PRESS, RELEASE};
use crate::layout::Layout;
use crate::state::SnookerState;
use crate::table::{Ball, DIAMETER, at, is_in_d};
use breakout_harness::{Check, Examiner, Objection, Vector, Verdict};

pub const CLICK_PLACES: Check = Check::new(
    id::IN_HAND,
    "A click in the D places the cue ball",
    |examiner| {
        let setup = examiner.setup();
        require_placing(
            &mut Game::open(examiner, setup, None)?,
            at(560.0, -130.0),
            "At the opening",
            FIRST_CAUSE,
        )?;
        // The template's cue ball waits at this position, and must not be in its own way.
        check_placing(examiner, at(655.0, 130.0))
    },
)
.requires(&[BALLS_LOAD, SHOT_STARTS]);
pub const ONLY_FREE_POSITIONS: Check = Check::new(
    id::IN_HAND,
    "Only a free place in the D will do",
    |examiner| {
        check_refusals(
            examiner,
            &[
                at(1300.0, 300.0),
                at(850.0, 130.0),
                OBSTACLE + at(10.0, 10.0),
            ],
        )
    },
)
.requires(&[BALLS_LOAD, SHOT_STARTS]);
pub const AFTER_IN_OFF: Check =
    Check::new(id::IN_HAND, "A potted cue ball is in hand", |examiner| {
        check_in_offs(examiner, 1)
    })
    .requires(&[POCKETS_TAKE_BALLS, NEXT_SHOT]);

/// A red in the D.
pub const OBSTACLE: Vector = at(600.0, -60.0);

/// A pixel or two, for a game that rounds the pointer.
const TOLERANCE: f64 = 6.0;

const FIRST_CAUSE: &str =
    "`init` does not start in `PlacingCueBall`, or `mouse_pressed` does not move the ball.";

pub fn check_placing(examiner: &mut Examiner, position: Vector) -> Verdict {
    let mut game = Game::load(examiner, &Layout::in_hand().with(Ball::Red, OBSTACLE))?;
    require_placing(
        &mut game,
        position,
        "When a position says `cue hand`",
        FIRST_CAUSE,
    )
}

fn require_placing(game: &mut Game, position: Vector, when: &str, cause: &str) -> Verdict {
    let expected = format!("{when}, a click in the D puts the cue ball down, ready for a shot.");
    game.run.begin_scenario();
    let read_scores = |game: &Game| ["score 1", "score 2"].map(|name| game.now().value(name));
    let scores = read_scores(game);
    game.aim(position).input(PRESS);
    // A hand moves a little during a click, which gives a wrongly charged shot a direction.
    game.aim(position + at(0.0, 4.0));
    game.wait(HOLD_SECONDS)?;
    game.run.input(RELEASE).skip(1);
    game.aim(position + at(300.0, 0.0));
    let mut snapshots = game.run.watch(game.run.ticks_in(0.6))?;
    game.wait(JUDGING_SECONDS)?;
    snapshots.retain(|snapshot| {
        snapshot
            .entity(Ball::Cue.name())
            .is_some_and(|cue| cue.velocity != Vector::ZERO)
    });
    let cue = game.now().entity(Ball::Cue.name());
    let (happened, cause) = if !snapshots.is_empty() || read_scores(game) != scores {
        (
            "The click played a shot.",
            "The click that puts the ball down also starts to charge a shot, or the state was not `PlacingCueBall`.",
        )
    } else if cue.is_none_or(|cue| (cue.center() - position).length() > TOLERANCE + 4.0) {
        ("The cue ball is not where the click was.", cause)
    } else if game
        .shoot(position + at(300.0, 0.0), HOLD_SECONDS)?
        .is_none()
    {
        (
            "The cue ball is there, but no shot can be played.",
            "The state does not become `Aiming` once the ball is down.",
        )
    } else {
        return Ok(());
    };
    Err(game
        .now()
        .fail_at(position, expected, happened)
        .because(cause)
        .into())
}

/// Clicks on each of `positions`, and then clicks on until a shot shows where the ball was put.
pub fn check_refusals(examiner: &mut Examiner, positions: &[Vector]) -> Verdict {
    let expected = "The cue ball can be put down only in the D, and clear of the other balls.";
    for &position in positions {
        let mut game = Game::load(examiner, &Layout::in_hand().with(Ball::Red, OBSTACLE))?;
        game.aim(position).input(PRESS).skip(1).input(RELEASE);
        game.wait(0.1)?;
        let mut strike = None;
        for target in [at(1500.0, -500.0), at(600.0, 150.0), at(1500.0, -500.0)] {
            if strike.is_none() {
                strike = game.shoot(target, HOLD_SECONDS)?;
            }
        }
        let Some(strike) = strike else {
            let evidence = game.now().fail_at(
                position,
                "A click that is refused must change nothing.",
                "After it, the cue ball could not be put down and played.",
            );
            return Err(evidence
                .because("The state leaves `PlacingCueBall` even when `may_place` is false.")
                .into());
        };
        let center = strike.before.require_ball(Ball::Cue, position)?.center();
        let (happened, cause) = if !is_in_d(center, TOLERANCE) {
            (
                "It was put down outside the D.",
                "`may_place` does not ask `table::is_in_d`.",
            )
        } else if (center - OBSTACLE).length() < DIAMETER - TOLERANCE {
            (
                "It was put down on another ball.",
                "`may_place` does not keep it `BALL_DIAMETER` from every other ball.",
            )
        } else {
            continue;
        };
        return Err(strike
            .before
            .fail_at(center, expected, happened)
            .because(cause)
            .into());
    }
    Ok(())
}

pub fn check_in_offs(examiner: &mut Examiner, count: usize) -> Verdict {
    let cause = "After the cue ball is potted the state must be `PlacingCueBall`, and putting it down must undo `is_potted`, as `reset` does.";
    let mut game = Game::load_rolling(examiner)?;
    for index in 0..count {
        let start_tick = game.now().tick();
        game.pot(Ball::Cue, index)?;
        game.finish_shot()?;
        let position = at(540.0 + 60.0 * index as f64, -120.0);
        require_placing(
            &mut game,
            position,
            "After the cue ball has been potted",
            cause,
        )
        .map_err(|objection| match objection {
            Objection::Failed(evidence) => evidence.since(start_tick).into(),
            other => other,
        })?;
    }
    Ok(())
}
