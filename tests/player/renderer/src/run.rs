//! One run of a game, in one instance of its module. Every response is untrusted.

use crate::host;
use breakout_framework::Settings;
use breakout_framework::engine::{
    Action, Callback, CallbackError, DrawCommand, MAX_SOUNDS, SavedValues, Setup, Sound,
};
use breakout_framework::render::Scene;
use breakout_guest::wire::{self, FrameDelta, Reply, Request, Response, Unreadable, Wire};
use std::rc::Rc;

#[derive(Default)]
pub struct Run {
    pub settings: Settings,
    /// The latest look, with the present tick and crash.
    pub scene: Scene,
    /// The first `todo!()` that each callback has reached.
    pub unimplemented: Vec<CallbackError>,
    /// The latest panic that the game went on after.
    pub ignored_panic: Option<CallbackError>,
    pub saved_values: SavedValues,
    /// The sounds that have been neither played nor discarded.
    pub sounds: Vec<Sound>,
    /// Whether the game has had a tick or an input since the latest look.
    pub is_stale: bool,
    ignores_game_over: bool,
    picture: Rc<[DrawCommand]>,
    display_picture: Rc<[DrawCommand]>,
}

impl Run {
    /// Ends any other run, starts this one, and looks at it.
    pub fn start(setup: &Setup) -> Run {
        host::drop_game();
        let mut run = Run {
            ignores_game_over: setup.ignores_game_over,
            saved_values: setup.saved_values.clone(),
            ..Run::default()
        };
        run.send(&Request::Start(setup.clone()));
        (run.scene.width, run.scene.height) = (run.settings.width(), run.settings.height());
        run.scene.background = run.settings.background();
        run.act(Action::Look);
        run
    }

    /// Does nothing after a crash.
    pub fn act(&mut self, action: Action) {
        if self.scene.crash.is_none() {
            self.scene.tick += u64::from(action == Action::Tick);
            self.is_stale = action != Action::Look;
            self.send(&Request::Act(action));
        }
        if self.scene.crash.is_none() && !self.is_stale {
            let with_origins = false;
            self.send(&Request::Describe { with_origins });
        }
    }

    /// Whether ticks do nothing: the game is over, has crashed, or shows a message.
    pub fn is_held(&self) -> bool {
        self.scene.is_over || self.scene.crash.is_some() || self.scene.message.is_some()
    }

    fn send(&mut self, request: &Request) {
        let mut bytes = Vec::new();
        request.put(&mut bytes);
        match host::call_game(&bytes).map(|response| self.receive(&response)) {
            Ok(Ok(())) => {}
            Ok(Err(_)) => {
                let reason = "sent a response that is invalid or too large.";
                self.scene.crash = Some(host::create_fatal_error(Callback::Paint, reason));
            }
            Err(error) => self.scene.crash = Some(error),
        }
    }

    fn receive(&mut self, mut bytes: &[u8]) -> Result<(), Unreadable> {
        let response = Response::take(&mut bytes)?;
        self.unimplemented.extend(response.unwritten);
        self.unimplemented.truncate(Callback::ALL.len());
        match response.reply {
            Reply::Started(settings) => self.settings = settings,
            Reply::Seen(delta) => self.apply_delta(delta)?,
            Reply::Crashed(error) => self.scene.crash = Some(error),
            Reply::Described(details) => {
                self.saved_values = details.saved_values;
                self.sounds.extend(details.sounds);
                self.sounds.truncate(MAX_SOUNDS);
            }
            _ => {}
        }
        Ok(())
    }

    fn apply_delta(&mut self, mut delta: FrameDelta) -> Result<(), Unreadable> {
        let drawing = delta.drawing.ok_or(Unreadable::Garbled)?;
        self.picture = wire::apply(&self.picture, &drawing.picture)?;
        self.display_picture = wire::apply(&self.display_picture, &drawing.display)?;
        let scene = &mut self.scene;
        scene.commands = self.picture.to_vec();
        scene.display_commands = self.display_picture.to_vec();
        (scene.width, scene.height) = (delta.width, delta.height);
        scene.message = delta.message;
        scene.is_over = delta.is_over && !self.ignores_game_over;
        self.ignored_panic = delta.panics.pop().or(self.ignored_panic.take());
        Ok(())
    }
}
