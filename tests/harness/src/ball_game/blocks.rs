//! Sending the ball into blocks.

use super::ball_run::{BALL, BallRun, MIN_TURN_DEGREES, Motion, PADDLE};
use crate::entity::Entity;
use crate::geometry::{Side, Vector};
use crate::snapshot::Snapshot;
use crate::verdict::{Objection, Verdict};
use breakout_framework::Rectangle2D;

/// How long a block that was hit may stay in the state, while it fades.
const REMOVAL_SECONDS: f64 = 1.25;

/// Clearing gives up after so many hits on one block while none is removed.
const MAX_FUTILE_HIT_COUNT: usize = 4;

/// A flight into one face of a block, which touches nothing on its way.
#[derive(Clone, Debug)]
pub struct BlockShot {
    /// The block.
    pub target: Entity,
    /// Its face.
    pub face: Side,
    /// Where the ball's middle starts.
    pub start: Vector,
    /// The ball's velocity.
    pub velocity: Vector,
    /// The ball's bounds at the first tick that is timed to overlap the target.
    pub contact: Rectangle2D,
    /// Every block that the ball may touch in that tick, with the target.
    pub touched: Vec<Entity>,
}

/// What came of a [`BlockShot`].
pub struct Hit {
    /// The shot.
    pub shot: BlockShot,
    /// The game once the ball had been placed.
    pub start: Snapshot,
    /// The ball's turn, if it turned.
    pub bounce: Option<Motion>,
    /// The ticks that ended with the ball in the target, and not yet turned. It is 0 for a game that
    /// moves and then bounces, and 1 for the other order.
    pub late_tick_count: usize,
    /// The game when the ball had turned, or had gone on.
    pub end: Snapshot,
    /// The blocks that went, then or after a fade, apart from those that another ball was near.
    pub removed: Vec<Entity>,
    /// Whether there are more blocks than before, as after a new level.
    pub is_refilled: bool,
    /// Whether something else, such as another ball, may have taken the target first, so that the hit shows nothing.
    pub is_contested: bool,
}

impl Hit {
    /// A block that went although the ball did not come near it.
    pub fn find_distant_removal(&self, game: &BallRun) -> Option<Entity> {
        // A ball that does not turn at once may well meet more blocks.
        let is_prompt = self.bounce.is_some() && self.late_tick_count <= 1;
        let last_ball = self.end.entity(BALL).filter(|_| !is_prompt);
        let path = last_ball.map(|ball| game.grow_by_step(&ball).union(&self.shot.contact));
        let is_near = |block: &Entity| {
            self.touches(block) || path.is_some_and(|path| path.intersects(&block.bounds))
        };
        self.removed.iter().find(|block| !is_near(block)).copied()
    }

    fn touches(&self, block: &Entity) -> bool {
        let center = block.center();
        (self.shot.touched.iter()).any(|touched| touched.bounds.contains(center.x, center.y))
    }

    /// Whether a block that the ball touched went.
    pub fn removes_touched_block(&self) -> bool {
        self.removed.iter().any(|block| self.touches(block))
    }
}

impl BallRun<'_> {
    /// A shot at the middle of one face of `target`, if the way there is clear.
    pub fn find_shot(&self, target: &Entity, face: Side) -> Option<BlockShot> {
        let middle = target.center().along(face.axis().other());
        // Alternate the signs from block to block, so that both are tried.
        let sign = if target.index.is_multiple_of(2) {
            1.0
        } else {
            -1.0
        };
        [sign, -sign]
            .into_iter()
            .find_map(|sign| self.aim_shot(target, face, middle, sign))
    }

    /// A shot at `face` that lands with the ball's middle at `position` along it, and with `sign`
    /// for its velocity along it, if the way there is clear.
    pub fn aim_shot(
        &self,
        target: &Entity,
        face: Side,
        position: f64,
        sign: f64,
    ) -> Option<BlockShot> {
        let (ball, area) = (self.ball().ok()?, self.layout.play_area);
        let (across, along) = (face.axis(), face.axis().other());
        let depth = self.choose_contact_depth(&ball, target);
        let (middle, half_range) = (
            Vector::from(area.center()).along(along),
            (along.size_of(&area) - along.size_of(&ball.bounds)).max(0.0) / 2.0,
        );
        let contact = face.outward()
            * (face.of(&target.bounds) - depth + across.size_of(&ball.bounds) / 2.0)
            + along.unit() * position.clamp(middle - half_range, middle + half_range);
        let velocity = self.velocity_towards(along.unit() * sign - face.outward());
        let blocks = self.blocks();
        let obstacles = || blocks.iter().copied().chain(self.now().entity(PADDLE));
        let last_clear = ball.bounds_at(contact + face.outward() * (depth + 1e-6));
        let is_clear = |start: &Vector| {
            let path = ball.bounds_at(*start).union(&last_clear);
            let is_inside = Side::ALL
                .iter()
                .all(|side| side.of(&path) <= side.of(&area) + 1e-6);
            is_inside && !obstacles().any(|obstacle| obstacle.bounds.intersects(&path))
        };
        let min_lead = (depth / self.step().along(across)).floor() + 1.0;
        // A longer run-up is easier to follow in a recording.
        let starts =
            [min_lead + 2.0, min_lead].map(|lead| contact - velocity * (self.step_scale * lead));
        let start = starts.into_iter().find(is_clear)?;
        // A game that moves one axis at a time takes the ball through the corners of its steps.
        let sweep = (ball.bounds_at(contact))
            .union(&ball.bounds_at(starts[1]))
            .grown(self.controls.pixel_size / 100.0);
        let contact = ball.bounds_at(contact);
        let touched = blocks
            .iter()
            .filter(|block| block.bounds.intersects(&sweep))
            .copied()
            .collect();
        contact.intersects(&target.bounds).then_some(BlockShot {
            target: *target,
            face,
            start,
            velocity,
            contact,
            touched,
        })
    }

    /// A shot at the block with the least `get_cost` that has a clear underside or, if none has, another clear face.
    pub fn find_cheapest_shot(&self, get_cost: impl Fn(&Entity) -> f64) -> Option<BlockShot> {
        let mut blocks = self.blocks();
        blocks.retain(|block| get_cost(block).is_finite());
        blocks.sort_by(|a, b| get_cost(a).total_cmp(&get_cost(b)));
        let faces = [Side::Bottom, Side::Left, Side::Right, Side::Top];
        let find_at = |face: Side| blocks.iter().find_map(|block| self.find_shot(block, face));
        faces.into_iter().find_map(find_at)
    }

    /// A shot at the lowest block that has a clear face, as near to the middle as can be.
    ///
    /// # Errors
    /// If there is none.
    pub fn aim_at_lowest_block(&self) -> Result<BlockShot, Objection> {
        let middle = self.layout.play_area.center().x;
        self.find_cheapest_shot(|block| {
            (block.center().x - middle).abs() / 100.0 - block.bounds.bottom()
        })
        .ok_or_else(|| {
            let happened = match self.blocks().is_empty() {
                true => "There is no block to hit.",
                false => "There is no room for the ball beside any block.",
            };
            self.now()
                .fail("The ball can hit a block.", happened)
                .into()
        })
    }

    /// Carries out a shot, and waits for a block to go.
    pub fn hit_block(&mut self, shot: BlockShot) -> Result<Hit, Objection> {
        self.run.begin_scenario();
        let start = self.place_ball(shot.start, shot.velocity)?;
        let blocks = self.list_blocks(&start);
        let (target, across) = (shot.target.bounds, shot.face.axis());
        let distance = (shot.target.center() - shot.start).along(across);
        let (mut bounce, mut late_tick_count, mut is_preempted) = (None, 0, false);
        for _ in 0..self.count_flight_ticks(distance, self.step().along(across))? {
            let was_removed = self.blocks().len() != blocks.len() && late_tick_count > 0;
            let Some(motion) = self.wait_for_motion()? else {
                break;
            };
            let ball = motion.after;
            if ball.velocity.degrees_to(shot.velocity) > MIN_TURN_DEGREES {
                bounce = Some(motion);
                break;
            }
            let depth = shot.face.of(&target) + shot.face.opposite().of(&ball.bounds);
            late_tick_count += usize::from(depth > 0.0);
            // A game that looks ahead removes a block up to a step before the ball is there.
            is_preempted |=
                depth < -self.step().along(across) && self.blocks().len() < blocks.len();
            let is_past_middle =
                (ball.center() - shot.target.center()).dot(shot.face.outward()) < 0.0;
            if was_removed || is_past_middle && late_tick_count > 1 {
                break;
            }
        }
        let end = self.now().clone();
        self.park_until(REMOVAL_SECONDS, |game| game.blocks().len() != blocks.len())?;
        let mut removed = list_removed_blocks(&blocks, &self.blocks());
        removed.retain(|block| !self.contested_blocks.contains(&block.bounds));
        Ok(Hit {
            is_refilled: self.blocks().len() > blocks.len(),
            is_contested: is_preempted && bounce.is_none()
                || shot
                    .touched
                    .iter()
                    .any(|block| self.contested_blocks.contains(&block.bounds)),
            shot,
            start,
            bounce,
            late_tick_count,
            end,
            removed,
        })
    }

    /// Hits the block with the least `get_cost`, again and again, while `should_go_on`. A block of
    /// infinite cost is spared. `check_hit` sees each hit. Returns whether `should_go_on` became
    /// false, or the board was refilled; it does not if blocks cannot be hit or removed.
    pub fn hit_blocks_while(
        &mut self,
        should_go_on: impl Fn(&BallRun) -> bool,
        get_cost: impl Fn(&Entity) -> f64,
        mut check_hit: impl FnMut(&mut BallRun, &Hit) -> Verdict,
    ) -> Result<bool, Objection> {
        // A block that needs several hits may shrink, so that another is hit next.
        let mut futile_indices = Vec::new();
        while should_go_on(self) {
            let block_count = self.blocks().len();
            let may_succeed = |shot: &BlockShot| {
                let hits = futile_indices.iter().filter(|&&it| it == shot.target.index);
                hits.count() < MAX_FUTILE_HIT_COUNT
            };
            let Some(shot) = self.find_cheapest_shot(&get_cost).filter(may_succeed) else {
                return Ok(false);
            };
            let hit = self.hit_block(shot)?;
            check_hit(self, &hit)?;
            if hit.is_refilled {
                break;
            }
            futile_indices.push(hit.shot.target.index);
            if self.blocks().len() < block_count {
                futile_indices.clear();
            }
        }
        Ok(true)
    }

    /// Hits the blocks from the bottom up, until `remaining_count` are left. See
    /// [`hit_blocks_while`](Self::hit_blocks_while).
    pub fn clear_blocks(
        &mut self,
        remaining_count: usize,
        check_hit: impl FnMut(&mut BallRun, &Hit) -> Verdict,
    ) -> Result<bool, Objection> {
        self.hit_blocks_while(
            |game| game.blocks().len() > remaining_count,
            |block| -block.bounds.bottom(),
            check_hit,
        )
    }

    /// Removes as many of the blocks in `area` as it can, but never the board's last few.
    pub fn remove_blocks_in(&mut self, area: &Rectangle2D) -> Verdict {
        let should_go_on = |game: &BallRun| {
            let blocks = game.blocks();
            blocks.len() > 3 && blocks.iter().any(|block| block.bounds.intersects(area))
        };
        let get_cost = |block: &Entity| match block.bounds.intersects(area) {
            true => -1.0 - block.bounds.bottom(),
            false => (block.center().x - area.center().x).abs(),
        };
        self.hit_blocks_while(should_go_on, get_cost, |_, _| Ok(()))
            .map(drop)
    }

    /// Removes other blocks until `face` of a central block in the lowest row can be hit alone.
    /// It gives `None` if the board has no room for that, or its blocks cannot be removed.
    pub fn expose_face(&mut self, face: Side) -> Result<Option<BlockShot>, Objection> {
        let area = self.layout.play_area;
        let get_offset = |block: &Entity| {
            (block.center() - Vector::new(area.center().x, area.bottom())).length()
        };
        let Some(keeper) = self
            .blocks()
            .into_iter()
            .min_by(|a, b| get_offset(a).total_cmp(&get_offset(b)))
        else {
            return Ok(None);
        };
        let find_lone_shot = |game: &BallRun| {
            let blocks = game.blocks();
            let mut shots = blocks
                .iter()
                .filter_map(|block| game.find_shot(block, face));
            // A game that takes several steps in a tick must meet no neighbour or wall in the next one.
            let slack = face.axis().other().unit() * game.step().along(face.axis().other());
            shots.find(|shot| {
                let area = (shot.contact.moved(-slack.x, -slack.y))
                    .union(&shot.contact.moved(slack.x, slack.y));
                let is_inside = Side::ALL
                    .iter()
                    .all(|side| side.of(&area) <= side.of(&game.layout.play_area));
                blocks.len() > 1
                    && is_inside
                    && blocks
                        .iter()
                        .filter(|block| block.bounds.intersects(&area))
                        .count()
                        == 1
            })
        };
        let approach = keeper.center() + face.outward() * face.axis().size_of(&keeper.bounds);
        // A second block is spared, well away from the first, so that the hit does not end the game.
        let get_distance = |block: &Entity| (block.center() - keeper.center()).length();
        let spare =
            (self.blocks().into_iter()).max_by(|a, b| get_distance(a).total_cmp(&get_distance(b)));
        let is_spared = |block: &Entity| {
            [Some(keeper), spare]
                .iter()
                .flatten()
                .any(|spared| spared.bounds == block.bounds)
        };
        let get_cost = |block: &Entity| match is_spared(block) {
            true => f64::INFINITY,
            false => (block.center() - approach).length(),
        };
        self.hit_blocks_while(
            |game| game.blocks().len() > 2 && find_lone_shot(game).is_none(),
            get_cost,
            |_, _| Ok(()),
        )?;
        Ok(find_lone_shot(self))
    }

    /// A shot at the underside of two neighbours at once, if two are close enough together.
    pub fn find_seam_shot(&self, sign: f64) -> Option<BlockShot> {
        let blocks = self.blocks();
        blocks.iter().find_map(|left| {
            let is_neighbour = |right: &&Entity| {
                right.bounds.y == left.bounds.y && right.center().x > left.bounds.right()
            };
            let right = blocks
                .iter()
                .filter(is_neighbour)
                .min_by(|a, b| a.bounds.x.total_cmp(&b.bounds.x))?;
            let shot = self.aim_shot(
                left,
                Side::Bottom,
                left.bounds.right().midpoint(right.bounds.x),
                sign,
            )?;
            // Each must be overlapped more across than down, or its side is the face that is hit.
            let depth = left.bounds.bottom() - shot.contact.y;
            (left.bounds.right() - shot.contact.x > depth).then_some(shot)
        })
    }
}

/// The blocks of `before` that are not in `after`. A block may have swayed or shrunk meanwhile.
pub fn list_removed_blocks(before: &[Entity], after: &[Entity]) -> Vec<Entity> {
    let mut unmatched: Vec<&Entity> = after.iter().rev().collect();
    let mut take_match = |is_match: &dyn Fn(&Entity) -> bool| {
        let index = unmatched.iter().rposition(|other| is_match(other));
        index.map(|index| unmatched.remove(index)).is_some()
    };
    let mut removed = before.to_vec();
    removed.retain(|block| !take_match(&|other| other.bounds == block.bounds));
    removed.retain(|block| {
        !take_match(&|other| block.bounds.contains(other.center().x, other.center().y))
    });
    removed
}
