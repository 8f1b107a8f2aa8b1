//! `block-removed`: the block that is hit is removed, and no other.

use super::{block_bounce, id, wall_bounce};
use crate::game::start_game;
use crate::parameters::HIT_COUNT;
use breakout_harness::ball_game::{BallRun, Hit};
use breakout_harness::drawing::{Appearance, ChangedPixel, Pixels};
use breakout_harness::{Check, Entity, Examiner, Verdict};

const EXPECTED: &str = "A block is removed at its first hit."; //= {{ nth_hit }}

/// How long a block may still be seen after its hit.
const FADE_SECONDS: f64 = 1.25;

/// Each of the first few blocks goes when it is due, from the model and from the picture.
pub const GOES_AT_FIRST_HIT: Check = Check::new(
    id::BLOCK_REMOVED,
    "The block that was hit goes away",
    check_removal,
)
.requires(&[
    block_bounce::UNDERSIDE_TURNS,
    block_bounce::REMOVED_BLOCK_IS_NOT_SOLID,
]);

/// So does every other block of the board.
pub const EVERY_BLOCK_GOES: Check = Check::new(
    id::BLOCK_REMOVED,
    //= {{ nth_hit }}
    "Every block goes at its first hit, and takes no other with it",
    |examiner| {
        let mut history = HitHistory::from_start();
        start_game(examiner)?
            .clear_blocks(0, |game, hit| {
                history.require_removal_after_bounce(game, hit)
            })
            .map(drop)
    },
)
.requires(&[GOES_AT_FIRST_HIT])
.waived_by(&[
    wall_bounce::WALLS_ARE_OUTSIDE,
    block_bounce::REMOVED_BLOCK_IS_NOT_SOLID,
]);

fn check_removal(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    game.run.set_claims_panics(true);
    let mut history = HitHistory::from_start();
    // Another block is left one hit short meanwhile, because each has a count of its own.
    let corner_shot =
        game.find_cheapest_shot(|block| block.bounds.x / 100.0 - block.bounds.bottom());
    let corner_shot = corner_shot.filter(|_| HIT_COUNT > 1);
    for shot in corner_shot.iter().cycle().take(HIT_COUNT - 1) {
        let hit = game.hit_block(shot.clone())?;
        history.require_removal(&game, &hit)?;
    }
    for _ in 0..3 * HIT_COUNT {
        let shot = game.aim_at_lowest_block()?;
        let appearance = game.wait_for_appearance(|_| Some(shot.target))?;
        let hit = game.hit_block(shot)?;
        if appearance.is_some() {
            require_current_list(&mut game, &hit)?;
        }
        history.require_removal(&game, &hit)?;
        if let Some(appearance) = appearance {
            require_erased(&mut game, &appearance)?;
        }
        if game.blocks().len() <= 1 {
            break;
        }
    }
    let is_standing = |block: &Entity| {
        game.blocks()
            .iter()
            .any(|other| is_same_block(block, other))
    };
    if let Some(shot) = corner_shot.filter(|shot| shot.touched.iter().all(is_standing)) {
        let hit = game.hit_block(shot)?;
        history.require_removal_after_bounce(&game, &hit)?;
    }
    Ok(())
}

/// The hits of one game, from which it follows when each block must go.
#[derive(Default)]
pub struct HitHistory {
    /// For each hit, the blocks of which it hit at least one.
    touched: Vec<Vec<Entity>>,
    /// For each hit, every block that it can have hit. It is `None` if there were unknown hits.
    reachable: Option<Vec<Vec<Entity>>>,
}

impl HitHistory {
    /// For a game in which no block has been hit. The default allows for earlier hits.
    pub fn from_start() -> HitHistory {
        HitHistory {
            touched: Vec::new(),
            reachable: Some(Vec::new()),
        }
    }

    /// Requires a block that the ball touched to have gone if its hits are complete, and no other.
    pub fn require_removal(&mut self, game: &BallRun, hit: &Hit) -> Verdict {
        if let Some(block) = hit.find_distant_removal(game) {
            return Err(game.explain_distant_removal(game.now(), block).into());
        }
        self.record_hit(game, hit);
        if hit.is_contested || hit.is_refilled {
            return Ok(());
        }
        let has_block = |blocks: &[Entity], block: &Entity| {
            blocks.iter().any(|other| is_same_block(other, block))
        };
        for block in &hit.removed {
            let Some(reachable) = &self.reachable else {
                break;
            };
            let hit_count = reachable
                .iter()
                .filter(|blocks| has_block(blocks, block))
                .count();
            if hit_count < HIT_COUNT && HIT_COUNT != 1 {
                let happened = format!("This block went at hit number {hit_count}.");
                return Err((game.now().fail(EXPECTED, happened))
                    .because("Each block must count its own hits, and each bounce is one hit.")
                    .mark(block.bounds, "block")
                    .into());
            }
        }
        // The game may give a hit on two blocks to either, so their hits are counted together.
        let touched = &hit.shot.touched;
        let is_among_touched =
            |blocks: &&Vec<Entity>| blocks.iter().all(|block| has_block(touched, block));
        let hit_count = self.touched.iter().filter(is_among_touched).count();
        if hit.removes_touched_block() || hit_count <= (HIT_COUNT - 1) * touched.len() {
            return Ok(());
        }
        let (happened, cause) = match HIT_COUNT {
            1 => (
                "The ball hit this block, and it is still there.".to_owned(),
                "The block is not removed from the list, or needs more than one hit.",
            ),
            _ => (
                format!("The ball hit this block {hit_count} times, and it is still there."),
                "The block is not removed from the list, or its hits are counted in a copy, or are forgotten.",
            ),
        };
        let evidence = game.now().fail(EXPECTED, happened).because(cause);
        Err(evidence.mark(hit.shot.target.bounds, "block").into())
    }

    /// A block that the ball went through was not hit, which is `block-bounce`'s to report.
    pub fn require_removal_after_bounce(&mut self, game: &BallRun, hit: &Hit) -> Verdict {
        if hit.bounce.is_some() || !hit.removed.is_empty() {
            return self.require_removal(game, hit);
        }
        self.reachable = None;
        Ok(())
    }

    fn record_hit(&mut self, game: &BallRun, hit: &Hit) {
        self.touched.push(hit.shot.touched.clone());
        // A ball that is not turned at once may count at every tick that it is in a block.
        if hit.bounce.is_none() || hit.is_contested {
            self.reachable = None;
        }
        if let Some(reachable) = &mut self.reachable {
            let area = hit.shot.contact.grown(game.step().length());
            let mut blocks = game.list_blocks(&hit.start);
            blocks.retain(|block| block.bounds.intersects(&area));
            reachable.push(blocks);
        }
    }
}

/// A block may sway, or shrink at a hit.
fn is_same_block(block: &Entity, other: &Entity) -> bool {
    block.bounds.contains(other.center().x, other.center().y)
}

/// A game may keep a dead block in its list, with a flag. If it is neither drawn nor solid, the
/// game is right and `inspect` is out of date.
fn require_current_list(game: &mut BallRun, hit: &Hit) -> Verdict {
    let target = hit.shot.target.bounds;
    let select = |game: &BallRun| {
        game.blocks()
            .into_iter()
            .find(|block| block.bounds == target)
    };
    if !hit.removed.is_empty() || hit.bounce.is_none() || select(game).is_none() {
        return Ok(());
    }
    let settled = game.now().clone();
    if game.wait_for_appearance(select)?.is_none()
        && game.hit_block(hit.shot.clone())?.bounce.is_none()
    {
        return Err(game.now().report_state_error("`inspect` still lists a block that has been hit and is gone from the game. List only the blocks that are left."));
    }
    game.run.rewind(&settled).map(drop)
}

/// Requires that a block whose space is empty in the model no longer has its `appearance`.
fn require_erased(game: &mut BallRun, appearance: &Appearance) -> Verdict {
    game.park(game.run.ticks_in(FADE_SECONDS))?;
    let (snapshot, bounds) = (game.run.look()?, appearance.entity.bounds);
    let pixels = Pixels::of_window(&snapshot)?;
    let is_unchanged = |pixel: &ChangedPixel| {
        pixels.get(pixel.x, pixel.y) == Some(pixel.before)
            && pixel.bounds().intersects(&bounds.grown(1.0))
    };
    let is_occupied = game
        .blocks()
        .iter()
        .any(|block| block.bounds.intersects(&bounds.grown(-1.0)));
    if is_occupied || !appearance.pixels.iter().all(is_unchanged) {
        return Ok(());
    }
    Err((snapshot.fail(
        EXPECTED,
        "The block is gone from the model, but can still be seen.",
    ))
    .because("`paint` draws a copy of the blocks that is not kept up to date.")
    .mark(bounds, "block")
    .into())
}
