//! The latest pictures of a run, so that stepping back need not play it again.

use crate::render::Scene;
use std::collections::VecDeque;

const MOST_SCENES: usize = 600;

/// Scenes are kept while they hold this many commands between them: about 3 MB.
const MOST_COMMANDS: usize = 30_000;

/// A busy game still keeps this many, because it is also the slowest to play again.
const FEWEST_SCENES: usize = 8;

/// The scenes of some ticks in a row. There is always one.
pub(super) struct History {
    scenes: VecDeque<Scene>,
}

impl History {
    pub fn new(first: Scene) -> History {
        History {
            scenes: VecDeque::from([first]),
        }
    }

    /// Adds the newest scene. It replaces any from its own tick on.
    pub fn add(&mut self, mut scene: Scene) {
        // A game that has crashed paints nothing, or half a picture.
        if scene.crash.is_some() {
            let last = self.at(scene.tick);
            scene.commands.clone_from(&last.commands);
            scene.origins.clone_from(&last.origins);
            scene.state.clone_from(&last.state);
            scene.display_commands.clone_from(&last.display_commands);
        }
        while self
            .scenes
            .back()
            .is_some_and(|last| last.tick >= scene.tick)
        {
            self.scenes.pop_back();
        }
        if self
            .scenes
            .back()
            .is_some_and(|last| last.tick + 1 != scene.tick)
        {
            self.scenes.clear();
        }
        self.scenes.push_back(scene);
        let surplus = self.scenes.len().saturating_sub(self.capacity());
        self.scenes.drain(..surplus);
    }

    /// The scene that is nearest to a tick.
    pub fn at(&self, tick: u64) -> &Scene {
        let index = tick
            .saturating_sub(self.first_tick())
            .min(self.scenes.len() as u64 - 1);
        &self.scenes[index as usize]
    }

    pub fn first_tick(&self) -> u64 {
        self.scenes[0].tick
    }

    /// How many scenes like the newest it keeps.
    pub fn capacity(&self) -> usize {
        let newest = self.at(u64::MAX);
        let commands =
            newest.commands.len() + newest.display_commands.len() + newest.state.entities().len();
        (MOST_COMMANDS / commands.max(1)).clamp(FEWEST_SCENES, MOST_SCENES)
    }
}
