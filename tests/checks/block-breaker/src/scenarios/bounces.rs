//! Bounces off the walls and the paddle, in which no block takes part.

use super::fall::{land_ball, move_paddle};
use crate::game::{start_game, wait_parked};
use breakout_harness::ball_game::{BallRun, Motion};
use breakout_harness::{Examiner, Objection, Side, Snapshot, Vector};
use std::rc::Rc;

/// How long a ball flies about with nothing happening.
const IDLE_SECONDS: f64 = 12.0;

/// Something that must change neither the score nor the lives.
pub struct Event {
    /// What happened, as the start of a sentence.
    pub description: String,
    /// The game before.
    pub before: Snapshot,
    /// The game after.
    pub after: Snapshot,
}

/// Sends the ball into the wall on `side`, as [`BallRun::check_wall`] does. If the blocks in the way
/// to the top cannot be removed, they are moved aside, so that their bugs do not cost the wall.
pub fn bounce_off_wall(
    game: &mut BallRun,
    side: Side,
    fraction: f64,
    sign: f64,
) -> Result<Option<Motion>, Objection> {
    let start = game.run.inspect()?;
    let outcome = game.check_wall(side, fraction, sign);
    if side != Side::Top || matches!(outcome, Ok(Some(_))) {
        return outcome;
    }
    game.run.rewind(&start)?;
    let (lane, blocks) = (game.choose_lane(side, fraction)?, game.blocks());
    let margin = game.measure_lane_margin(side.axis().other())?;
    for block in &blocks {
        let offset = block.center().x - lane;
        let clearance = margin + block.bounds.width / 2.0 + 1.0;
        if offset.abs() < clearance {
            let center = Vector::new(lane + clearance.copysign(offset), block.center().y);
            game.run.queue_edit(block, center, Vector::ZERO);
        }
    }
    game.run.inspect()?;
    match game.check_wall(side, fraction, sign) {
        Ok(Some(bounce)) => Ok(Some(bounce)),
        second => outcome.and(second),
    }
}

/// A long flight, and a bounce off each wall and each part of the paddle, as far as those work.
pub fn list_blockless_events(examiner: &mut Examiner) -> Result<Rc<Vec<Event>>, Objection> {
    examiner.once(|examiner| {
        let mut game = start_game(examiner)?;
        let mut events = Vec::new();
        let mut record =
            |description: &str, game: &mut BallRun, act: &dyn Fn(&mut BallRun) -> bool| {
                let before = game.now().clone();
                let has_happened = act(game);
                if has_happened && game.blocks().len() == game.list_blocks(&before).len() {
                    events.push(Event {
                        description: description.to_owned(),
                        before,
                        after: game.now().clone(),
                    });
                }
            };
        record("The ball only flew about", &mut game, &|game| {
            wait_parked(game, IDLE_SECONDS).is_ok()
        });
        // The first flight to the top clears the way for the second.
        for side in [Side::Left, Side::Right, Side::Top, Side::Top] {
            let description = format!("The ball bounced off the {side} wall");
            record(&description, &mut game, &|game| {
                matches!(game.check_wall(side, 0.5, 1.0), Ok(Some(_)))
            });
        }
        move_paddle(&mut game, 0.5)?;
        for fraction in [0.1, 0.5, 0.9] {
            let act = |game: &mut BallRun| {
                matches!(land_ball(game, fraction, game.heading.x), Ok(Some(_)))
            };
            record("The ball bounced off the paddle", &mut game, &act);
        }
        Ok(events)
    })
}
