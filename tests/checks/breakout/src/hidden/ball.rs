//! The ball at other parts of the walls, in corners, and after several misses.

use crate::game::{describe_key, get_key, start_game, start_losable_game};
use crate::parameters::LIFE_COUNT;
use crate::rules::wall_bounce::{self, send_to_floor};
use crate::rules::{ball_moves, block_bounce, blocks, game_over, id, paddle_bounce, start};
use breakout_harness::ball_game::BALL;
use breakout_harness::{Check, Examiner, Side, Vector, Verdict};

/// More than the lives that a game would have.
const MISS_COUNT: usize = 6;

pub const IGNORES_KEYS: Check = Check::new(
    id::BALL_MOVES,
    //= {{ key_names }} keys
    "The arrow keys leave a flying ball alone",
    check_keys,
)
.requires(&[ball_moves::KEEPS_COURSE]);

pub const WALLS_TURN_EVERYWHERE: Check = Check::new(
    id::WALL_BOUNCE,
    "The walls turn the ball along their length, from either direction",
    check_walls,
)
.requires(&[wall_bounce::WALLS_TURN]);

pub const CORNERS_TURN: Check = Check::new(
    id::WALL_BOUNCE,
    "The ball comes back out of a corner",
    |examiner| {
        let mut game = start_game(examiner)?;
        [Side::Left, Side::Right]
            .into_iter()
            .try_for_each(|side| game.check_top_corner(side))
    },
)
.requires(&[wall_bounce::WALLS_TURN])
.waived_by(&[block_bounce::REMOVED_BLOCK_IS_NOT_SOLID]);

pub const FLOOR_TURNS_EVERY_TIME: Check = Check::new(
    id::WALL_BOUNCE,
    "The ball comes back after every miss",
    check_floor,
)
.requires(&[wall_bounce::FLOOR_TURNS, blocks::GRID])
.waived_by(&[
    paddle_bounce::MISS_PASSES,
    start::NOT_OVER_AT_START,
    MISSES_DO_NOT_END_THE_GAME,
]);

pub const MISSES_DO_NOT_END_THE_GAME: Check =
    //= {{ 'Lives are counted among hits too' if has_lives else 'Misses do not end the game' }}
    Check::new(id::GAME_OVER, "Misses do not end the game", check_misses).requires(
            match LIFE_COUNT {
                Some(_) => &[game_over::MISSES_COUNT],
                None => &[start::BALL_SETS_OFF],
            },
        );

fn check_keys(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    for side in [Side::Left, Side::Right] {
        for direction in [Vector::new(1.0, 1.0), Vector::new(-1.0, -1.0)] {
            let velocity = game.velocity_towards(direction);
            game.run.begin_scenario();
            let before = game
                .place_ball(game.layout.open_area.center().into(), velocity)?
                .require_entity(BALL)?;
            let snapshot = game.run.tap(get_key(side)).inspect()?;
            let after = snapshot.require_entity(BALL)?;
            if after.bounds != before.bounds || after.velocity.degrees_to(velocity) > 1.0 {
                return Err((snapshot.fail(
                    "The ball moves by itself.",
                    format!(
                        "The {} moved or turned the ball in mid-air.",
                        describe_key(side)
                    ),
                ))
                .because(
                    "`key_pressed` serves the ball or carries it along, even when it is flying.",
                )
                .mark(after.bounds, "ball")
                .into());
            }
        }
    }
    Ok(())
}

fn check_walls(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    for (fraction, sign) in [(0.0, -1.0), (1.0, 1.0), (0.0, 1.0), (1.0, -1.0)] {
        for side in [Side::Left, Side::Right, Side::Top] {
            game.check_wall(side, fraction, sign)?;
        }
    }
    Ok(())
}

fn check_floor(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    let mut sides = [Side::Right, Side::Left]
        .into_iter()
        .cycle()
        .take(LIFE_COUNT.map_or(MISS_COUNT, |life_count| life_count - 1));
    sides.try_for_each(|side| send_to_floor(&mut game, side).map(drop))
}

fn check_misses(examiner: &mut Examiner) -> Verdict {
    if LIFE_COUNT.is_some() {
        let mut game = start_losable_game(examiner)?;
        game.try_to_arrange(|game| {
            let remaining_count = game.blocks().len().saturating_sub(3);
            game.clear_blocks(remaining_count, |_, _| Ok(())).map(drop)
        })?;
        return game_over::require_end_with_last_life(&mut game, Side::Right);
    }
    let mut game = start_game(examiner)?;
    for _ in 0..MISS_COUNT {
        let is_back = send_to_floor(&mut game, Side::Left).is_ok();
        let cause = "A miss ends it. The floor is only a wall, and lives are an extra: count them only if `frame.allows_extras()`.";
        game_over::require_not_over(&game, game.now(), cause)?;
        if !is_back {
            break;
        }
    }
    Ok(())
}
