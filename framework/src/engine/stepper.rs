//! The one piece of code that calls a game.

use super::{
    AnyGame, BadValue, Callback, CallbackError, CallbackErrorKind, DrawCommand, Factory, Input,
    InputState, LARGEST_SIDE, Origin, Progress, SMALLEST_RESIZED_SIDE, SavedValues, Setup, Sound,
    catch_panic,
};
use crate::{BreakoutFrame, BreakoutMvc, GameState, Graphics2D, Key, MouseButton, Settings};

/// A run of a game. The same [`Setup`], inputs and ticks always give the same run.
pub struct Engine {
    new_game: Factory,
    game: Option<Box<dyn AnyGame>>,
    settings: Settings,
    frame: BreakoutFrame,
    graphics: Graphics2D,
    progress: Progress,
    ticks: u64,
    is_over: bool,
    crash: Option<CallbackError>,
    unwritten: Vec<CallbackError>,
    state: GameState,
    ignores_game_over: bool,
    ignores_panics: bool,
    ignored_panics: Vec<CallbackError>,
}

impl Engine {
    /// Makes a game, asks for its settings and calls `init`.
    pub fn new(new_game: Factory, setup: &Setup) -> Engine {
        let settings = Settings::default();
        let mut engine = Engine {
            new_game,
            game: None,
            frame: BreakoutFrame::with_setup(&settings, setup),
            settings,
            graphics: Graphics2D::new(0.0, 0.0),
            progress: Progress::of_this_thread(),
            ticks: 0,
            is_over: false,
            crash: None,
            unwritten: Vec::new(),
            state: GameState::default(),
            ignores_game_over: setup.ignores_game_over,
            ignores_panics: setup.ignores_panics,
            ignored_panics: Vec::new(),
        };
        engine.make_game();
        if let Some(settings) = engine.call(Callback::Settings, |game, _| game.settings()) {
            engine.frame = BreakoutFrame::with_setup(&settings, setup);
            engine.settings = settings;
        }
        engine.change(Callback::Init, |game, frame| game.init(frame));
        engine
    }

    /// Lets one tick pass. A game that [is held](Self::is_held) does not notice.
    pub fn tick(&mut self) {
        if !self.is_held() {
            self.change(Callback::Step, |game, frame| game.step(frame));
            self.frame.ticks += 1;
        }
        self.ticks += 1;
    }

    /// Hands the game an input, unless a message box or the end of the game takes it.
    pub fn input(&mut self, input: Input) {
        let has_message = self.frame.message.is_some();
        match input {
            _ if self.crash.is_some() => {}
            Input::Edit(edit) => self.change(Callback::ApplyEdit, |game, _| game.apply_edit(&edit)),
            Input::Resize { width, height } => self.resize(width, height),
            Input::FocusLost => self.release_all(),
            Input::MouseMove(to) => {
                self.frame.mouse = to;
                if !self.is_held() {
                    self.change(Callback::MouseMoved, |game, frame| {
                        game.mouse_moved(to.x, to.y, frame);
                    });
                }
            }
            Input::KeyUp(key) => self.release_key(key),
            Input::MouseUp(button) => self.release_button(button),
            // The repeat of a key that was already down must not close a box before it is read.
            Input::KeyDown(key) if self.is_held() && self.frame.is_key_down(key) => {}
            Input::KeyDown(Key::Enter | Key::Space | Key::Escape) | Input::MouseDown(_)
                if has_message =>
            {
                self.frame.message = None;
                self.change(Callback::MessageDismissed, |game, frame| {
                    game.message_dismissed(frame)
                });
            }
            Input::KeyDown(Key::Enter) if self.has_ended() => self.restart(),
            _ if self.is_held() => {}
            Input::KeyDown(key) => {
                hold(&mut self.frame.held_keys, key);
                self.change(Callback::KeyPressed, |game, frame| {
                    game.key_pressed(key, frame)
                });
            }
            Input::MouseDown(button) => {
                hold(&mut self.frame.held_buttons, button);
                self.change(Callback::MousePressed, |game, frame| {
                    game.mouse_pressed(button, frame)
                });
            }
        }
    }

    /// Asks the game for its picture. After a crash the picture is empty or unfinished, so keep
    /// the one before.
    pub fn paint(&mut self) -> &[DrawCommand] {
        self.graphics.reset(self.frame.width(), self.frame.height());
        self.paint_with(Callback::Paint, |game, g| game.paint(g))
    }

    /// Asks the game for the picture on its second display. It is empty if there is none.
    pub fn paint_display(&mut self) -> &[DrawCommand] {
        let Some(display) = self.settings.display() else {
            return &[];
        };
        self.graphics
            .reset(display.columns.into(), display.rows.into());
        self.paint_with(Callback::PaintDisplay, |game, g| game.paint_display(g))
    }

    /// Asks the game for its state. What it lists before a `todo!()` or a panic stands.
    pub fn inspect(&mut self) -> &GameState {
        self.state.clear();
        if self.crash.is_none() {
            self.guarded(Callback::Inspect, |engine| {
                if let Some(game) = &engine.game {
                    game.inspect(&mut engine.state);
                }
            });
        }
        &self.state
    }

    /// The panics that did not stop the game, since the last call: the first in each callback.
    pub fn take_ignored_panics(&mut self) -> Vec<CallbackError> {
        std::mem::take(&mut self.ignored_panics)
    }

    /// The sounds that the game has asked for, since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.frame.sounds)
    }

    /// The picture that was painted last.
    pub fn picture(&self) -> &[DrawCommand] {
        self.graphics.commands()
    }

    /// Where each command of [`picture`](Self::picture) came from.
    pub fn origins(&self) -> &[Origin] {
        &self.graphics.origins
    }

    /// The calls in [`picture`](Self::picture) that got a wild number, one for each source line.
    pub fn bad_values(&self) -> &[BadValue] {
        &self.graphics.bad_values
    }

    /// The game's settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The frame, for its present size.
    pub fn frame(&self) -> &BreakoutFrame {
        &self.frame
    }

    /// What the frame says of the keyboard and the mouse.
    pub fn input_state(&self) -> InputState {
        InputState {
            keys: self.frame.held_keys.clone(),
            buttons: self.frame.held_buttons.clone(),
            mouse: self.frame.mouse,
        }
    }

    /// The values that the run started with, and those that the game has saved since.
    pub fn saved_values(&self) -> &SavedValues {
        &self.frame.saved_values
    }

    /// Ticks a second: the game's choice, unless the setup replaced it.
    pub fn tick_rate(&self) -> u32 {
        self.frame.tick_rate
    }

    /// How many ticks have passed, over all the games of this run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// What `is_game_over` last said.
    pub fn is_game_over(&self) -> bool {
        self.is_over
    }

    /// The text of the open message box.
    pub fn message(&self) -> Option<&str> {
        self.frame.message.as_deref()
    }

    /// What stopped the game for good.
    pub fn crash(&self) -> Option<&CallbackError> {
        self.crash.as_ref()
    }

    /// The first `todo!()` that each callback has reached.
    pub fn unwritten(&self) -> &[CallbackError] {
        &self.unwritten
    }

    /// Whether the game is over, and the setup does not ignore that.
    pub fn has_ended(&self) -> bool {
        self.is_over && !self.ignores_game_over
    }

    /// Whether ticks do nothing: the game is over, has crashed, or shows a message.
    pub fn is_held(&self) -> bool {
        self.has_ended() || self.crash.is_some() || self.frame.message.is_some()
    }

    pub(crate) fn game(&self) -> Option<&dyn AnyGame> {
        self.game.as_deref()
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut dyn AnyGame> {
        self.game.as_deref_mut()
    }

    fn make_game(&mut self) {
        self.drop_game();
        let new_game = self.new_game.clone();
        self.game = self.guarded(Callback::Default, |_| new_game());
    }

    fn drop_game(&mut self) {
        if let Some(game) = self.game.take() {
            self.guarded(Callback::Drop, |_| drop(game));
        }
    }

    fn restart(&mut self) {
        self.is_over = false;
        self.frame.ticks = 0;
        self.frame.held_keys.clear();
        self.frame.held_buttons.clear();
        self.make_game();
        self.change(Callback::Init, |game, frame| game.init(frame));
    }

    fn resize(&mut self, width: u32, height: u32) {
        // A minimised window has no size, and the game is better off not knowing.
        if !self.settings.is_resizable() || width == 0 || height == 0 {
            return;
        }
        let limit =
            |side: u32, first: u32| side.clamp(first.min(SMALLEST_RESIZED_SIDE), LARGEST_SIDE);
        let size = (
            limit(width, self.settings.width()),
            limit(height, self.settings.height()),
        );
        if size != (self.frame.width, self.frame.height) {
            (self.frame.width, self.frame.height) = size;
            self.change(Callback::Resized, |game, frame| game.resized(frame));
        }
    }

    fn release_key(&mut self, key: Key) {
        if release(&mut self.frame.held_keys, key) && !self.has_ended() {
            self.change(Callback::KeyReleased, |game, frame| {
                game.key_released(key, frame)
            });
        }
    }

    fn release_button(&mut self, button: MouseButton) {
        if release(&mut self.frame.held_buttons, button) && !self.has_ended() {
            self.change(Callback::MouseReleased, |game, frame| {
                game.mouse_released(button, frame)
            });
        }
    }

    fn release_all(&mut self) {
        while let Some(&key) = self.frame.held_keys.first() {
            self.release_key(key);
        }
        while let Some(&button) = self.frame.held_buttons.first() {
            self.release_button(button);
        }
    }

    fn paint_with(
        &mut self,
        callback: Callback,
        paint: fn(&dyn BreakoutMvc, &mut Graphics2D),
    ) -> &[DrawCommand] {
        if self.crash.is_none() {
            self.guarded(callback, |engine| {
                if let Some(game) = &engine.game {
                    paint(game.as_ref(), &mut engine.graphics);
                }
            });
        }
        self.graphics.commands()
    }

    /// Calls something that may change the game, and so may end it.
    fn change(
        &mut self,
        callback: Callback,
        code: impl FnOnce(&mut dyn BreakoutMvc, &mut BreakoutFrame),
    ) {
        self.call(callback, code);
        if let Some(message) = self.frame.error.take() {
            self.note(CallbackError {
                kind: CallbackErrorKind::Error,
                callback,
                message,
                location: None,
            });
        }
        if !self.has_ended() {
            self.is_over =
                self.call(Callback::IsGameOver, |game, _| game.is_game_over()) == Some(true);
        }
    }

    fn call<T>(
        &mut self,
        callback: Callback,
        code: impl FnOnce(&mut dyn BreakoutMvc, &mut BreakoutFrame) -> T,
    ) -> Option<T> {
        if self.crash.is_some() {
            return None;
        }
        self.guarded(callback, |engine| {
            Some(code(engine.game.as_deref_mut()?, &mut engine.frame))
        })?
    }

    fn guarded<T>(&mut self, callback: Callback, code: impl FnOnce(&mut Engine) -> T) -> Option<T> {
        self.progress.set(Some(callback));
        let result = catch_panic(callback, || code(self));
        self.progress.set(None);
        result.map_err(|error| self.note(error)).ok()
    }

    fn note(&mut self, error: CallbackError) {
        // Without a value or its settings there is no game to go on with.
        let can_go_on = !matches!(error.callback, Callback::Default | Callback::Settings);
        let is_ignored = error.callback.is_state_method() || self.ignores_panics && can_go_on;
        let list = match error.kind {
            CallbackErrorKind::Unimplemented => &mut self.unwritten,
            CallbackErrorKind::Panic if is_ignored => &mut self.ignored_panics,
            _ => {
                self.crash.get_or_insert(error);
                return;
            }
        };
        if list.iter().all(|known| known.callback != error.callback) {
            list.push(error);
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.drop_game();
    }
}

fn hold<T: PartialEq>(held: &mut Vec<T>, item: T) {
    if !held.contains(&item) {
        held.push(item);
    }
}

/// Returns whether the item had been held.
fn release<T: PartialEq>(held: &mut Vec<T>, item: T) -> bool {
    let before = held.len();
    held.retain(|other| *other != item);
    held.len() < before
}
