//! `wall-bounce`: the ball bounces off the edges.

use super::{ball_moves, blocks, id, paddle_bounce, start};
use crate::game::start_game;
use crate::parameters::LIFE_COUNT;
use breakout_harness::ball_game::{BallRun, WALLS_TURN_THE_BALL, WallOutcome, WallShot};
use breakout_harness::{Check, Objection, Side, Verdict};

const NEW_BALL_COMES: &str = "A ball that reaches the floor is lost, and a new one comes.";

/// No wall stands among the blocks.
pub const WALLS_ARE_OUTSIDE: Check = Check::new(
    id::WALL_BOUNCE,
    "The ball can reach the outermost blocks",
    |examiner| {
        let mut game = start_game(examiner)?;
        [Side::Left, Side::Right, Side::Top]
            .into_iter()
            .try_for_each(|side| game.check_wall_position(side))
    },
)
.requires(&[ball_moves::KEEPS_COURSE, blocks::GRID]);

/// The sides and the top turn the ball back.
pub const WALLS_TURN: Check = Check::new(
    id::WALL_BOUNCE,
    "The sides and the top turn the ball back",
    |examiner| require_walls_turn(&mut start_game(examiner)?),
)
.requires(&[ball_moves::KEEPS_COURSE, blocks::GRID]);

/// After the floor, a ball is in flight again. A paddle that spans the window hides the floor.
pub const FLOOR_TURNS: Check = Check::new(
    id::WALL_BOUNCE,
    //= The floor {{ 'takes the ball, and' if has_lives else 'turns the ball back, or' }} a new one
    "The floor turns the ball back, or a new one comes",
    |examiner| send_to_floor(&mut start_game(examiner)?, Side::Left).map(drop),
)
.requires(&[ball_moves::KEEPS_COURSE, blocks::GRID])
.waived_by(&[paddle_bounce::MISS_PASSES, start::NOT_OVER_AT_START]);

/// What the floor did with a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FloorOutcome {
    /// It turned the ball back.
    Bounced,
    /// It took the ball, and a new one is in flight.
    Replaced,
}

/// Requires each of the sides and the top to turn the ball, unless solid blocks cover it.
pub fn require_walls_turn(game: &mut BallRun) -> Verdict {
    let mut bounce_count = 0;
    for (side, sign) in [(Side::Right, -1.0), (Side::Left, 1.0), (Side::Top, 1.0)] {
        bounce_count += game.check_wall(side, 0.5, sign)?.iter().count();
    }
    if bounce_count == 0 {
        return Err(game
            .now()
            .fail(WALLS_TURN_THE_BALL, "The ball cannot get to any wall.")
            .into());
    }
    Ok(())
}

/// Sends the ball to the floor, on `side` of the paddle if there is room, and requires it to come
/// back if the floor is a wall, or a new one to come.
pub fn send_to_floor(game: &mut BallRun, side: Side) -> Result<FloorOutcome, Objection> {
    match drop_to_floor(game, side)? {
        WallOutcome::Bounced(bounce) if LIFE_COUNT.is_some() => {
            let evidence = bounce
                .snapshot
                .fail(NEW_BALL_COMES, "The floor turned the ball back.");
            let cause = "`bounce_within_frame` bounces at the floor too, so test for a lost ball before you call it.";
            Err(evidence
                .because(cause)
                .mark(bounce.after.bounds, "ball")
                .into())
        }
        WallOutcome::Bounced(_) => Ok(FloorOutcome::Bounced),
        WallOutcome::Lost(evidence) => {
            let is_served = game.try_serve()?;
            // One that comes in from above has only wrapped round.
            match is_served
                && game.ball()?.velocity.y != 0.0
                && game.ball()?.bounds.y > game.layout.reach.y
            {
                true => Ok(FloorOutcome::Replaced),
                false if LIFE_COUNT.is_some() => {
                    let evidence = game.now().fail(
                        NEW_BALL_COMES,
                        "The ball reached the floor, and no new one set off.",
                    );
                    Err(evidence
                        .because("Put the ball back above the paddle, and aim it up.")
                        .into())
                }
                false => Err(evidence.into()),
            }
        }
        WallOutcome::TurnedEarly(evidence) => Err(evidence.into()),
        WallOutcome::Obstructed => Err(game
            .now()
            .fail(WALLS_TURN_THE_BALL, "The ball cannot get to the floor.")
            .into()),
    }
}

/// Sends the ball to the floor, on `side` of the paddle if there is room.
pub fn drop_to_floor(game: &mut BallRun, side: Side) -> Result<WallOutcome, Objection> {
    game.wait_for_paddle_rest()?;
    let (side, lane) = paddle_bounce::find_lane_for_miss(game, side)?;
    game.send_to_wall(WallShot {
        side: Side::Bottom,
        lane,
        sign: side.outward().x,
    })
}
