//! `pockets`: a ball that reaches a pocket leaves the table, and no other does.

use super::basics::ROLLING;
use super::id;
use crate::game::{Game, HOLD_SECONDS, JUDGING_SECONDS};
use crate::layout::{CUE_START, Layout};
use crate::motion::{Event, Motion, Roll};
use crate::state::SnookerState;
use crate::table::{Ball, Pocket, list_pockets};
use breakout_harness::drawing::Difference;
use breakout_harness::{Check, Examiner, Objection, Snapshot, Verdict};

pub const POCKETS_TAKE_BALLS: Check =
    Check::new(id::POCKETS, "Each pocket takes a ball", |examiner| {
        let balls = [Ball::Red, Ball::Cue, Ball::Blue];
        for (pocket, &ball) in list_pockets().iter().zip(balls.iter().cycle()) {
            require_drop(
                &Game::load_rolling(examiner)?.roll_into(ball, pocket)?,
                pocket,
            )?;
        }
        Ok(())
    })
    .requires(ROLLING);
pub const NONE_DROPS_EARLY: Check = Check::new(
    id::POCKETS,
    "A ball drops only over a pocket",
    check_early_drops,
)
.requires(ROLLING);
pub const POTTED_BALLS_ARE_GONE: Check = Check::new(
    id::POCKETS,
    "A potted ball is not in the way of the next",
    check_second_ball,
)
.requires(&[POCKETS_TAKE_BALLS]);
pub const POTTED_BALLS_ARE_HIDDEN: Check = Check::new(
    id::POCKETS,
    "A potted ball is no longer drawn",
    check_drawing,
)
.requires(&[POCKETS_TAKE_BALLS]);

/// How far a gentle ball goes in a tick, with a margin.
fn get_tick_travel(roll: &Roll<1>) -> f64 {
    1.25 * roll.before[0].velocity.length() * roll.seconds + 2.0
}

pub fn require_drop(roll: &Roll<1>, pocket: &Pocket) -> Verdict {
    let [Motion { ball, position, .. }] = roll.before;
    let depth = -pocket.measure_distance(position);
    let (happened, cause) = match roll.event {
        Event::Dropped if depth <= get_tick_travel(roll) => return Ok(()),
        Event::Dropped => (
            format!("It was still on the table with its centre {depth:.0} mm over the hole."),
            "A ball drops as soon as its centre is within `pocket.radius`.",
        ),
        Event::Turned => (
            "It stopped or turned back, and is still on the table.".to_owned(),
            "`advance` does not mark it as potted, or it bounces off something that is not a piece of cushion.",
        ),
        Event::None => (
            "It rolled over the pocket.".to_owned(),
            "`advance` does not mark a ball that is over a pocket as potted.",
        ),
    };
    let expected = format!("When {ball} rolls into a pocket, it leaves the table.");
    Err(roll
        .snapshot
        .fail_at(position, expected, happened)
        .because(cause)
        .into())
}

fn check_early_drops(examiner: &mut Examiner) -> Verdict {
    for pocket in list_pockets() {
        let roll = Game::load_rolling(examiner)?.roll_into(Ball::Red, &pocket)?;
        let distance = pocket.measure_distance(roll.before[0].position);
        if roll.event == Event::Dropped && distance > get_tick_travel(&roll) {
            let happened = format!("It vanished about {distance:.0} mm from the hole.");
            let evidence = roll.snapshot.fail_at(
                roll.before[0].position,
                "A ball stays on the table until its centre is over a pocket.",
                happened,
            );
            return Err(evidence
                .because("A ball drops only when its centre is within `pocket.radius`.")
                .into());
        }
    }
    Ok(())
}

/// The kinds go down and up, since a loop over pairs may skip only one ball of each pair.
fn check_second_ball(examiner: &mut Examiner) -> Verdict {
    for balls in [
        [Ball::Green, Ball::Red],
        [Ball::Red, Ball::Pink],
        [Ball::Blue, Ball::Cue],
    ] {
        let (mut game, pocket) = (Game::load_rolling(examiner)?, list_pockets()[0]);
        require_drop(&game.roll_into(balls[0], &pocket)?, &pocket)?;
        let roll = game.roll_into(balls[1], &pocket)?;
        if roll.event != Event::Dropped {
            let happened = format!(
                "After {} dropped, {} bounced out of the same pocket.",
                balls[0], balls[1]
            );
            let evidence = roll.snapshot.fail_at(
                roll.after[0].position,
                "A potted ball takes no more part in the game.",
                happened,
            );
            return Err(evidence
                .because("The collisions do not skip a pair in which either ball `is_potted`.")
                .into());
        }
    }
    Ok(())
}

/// Pots different kinds in one pocket. What then differs there is a ball that is still drawn.
fn check_drawing(examiner: &mut Examiner) -> Verdict {
    let (setup, pocket) = (examiner.setup(), list_pockets()[1]);
    let mut paint_potted = |ball: Ball| -> Result<Snapshot, Objection> {
        let mut game = Game::load_with(examiner, setup.clone(), &Layout::with_cue_at(CUE_START))?;
        game.launch(HOLD_SECONDS)?;
        require_drop(&game.roll_into(ball, &pocket)?, &pocket)?;
        game.pin(
            &[Motion::control(if ball == Ball::Cue {
                Ball::Black
            } else {
                Ball::Cue
            })],
            JUDGING_SECONDS,
        )?;
        game.run.look()
    };
    let red = paint_potted(Ball::Red)?;
    for ball in [Ball::Yellow, Ball::Cue] {
        let picture = paint_potted(ball)?;
        let difference = Difference::in_window(&red, &picture)?;
        let positions = [pocket.get_approach(-4.0), pocket.center];
        if let Some(&position) = positions
            .iter()
            .find(|&&it| difference.spans(&picture.to_ball_area(it)))
        {
            let evidence = picture.fail_at(
                position,
                "A potted ball is no longer drawn in the pocket.",
                "Two seconds after it dropped, it is still drawn.",
            );
            return Err(evidence.because("`draw` still draws a potted ball.").into());
        }
    }
    Ok(())
}
