//! `block-removed`: a block that is hit is removed, and no other.

use super::start::BALL_SETS_OFF;
use super::{ball_speed, blocks, id};
use crate::game::{ANIMATION_SECONDS, fail_at, start_game, wait_parked};
use crate::scenarios::clearing::{
    Strike, aim_at_central_block, clear_first_board, strike_block, strike_other_faces,
};
use breakout_harness::ball_game::{BALL, BallRun};
use breakout_harness::drawing::{Appearance, Pixels};
use breakout_harness::{Check, Entity, Examiner, Verdict};

const EXPECTED: &str = "A block that the ball hits is removed.";

/// From the model, from the picture and from the ball's way.
pub const GOES_AT_FIRST_HIT: Check = Check::new(
    id::BLOCK_REMOVED,
    "The block that was hit goes away",
    check_first_block,
)
.requires(&[BALL_SETS_OFF, ball_speed::SERVE_SPEED, blocks::GRID]);

/// A whole board from below, and some blocks from above and from the sides.
pub const EVERY_BLOCK_GOES: Check = Check::new(
    id::BLOCK_REMOVED,
    "Every block goes at its first hit, whichever side that is on",
    |examiner| {
        let (clearing, others) = (clear_first_board(examiner)?, strike_other_faces(examiner)?);
        clearing
            .strikes
            .iter()
            .chain(others.iter())
            .try_for_each(require_removal)
    },
)
.waived_by(&[BALL_SETS_OFF, ball_speed::SERVE_SPEED, blocks::GRID]);

fn check_first_block(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    let shot = aim_at_central_block(&game)?;
    let appearance = game.wait_for_appearance(|_| Some(shot.target))?;
    game.run.set_claims_panics(true);
    let strike = strike_block(&mut game, shot.clone())?;
    if appearance.is_some() {
        require_current_list(&mut game, &strike)?;
    }
    require_removal(&strike)?;
    if let Some(appearance) = appearance.filter(|_| strike.hit.removed.contains(&shot.target)) {
        require_erased(&mut game, &appearance)?;
    }
    let second = strike_block(&mut game, shot)?;
    if second.hit.bounce.is_some()
        && second.hit.removed.is_empty()
        && !second.hit.is_refilled
        && !second.is_near_wall
        && second.hit.late_tick_count <= strike.hit.late_tick_count
    {
        let evidence = fail_at(
            &second.hit.end,
            BALL,
            "A block that has been removed is no longer in the way.",
            "The ball turned where a block used to be.",
        );
        return Err(evidence
            .because("A broken block is left out of `paint`, but is still tested for hits.")
            .into());
    }
    Ok(())
}

/// Requires a block in the ball's path to have gone, and no other.
pub fn require_removal(strike: &Strike) -> Verdict {
    let hit = &strike.hit;
    if strike.is_last || hit.is_refilled {
        return Ok(());
    }
    // A game that tests the ball's middle lets it go deeper than the first contact.
    let last = hit
        .bounce
        .as_ref()
        .map(|bounce| bounce.before)
        .or(hit.end.entity(BALL));
    let path = last.map_or(hit.shot.contact, |ball| {
        ball.bounds.union(&hit.shot.contact)
    });
    let reach = path.grown(hit.shot.velocity.length() + 1.0);
    if let Some(block) = hit
        .removed
        .iter()
        .find(|block| !block.bounds.intersects(&reach))
    {
        return Err((strike.after.fail(
            "Only a block that the ball hits is removed.",
            "The block that was here went, though the ball hit another.",
        ))
        .because("The index that is removed is not the index that was hit.")
        .mark(block.bounds, "gone")
        .mark(hit.shot.target.bounds, "hit")
        .into());
    }
    let (happened, cause) = match hit.bounce {
        _ if !hit.removed.is_empty() || strike.is_near_wall => return Ok(()),
        Some(_) => (
            "The ball bounced off this block, but it is still there.",
            "The block is not taken out of the list, or needs more than one hit.",
        ),
        None => (
            "The ball is flying through this block.",
            "The blocks are not tested for hits, or only while the ball goes one way.",
        ),
    };
    Err(fail_at(&hit.end, BALL, EXPECTED, happened)
        .because(cause)
        .mark(hit.shot.target.bounds, "block")
        .into())
}

fn require_erased(game: &mut BallRun, appearance: &Appearance) -> Verdict {
    wait_parked(game, ANIMATION_SECONDS)?;
    let snapshot = game.run.look()?;
    let pixels = Pixels::of_window(&snapshot)?;
    if (appearance.pixels.iter()).any(|pixel| pixels.get(pixel.x, pixel.y) != Some(pixel.before)) {
        return Ok(());
    }
    Err((snapshot.fail(
        EXPECTED,
        "The block is gone from the model, but can still be seen.",
    ))
    .because("`paint` draws a copy of the blocks that is not kept up to date.")
    .mark(appearance.entity.bounds, "block")
    .into())
}

/// A game may keep a dead block in its list, with a flag. If it is neither drawn nor solid, the
/// game is right and `inspect` is out of date.
fn require_current_list(game: &mut BallRun, strike: &Strike) -> Verdict {
    let hit = &strike.hit;
    let is_target = |block: &Entity| block.bounds == hit.shot.target.bounds;
    if !hit.removed.is_empty()
        || hit.bounce.is_none()
        || game
            .wait_for_appearance(|game| game.blocks().into_iter().find(is_target))?
            .is_some()
    {
        return Ok(());
    }
    let second = game.hit_block(hit.shot.clone())?;
    if game.blocks().iter().any(is_target)
        && (second.bounce.is_none() || second.late_tick_count > hit.late_tick_count)
    {
        return Err(game.now().report_state_error("`inspect` still lists a block that has been hit and is gone from the game. List only the blocks that are left."));
    }
    Ok(())
}
