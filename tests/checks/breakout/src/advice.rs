//! Slips that only a later step would show up, pointed out at the step that makes them.

use crate::game::CONTROLS;
use breakout_harness::ball_game::{BALL, PADDLE};
use breakout_harness::{ADVICE, Check, Evidence, Examiner, Verdict};

/// No ball that is meant to be played with crosses more of the window in one tick.
const MAX_STEP_SHARE: f64 = 0.1;

pub const PADDLE_LIMITS: Check =
    Check::new(ADVICE, "A Paddle stops at the edges", check_paddle_limits);
pub const PADDLE_POSITION: Check = Check::new(
    ADVICE,
    "The paddle lies above the floor",
    check_paddle_position,
);
pub const BALL_START: Check = Check::new(ADVICE, "The ball starts well", check_ball_start);

/// The paddle's own methods stop it at the edges.
fn check_paddle_limits(examiner: &mut Examiner) -> Verdict {
    let [left, right] = examiner.ask_for("paddle", "edges", &[80.0, 12.0, 0.0])?;
    let (method, beyond) = if left > right {
        ("move_left", left)
    } else {
        ("move_right", right)
    };
    if beyond <= 0.5 {
        return Ok(());
    }
    advise(
        "A paddle that is one pixel from the edge stops there.",
        format!(
            "`{method}` took it {} past the edge.",
            CONTROLS.format_length(beyond)
        ),
        "Move first and then limit x. `max` gives a lower limit, and `min` an upper one.",
    )
}

/// The paddle lies flat, a little above the floor.
fn check_paddle_position(examiner: &mut Examiner) -> Verdict {
    let snapshot = examiner.start()?.now().clone();
    let height = snapshot.bounds().height;
    let Some(paddle) = snapshot.entity(PADDLE).map(|paddle| paddle.bounds) else {
        return Ok(());
    };
    let (found, cause) = if paddle.height > paddle.width {
        (
            format!("It is {} wide and {} high.", paddle.width, paddle.height),
            "`Paddle::new` takes the width first.",
        )
    } else if paddle.y < height * 2.0 / 3.0 || paddle.bottom() > height {
        (
            format!("Its y is {}, and the floor is at {height}.", paddle.y),
            "`set_position` takes x first, and y grows downwards.",
        )
    } else {
        return Ok(());
    };
    advise(
        "The paddle lies flat, a little above the floor.",
        found,
        cause,
    )
}

/// The ball starts clear of the paddle, and at a speed that can be played.
fn check_ball_start(examiner: &mut Examiner) -> Verdict {
    let snapshot = examiner.start()?.now().clone();
    let Some((ball, paddle)) = snapshot.entity(BALL).zip(snapshot.entity(PADDLE)) else {
        return Ok(());
    };
    if ball.velocity.length() > MAX_STEP_SHARE * snapshot.bounds().width {
        advise(
            "The ball moves about ten pixels in a tick.",
            format!("Its step length is {:.0}.", ball.velocity.length()),
            "`set_direction` takes the degrees first, and then the step length.",
        )
    } else if ball.bounds.grown(-1.0).intersects(&paddle.bounds) {
        advise(
            "The ball starts above the paddle.",
            "They overlap, so from step 13 on the ball may be stuck there.",
            "A position is the top left corner. Take the ball's size off the paddle's y.",
        )
    } else {
        Ok(())
    }
}

fn advise(expected: &str, found: impl Into<String>, cause: &str) -> Verdict {
    Err(Evidence::new(expected, found).because(cause).into())
}
