//! `paddle-bounce`: the ball bounces off the paddle, and only off the paddle.

use super::{ball_moves, id, paddle_moves};
use crate::game::{push_paddle, start_game};
use breakout_harness::ball_game::{BallDrop, BallRun};
use breakout_harness::{Axis, Check, Examiner, Objection, Side, Verdict};

const PREREQUISITES: &[Check] = &[ball_moves::KEEPS_COURSE, paddle_moves::VISIBLE];

/// Where on the paddle's top a ball lands.
#[derive(Clone, Copy)]
pub struct Landing {
    /// From 0 at its left end to 1 at its right.
    pub fraction: f64,
    /// The sign of the ball's `dx`.
    pub sign: f64,
}

/// The middle, and near each end with the ball heading off that end.
pub const LANDINGS: [Landing; 3] = [
    Landing {
        fraction: 0.5,
        sign: 1.0,
    },
    Landing {
        fraction: 0.1,
        sign: -1.0,
    },
    Landing {
        fraction: 0.9,
        sign: 1.0,
    },
];

/// A ball that falls on its middle or near either end goes back up.
pub const TOP_IS_SOLID: Check = Check::new(
    id::PADDLE_BOUNCE,
    "The paddle turns back a ball that falls on it",
    |examiner| check_top(examiner, None, &LANDINGS),
)
.requires(PREREQUISITES);

/// A ball that falls beside it gets below its top.
pub const MISS_PASSES: Check = Check::new(
    id::PADDLE_BOUNCE,
    "A ball that misses the paddle gets past it",
    |examiner| check_miss(examiner, Side::Left),
)
.requires(PREREQUISITES);

/// Requires the paddle to return the ball at each of `landings`, after a push to `edge`.
pub fn check_top(examiner: &mut Examiner, edge: Option<Side>, landings: &[Landing]) -> Verdict {
    let floor_depth = measure_floor_depth(examiner)?;
    let mut game = start_game(examiner)?;
    if let Some(edge) = edge {
        push_paddle(&mut game, edge)?;
    }
    require_solid_top(&mut game, landings, floor_depth)
}

/// How far below the paddle's top a miss gets. The floor may turn the ball too, but only that late.
pub fn measure_floor_depth(examiner: &mut Examiner) -> Result<f64, Objection> {
    let miss =
        examiner.once(|examiner| drop_beside_paddle(&mut start_game(examiner)?, Side::Left))?;
    Ok(miss.depth)
}

/// Requires the paddle, where it is now, to return the ball at each of `landings`.
pub fn require_solid_top(game: &mut BallRun, landings: &[Landing], floor_depth: f64) -> Verdict {
    game.wait_for_paddle_rest()?;
    // The paddle may be further out than any block.
    let is_left = game.paddle()?.center().x < game.layout.play_area.center().x;
    game.extend_play_area(if is_left { Side::Left } else { Side::Right })?;
    for &Landing { fraction, sign } in landings {
        let (paddle, area) = (game.paddle()?.bounds, game.layout.play_area);
        let (x, margin) = (
            paddle.x + fraction * paddle.width,
            game.measure_lane_margin(Axis::X)? + game.step().x,
        );
        // Next to a wall, two bounces in one tick may do anything.
        let is_clear_of_walls = x - margin > area.x && x + margin < area.right();
        if is_clear_of_walls || fraction == 0.5 && game.layout.field.contains(x, paddle.y) {
            game.check_paddle_bounce(fraction, sign, floor_depth)?;
        }
    }
    Ok(())
}

/// Requires a ball that falls on `side` of the paddle to get further than one that falls on it.
pub fn check_miss(examiner: &mut Examiner, side: Side) -> Verdict {
    let mut game = start_game(examiner)?;
    game.wait_for_paddle_rest()?;
    let hit = game.drop_ball(game.paddle()?.center().x, 1.0)?;
    let mut game = start_game(examiner)?;
    let miss = drop_beside_paddle(&mut game, side)?;
    match miss.bounce {
        Some(bounce) if miss.depth <= hit.depth.min(miss.contact_depth) + 1e-6 => {
            let expected = "A ball that misses the paddle gets below the paddle's top.";
            Err((bounce.snapshot.fail(expected, "The ball turned beside the paddle, as if it had hit it."))
                .because("The test looks only at y: use `bounce_off_bounds`, which tests both x and y. Or there is no room under the paddle.")
                .mark(bounce.after.bounds, "ball")
                .mark(game.paddle()?.bounds, "paddle")
                .into())
        }
        _ => Ok(()),
    }
}

/// A lane beside the paddle, on `side` if there is room, and the side that it is on.
pub fn find_lane_for_miss(game: &mut BallRun, side: Side) -> Result<(Side, f64), Objection> {
    for should_push in [false, true] {
        if should_push {
            push_paddle(game, side.opposite())?;
            game.wait_for_paddle_rest()?;
        }
        for side in [side, side.opposite()] {
            if let Some(lane) = game.find_lane_beside_paddle(side)? {
                return Ok((side, lane));
            }
        }
    }
    let evidence = game.now().fail(
        "The ball can miss the paddle.",
        "There is no room for the ball beside the paddle.",
    );
    Err(evidence
        .because("The paddle is nearly as wide as the board.")
        .into())
}

fn drop_beside_paddle(game: &mut BallRun, side: Side) -> Result<BallDrop, Objection> {
    game.wait_for_paddle_rest()?;
    let (side, lane) = find_lane_for_miss(game, side)?;
    game.drop_ball(lane, side.outward().x)
}
