//! `respotting`: colours come back to their spots, and reds stay down.

use super::fouls::FAIR_PLAY;
use super::id;
use super::rulings::{Finding, check_rulings};
use crate::referee::Play;
use crate::scenes::{COVERED_SPOT, FIRST_SHOTS, FOULS, VISITS};
use crate::state::SnookerState;
use crate::table::{Ball, DIAMETER, KINDS, RADIUS, format_position, measure_clearance};
use breakout_harness::{Check, Objection, Verdict};

pub const AFTER_FAIR_SHOTS: Check = Check::new(
    id::RESPOTTING,
    "A colour comes back after a red",
    |examiner| {
        check_rulings(
            examiner,
            &[FIRST_SHOTS, VISITS, &[COVERED_SPOT]],
            judge_balls,
        )
    },
)
.requires(FAIR_PLAY);
pub const AFTER_FOULS: Check = Check::new(
    id::RESPOTTING,
    "Colours come back after a foul",
    |examiner| check_rulings(examiner, &[FIRST_SHOTS, FOULS], judge_balls),
)
.requires(FAIR_PLAY);

/// How many millimetres a ball may be from where it belongs, or inside another.
const TOLERANCE: f64 = 5.0;

pub fn judge_balls(play: &Play) -> Result<Finding, Objection> {
    if !play.is_regular() {
        return Ok(Finding::Untested);
    }
    for &ball in &KINDS[1..] {
        let (count, expected_count) = (play.end.count(ball), play.count_remaining(ball));
        if count > expected_count {
            let cause = "Only colours come back, and not one that was potted fairly in its order.";
            return Err(play.fail(format!("So {ball} stays down."), "It came back.", cause));
        } else if count < expected_count {
            let cause = "`judge` leaves it out of `respot`, or `finish_shot` does not `reset` it. After a \
                foul every colour comes back, even when the reds are gone.";
            return Err(play.fail(
                format!("So {ball} is on the table afterwards."),
                "It is not.",
                cause,
            ));
        } else if ball != Ball::Red && play.potted.contains(&ball) {
            require_spotted(play, ball)?;
        } else {
            require_unmoved(play, ball)?;
        }
    }
    Finding::holds_if(play.potted.iter().any(|&ball| ball > Ball::Red))
}

fn require_spotted(play: &Play, ball: Ball) -> Verdict {
    let (Some(spot), Some(entity)) = (ball.spot(), play.end.entity(ball.name())) else {
        return Ok(());
    };
    let center = entity.center();
    let mut others = play.end.list_balls();
    others.retain(|&(other, _)| other != ball);
    let is_covered = others
        .iter()
        .any(|(_, other)| (other.center() - spot).length() < DIAMETER + TOLERANCE);
    // A cue ball in hand is not in play, wherever it waits.
    others.retain(|(other, _)| *other != Ball::Cue || !play.potted.contains(other));
    let overlapped = others
        .iter()
        .find(|(_, other)| (other.center() - center).length() < DIAMETER - TOLERANCE);
    let happened = format!("It is at {}", format_position(center));
    let free_cause = "After `reset`, look whether it overlaps any other ball on the table, the cue ball included. If so, move it until it is clear.";
    let free = format!("Its spot is covered, so {ball} goes on a free place on the table.");
    if !is_covered && (center - spot).length() > TOLERANCE {
        let expected = format!("So {ball} goes on its spot, at {}.", format_position(spot));
        Err(play.fail(
            expected,
            format!("{happened}."),
            "`reset` does not use `table::spot`, or a free spot is taken for a covered one.",
        ))
    } else if let Some((other, _)) = overlapped {
        Err(play.fail(free, format!("{happened}, on top of {other}."), free_cause))
    } else if measure_clearance(center) < RADIUS - TOLERANCE {
        Err(play.fail(
            free,
            format!("{happened}, which is off the cloth."),
            free_cause,
        ))
    } else {
        Ok(())
    }
}

fn require_unmoved(play: &Play, ball: Ball) -> Verdict {
    for center in play
        .rest
        .entities(ball.name())
        .map(|entity| entity.center())
    {
        if play
            .end
            .find_nearest(ball, center)
            .is_none_or(|it| (it.center() - center).length() > TOLERANCE)
        {
            let expected = "The balls that did not drop stay where they stopped.";
            return Err(play.fail(
                expected,
                format!("But {ball} was moved."),
                "`reset` is called on too many balls.",
            ));
        }
    }
    Ok(())
}
