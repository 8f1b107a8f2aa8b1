//! `resize`: a resize restarts the animation at the new size.

use super::earlier_steps::check_earlier_steps;
use super::{ball_moves, field, id};
use crate::ball_start::BallStart;
use crate::game::Game;
use breakout_harness::{Check, Entity, Examiner, Objection, Vector, Verdict};

pub const RESTARTS: Check = Check::new(id::RESIZE, "A resize starts a new ball", check_restart)
    .requires(&[field::BOUNDS, ball_moves::SETS_OFF]);

pub const STEPS_HOLD: Check = Check::new(
    id::RESIZE,
    "Steps 1 to 8 hold in a larger window and in a smaller one",
    check_sizes,
)
.requires(&[field::BOUNDS]);

/// The smallest and the largest window that the handout names.
pub const MIN_SIZE: (u32, u32) = (400, 300);
const MAX_SIZE: (u32, u32) = (1920, 1080);

/// A window that is taller than it is wide.
const INTERMEDIATE_SIZE: (u32, u32) = (530, 770);

fn check_restart(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start(examiner)?;
    if !game.now().settings().is_resizable() {
        let evidence = game
            .now()
            .fail("The window can be resized.", "Its size is fixed.");
        return Err(evidence
            .because("`settings` has lost its `.with_resizing()`.")
            .into());
    }
    let (width, height) = (
        game.now().bounds().width as u32,
        game.now().bounds().height as u32,
    );
    // One pixel on one axis, so that a ball that is only rescaled stays where it was.
    for size in [
        (width + 1, height),
        (width + 1, height + 1),
        (width, height + 1),
        (width, height),
    ] {
        game.ball_run.run.begin_scenario().set_claims_panics(true);
        let start = resize_for_ball(&mut game, size)?;
        if start.is_previous {
            let happened = "The window has just been resized, and the old ball flies on.";
            let evidence = game
                .now()
                .fail("A resize restarts the animation with a new ball.", happened);
            return Err(evidence
                .mark(start.ball.bounds, "ball")
                .because("`resized` does not make a new ball.")
                .into());
        }
    }
    Ok(())
}

/// Gives the ball a position and a velocity that no start has, resizes, and reads the ball again.
pub fn resize_for_ball(game: &mut Game, size: (u32, u32)) -> Result<BallStart, Objection> {
    let ball = game.ball_run.ball()?;
    // Well clear of the paddle at either size, or a new ball nearby would pass for a hit on it.
    let open_center = game.ball_run.layout.open_area.center();
    let center = Vector::new(open_center.x.min(f64::from(size.0) / 5.0), open_center.y);
    let velocity = Vector::new(game.ball_run.heading.x, game.ball_run.heading.x / 77.0);
    game.ball_run.run.queue_edit(&ball, center, velocity);
    game.resize(size)?;
    game.read_ball_start(Some(Entity {
        bounds: ball.bounds_at(center),
        velocity,
        ..ball
    }))
}

fn check_sizes(examiner: &mut Examiner) -> Verdict {
    for size in examiner.effort([(1100, 720), (460, 340)], [MAX_SIZE, MIN_SIZE]) {
        let restart = |game: &mut Game| {
            // A second resize must work as well as the first.
            game.resize(INTERMEDIATE_SIZE)?;
            game.close_messages()?;
            game.ball_run.run.begin_scenario();
            game.resize(size)?;
            game.close_messages()
        };
        match check_earlier_steps(examiner, |_| Ok(()), restart) {
            Err(Objection::Failed(mut evidence)) => {
                evidence.happened = format!(
                    "The window was resized to {} x {}. {}",
                    size.0, size.1, evidence.happened
                );
                let cause = "This holds at the first size, so `resized` does not work it out again from `frame`, or it rests on a fixed number.";
                return Err(evidence.because(cause).into());
            }
            verdict => verdict?,
        }
    }
    Ok(())
}
