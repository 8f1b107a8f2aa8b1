//! `field`, once there is a ball: moving things leave the picture intact.

use super::{ball_moves, id};
use crate::game::Game;
use breakout_harness::drawing::Difference;
use breakout_harness::{Check, Examiner, Objection, Verdict};

pub const FADES: Check = Check::new(
    id::FIELD,
    "The ball leaves no lasting mark on the picture",
    check_trail_fades,
)
.waived_by(&[ball_moves::KEEPS_COURSE]);

/// The handout's five seconds, and a margin.
const TRAIL_SECONDS: f64 = 5.5;

/// Plays one game twice, but for a detour of the ball, so that all other decoration cancels.
fn check_trail_fades(examiner: &mut Examiner) -> Verdict {
    let setup = examiner.setup();
    let mut play = |has_detour: bool| -> Result<_, Objection> {
        let mut game = Game::launch(examiner, &setup)?;
        game.prepare()?;
        let ball = game.wait_for_flight()?;
        let area = game.ball_run.layout.open_area;
        let [above, below] = [-0.3, 0.3].map(|share| area.moved(0.0, share * area.height));
        game.ball_run.run.begin_scenario();
        game.ball_run.layout.open_area = if has_detour { above } else { area };
        game.park(1.0)?;
        // The ball keeps moving, because a trail may shorten by distance and not by time.
        for index in 0..game.ball_run.run.ticks_in(TRAIL_SECONDS) {
            game.ball_run.layout.open_area = if index % 2 == 0 { area } else { below };
            game.ball_run.queue_parked_tick();
        }
        Ok((
            game.ball_run.run.look()?,
            ball.bounds_at(above.center().into()),
        ))
    };
    let ((direct, _), (detoured, detour)) = (play(false)?, play(true)?);
    if Difference::in_window(&direct, &detoured)?
        .within(&detour)
        .pixels
        .is_empty()
    {
        return Ok(());
    }
    let evidence = detoured.fail(
        "Moving things leave the picture intact.",
        "There is still a mark where the ball was five seconds ago.",
    );
    Err(evidence.mark(detour, "mark").because("There is nothing to rub out: each `paint` starts afresh. Keep only the newest points of a trail.").into())
}
