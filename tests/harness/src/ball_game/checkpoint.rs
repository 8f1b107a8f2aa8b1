//! Going back to an earlier moment of a game, and bringing a game to a late one.

use super::ball_run::BallRun;
use super::controls::Controls;
use super::layout::Layout;
use crate::entity::Entity;
use crate::examiner::Examiner;
use crate::geometry::Vector;
use crate::snapshot::Snapshot;
use crate::verdict::{Objection, Verdict};

/// A moment of a [`BallRun`]. Going back to it replays the run in one batch, which is quick.
pub struct Checkpoint {
    snapshot: Snapshot,
    controls: &'static Controls,
    layout: Layout,
    heading: Vector,
    step_scale: f64,
    initial_blocks: Vec<Entity>,
}

impl<'a> BallRun<'a> {
    /// The present moment.
    pub fn save_checkpoint(&mut self) -> Result<Checkpoint, Objection> {
        Ok(Checkpoint {
            snapshot: self.run.inspect()?,
            controls: self.controls,
            layout: self.layout,
            heading: self.heading,
            step_scale: self.step_scale,
            initial_blocks: self.initial_blocks.clone(),
        })
    }

    /// Starts a run at `checkpoint`, so that several checks can share the way there.
    pub fn resume(
        examiner: &'a mut Examiner,
        checkpoint: &Checkpoint,
    ) -> Result<BallRun<'a>, Objection> {
        let mut game = BallRun::new(
            examiner.start_with(&checkpoint.snapshot.log.setup)?,
            checkpoint.controls,
        );
        game.restore_checkpoint(checkpoint)?;
        Ok(game)
    }

    /// Carries out `arrange`, and takes it back if it fails or ends the game. That is another
    /// check's to report. Returns whether it stands.
    pub fn try_to_arrange(
        &mut self,
        arrange: impl FnOnce(&mut BallRun) -> Verdict,
    ) -> Result<bool, Objection> {
        let checkpoint = self.save_checkpoint()?;
        let is_arranged =
            arrange(self).is_ok() && (checkpoint.snapshot.is_over() || !self.now().is_over());
        if !is_arranged {
            self.restore_checkpoint(&checkpoint)?;
        }
        Ok(is_arranged)
    }

    fn restore_checkpoint(&mut self, checkpoint: &Checkpoint) -> Verdict {
        self.run.rewind(&checkpoint.snapshot)?;
        self.run.begin_scenario();
        (self.layout, self.heading, self.step_scale) =
            (checkpoint.layout, checkpoint.heading, checkpoint.step_scale);
        self.initial_blocks.clone_from(&checkpoint.initial_blocks);
        Ok(())
    }
}
