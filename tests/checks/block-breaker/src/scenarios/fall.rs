//! A ball that falls at one x, on the paddle or beside it.

use crate::game::{LIVES, queue_pointer, wait_parked};
use breakout_harness::ball_game::{BALL, BallRun};
use breakout_harness::{Entity, Objection, Snapshot, Vector};

/// A game may ignore the paddle for a moment after a bounce, or freeze.
const RECOVERY_SECONDS: f64 = 0.25;

/// How long a ball may fall out of sight before it counts as lost.
const OUT_OF_SIGHT_SECONDS: f64 = 1.0;

/// How a fall ended.
#[derive(Clone, Copy)]
pub enum Fall {
    /// The ball turned upwards, and this is it afterwards.
    Bounced(Entity),
    /// The game took the ball or a life, and this is the ball just before.
    Lost(Entity),
    /// The ball stopped, or fell on out of sight.
    Ignored,
}

/// Whether `ball` is within two ticks of the window's bottom, or past it.
pub fn is_at_floor(game: &BallRun, ball: &Entity) -> bool {
    ball.bounds.bottom() + 2.0 * game.step().y >= game.now().bounds().height
}

/// Lets the ball fall with `dx`, from just above the paddle's row. See [`fall_from`].
pub fn fall_at(game: &mut BallRun, x: f64, dx: f64) -> Result<Fall, Objection> {
    wait_parked(game, RECOVERY_SECONDS)?;
    let y = game.paddle()?.bounds.y - game.ball()?.bounds.height / 2.0 - 2.5 * game.step().y;
    fall_from(game, Vector::new(x, y), dx)
}

/// Lets the ball fall from `start` with `dx`. It is put back at `start.x` on every tick, so it meets
/// the paddle within half a step of there, however deep the game lets it go, and it meets no wall.
pub fn fall_from(game: &mut BallRun, start: Vector, dx: f64) -> Result<Fall, Objection> {
    let (velocity, x) = (
        Vector::new(dx, game.heading.y),
        start.x - dx * game.step_scale / 2.0,
    );
    game.run.begin_scenario();
    let first = game.place_ball(Vector::new(x, start.y), velocity)?;
    let mut before = game.ball()?;
    let distance = first.bounds().height + before.bounds.height - start.y;
    let max_step = 2.0 * velocity.length() * game.step_scale + before.bounds.height;
    let timeout_ticks =
        game.count_flight_ticks(distance, game.step().y)? + game.run.ticks_in(OUT_OF_SIGHT_SECONDS);
    let get_progress = |snapshot: &Snapshot| (snapshot.value(LIVES), snapshot.is_over());
    for _ in 0..timeout_ticks {
        let snapshot = game.advance()?;
        let is_same_ball = |after: &Entity| {
            let displacement = after.center() - before.center();
            displacement.x.abs() <= max_step
                && displacement.y.abs() <= max_step + before.bounds.height
        };
        match snapshot.entity(BALL).filter(is_same_ball) {
            _ if get_progress(&snapshot) != get_progress(&first) => return Ok(Fall::Lost(before)),
            Some(after) if after.velocity.y < 0.0 => return Ok(Fall::Bounced(after)),
            Some(after) => {
                let center = Vector::new(x, after.center().y);
                game.run.queue_edit(&after, center, after.velocity);
                before = Entity {
                    bounds: after.bounds_at(center),
                    ..after
                };
            }
            None => return Ok(Fall::Lost(before)),
        }
    }
    game.run.inspect()?;
    Ok(Fall::Ignored)
}

/// The ball's velocity after it lands `fraction` of the way along the paddle with `dx`, if it bounces.
pub fn land_ball(game: &mut BallRun, fraction: f64, dx: f64) -> Result<Option<Vector>, Objection> {
    let paddle = game.paddle()?.bounds;
    Ok(
        match fall_at(game, paddle.x + fraction * paddle.width, dx)? {
            Fall::Bounced(ball) => Some(ball.velocity),
            _ => None,
        },
    )
}

/// Moves the paddle to `fraction` of the way across the board, and waits until it stands still.
pub fn move_paddle(game: &mut BallRun, fraction: f64) -> Result<Entity, Objection> {
    let area = game.layout.play_area;
    queue_pointer(&mut game.run, area.x + fraction * area.width);
    wait_parked(game, 2.0)?;
    game.wait_for_paddle_rest()?;
    game.paddle()
}

/// Makes later scenarios use the `dx` that the paddle's end gives. A game without zones never has a
/// fast ball, so it is not asked to cope with one.
pub fn adopt_zone_speed(game: &mut BallRun) -> Result<(), Objection> {
    move_paddle(game, 0.5)?;
    let start = game.now().clone();
    match land_ball(game, 0.9, game.heading.x)? {
        Some(velocity) => game.heading.x = game.heading.x.max(velocity.x.abs()),
        None => drop(game.run.rewind(&start)?),
    }
    Ok(())
}
