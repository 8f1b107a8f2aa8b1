//! Other games' grids, every block of a board, its other faces, and the seam between two.

use crate::game::start_game;
use crate::parameters::HIT_COUNT;
use crate::rules::block_bounce::{self, explain_pass_through, require_bounce};
use crate::rules::block_removed::{self, HitHistory};
use crate::rules::{blocks, colors, id, wall_bounce};
use breakout_harness::ball_game::{BallRun, BlockShot};
use breakout_harness::{Check, Examiner, Side, Verdict};

const OTHER_FACES: [Side; 3] = [Side::Left, Side::Right, Side::Top];

pub const EVERY_GRID: Check = Check::new(
    id::BLOCKS,
    //= {{ block_count }} blocks
    "Every new game starts with 30 blocks",
    |examiner| (0..40).try_for_each(|_| blocks::check_grid(examiner)),
)
.requires(&[blocks::GRID]);

pub const EVERY_PALETTE: Check = Check::new(
    id::COLORS,
    "The colours differ in every new game",
    |examiner| (0..3).try_for_each(|_| colors::check_colors(examiner)),
)
.requires(&[colors::DIFFER]);

pub const EVERY_FACE_TURNS: Check = Check::new(
    id::BLOCK_BOUNCE,
    "A block's sides and top turn the ball too",
    check_faces_turn,
)
.requires(&[block_bounce::UNDERSIDE_TURNS])
.waived_by(&[wall_bounce::WALLS_ARE_OUTSIDE]);

pub const SEAM_TURNS: Check = Check::new(
    id::BLOCK_BOUNCE,
    "Two blocks that are hit at once turn the ball",
    check_seam,
)
.requires(&[block_bounce::UNDERSIDE_TURNS])
.waived_by(&[wall_bounce::WALLS_ARE_OUTSIDE]);

pub const EVERY_FACE_REMOVES: Check = Check::new(
    id::BLOCK_REMOVED,
    "A block goes whichever side is hit",
    check_faces_remove,
)
.requires(&[block_removed::GOES_AT_FIRST_HIT])
.waived_by(&[
    wall_bounce::WALLS_ARE_OUTSIDE,
    block_bounce::REMOVED_BLOCK_IS_NOT_SOLID,
]);

fn check_faces_turn(examiner: &mut Examiner) -> Verdict {
    for face in OTHER_FACES {
        let mut game = start_game(examiner)?;
        let underside = game.hit_block(game.aim_at_lowest_block()?)?;
        game.extend_play_area(Side::Top)?;
        let Some(shot) = game.expose_face(face)? else {
            continue;
        };
        let hit = game.hit_block(shot)?;
        require_bounce(&game, &hit)?;
        // A ball that gets through one face may be turned by another, from the inside.
        if underside.late_tick_count <= 1
            && hit.late_tick_count > underside.late_tick_count
            && !hit.is_contested
        {
            return Err(explain_pass_through(&game, &hit).into());
        }
    }
    Ok(())
}

fn check_faces_remove(examiner: &mut Examiner) -> Verdict {
    for face in OTHER_FACES {
        let mut game = start_game(examiner)?;
        game.extend_play_area(Side::Top)?;
        // If hits on a side remove nothing, no block may be left standing alone.
        let lone_shot = game.expose_face(face)?;
        if let Some(shot) = lone_shot.or_else(|| find_shot_clear_of_walls(&game, face)) {
            let mut history = HitHistory::default();
            for _ in 0..HIT_COUNT {
                let hit = game.hit_block(shot.clone())?;
                history.require_removal_after_bounce(&game, &hit)?;
                if !hit.removed.is_empty() {
                    break;
                }
            }
        }
    }
    Ok(())
}

/// A wall's bounce in the same tick may take the ball away from the block.
fn find_shot_clear_of_walls(game: &BallRun, face: Side) -> Option<BlockShot> {
    let is_clear = |shot: &BlockShot| {
        let area = shot.contact.grown(game.step().length());
        (Side::ALL.iter()).all(|side| side.of(&area) <= side.of(&game.layout.play_area))
    };
    let blocks = game.blocks();
    (blocks
        .iter()
        .filter_map(|block| game.find_shot(block, face)))
    .find(is_clear)
}

fn check_seam(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    for sign in [1.0, -1.0].repeat(HIT_COUNT) {
        if let Some(shot) = game.find_seam_shot(sign) {
            let hit = game.hit_block(shot)?;
            // Round blocks leave a gap between them that the ball may enter.
            if !hit.removed.is_empty() {
                require_bounce(&game, &hit)?;
            }
        }
    }
    Ok(())
}
