//! `paddle-bounce`: a ball that falls onto the paddle's top goes back up.

use super::{id, serve};
use crate::game::{open_level, serve, start_game};
use crate::level::{FIELD, Level};
use crate::pointer::{estimate_grid, move_pointer};
use breakout_harness::ball_game::{BALL, BallRun};
use breakout_harness::{Check, Examiner, Objection, Verdict};

pub const PADDLE_TURNS: Check = define_check!(
    id::PADDLE_BOUNCE,
    "The paddle sends the ball back up",
    |examiner| {
        let grid = estimate_grid(examiner)?;
        let mut game = start_game(examiner, &[Level::create_sparse()])?;
        move_pointer(&mut game, grid, 8.0)?;
        check_landings(
            &mut game,
            &[(0.5, 1.0), (0.5, -1.0), (0.15, 1.0), (0.85, -1.0)],
        )
    }
)
.requires(&[serve::BALL_FLIES]);

/// This part of `serve` can only be judged once the paddle bounces.
pub const BALL_SLANTS: Check =
    define_check!(id::SERVE, "The ball goes sideways too", check_slant).waived_by(&[PADDLE_TURNS]);

/// Drops the ball at each fraction of the paddle's top, with that sign for its `dx`.
pub fn check_landings(game: &mut BallRun, landings: &[(f64, f64)]) -> Verdict {
    for &(fraction, sign) in landings {
        let paddle = game.paddle()?.bounds;
        let x = (paddle.x + fraction * paddle.width).clamp(1.5, FIELD.width - 1.5);
        let fraction = ((x - paddle.x) / paddle.width).clamp(0.0, 1.0);
        game.check_paddle_bounce(fraction, sign, f64::INFINITY).map_err(|objection| match objection {
            Objection::Failed(evidence) => evidence.because("Test the ball against all of the paddle, where it is now, and make the velocity point up.").into(),
            other => other,
        })?;
    }
    Ok(())
}

fn check_slant(examiner: &mut Examiner) -> Verdict {
    let (grid, setup) = (estimate_grid(examiner)?, examiner.setup());
    let mut game = open_level(examiner, &setup, &[Level::create_sparse()])?;
    move_pointer(&mut game, grid, 10.0)?;
    serve(&mut game)?;
    game.heading.x = 0.0;
    for fraction in [0.15, 0.85, 0.5] {
        let x = game.ball()?.bounds.x;
        if game
            .run
            .skip(3)
            .inspect()?
            .entity(BALL)
            .is_some_and(|ball| (ball.bounds.x - x).abs() > 1e-3)
        {
            return Ok(());
        }
        game.check_paddle_bounce(fraction, 1.0, f64::INFINITY)?;
    }
    let happened =
        "From the serve, and off any part of the paddle, it only goes straight up and down.";
    let evidence = game.now().fail(
        "The ball is served at a slant, unless the paddle steers it.",
        happened,
    );
    Err(evidence
        .because("Give it a velocity across as well, and use that in `advance`.")
        .since(0)
        .into())
}
