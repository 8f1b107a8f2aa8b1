//! The hidden situations on the table.

use crate::game::{Game, HOLD_SECONDS};
use crate::layout::{CUE_START, Layout};
use crate::motion::{GENTLE_SPEED, Motion};
use crate::rules::basics::check_shot_goes_on;
use crate::rules::collisions::{Collision, check_collisions};
use crate::rules::cushions::check_cushions;
use crate::rules::pockets::require_drop;
use crate::rules::position::require_drawn;
use crate::rules::solid_balls::{SLICES, list_gaps, load_hard_shot};
use crate::state::SnookerState;
use crate::table::Ball::*;
use crate::table::{at, list_pockets, rotate};
use breakout_harness::{Examiner, Verdict};

pub fn check_rolling_balls_are_drawn(examiner: &mut Examiner) -> Verdict {
    let setup = examiner.setup();
    let mut paint = |x: f64| {
        let mut game = Game::load_with(examiner, setup.clone(), &Layout::with_cue_at(CUE_START))?;
        game.launch(HOLD_SECONDS)?;
        let motions = [(Cue, -600.0), (Red, -300.0), (Pink, 200.0)];
        game.pin(
            &motions.map(|(ball, y)| Motion::new(ball, at(x, y), at(400.0, 0.0))),
            0.5,
        )?;
        game.run.look()
    };
    require_drawn(&[paint(1200.0)?, paint(2400.0)?], &[Cue, Red, Pink])
}

/// A colour rolls on after a red and the cue ball have dropped.
pub fn check_shot_goes_on_after_pots(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::load_rolling(examiner)?;
    game.pot(Red, 0)?;
    game.pot(Cue, 1)?;
    check_shot_goes_on(&mut game, Black)
}

pub fn check_other_rebounds(examiner: &mut Examiner) -> Verdict {
    check_cushions(examiner, Red, GENTLE_SPEED, -700.0)?;
    check_cushions(examiner, Pink, 1100.0, 0.0)?;
    check_cushions(examiner, Cue, 300.0, -1500.0)?;
    check_cushions(examiner, Green, 200.0, 150.0)
}

pub fn check_other_collisions(examiner: &mut Examiner) -> Verdict {
    let with_speed = |mut collision: Collision, speed: f64| {
        collision.speed = speed;
        collision
    };
    let with_drift = |mut collision: Collision, x: f64| {
        collision.drift = at(x, 0.0);
        collision
    };
    let collisions = [
        Collision::new(Cue, Yellow, 0.0),
        Collision::new(Cue, Black, 55.0),
        Collision::new(Red, Cue, -30.0),
        Collision::new(Black, Red, 20.0),
        Collision::new(Green, Brown, -45.0).with_drift(-700.0),
        with_speed(Collision::new(Pink, Blue, 0.0), 1800.0),
        with_speed(Collision::new(Cue, Red, 0.0), 200.0),
        // From behind, and then head on.
        with_drift(Collision::new(Blue, Yellow, 15.0), 600.0),
        with_drift(Collision::new(Cue, Brown, 0.0), -300.0),
    ];
    check_collisions(examiner, &collisions)
}

/// Two balls of one kind, which a loop that compares kinds would skip.
pub fn check_reds_collide(examiner: &mut Examiner) -> Verdict {
    let positions = [at(2600.0, 100.0), at(2680.0, 100.0)];
    let layout = Layout::with_cue_at(CUE_START)
        .with(Red, positions[0])
        .with(Red, positions[1]);
    let mut game = Game::load(examiner, &layout)?;
    game.launch(HOLD_SECONDS)?;
    game.place(&[
        Motion::control(Cue),
        Motion::new(Red, positions[0], at(900.0, 0.0)),
    ])?;
    let snapshot = game.wait(0.2)?;
    if snapshot
        .entities(Red.name())
        .all(|red| (red.center() - positions[1]).length() > 1.0)
    {
        return Ok(());
    }
    let evidence = snapshot.fail_at(
        positions[1],
        "A ball that is hit rolls away.",
        "When a red ran into another, that did not move.",
    );
    Err(evidence
        .because("`advance` does not try this pair. Compare the balls' indices, not their kinds.")
        .into())
}

pub fn check_oblique_pots(examiner: &mut Examiner) -> Verdict {
    let balls = [Cue, Black, Yellow, Red, Cue, Pink];
    for (index, (pocket, ball)) in list_pockets().iter().zip(balls).enumerate() {
        let direction = rotate(pocket.inward, if index % 2 == 0 { 12.0 } else { -12.0 });
        let start = pocket.get_approach(0.0) - direction * 50.0;
        let roll = Game::load_rolling(examiner)?
            .roll([Motion::new(ball, start, direction * 450.0)], 100.0)?;
        require_drop(&roll, pocket)?;
    }
    Ok(())
}

pub fn check_hard_pots(examiner: &mut Examiner) -> Verdict {
    for pocket in [list_pockets()[2], list_pockets()[4]] {
        let (mut game, speed) = load_hard_shot(examiner, &Layout::with_cue_at(CUE_START))?;
        for (gap, ball) in list_gaps(&game, speed, 6).zip([Red, Yellow, Green, Brown, Blue, Pink]) {
            game.run.begin_scenario();
            game.place(&[
                Motion::control(Cue),
                Motion::new(ball, pocket.get_approach(gap), pocket.inward * speed),
            ])?;
            let count = game.now().count(ball);
            if game.wait(0.07)?.count(ball) == count {
                let happened = format!("At {speed:.0} mm/s, {ball} jumped over it.");
                let evidence = game.now().fail_at(
                    pocket.center,
                    "A pocket takes a ball at any speed.",
                    happened,
                );
                return Err(evidence.because(SLICES).into());
            }
        }
    }
    Ok(())
}
