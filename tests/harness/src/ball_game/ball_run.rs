//! A run with a ball in it: placing the ball, holding it still, and letting it fly.

use super::controls::Controls;
use super::layout::Layout;
use crate::drawing::{
    Appearance, find_appearance, find_camouflaged_appearance, find_lagging_appearance,
};
use crate::entity::Entity;
use crate::evidence::Evidence;
use crate::geometry::Vector;
use crate::run::Run;
use crate::snapshot::Snapshot;
use crate::verdict::Objection;
use breakout_framework::engine::Action;
use breakout_framework::{Key, Rectangle2D};

/// The kind of the ball. Scenarios move the first that is listed.
pub const BALL: &str = "ball";
/// The kind of the paddle.
pub const PADDLE: &str = "paddle";
/// The kind of a block.
pub const BLOCK: &str = "block";

/// How long a game may freeze, as some do at a hit.
pub(super) const FREEZE_SECONDS: f64 = 1.0;

/// A change of direction by less than this is no turn.
pub(super) const MIN_TURN_DEGREES: f64 = 5.0;

/// The most ticks in one flight.
const MAX_FLIGHT_TICKS: usize = 20_000;

/// How long an entity may be out of sight, as when it blinks or slides in.
const HIDDEN_SECONDS: f64 = 2.0;
const VISIBILITY_ATTEMPT_COUNT: usize = 7;

/// A run of a game that has a ball, and perhaps a paddle and blocks.
pub struct BallRun<'a> {
    /// The run itself.
    pub run: Run<'a>,
    /// The assignment's units and inputs.
    pub controls: &'static Controls,
    /// The board's regions, as of the last [`update_layout`](Self::update_layout).
    pub layout: Layout,
    /// The velocity of the last serve, with both components positive and neither very small.
    pub heading: Vector,
    /// How far the ball moves in a tick, for each unit of its velocity. It is 0 until a serve.
    pub step_scale: f64,
    /// The blocks as of the last [`update_layout`](Self::update_layout).
    pub(super) initial_blocks: Vec<Entity>,
    /// The blocks that another ball has come near.
    pub(super) contested_blocks: Vec<Rectangle2D>,
}

/// One tick in which the ball moved or turned.
#[derive(Clone)]
pub struct Motion {
    /// The ball at the start of that tick.
    pub before: Entity,
    /// The ball at its end.
    pub after: Entity,
    /// The game at its end.
    pub snapshot: Snapshot,
}

impl Motion {
    /// How far the ball moved.
    pub fn displacement(&self) -> Vector {
        self.after.center() - self.before.center()
    }
}

impl<'a> BallRun<'a> {
    /// Takes over a run, without serving.
    pub fn new(run: Run<'a>, controls: &'static Controls) -> BallRun<'a> {
        let mut game = BallRun {
            run,
            controls,
            layout: Layout::default(),
            heading: Vector::ZERO,
            step_scale: 0.0,
            initial_blocks: Vec::new(),
            contested_blocks: Vec::new(),
        };
        game.update_layout();
        game
    }

    /// The latest snapshot.
    pub fn now(&self) -> &Snapshot {
        self.run.now()
    }

    /// The ball, which must be there.
    pub fn ball(&self) -> Result<Entity, Objection> {
        let now = self.now();
        match now.entity(BALL) {
            // It was listed at the serve, so `inspect` is not at fault.
            None if self.step_scale > 0.0 && !now.lists(BALL) => Err(now
                .fail("The ball stays in play.", "The ball is gone.")
                .into()),
            _ => now.require_entity(BALL),
        }
    }

    /// The paddle, which must be there.
    pub fn paddle(&self) -> Result<Entity, Objection> {
        self.now().require_entity(PADDLE)
    }

    /// The blocks in the latest snapshot.
    pub fn blocks(&self) -> Vec<Entity> {
        self.list_blocks(self.now())
    }

    /// The blocks in `snapshot`. Those that a game keeps outside the field are not blocks.
    pub fn list_blocks(&self, snapshot: &Snapshot) -> Vec<Entity> {
        let field = (self.controls.get_field)(snapshot);
        let blocks = snapshot.entities(BLOCK);
        blocks
            .filter(|block| block.bounds.intersects(&field))
            .collect()
    }

    /// Works out the regions from what is on the board now. The first serve does this too.
    pub fn update_layout(&mut self) {
        self.initial_blocks = self.blocks();
        let now = self.now();
        let field = (self.controls.get_field)(now);
        self.layout = match now.entity(BALL) {
            Some(ball) => Layout::new(field, &ball, now.entity(PADDLE), &self.blocks()),
            None => Layout {
                field,
                play_area: field,
                reach: field,
                open_area: field,
            },
        };
    }

    /// The game's own velocity, with the signs of `direction`'s components.
    pub fn velocity_towards(&self, direction: Vector) -> Vector {
        Vector::new(
            self.heading.x.copysign(direction.x),
            self.heading.y.copysign(direction.y),
        )
    }

    /// How far the game's own velocity moves the ball in a tick. Both components are positive.
    pub fn step(&self) -> Vector {
        self.heading * self.step_scale
    }

    /// Puts the ball's middle at `center`, with `velocity`.
    pub fn place_ball(&mut self, center: Vector, velocity: Vector) -> Result<Snapshot, Objection> {
        let ball = self.ball()?;
        self.run.place(&ball, center, velocity)
    }

    /// Closes any message box, lets a tick pass, and reads the state.
    pub fn advance(&mut self) -> Result<Snapshot, Objection> {
        self.queue_dismissal();
        let snapshot = self.run.tick()?;
        self.note_other_balls(&snapshot);
        Ok(snapshot)
    }

    /// Queues one tick for which the ball is held in the open, where it touches nothing.
    pub fn queue_parked_tick(&mut self) -> &mut Run<'a> {
        if let Some(ball) = self.now().entity(BALL).filter(|_| self.step_scale > 0.0) {
            let velocity = self.velocity_towards(Vector::new(1.0, -1.0));
            let center =
                Vector::from(self.layout.open_area.center()) - velocity * (self.step_scale / 2.0);
            self.run.queue_edit(&ball, center, velocity);
        }
        self.run.skip(1)
    }

    /// Lets `tick_count` ticks pass with the ball held in the open, and reads the state after each.
    pub fn park(&mut self, tick_count: usize) -> Result<Vec<Snapshot>, Objection> {
        self.queue_dismissal();
        for _ in 0..tick_count {
            self.queue_parked_tick().queue(Action::Inspect);
        }
        let snapshots = self.run.send()?;
        snapshots
            .iter()
            .for_each(|snapshot| self.note_other_balls(snapshot));
        Ok(snapshots)
    }

    /// Parks the ball until `is_done`, or for `timeout_seconds`. Returns whether it is done.
    pub fn park_until(
        &mut self,
        timeout_seconds: f64,
        mut is_done: impl FnMut(&BallRun) -> bool,
    ) -> Result<bool, Objection> {
        let deadline = self.now().tick() + self.run.ticks_in(timeout_seconds) as u64;
        let mut batch_size = 1;
        while !is_done(self) {
            let Some(remaining) = deadline
                .checked_sub(self.now().tick())
                .filter(|ticks| *ticks > 0)
            else {
                return Ok(false);
            };
            self.park(batch_size.min(remaining as usize))?;
            batch_size += 1;
        }
        Ok(true)
    }

    /// How the entity that `select` picks is drawn, or `None` if it stays out of sight for two
    /// seconds. Its bounds must be in pixels.
    pub fn wait_for_appearance(
        &mut self,
        select: impl Fn(&BallRun) -> Option<Entity>,
    ) -> Result<Option<Appearance>, Objection> {
        // The pauses grow, so that they cannot fall in with a blink.
        let pause_sum = (1..VISIBILITY_ATTEMPT_COUNT).sum::<usize>() as f64;
        for attempt in 0..VISIBILITY_ATTEMPT_COUNT {
            self.park(
                self.run
                    .ticks_in(HIDDEN_SECONDS * attempt as f64 / pause_sum),
            )?;
            if let Some(entity) = select(self)
                && let Some(appearance) = find_appearance(&mut self.run, &entity)?
            {
                return Ok(Some(appearance));
            }
        }
        let Some(entity) = select(self) else {
            return Ok(None);
        };
        match find_lagging_appearance(&mut self.run, &entity)? {
            None if entity.kind == BLOCK => find_camouflaged_appearance(
                &mut self.run,
                &entity,
                self.layout.open_area.center().into(),
            ),
            appearance => Ok(appearance),
        }
    }

    /// Rings `entity` in the evidence's picture, if there is one.
    pub fn mark(&self, evidence: Evidence, entity: Option<Entity>, label: &str) -> Evidence {
        match entity.and_then(|entity| (self.controls.to_window)(self.now(), entity.bounds)) {
            Some(area) => evidence.mark(area, label),
            None => evidence,
        }
    }

    /// Lets ticks pass until the ball moves or turns. It gives `None` if the ball is gone, or stands
    /// still for longer than a game may freeze.
    pub fn wait_for_motion(&mut self) -> Result<Option<Motion>, Objection> {
        for _ in 0..=self.run.ticks_in(FREEZE_SECONDS) {
            let Some(before) = self.now().entity(BALL) else {
                break;
            };
            let snapshot = self.advance()?;
            match snapshot.entity(BALL) {
                Some(after)
                    if (after.bounds, after.velocity) == (before.bounds, before.velocity) => {}
                after => {
                    return Ok(after.map(|after| Motion {
                        before,
                        after,
                        snapshot,
                    }));
                }
            }
        }
        Ok(None)
    }

    /// The ticks after which a flight that moves `step` in a tick should have covered `distance`.
    pub fn count_flight_ticks(&self, distance: f64, step: f64) -> Result<usize, Objection> {
        let tick_count = (distance / step).abs().ceil();
        if tick_count < MAX_FLIGHT_TICKS as f64 {
            return Ok(2 * tick_count as usize + 4);
        }
        let happened = format!(
            "It would need over {MAX_FLIGHT_TICKS} ticks to fly {}.",
            self.controls.format_length(distance)
        );
        Err((self
            .now()
            .fail("The ball is fast enough to play with.", happened))
        .because("Its speed is nearly 0.")
        .into())
    }

    /// How far the ball is sent into `solid`: enough for any test of overlap, and so little that
    /// the face is not in doubt.
    pub fn choose_contact_depth(&self, ball: &Entity, solid: &Entity) -> f64 {
        let sizes = [
            ball.bounds.width,
            ball.bounds.height,
            solid.bounds.width,
            solid.bounds.height,
        ];
        sizes
            .iter()
            .fold(3.0 * self.controls.pixel_size, |depth, size| {
                depth.min(size / 3.0)
            })
    }

    /// All that `ball` could touch in the tick before or after.
    pub fn grow_by_step(&self, ball: &Entity) -> Rectangle2D {
        let step = (ball.velocity.length() * self.step_scale).max(self.step().length());
        ball.bounds.grown(step + 2.0 * self.controls.pixel_size)
    }

    /// Queues the key that closes a message box, if one is open.
    pub fn queue_dismissal(&mut self) {
        if self.now().message().is_some() {
            self.run.tap(Key::Escape);
        }
    }

    pub(super) fn note_other_balls(&mut self, snapshot: &Snapshot) {
        for ball in snapshot.entities(BALL).skip(1) {
            let area = self.grow_by_step(&ball);
            for block in snapshot
                .entities(BLOCK)
                .filter(|block| block.bounds.intersects(&area))
            {
                if !self.contested_blocks.contains(&block.bounds) {
                    self.contested_blocks.push(block.bounds);
                }
            }
        }
    }
}
