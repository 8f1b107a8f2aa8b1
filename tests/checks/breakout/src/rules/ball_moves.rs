//! `ball-moves`: the ball can be seen, and moves by itself, at an angle.

use super::id;
use super::start::{BALL_SETS_OFF, BOARD_IS_SHOWN};
use crate::game::{check_before_or_after_serve, start_game};
use breakout_harness::ball_game::{BALL, BallRun, Motion};
use breakout_harness::{Check, Examiner, Objection, Vector, Verdict};

const EXPECTED: &str = "The ball moves by itself, at an angle.";

/// A course within this of straight up or straight across is not at an angle.
const MIN_ANGLE_DEGREES: f64 = 0.5;

/// Rounded positions may take the ball this far off its velocity.
const MAX_DEVIATION_DEGREES: f64 = 15.0;

const DIRECTIONS: [Vector; 4] = [
    Vector::new(1.0, -1.0),
    Vector::new(-1.0, -1.0),
    Vector::new(-1.0, 1.0),
    Vector::new(1.0, 1.0),
];

/// The ball is drawn where the model has it.
pub const VISIBLE: Check = Check::new(id::BALL_MOVES, "The ball can be seen", |examiner| {
    check_before_or_after_serve(examiner, require_visible)
})
.requires(BOARD_IS_SHOWN);

/// Whichever way the ball is sent, it flies that way.
pub const KEEPS_COURSE: Check = Check::new(
    id::BALL_MOVES,
    "The ball flies the way that it is sent",
    |examiner| require_course_is_kept(&mut start_game(examiner)?),
)
.requires(&[BALL_SETS_OFF]);

/// It is served at an angle, or the paddle gives it one.
pub const AT_AN_ANGLE: Check =
    Check::new(id::BALL_MOVES, "The ball flies at an angle", check_angle).requires(&[KEEPS_COURSE]);

/// Requires the ball to be drawn where the model has it now.
pub fn require_visible(game: &mut BallRun) -> Verdict {
    if game
        .wait_for_appearance(|game| game.now().entity(BALL))?
        .is_some()
    {
        return Ok(());
    }
    Err((game.now().fail("The ball can be seen, where the model has it.", "Nothing shows the ball."))
        .because("It is not painted, is painted somewhere else or under something, or has the background's colour.")
        .mark(game.ball()?.bounds, "ball")
        .into())
}

/// Requires the ball to fly on in each of four directions, somewhere in the open.
pub fn require_course_is_kept(game: &mut BallRun) -> Verdict {
    let area = game.layout.open_area;
    for direction in DIRECTIONS {
        let velocity = game.velocity_towards(direction);
        // Another rule's bug may turn the ball at some of these points, but not at all.
        let mut failure = None;
        for (x, y) in [
            (0.5, 0.5),
            (0.25, 0.25),
            (0.25, 0.75),
            (0.75, 0.25),
            (0.75, 0.75),
        ] {
            game.run.begin_scenario();
            game.place_ball(
                Vector::new(area.x + x * area.width, area.y + y * area.height),
                velocity,
            )?;
            let motion = game.wait_for_motion()?;
            let is_on_course = |motion: &Motion| {
                let courses = [motion.displacement(), motion.after.velocity];
                courses.iter().all(|course| {
                    course.length() > 0.0 && course.degrees_to(velocity) < MAX_DEVIATION_DEGREES
                })
            };
            failure = (!motion.as_ref().is_some_and(is_on_course)).then_some(motion);
            if failure.is_none() {
                break;
            }
        }
        if let Some(motion) = failure {
            return Err(explain_wrong_course(game, motion, velocity)?);
        }
    }
    Ok(())
}

fn explain_wrong_course(
    game: &mut BallRun,
    motion: Option<Motion>,
    velocity: Vector,
) -> Result<Objection, Objection> {
    let (happened, cause) = match motion {
        None => (
            "The ball stopped in mid-air.".to_owned(),
            "Something sets `dx` and `dy` to 0, or stops calling the ball's `step`.",
        ),
        Some(motion) if motion.after.velocity.degrees_to(velocity) >= MAX_DEVIATION_DEGREES => {
            game.run.skip(game.run.ticks_in(4.0)).inspect()?;
            (
                "The ball is stuck: whichever way it is sent, the next tick turns it, so no bounce lasts.".to_owned(),
                "`set_direction` is called in `step`, and so on every tick. Call it once, in `init`.",
            )
        }
        Some(motion) => {
            let moved = motion.displacement();
            (
                format!(
                    "With dx {:.2} and dy {:.2}, the ball moved by ({:.2}, {:.2}).",
                    velocity.x, velocity.y, moved.x, moved.y
                ),
                "`step` must add dx to the old x, and dy to the old y.",
            )
        }
    };
    let evidence = game.now().fail(EXPECTED, happened).because(cause);
    Ok(game.mark(evidence, game.now().entity(BALL), "ball").into())
}

fn check_angle(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    let is_slanted = |velocity: Vector| {
        velocity.x.abs().min(velocity.y.abs())
            > MIN_ANGLE_DEGREES.to_radians().sin() * velocity.length()
    };
    let (served, ball) = (game.now().clone(), game.ball()?);
    if is_slanted(ball.velocity) {
        return Ok(());
    }
    if ball.velocity.x.abs() > ball.velocity.y.abs() {
        return Err(served
            .fail(EXPECTED, "The ball flies flat.")
            .because("It is aimed at 0 or 180 degrees.")
            .mark(ball.bounds, "ball")
            .into());
    }
    // A straight serve is fine if the paddle steers.
    game.wait_for_paddle_rest()?;
    game.heading = Vector::new(0.0, ball.velocity.length());
    let paddle = game.paddle()?.bounds;
    let bounce = game.drop_ball(paddle.x + 0.85 * paddle.width, 1.0)?.bounce;
    if bounce.is_some_and(|bounce| is_slanted(bounce.after.velocity)) {
        return Ok(());
    }
    Err(
        (served.fail(EXPECTED, "The ball only ever goes straight up and down."))
            .because("It is aimed at exactly 270 degrees.")
            .mark(ball.bounds, "ball")
            .into(),
    )
}
