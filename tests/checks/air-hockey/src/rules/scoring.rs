//! `scoring`: which arrivals are goals, and whose.

use super::{ball_moves, edge_bounce, goals, id, paddle_bounce, scores};
use crate::game::{ENDS, Game, SCORE_LABELS, Scores, TIMEOUT_SECONDS, get_goals, get_scores};
use crate::shot::Pace;
use breakout_harness::{Check, Examiner, Side, Verdict};

pub const GOALS_COUNT: Check = Check::new(
    id::SCORING,
    //= the {{ my_end }} goal //= the {{ your_end }} one
    "A ball wholly within the left goal is my point, and within the right one yours",
    |examiner| check_goals(&mut Game::start(examiner)?),
)
.requires(&[
    ball_moves::KEEPS_COURSE,
    goals::BOUNDS,
    edge_bounce::EDGES_TURN,
]);

pub const MISSES_DO_NOT: Check = Check::new(
    id::SCORING,
    "A ball that sticks out of the goal scores nothing",
    |examiner| check_misses(&mut Game::start(examiner)?),
)
.requires(&[
    ball_moves::KEEPS_COURSE,
    goals::BOUNDS,
    edge_bounce::EDGES_TURN,
]);

pub const BOUNCES_DO_NOT: Check = Check::new(
    id::SCORING,
    "A bounce off the paddle, the top or the bottom scores nothing",
    check_bounces,
)
.waived_by(&[
    ball_moves::KEEPS_COURSE,
    paddle_bounce::FACES_TURN,
    edge_bounce::EDGES_TURN,
]);

/// It belongs to `scores`, but cannot be tried before this step.
pub const SHOWN_AFTER_GOALS: Check =
    Check::new(id::SCORES, "The strip follows the scores", |examiner| {
        let mut game = Game::start(examiner)?;
        score_goals(&mut game)?;
        scores::check_shown(&mut game)
    })
    .waived_by(&[GOALS_COUNT]);

/// How many pixels inside or outside the goal's height the closest shots are.
const MARGIN: f64 = 2.0;

/// Plays to 2 goals for me and 1 for you, without judging them.
pub fn score_goals(game: &mut Game) -> Verdict {
    for end_index in [0, 1, 0] {
        game.wait_for_flight()?;
        let shot = game.shoot(end_index, 0.0, Pace::Normal)?;
        game.wait_for_goal(get_scores(&shot.start)?)?;
    }
    game.wait_for_flight().map(drop)
}

pub fn check_goals(game: &mut Game) -> Verdict {
    for (end_index, sign) in [(0, 0.0), (1, 0.0), (0, -1.0), (1, 1.0), (0, 1.0), (1, -1.0)] {
        let (goal, ball) = (get_goals(game.now())?[end_index], game.wait_for_flight()?);
        let room = (goal.height - ball.bounds.height) / 2.0;
        if room <= 0.0 {
            return Err(game
                .now()
                .fail(
                    "The whole ball fits in a goal.",
                    "The ball is taller than the goal.",
                )
                .into());
        }
        check_shot(game, end_index, sign * (room - MARGIN).max(0.0))?;
    }
    Ok(())
}

pub fn check_misses(game: &mut Game) -> Verdict {
    for (end_index, sign) in [(0, -1.0), (1, 1.0), (0, 1.0), (1, -1.0)] {
        let (goal, size) = (
            get_goals(game.now())?[end_index],
            game.wait_for_flight()?.bounds.height,
        );
        let max_offset = (game.ball_run.layout.field.height - size) / 2.0;
        for overhang in [1.5 * size, MARGIN] {
            let offset = (goal.height - size) / 2.0 + overhang;
            if offset < max_offset {
                check_shot(game, end_index, sign * offset)?;
            }
        }
    }
    Ok(())
}

fn check_bounces(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::start(examiner)?;
    score_goals(&mut game)?;
    let (before, start_tick) = (get_scores(game.now())?, game.now().tick());
    paddle_bounce::check_faces(&mut game)?;
    edge_bounce::check_sides(&mut game, &[Side::Top, Side::Bottom])?;
    let after = game.wait_for_goal(before)?;
    if after == before {
        return Ok(());
    }
    let happened = format!(
        "{}, though no ball had reached an end.",
        describe_change(before, after)
    );
    let evidence = game.now().fail(
        "Each goal adds one, and nothing else changes a score.",
        happened,
    );
    Err(evidence
        .since(start_tick)
        .because("A goal is counted in the code for another bounce.")
        .into())
}

/// Shoots with the ball's middle `offset` below the goal's, and requires the right change of score.
pub fn check_shot(game: &mut Game, end_index: usize, offset: f64) -> Verdict {
    let ball = game.wait_for_flight()?;
    let (end, goal) = (ENDS[end_index], get_goals(game.now())?[end_index]);
    let overhang = offset.abs() + (ball.bounds.height - goal.height) / 2.0;
    let message_count = game.messages.len();
    game.ball_run.run.set_claims_panics(true);
    let shot = game.shoot(end_index, offset, Pace::Normal)?;
    let before = get_scores(&shot.start)?;
    game.wait_for_goal(before)?;
    game.ball_run.run.set_claims_panics(false);
    game.wait_for_flight_within(if shot.is_ball_replaced { 1.0 } else { 2.0 } * TIMEOUT_SECONDS)?;

    let (after, mut expected) = (get_scores(game.now())?, before);
    expected[end_index] += i64::from(overhang < 0.0);
    // A game that ends too soon is the failure of `winner`.
    let has_ended = overhang < 0.0
        && before != [0, 0]
        && after == [0, 0]
        && game.messages.len() > message_count;
    // A game that steepens a flat ball may have carried it across the goal's post.
    if after == expected || has_ended || shot.drift >= overhang.abs() {
        return Ok(());
    }
    let change = describe_change(before, after);
    let evidence = if overhang < 0.0 {
        let expected = format!(
            "A goal on the {end} adds one to {}.",
            SCORE_LABELS[end_index]
        );
        (game.now().fail(expected, format!("The ball reached the {end} end wholly within the goal, and {change}.")))
            .because("The goal is not counted, goes to the wrong side, or is counted on every tick that the ball is in it.")
    } else {
        let happened = format!(
            "The ball reached the {end} end sticking out of the goal by {overhang:.0} pixels, and {change}."
        );
        (game.now().fail(
            "A goal counts only if the whole ball is within its height.",
            happened,
        ))
        .because(
            "Compare the ball's top with the goal's top, and its bottom with the goal's bottom.",
        )
    };
    Err(evidence.mark(goal, "goal").into())
}

pub fn describe_change(before: Scores, after: Scores) -> String {
    let changes: Vec<_> = (0..2)
        .filter(|&index| before[index] != after[index])
        .map(|index| {
            format!(
                "{} went from {} to {}",
                SCORE_LABELS[index], before[index], after[index]
            )
        })
        .collect();
    if changes.is_empty() {
        "neither score changed".to_owned()
    } else {
        changes.join(" and ")
    }
}
