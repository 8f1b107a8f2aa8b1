//! `block-bounce`: the ball bounces off a block, and never off empty space.

use super::{ball_moves, blocks, id, wall_bounce};
use crate::game::start_game;
use crate::parameters::HIT_COUNT;
use breakout_harness::ball_game::{BALL, BallRun, Hit};
use breakout_harness::{Axis, Check, Evidence, Examiner, Side, Vector, Verdict};

const EXPECTED: &str = "The ball bounces off a block, whichever side it hits.";

/// A ball that hits a block from below goes back down.
pub const UNDERSIDE_TURNS: Check = Check::new(
    id::BLOCK_BOUNCE,
    "The ball turns when it hits a block",
    check_underside,
)
.requires(&[
    ball_moves::KEEPS_COURSE,
    blocks::GRID,
    wall_bounce::WALLS_ARE_OUTSIDE,
]);

/// So does a ball that hits any other block of the board.
pub const EVERY_BLOCK_TURNS: Check =
    Check::new(id::BLOCK_BOUNCE, "Every block turns the ball", |examiner| {
        // The game may stop the ball, or take it away, when the last block goes.
        let check_hit =
            |game: &mut BallRun, hit: &Hit| match game.blocks().is_empty() || hit.is_refilled {
                true => Ok(()),
                false => require_bounce(game, hit),
            };
        start_game(examiner)?.clear_blocks(0, check_hit).map(drop)
    })
    .requires(&[UNDERSIDE_TURNS])
    .waived_by(&[wall_bounce::WALLS_ARE_OUTSIDE]);

/// The space that a block has left is empty.
pub const REMOVED_BLOCK_IS_NOT_SOLID: Check = Check::new(
    id::BLOCK_BOUNCE,
    "The ball flies through the space of a removed block",
    check_removed_block,
)
.requires(&[UNDERSIDE_TURNS]);

fn check_underside(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    for _ in 0..3 {
        let hit = game.hit_block(game.aim_at_lowest_block()?)?;
        require_bounce(&game, &hit)?;
        if game.blocks().is_empty() {
            break;
        }
    }
    Ok(())
}

/// Requires the ball to have turned. From below or above, it must go back the way that it came.
pub fn require_bounce(game: &BallRun, hit: &Hit) -> Verdict {
    let face = hit.shot.face;
    let is_sent_back =
        |velocity: Vector| face.axis() == Axis::X || velocity.dot(face.outward()) > 0.0;
    let (happened, cause) = match &hit.bounce {
        _ if hit.is_contested => return Ok(()),
        Some(bounce) if is_sent_back(bounce.after.velocity) => return Ok(()),
        // Of two blocks that are touched at once, one may be met at its side.
        Some(_) if hit.shot.touched.len() > 1 => return Ok(()),
        Some(_) => (
            format!("The ball hit a block's {face} face, and only `dx` changed."),
            "A hit from below or above must reverse `dy`. `bounce_off_bounds` chooses the right one.",
        ),
        None if hit.removed.len() > 1 && hit.shot.touched.len() > 1 => (
            "The ball took two blocks at once and went straight on.".to_owned(),
            "Two bounces in one tick cancel each other. `break` after the first hit.",
        ),
        None if hit.removes_touched_block() => (
            format!("The ball removed a block through its {face} face, and went straight on."),
            "The hit is noticed, but the ball's direction is not changed, or is changed twice.",
        ),
        None => return Err(explain_pass_through(game, hit).into()),
    };
    let evidence = hit
        .end
        .fail(EXPECTED, happened)
        .because(cause)
        .mark(hit.shot.target.bounds, "block");
    Err(game.mark(evidence, hit.end.entity(BALL), "ball").into())
}

/// The evidence for a ball that went into the target of `hit`.
pub fn explain_pass_through(game: &BallRun, hit: &Hit) -> Evidence {
    let happened = format!(
        "The ball went into a block through its {} face without bouncing.",
        hit.shot.face
    );
    let evidence = (hit.end.fail(EXPECTED, happened))
        .because("`step` does not try every block with `bounce_off_bounds`, or the test misses this face.")
        .mark(hit.shot.target.bounds, "block");
    game.mark(evidence, hit.end.entity(BALL), "ball")
}

fn check_removed_block(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    let Some(shot) = game.expose_face(Side::Bottom)? else {
        return Ok(());
    };
    let mut first = game.hit_block(shot.clone())?;
    for shot in std::iter::repeat_n(&shot, HIT_COUNT - 1) {
        if first.removed.is_empty() {
            first = game.hit_block(shot.clone())?;
        }
    }
    game.park(game.run.ticks_in(1.25))?;
    if !first.removes_touched_block()
        || game
            .blocks()
            .iter()
            .any(|block| block.bounds.intersects(&shot.contact))
    {
        return Ok(());
    }
    // Only a turn as early as the block's own was can be laid to it. A later one may be a neighbour's.
    let second = game.hit_block(shot)?;
    match second
        .bounce
        .filter(|_| second.late_tick_count <= first.late_tick_count && second.removed.is_empty())
    {
        Some(bounce) if bounce.after.velocity.y > 0.0 && first.bounce.is_some() => {
            Err((bounce.snapshot.fail(
                "The ball flies through the space of a removed block.",
                "The ball turned with nothing there.",
            ))
            .because("A block that is no longer painted is still tested for hits.")
            .mark(second.shot.target.bounds, "removed")
            .mark(bounce.after.bounds, "ball")
            .into())
        }
        _ => Ok(()),
    }
}
