//! A player that reads the state and makes no edit, and what must hold while it plays.

use super::ball_run::{BALL, BallRun, MIN_TURN_DEGREES, PADDLE};
use super::blocks::list_removed_blocks;
use crate::entity::Entity;
use crate::evidence::Evidence;
use crate::geometry::{Side, Vector};
use crate::snapshot::Snapshot;
use crate::verdict::{Objection, Verdict};
use breakout_framework::engine::{Action, Random};

const NO_TURN_IN_EMPTY_SPACE: &str = "The ball flies straight until it meets something.";
const WRONG_HIT_TEST: &str = "The test for a hit uses the wrong position or size.";

/// The player decides this often, and has the game paint.
const BATCH_TICK_COUNT: usize = 8;

/// How long after the ball was there a block may go.
const FADE_SECONDS: f64 = 1.5;

/// The most points across and down at which the open area is tried.
const MAX_PROBE_COUNT: f64 = 24.0;

/// The snapshots of some play. Their ticks are consecutive, apart from the waits for a serve.
pub struct Playthrough {
    /// One for each tick.
    pub snapshots: Vec<Snapshot>,
    /// Whether it ended because the ball stood still, and no start input set it off again.
    pub has_stalled: bool,
}

impl BallRun<'_> {
    /// Plays for `tick_count` ticks, or until the game is over. It meets the ball with every part of
    /// the paddle, misses with a chance of `miss_chance`, and serves whenever the ball waits.
    pub fn play(
        &mut self,
        tick_count: usize,
        miss_chance: f64,
        random: &mut Random,
    ) -> Result<Playthrough, Objection> {
        let (mut snapshots, mut has_stalled) = (Vec::new(), false);
        let (mut offset, mut was_falling) = (0.0, false);
        while snapshots.len() < tick_count && !self.now().is_over() && !has_stalled {
            let (ball, paddle) = (self.now().entity(BALL), self.now().entity(PADDLE));
            let is_falling = ball.is_some_and(|ball| ball.velocity.y > 0.0);
            if is_falling && !was_falling {
                offset = if random.chance(miss_chance) {
                    random.pick(&[-2.0, 2.0])
                } else {
                    random.between(-0.4, 0.4)
                };
            }
            was_falling = is_falling;
            self.queue_dismissal();
            self.run.begin_scenario();
            for index in 1..=BATCH_TICK_COUNT {
                if let Some((ball, paddle)) = ball.zip(paddle) {
                    let x = ball.center().x + ball.velocity.x * self.step_scale * index as f64;
                    (self.controls.steer)(&mut self.run, &paddle, x + offset * paddle.bounds.width);
                }
                self.run.skip(1).queue(if index == BATCH_TICK_COUNT {
                    Action::Look
                } else {
                    Action::Inspect
                });
            }
            let batch = self.run.send()?;
            let get_y = |snapshot: &Snapshot| snapshot.entity(BALL).map(|ball| ball.bounds.y);
            let is_waiting = batch
                .iter()
                .all(|snapshot| get_y(snapshot) == get_y(&batch[0]));
            snapshots.extend(batch);
            has_stalled = is_waiting && !self.now().is_over() && !self.try_serve()?;
        }
        Ok(Playthrough {
            snapshots,
            has_stalled,
        })
    }

    /// Whether `ball` is more than a step from every wall, block and the paddle's row in `snapshot`.
    pub fn is_in_empty_space(&self, ball: &Entity, snapshot: &Snapshot) -> bool {
        let area = self.grow_by_step(ball).grown(self.step().length());
        let is_inside = Side::ALL
            .iter()
            .all(|side| side.of(&area) < side.of(&self.layout.reach));
        let mut obstacles = self
            .list_blocks(snapshot)
            .into_iter()
            .chain(snapshot.entity(PADDLE));
        is_inside && !obstacles.any(|obstacle| obstacle.bounds.intersects(&area))
    }

    /// Requires that the ball never turned in empty space during `playthrough`.
    pub fn check_straight_flight(&self, playthrough: &Playthrough) -> Verdict {
        for window in playthrough.snapshots.array_windows::<3>() {
            let [Some(first), Some(before), Some(after)] =
                window.each_ref().map(|snapshot| snapshot.entity(BALL))
            else {
                continue;
            };
            let is_continuous = window[0].tick() + 2 == window[2].tick()
                && first.bounds != before.bounds
                && self.grow_by_step(&before).intersects(&after.bounds);
            if is_continuous
                && is_turn(&before, &after)
                && self.is_in_empty_space(&before, &window[0])
                && self.is_in_empty_space(&before, &window[2])
            {
                return Err(self.explain_empty_turn(&window[2], after).into());
            }
        }
        Ok(())
    }

    /// Puts the ball at points all over the open area for a tick each, and requires it not to turn.
    pub fn check_open_area(&mut self) -> Verdict {
        let (ball, area) = (self.ball()?, self.layout.open_area);
        let list_positions = |start: f64, size: f64, ball_size: f64| {
            let count = (size / ball_size).ceil().min(MAX_PROBE_COUNT);
            (0..count as u32).map(move |index| start + size * (f64::from(index) + 0.5) / count)
        };
        for (row, y) in list_positions(area.y, area.height, ball.bounds.height).enumerate() {
            let velocity = self.velocity_towards(Vector::new(
                if row % 2 == 0 { 1.0 } else { -1.0 },
                if row % 4 < 2 { 1.0 } else { -1.0 },
            ));
            let probes = list_positions(area.x, area.width, ball.bounds.width).map(|x| Entity {
                bounds: ball.bounds_at(Vector::new(x, y)),
                velocity,
                ..ball
            });
            let probes: Vec<Entity> = probes
                .filter(|probe| self.is_in_empty_space(probe, self.now()))
                .collect();
            self.run.begin_scenario();
            for probe in &probes {
                self.run
                    .queue_edit(&ball, probe.center(), velocity)
                    .queue_watch(1);
            }
            for (probe, snapshot) in probes.iter().zip(self.run.send()?) {
                if let Some(after) = snapshot.entity(BALL).filter(|after| is_turn(probe, after)) {
                    return Err(self.explain_empty_turn(&snapshot, after).into());
                }
            }
        }
        Ok(())
    }

    /// Requires that no block went without a ball near it. `snapshots` are of consecutive ticks, or
    /// have gaps in which nothing is judged.
    pub fn check_blocks_go_only_when_hit(&self, snapshots: &[Snapshot]) -> Verdict {
        let fade_tick_count = self.run.ticks_in(FADE_SECONDS);
        for (index, [before, after]) in snapshots.array_windows().enumerate() {
            let (old, new) = (self.list_blocks(before), self.list_blocks(after));
            if new.len() >= old.len() {
                continue;
            }
            let recent = &snapshots[index.saturating_sub(fade_tick_count)..index + 2];
            let is_whole = recent[0].tick() + recent.len() as u64 == after.tick() + 1
                && index >= fade_tick_count;
            let balls = || recent.iter().flat_map(|snapshot| snapshot.entities(BALL));
            let is_distant = |block: &Entity| {
                !balls().any(|ball| self.grow_by_step(&ball).intersects(&block.bounds))
            };
            if let Some(block) = list_removed_blocks(&old, &new)
                .into_iter()
                .find(|block| is_whole && is_distant(block))
            {
                return Err(self.explain_distant_removal(after, block).into());
            }
        }
        Ok(())
    }

    /// The evidence for `block` having gone by `snapshot`, though no ball touched it.
    pub fn explain_distant_removal(&self, snapshot: &Snapshot, block: Entity) -> Evidence {
        let evidence = (snapshot.fail(
            "Only a block that the ball hits is removed.",
            "A block went away while the ball was somewhere else.",
        ))
        .because("The wrong index is removed, or the test for a hit looks at only one of x and y.");
        self.mark(
            self.mark(evidence, Some(block), "removed"),
            snapshot.entity(BALL),
            "ball",
        )
    }

    fn explain_empty_turn(&self, snapshot: &Snapshot, ball: Entity) -> Evidence {
        let evidence = snapshot.fail(
            NO_TURN_IN_EMPTY_SPACE,
            "The ball turned with nothing there.",
        );
        self.mark(evidence.because(WRONG_HIT_TEST), Some(ball), "ball")
    }
}

fn is_turn(before: &Entity, after: &Entity) -> bool {
    before.velocity.degrees_to(after.velocity) > MIN_TURN_DEGREES
}
