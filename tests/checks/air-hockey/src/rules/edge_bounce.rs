//! `edge-bounce`: the ball bounces off all four edges of the field.

use super::{ball_moves, id};
use crate::game::{CONTROLS, END_CONTROLS, GOAL, Game, MAX_EDGE_INSET, get_scores, list_halves};
use breakout_harness::ball_game::{WALLS_TURN_THE_BALL, WallOutcome, WallShot};
use breakout_harness::{Axis, Check, Objection, Side, Verdict};

pub const EDGES_TURN: Check = Check::new(
    id::EDGE_BOUNCE,
    "All four edges of the field turn the ball back",
    |examiner| check_edges(&mut Game::start(examiner)?),
)
.requires(&[ball_moves::KEEPS_COURSE]);

/// Pixels a tick along an end, where there is little room between the goal and the corner.
const END_DRIFT: f64 = 1.0;

const MAX_RETRY_COUNT: usize = 8;

pub fn check_edges(game: &mut Game) -> Verdict {
    check_sides(game, &Side::ALL)
}

/// Tries each edge in both of its halves, and in both directions along it.
pub fn check_sides(game: &mut Game, sides: &[Side]) -> Verdict {
    for &side in sides {
        for (half_index, sign) in [(0, 1.0), (1, -1.0), (0, -1.0), (1, 1.0)] {
            game.wait_for_flight()?;
            let lane = match side.axis() {
                Axis::X => choose_end_lane(game, half_index)?,
                Axis::Y => list_halves(game.now())[half_index].center().x,
            };
            let (scores, heading) = (get_scores(game.now())?, game.ball_run.heading);
            if side.axis() == Axis::X {
                game.ball_run.controls = &END_CONTROLS;
                game.ball_run.heading.y = END_DRIFT / game.ball_run.step_scale;
            }
            let verdict = check_edge(game, WallShot { side, lane, sign });
            (game.ball_run.controls, game.ball_run.heading) = (&CONTROLS, heading);
            // After a goal the ball may go anywhere, and a wrong goal is the failure of `scoring`.
            if verdict.is_err() && (side.axis() == Axis::Y || game.wait_for_goal(scores)? == scores)
            {
                return verdict;
            }
        }
    }
    Ok(())
}

fn check_edge(game: &mut Game, shot: WallShot) -> Verdict {
    let mut outcome = game.ball_run.send_to_wall(shot)?;
    // In a small window a wide ball can meet the paddle, which then moves on.
    for _ in 0..MAX_RETRY_COUNT {
        if matches!(outcome, WallOutcome::Obstructed) {
            game.wait_for_flight()?;
            outcome = game.ball_run.send_to_wall(shot)?;
        }
    }
    let evidence = match outcome {
        WallOutcome::Bounced(bounce) => {
            let (side, ball) = (shot.side, bounce.after.bounds);
            // The tick before ended with a sliver inside, so no game needs to let it go further.
            let field = game.ball_run.layout.field;
            if ball.intersects(&field) || bounce.before.bounds.intersects(&field.grown(-1.0)) {
                return game.close_messages();
            }
            let evidence = bounce.snapshot.fail(
                WALLS_TURN_THE_BALL,
                format!("The ball had left the field before the {side} edge turned it."),
            );
            evidence.mark(ball, "ball").because("The ball's size is forgotten. Its right side is at x + width, and its bottom at y + height.")
        }
        WallOutcome::Lost(evidence) if shot.side == Side::Top => evidence.because(
            "The field's top is below the strip, not at 0. Test for it, and reverse `dy`.",
        ),
        WallOutcome::Lost(evidence) => evidence,
        WallOutcome::TurnedEarly(evidence) => {
            evidence.because("The bounce uses other edges than the field has now.")
        }
        WallOutcome::Obstructed => game.now().fail(
            WALLS_TURN_THE_BALL,
            format!("The ball cannot get to the {} edge.", shot.side),
        ),
    };
    Err(evidence.into())
}

/// The y of the ball's middle, above the goal for `half_index` 0 and below it for 1.
fn choose_end_lane(game: &Game, half_index: usize) -> Result<f64, Objection> {
    let (field, size) = (
        game.ball_run.layout.field,
        game.ball_run.ball()?.bounds.height,
    );
    let side = [Side::Top, Side::Bottom][half_index];
    let goal_edge = game
        .now()
        .entity(GOAL)
        .map_or(field.center().y * side.outward().y, |goal| {
            side.of(&goal.bounds)
        });
    let room = side.of(&field) - goal_edge - size;
    // Clear of the corner before all else, then of the goal's post, then of any boards.
    let corner_gap = ((room + MAX_EDGE_INSET) / 2.0)
        .min(room - size / 2.0)
        .max(size / 2.0 + 4.0 * END_DRIFT);
    Ok((side.of(&field) - corner_gap - size / 2.0) * side.outward().y)
}
