//! `block-bounce`: the ball bounces off blocks.

use super::{board, id, serve, wall_bounce};
use crate::game::{aim_at_cell, start_game};
use crate::level::{Cell, Level};
use breakout_harness::ball_game::{BALL, BallRun, Hit};
use breakout_harness::{Axis, Check, Examiner, Objection, Side, Verdict};

/// Blocks to hit, each with another in its row and in its column, and spare ones in other rows.
const SPACED_CELLS: [(usize, usize); 9] = [
    (1, 5),
    (4, 2),
    (7, 5),
    (1, 2),
    (4, 5),
    (7, 2),
    (12, 5),
    (10, 0),
    (12, 1),
];

/// The cells of [`create_spaced_level`] to hit, and the face of each.
pub const SHOTS: [(Cell, Side); 3] = [
    (Cell::new(1, 5), Side::Bottom),
    (Cell::new(4, 2), Side::Top),
    (Cell::new(7, 2), Side::Bottom),
];

/// A panic in the middle of a hit prevents the bounce too, and costs only `block-removed`.
pub const HIT_DOES_NOT_PANIC: Check = define_check!(
    id::BLOCK_REMOVED,
    "The game keeps running when a block is hit",
    check_no_panic
)
.requires(&[serve::BALL_FLIES, board::LEVEL_IS_LOADED]);

pub const BLOCKS_TURN: Check = define_check!(
    id::BLOCK_BOUNCE,
    "A block turns the ball, from below and from above",
    |examiner| {
        let mut game = start_game(examiner, &[create_spaced_level()])?;
        SHOTS[..2]
            .iter()
            .try_for_each(|&(cell, face)| check_bounce(&mut game, cell, face, 0.0))
    }
)
.requires(&[
    HIT_DOES_NOT_PANIC,
    serve::BALL_FLIES,
    board::LEVEL_IS_LOADED,
]);

pub const SEAM_TURNS: Check = define_check!(
    id::BLOCK_BOUNCE,
    "Two blocks at once turn the ball once",
    |examiner| {
        check_bounce(
            &mut start_game(examiner, &[create_paired_level()])?,
            Cell::new(2, 3),
            Side::Bottom,
            1.0,
        )
    }
)
.requires(&[BLOCKS_TURN, wall_bounce::WALLS_TURN]);

/// Blocks with room for the ball at every face.
pub fn create_spaced_level() -> Level {
    Level::from_pairs(&SPACED_CELLS)
}

/// Two neighbours in a row, and spare blocks.
pub fn create_paired_level() -> Level {
    Level::from_pairs(&[(2, 3), (3, 3), (10, 0), (12, 1)])
}

/// Sends the ball into `face` of the block in `cell`, `offset` from the middle of that face.
pub fn hit_cell(game: &mut BallRun, cell: Cell, face: Side, offset: f64) -> Result<Hit, Objection> {
    let shot = aim_at_cell(game, cell, face, offset)?;
    game.hit_block(shot)
}

fn check_no_panic(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner, &[create_spaced_level()])?;
    let hit = hit_cell(&mut game, SHOTS[0].0, Side::Bottom, 0.0)?;
    let evidence = hit.end.fail("One hit removes a block.", "");
    match evidence.crash.is_some() && hit.removed.is_empty() {
        true => Err(evidence.into()),
        false => Ok(()),
    }
}

/// Requires a hit to turn the ball. From below or above, it must go back the way that it came.
pub fn check_bounce(game: &mut BallRun, cell: Cell, face: Side, offset: f64) -> Verdict {
    let hit = hit_cell(game, cell, face, offset)?;
    // Of two blocks that are touched at once, one may be met at its side.
    let is_any_turn_right = face.axis() == Axis::X || hit.shot.touched.len() > 1;
    let (happened, cause) = match &hit.bounce {
        Some(bounce) if is_any_turn_right || bounce.after.velocity.dot(face.outward()) > 0.0 => {
            return Ok(());
        }
        Some(_) => (
            format!("The ball hit a block's {face} face, and only `dx` changed."),
            "A hit from below or above must reverse `dy`.",
        ),
        None if hit.removed.len() > 1 && hit.shot.touched.len() > 1 => (
            "The ball took two blocks at once, and flew straight on.".to_owned(),
            "Two turns cancel out. Remove the blocks in the loop, and turn the ball once, after it.",
        ),
        None if hit.removes_touched_block() => (
            format!(
                "The block was hit on its {face} face and went, but the ball flew straight on."
            ),
            "The velocity is not turned, is turned twice, or is always made to point down.",
        ),
        None => (
            format!("The ball is flying through the block in {cell}."),
            "The ball is not tested against this cell. It measures in windows, and a cell is two wide.",
        ),
    };
    let evidence = hit
        .end
        .fail("The ball bounces off a block.", happened)
        .because(cause)
        .mark(cell.bounds(), "block");
    Err(game.mark(evidence, hit.end.entity(BALL), "ball").into())
}
