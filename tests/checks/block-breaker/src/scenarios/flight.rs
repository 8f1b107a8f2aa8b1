//! The ball's wait on the paddle, its serve, and its speed afterwards.

use crate::game::{
    PAUSE_SECONDS, click, fail_at, is_on_paddle, queue_pointer, round_number, start_game,
};
use breakout_harness::ball_game::{BALL, BallRun};
use breakout_harness::{Examiner, Objection, Snapshot, Vector, Verdict};
use std::rc::Rc;

/// The most ticks over which a speed is measured.
const MAX_TICK_COUNT: f64 = 20.0;

/// A short flight through the open area.
#[derive(Clone)]
pub struct Flight {
    /// The game at its end.
    pub snapshot: Snapshot,
    /// Pixels a tick across and up or down, measured from positions. Neither is negative.
    pub speed: Vector,
    /// How far `speed` may be out.
    pub tolerance: f64,
}

impl Flight {
    /// Whether `measured`, a component of the speed, is `expected`.
    pub fn matches(&self, measured: f64, expected: f64) -> bool {
        (measured - expected).abs() <= self.tolerance
    }

    /// The speed, as a sentence.
    pub fn describe(&self) -> String {
        format!(
            "It moves {} across and {} up.",
            round_number(self.speed.x),
            round_number(self.speed.y)
        )
    }
}

/// The flight after a new game's first serve.
pub fn measure_first_flight(examiner: &mut Examiner) -> Result<Rc<Flight>, Objection> {
    examiner.once(|examiner| measure_flight(&mut start_game(examiner)?))
}

/// Moves a flying ball to the open area, with the velocity that it has, and measures its speed.
pub fn measure_flight(game: &mut BallRun) -> Result<Flight, Objection> {
    let (ball, area) = (game.ball()?, game.layout.open_area);
    let step = ball.velocity * game.step_scale;
    let room = area.height.min(area.width) - 2.0 * ball.bounds.height;
    let tick_count = (room / step.length()).floor().clamp(1.0, MAX_TICK_COUNT);
    let start = Vector::from(area.center()) - step * (tick_count / 2.0);
    let first = game
        .place_ball(start, ball.velocity)?
        .require_entity(BALL)?;
    // A game may freeze at a hit just before.
    let first = game.wait_for_motion()?.map_or(first, |motion| motion.after);
    let snapshot = game.run.skip(tick_count as usize).inspect()?;
    let last = game.ball()?;
    let step = (last.center() - first.center()) * (1.0 / tick_count);
    let is_rounded = [first, last]
        .iter()
        .all(|ball| ball.bounds.x.fract() == 0.0 && ball.bounds.y.fract() == 0.0);
    Ok(Flight {
        snapshot,
        speed: Vector::new(step.x.abs(), step.y.abs()),
        tolerance: if is_rounded { 1.0 / tick_count } else { 0.011 },
    })
}

/// Requires the ball to stay on the paddle while the mouse moves, for longer than any pause.
pub fn require_waiting(game: &mut BallRun, expected: &str, cause: &str) -> Verdict {
    let area = game.layout.reach;
    for fraction in [0.1, 0.9, 0.3, 0.5] {
        queue_pointer(&mut game.run, area.x + fraction * area.width);
        for _ in 0..4 {
            game.queue_dismissal();
            game.run
                .skip(game.run.ticks_in(PAUSE_SECONDS / 12.0))
                .inspect()?;
        }
        // It may lag behind a paddle that glides, so it is judged once that has arrived.
        if !is_on_paddle(game.now()) {
            let happened = "There has been no click, but the ball is not on the paddle.";
            return Err(fail_at(game.now(), BALL, expected, happened)
                .because(cause)
                .into());
        }
    }
    Ok(())
}

/// Serves a later ball, unless it is flying already. Returns whether it is in flight.
pub fn serve_again(game: &mut BallRun) -> Result<bool, Objection> {
    let snapshot = click(game)?;
    let is_in_window = snapshot
        .entity(BALL)
        .is_some_and(|ball| ball.bounds.intersects(&snapshot.bounds()));
    Ok(is_in_window && game.try_serve()?)
}
