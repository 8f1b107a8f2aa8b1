//! `paddle`: a blue paddle travels up and down the middle.

use super::{field, id};
use crate::colors::{get_hue, is_blue, is_bluer};
use crate::game::{Game, MAX_EDGE_INSET, get_field};
use breakout_framework::Rectangle2D;
use breakout_harness::ball_game::{BALL, PADDLE};
use breakout_harness::drawing::{Appearance, Difference, find_appearance};
use breakout_harness::{Check, Objection, Side, Snapshot, Vector, Verdict};

pub const BOUNDS: Check = Check::new(
    id::PADDLE,
    "An upright paddle is in the middle of the field",
    |examiner| check_bounds(Game::start(examiner)?.now()).map(drop),
)
.requires(&[field::BOUNDS]);

pub const BLUE: Check = Check::new(id::PADDLE, "The paddle is drawn in blue", |examiner| {
    check_blue(&mut Game::start(examiner)?)
})
.requires(&[BOUNDS]);

pub const TRAVELS: Check = Check::new(
    id::PADDLE,
    "The paddle travels up and down without pause",
    |examiner| check_travel(&mut Game::start(examiner)?),
)
.requires(&[BOUNDS]);

/// The rest of the paddle may be white, grey or black.
const MIN_BLUE_SHARE: f64 = 0.15;

/// The share of blue among its pixels that are not grey.
const MIN_BLUE_HUE_SHARE: f64 = 0.4;

const MAX_PAUSE_SECONDS: f64 = 0.25;

/// How many pixels the paddle may be outside the field, on top of two of its steps.
const MAX_OVERSHOOT: f64 = 10.0;

/// The paddle is watched until it has turned so often, which is at both edges and again.
const TURN_COUNT: usize = 3;
const MAX_TRAVEL_TICKS: usize = 20_000;
const BATCH_TICK_COUNT: usize = 100;

const TURNS_AT_EDGES: &str = "The paddle turns round at the field's top and bottom.";

fn check_bounds(snapshot: &Snapshot) -> Result<Rectangle2D, Objection> {
    let (paddle, middle) = (
        snapshot.require_entity(PADDLE)?.bounds,
        get_field(snapshot).center().x,
    );
    let evidence = if paddle.height <= paddle.width {
        let happened = format!(
            "It is {:.0} wide and {:.0} high.",
            paddle.width, paddle.height
        );
        snapshot
            .fail("The paddle is taller than it is wide.", happened)
            .because("The width comes before the height.")
    } else if (paddle.center().x - middle).abs() > paddle.width / 2.0 + 2.0 {
        let happened = format!(
            "Its middle is at x = {:.0}, and the field's is at {middle:.0}.",
            paddle.center().x
        );
        snapshot
            .fail("The paddle is in the middle of the field.", happened)
            .because("Work out its `x` from the field's width.")
    } else {
        return Ok(paddle);
    };
    Err(evidence.mark(paddle, "paddle").into())
}

pub fn check_blue(game: &mut Game) -> Verdict {
    let appearance = game
        .ball_run
        .wait_for_appearance(|game| game.now().entity(PADDLE))?;
    let paddle = game.ball_run.paddle()?.bounds;
    if appearance.is_none() {
        let evidence = game.now().fail(
            "There is a blue paddle where `inspect` lists it.",
            "None can be seen.",
        );
        return Err(evidence
            .mark(paddle, "paddle")
            .because(
                "It is not painted, is painted somewhere else, or is painted before the picture.",
            )
            .into());
    }
    game.retry(|game| {
        let game = &mut game.ball_run;
        let at_middle = game.wait_for_appearance(|game| game.now().entity(PADDLE))?;
        let paddle = game.paddle()?;
        if at_middle.as_ref().is_some_and(is_drawn_blue) {
            return Ok(());
        }
        // Its blue makes no difference to the picture over a centre line of the same blue.
        let center = paddle.center() - Vector::new(game.layout.field.width / 3.0, 0.0);
        game.run.place(&paddle, center, paddle.velocity)?;
        let moved = game.paddle()?;
        let aside = find_appearance(&mut game.run, &moved)?;
        game.run.place(&moved, paddle.center(), paddle.velocity)?;
        if aside.as_ref().is_some_and(is_drawn_blue) {
            return Ok(());
        }
        let evidence = game
            .now()
            .fail("The paddle is blue.", "It is mostly another colour.");
        Err(evidence
            .mark(paddle.bounds, "paddle")
            .because("Call `g.set_color` just before you fill it.")
            .into())
    })
}

fn is_drawn_blue(appearance: &Appearance) -> bool {
    let pixels = &appearance.pixels;
    let blue: Vec<_> = pixels
        .iter()
        .copied()
        .filter(|pixel| is_blue(pixel.before))
        .collect();
    let colorful_count = pixels
        .iter()
        .filter_map(|pixel| get_hue(pixel.before))
        .count();
    // On a blue picture any smoothed edge is blue, but only a blue outline is bluer than the picture.
    let outline: Difference = blue
        .iter()
        .copied()
        .filter(|pixel| is_bluer(pixel.before, pixel.after))
        .collect();
    (blue.len() as f64 > MIN_BLUE_SHARE * pixels.len() as f64
        || outline.spans(&appearance.entity.bounds))
        && blue.len() as f64 >= MIN_BLUE_HUE_SHARE * colorful_count as f64
}

pub fn check_travel(game: &mut Game) -> Verdict {
    let is_ball_still = game.now().entity(BALL).is_some() && game.wait_for_flight().is_err();
    let max_pause_ticks = game
        .ball_run
        .run
        .begin_scenario()
        .ticks_in(MAX_PAUSE_SECONDS) as u64;
    let (field, mut previous) = (get_field(game.now()), check_bounds(game.now())?);
    let (mut last_move_tick, mut last_step, mut max_step, mut turn_count) =
        (game.now().tick(), 0.0, 0.0_f64, 0);
    for _ in 0..MAX_TRAVEL_TICKS / BATCH_TICK_COUNT {
        for snapshot in game.ball_run.park(BATCH_TICK_COUNT)? {
            let paddle = check_bounds(&snapshot)?;
            let fail = |expected: &str, happened: String, cause: &str| -> Verdict {
                Err(snapshot
                    .fail(expected, happened)
                    .mark(paddle, "paddle")
                    .because(cause)
                    .into())
            };
            let step = paddle.y - previous.y;
            if step == 0.0
                && snapshot.message().is_none()
                && snapshot.tick() > last_move_tick + max_pause_ticks
            {
                if is_ball_still {
                    return Err(Objection::blocked(
                        id::BALL_MOVES,
                        "The paddle may wait with the ball, which never sets off.",
                    ));
                }
                let happened = format!("It has stood still since tick {last_move_tick}.");
                return fail(
                    "The paddle travels up and down without pause.",
                    happened,
                    "It is not moved in `step`, or its `dy` is 0.",
                );
            } else if step.abs() > (field.height - paddle.height) / 2.0
                && max_step > 0.0
                && step.abs() > 4.0 * max_step
            {
                return fail(
                    TURNS_AT_EDGES,
                    format!("It jumped {:.0} pixels.", step.abs()),
                    "At an edge, reverse its `dy`.",
                );
            }
            max_step = max_step.max(step.abs());
            let overshoot = (field.y - paddle.y).max(paddle.bottom() - field.bottom());
            if overshoot > MAX_OVERSHOOT + 2.0 * max_step {
                let cause = "The field's top is not 0, and it is the paddle's bottom that meets the field's bottom.";
                return fail(
                    TURNS_AT_EDGES,
                    format!("It is {overshoot:.0} pixels outside the field."),
                    cause,
                );
            }
            if step * last_step < 0.0 {
                let side = if last_step < 0.0 {
                    Side::Top
                } else {
                    Side::Bottom
                };
                let gap = side.of(&field) - side.of(&previous);
                if gap > MAX_EDGE_INSET + 2.0 * max_step {
                    let cause = "It turns at the wrong places, or shakes at an edge because `dy` is reversed on every tick.";
                    return fail(
                        TURNS_AT_EDGES,
                        format!("It turned {gap:.0} pixels short of the {side}."),
                        cause,
                    );
                }
                turn_count += 1;
            }
            if step != 0.0 || snapshot.message().is_some() {
                last_move_tick = snapshot.tick();
            }
            (previous, last_step) = (paddle, if step == 0.0 { last_step } else { step });
        }
        if turn_count >= TURN_COUNT {
            return Ok(());
        }
    }
    let happened = format!("It turned {turn_count} times in {MAX_TRAVEL_TICKS} ticks.");
    Err(game
        .now()
        .fail(TURNS_AT_EDGES, happened)
        .because("Its speed is nearly 0.")
        .into())
}
