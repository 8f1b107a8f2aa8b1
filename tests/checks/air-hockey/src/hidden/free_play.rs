//! What must hold while the demo plays itself, with no edit.

use crate::game::{
    ENDS, Game, TIMEOUT_SECONDS, explain_no_flight, get_field, get_inner_area, get_scores,
};
use crate::rules::{ball_moves, edge_bounce, id, paddle_bounce, random_start, scoring};
use breakout_harness::ball_game::{BALL, Playthrough};
use breakout_harness::{Check, Examiner, Objection, Snapshot, Verdict};

pub const BALL_FLIES_ON: Check = Check::new(
    id::BALL_MOVES,
    "In play the ball never stops, or turns in empty space",
    check_flight,
)
.waived_by(&[
    edge_bounce::EDGES_TURN,
    paddle_bounce::FACES_TURN,
    paddle_bounce::MISS_PASSES,
    scoring::GOALS_COUNT,
    random_start::AT_LAUNCH,
]);

pub const BALL_STAYS_INSIDE: Check = Check::new(
    id::EDGE_BOUNCE,
    "In play the ball is never lost outside the field",
    check_inside,
)
.waived_by(&[
    ball_moves::KEEPS_COURSE,
    scoring::GOALS_COUNT,
    random_start::AT_LAUNCH,
]);

pub const NO_STRAY_POINT: Check = Check::new(
    id::SCORING,
    "In play a score changes only when the ball has reached an end",
    check_points,
)
.waived_by(&[
    ball_moves::KEEPS_COURSE,
    edge_bounce::EDGES_TURN,
    random_start::AT_LAUNCH,
]);

const PLAY_SECONDS: f64 = 40.0;

/// The snapshots of consecutive ticks, up to the end of the first game.
fn play(game: &mut Game) -> Result<Vec<Snapshot>, Objection> {
    let mut snapshots = vec![game.now().clone()];
    let (tick_count, batch_size) = (
        game.ball_run.run.ticks_in(PLAY_SECONDS),
        game.ball_run.run.ticks_in(0.5),
    );
    while snapshots.len() < tick_count {
        snapshots.extend(game.ball_run.run.watch(batch_size)?);
        if get_scores(game.now())?.iter().any(|score| *score >= 5) {
            break;
        }
        game.close_messages()?;
    }
    Ok(snapshots)
}

/// The first span longer than a goal and a wait in which `is_bad` holds for every snapshot.
fn find_long_span<'a>(
    game: &Game,
    snapshots: &'a [Snapshot],
    is_bad: impl Fn(&Snapshot, &Snapshot) -> bool,
) -> Option<&'a [Snapshot]> {
    let max_length = game.ball_run.run.ticks_in(2.0 * TIMEOUT_SECONDS + 1.0);
    snapshots
        .chunk_by(is_bad)
        .find_map(|span| span.get(..max_length))
}

fn check_flight(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start(examiner)?;
    let snapshots = play(&mut game)?;
    let get_bounds = |snapshot: &Snapshot| snapshot.entity(BALL).map(|ball| ball.bounds);
    if let Some([first, .., last]) =
        find_long_span(&game, &snapshots, |a, b| get_bounds(a) == get_bounds(b))
    {
        return Err(explain_no_flight(last)
            .since(first.tick().saturating_sub(1))
            .because("Something has set its velocity to 0, or has stopped `step` from moving it.")
            .into());
    }
    game.ball_run.check_straight_flight(&Playthrough {
        snapshots,
        has_stalled: false,
    })
}

fn check_inside(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start(examiner)?;
    let snapshots = play(&mut game)?;
    let is_outside = |snapshot: &Snapshot| {
        snapshot
            .entity(BALL)
            .is_some_and(|ball| !ball.bounds.intersects(&get_field(snapshot)))
    };
    let Some([first, .., last]) =
        find_long_span(&game, &snapshots, |a, b| is_outside(a) && is_outside(b))
    else {
        return Ok(());
    };
    let evidence = last.fail(
        "The field's edges turn the ball back.",
        "The ball has left the field, and has not come back.",
    );
    let cause = "A ball that is still in the edge is turned again on the next tick. Aim it inwards with `abs`, or move it back inside.";
    Err(evidence
        .since(first.tick().saturating_sub(1))
        .because(cause)
        .into())
}

fn check_points(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start(examiner)?;
    let snapshots = play(&mut game)?;
    let delay_ticks = game.ball_run.run.ticks_in(TIMEOUT_SECONDS);
    let is_at_an_end = |snapshot: &Snapshot| {
        snapshot.entity(BALL).is_none_or(|ball| {
            let reach = ball.bounds.grown(2.0 * ball.velocity.length());
            ENDS.iter()
                .any(|end| end.of(&reach) >= end.of(&get_inner_area(snapshot)))
        })
    };
    for (index, [before, after]) in snapshots.array_windows().enumerate().skip(delay_ticks) {
        let (old, new) = (get_scores(before)?, get_scores(after)?);
        if old != new
            && !snapshots[index - delay_ticks..index + 2]
                .iter()
                .any(is_at_an_end)
        {
            let happened = format!(
                "{}, though no ball had reached an end.",
                scoring::describe_change(old, new)
            );
            let evidence = after.fail(
                "Each goal adds one, and nothing else changes a score.",
                happened,
            );
            return Err(evidence
                .since(before.tick())
                .because("The goal is tested for in the wrong place.")
                .into());
        }
    }
    Ok(())
}
