//! `solid-balls`: at any power, no ball passes through or rests inside anything.

use super::basics::{SHOT_GOES_ON, SHOT_STARTS};
use super::collisions::BALLS_COLLIDE;
use super::cushions::{BALLS_REBOUND, JAWS_ARE_SOLID};
use super::id;
use super::pockets::POCKETS_TAKE_BALLS;
use crate::game::Game;
use crate::layout::{CUE_START, Layout};
use crate::motion::Motion;
use crate::power::measure_power_curve;
use crate::state::SnookerState;
use crate::table::{
    Ball, DIAMETER, RADIUS, Surface, at, format_position, is_in_d, list_cushions, list_pockets,
    measure_clearance,
};
use breakout_harness::{Check, Entity, Examiner, Objection, Snapshot, Vector, Verdict, try_check};

pub const HARD_SHOTS_HIT: Check = Check::new(
    id::SOLID_BALLS,
    "A hard shot hits the ball in its way",
    |examiner| check_hard_hits(examiner, [Ball::Cue, Ball::Red], 0.0),
)
.requires(&[SHOT_STARTS, SHOT_GOES_ON, BALLS_COLLIDE]);
pub const HARD_SHOTS_REBOUND: Check = Check::new(
    id::SOLID_BALLS,
    "A hard shot stays on the table",
    |examiner| check_hard_rebounds(examiner, Ball::Cue),
)
.waived_by(&[BALLS_REBOUND]);
pub const BREAK_LEAVES_BALLS_APART: Check = Check::new(
    id::SOLID_BALLS,
    "A break leaves the balls apart",
    check_break,
)
.waived_by(&[BALLS_COLLIDE, BALLS_REBOUND, JAWS_ARE_SOLID]);

pub const SLICES: &str = "A fast ball jumps too far at once. Cut each tick into slices of about 5 mm, \
    and look for cushions, collisions and pockets in every slice.";

/// Plays the game's hardest shot from `layout`, and returns its speed within the handout's range.
pub fn load_hard_shot<'a>(
    examiner: &'a mut Examiner,
    layout: &Layout,
) -> Result<(Game<'a>, f64), Objection> {
    let curve = measure_power_curve(examiner)?;
    let mut game = Game::load(examiner, layout)?;
    game.launch(curve.full_hold_seconds)?;
    Ok((game, curve.hardest.speed.clamp(4000.0, 10_000.0)))
}

/// Gaps that put a contact at different moments of a tick.
pub fn list_gaps(game: &Game, speed: f64, count: u32) -> impl Iterator<Item = f64> + use<> {
    let tick_travel = speed / f64::from(game.now().tick_rate());
    (0..count).map(move |index| 1.0 + tick_travel * f64::from(index) / f64::from(count))
}

/// Sends `first` at `second`, with their centres `offset` apart across the line of the shot.
pub fn check_hard_hits(
    examiner: &mut Examiner,
    [first, second]: [Ball; 2],
    offset: f64,
) -> Verdict {
    let (mut game, speed) = load_hard_shot(examiner, &Layout::with_cue_at(CUE_START))?;
    let target = at(2200.0, -300.0);
    for gap in list_gaps(&game, speed, 8) {
        let start = target - at(gap + (DIAMETER.powi(2) - offset.powi(2)).sqrt(), offset);
        game.run.begin_scenario();
        game.place(&[
            Motion::control(Ball::Cue),
            Motion::new(first, start, at(speed, 0.0)),
            Motion::new(second, target, Vector::ZERO),
        ])?;
        let mut is_hit = false;
        for snapshot in game.run.watch(game.run.ticks_in(0.06))? {
            is_hit |= snapshot.require_ball(second, target)?.velocity.x > 0.0;
        }
        if !is_hit {
            let happened = format!("At {speed:.0} mm/s, {first} went through {second}.");
            let evidence = game.now().fail_at(
                target,
                "At full power, a ball still hits what is in its way.",
                happened,
            );
            return Err(evidence.because(SLICES).into());
        }
    }
    Ok(())
}

pub fn check_hard_rebounds(examiner: &mut Examiner, ball: Ball) -> Verdict {
    let (mut game, speed) = load_hard_shot(examiner, &Layout::with_cue_at(CUE_START))?;
    for Surface { point, normal } in list_cushions() {
        for gap in list_gaps(&game, speed, 4) {
            game.run.begin_scenario();
            game.place(&[
                Motion::control(Ball::Cue),
                Motion::new(ball, point + normal * (RADIUS + gap), normal * -speed),
            ])?;
            let snapshot = game.wait(0.05)?;
            let center = snapshot.require_ball(ball, point)?.center();
            if measure_clearance(center) < -1.0 {
                return Err(explain_escape(&snapshot, ball, center));
            }
        }
    }
    Ok(())
}

fn explain_escape(snapshot: &Snapshot, ball: Ball, center: Vector) -> Objection {
    let happened = format!(
        "At {}, {ball} has gone through a cushion.",
        format_position(center)
    );
    let evidence = snapshot.fail_at(
        center,
        "At full power, the cushions still keep every ball on the table.",
        happened,
    );
    evidence.because(SLICES).into()
}

/// Drives the cue ball into a triangle of reds, and lets the shot run its course.
pub fn check_break(examiner: &mut Examiner) -> Verdict {
    let mut layout = Layout::with_cue_at(CUE_START);
    let apex = CUE_START + at(700.0, examiner.random().between(-20.0, 20.0));
    for row in 0..examiner.effort(3, 5) {
        let place = |index| {
            at(
                45.6 * f64::from(row),
                52.6 * (f64::from(index) - f64::from(row) / 2.0),
            )
        };
        layout
            .placed
            .extend((0..=row).map(|index| (Ball::Red, apex + place(index))));
    }
    let has_pockets = try_check(&POCKETS_TAKE_BALLS, examiner).is_ok();
    let (mut game, speed) = load_hard_shot(examiner, &layout)?;
    for half_seconds in 1..=60 {
        let snapshot = game.wait(0.5)?;
        let balls = snapshot.list_balls();
        let is_near_pocket = |center| {
            list_pockets()
                .iter()
                .any(|pocket| pocket.measure_distance(center) < DIAMETER)
        };
        // Until the pockets work, a ball can leave through one. A cue ball in hand can be anywhere.
        let has_escaped = |(_, ball): &&(Ball, Entity)| {
            has_pockets
                && ball.velocity != Vector::ZERO
                && measure_clearance(ball.center()) < -RADIUS
                && !is_near_pocket(ball.center())
        };
        if let Some((ball, entity)) = balls.iter().find(has_escaped) {
            return Err(explain_escape(&snapshot, *ball, entity.center()));
        }
        let fastest = balls
            .iter()
            .map(|(_, ball)| ball.velocity.length())
            .fold(0.0, f64::max);
        if fastest < 1.0 {
            return require_apart(&snapshot, balls);
        } else if fastest > 2.0 * speed * (-0.12 * f64::from(half_seconds)).exp() {
            // These balls will not come to rest in time, which `friction` reports.
            break;
        }
    }
    Ok(())
}

fn require_apart(snapshot: &Snapshot, mut balls: Vec<(Ball, Entity)>) -> Verdict {
    // A ball that the game has put back is a matter for `respotting` or `in-hand`.
    balls.retain(|(ball, entity)| match ball.spot() {
        Some(spot) => (entity.center() - spot).length() > 0.01,
        None => *ball != Ball::Cue || !is_in_d(entity.center(), 0.0),
    });
    for (index, (_, first)) in balls.iter().enumerate() {
        for (_, second) in &balls[..index] {
            let overlap = DIAMETER - (first.center() - second.center()).length();
            if overlap > 5.0 {
                let happened = format!("Two of them overlap by {overlap:.0} mm.");
                let evidence = snapshot.fail_at(
                    first.center(),
                    "Balls at rest overlap by no more than 5 mm.",
                    happened,
                );
                return Err(evidence
                    .because(
                        "`collide` does not push the balls apart, or some pairs are never tried.",
                    )
                    .into());
            }
        }
    }
    Ok(())
}
