//! A game with no window, for a student's own tests.

use crate::engine::{Engine, Input, Setup, factory};
use crate::{BreakoutMvc, Key, MouseButton, Point2D};
use std::any::Any;
use std::marker::PhantomData;

/// Plays a game in a test, as the window would. Random numbers are the same on every run. If the
/// game panics, so does the test.
///
/// ```
/// # use breakout_framework::*;
/// #[derive(Default)]
/// struct Slider {
///     x: f64,
/// }
///
/// impl BreakoutMvc for Slider {
///     fn step(&mut self, frame: &mut BreakoutFrame) {
///         if frame.is_key_down(Key::Right) {
///             self.x += 5.0;
///         }
///     }
/// #   fn init(&mut self, _: &mut BreakoutFrame) {}
/// #   fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {}
/// #   fn paint(&self, _: &mut Graphics2D) {}
/// #   fn is_game_over(&self) -> bool { false }
/// }
///
/// let mut run = TestRun::new(Slider::default);
/// run.model_mut().x = 100.0;
/// run.press_key(Key::Right);
/// run.advance_ticks(3);
/// run.release_key(Key::Right);
/// run.advance_ticks(3);
/// assert_eq!(run.model().x, 115.0);
/// ```
pub struct TestRun<G> {
    engine: Engine,
    game_type: PhantomData<G>,
}

impl<G: BreakoutMvc + 'static> TestRun<G> {
    /// Makes a game and calls its `init`. Write `Breakout::default` without brackets.
    #[track_caller]
    pub fn new(new_game: impl Fn() -> G + 'static) -> TestRun<G> {
        let engine = Engine::new(factory(new_game), &Setup::default());
        assert_running(&engine);
        TestRun {
            engine,
            game_type: PhantomData,
        }
    }

    /// The game, to read.
    pub fn model(&self) -> &G {
        let game = self.engine.game().map(|game| game as &dyn Any);
        game.and_then(<dyn Any>::downcast_ref)
            .expect("`default` reached a todo!()")
    }

    /// The game, to set up a situation.
    pub fn model_mut(&mut self) -> &mut G {
        let game = self.engine.game_mut().map(|game| game as &mut dyn Any);
        game.and_then(<dyn Any>::downcast_mut)
            .expect("`default` reached a todo!()")
    }

    /// Presses a key, and holds it until `release_key`.
    #[track_caller]
    pub fn press_key(&mut self, key: Key) {
        self.send_input(Input::KeyDown(key));
    }

    /// Lets a key go.
    #[track_caller]
    pub fn release_key(&mut self, key: Key) {
        self.send_input(Input::KeyUp(key));
    }

    /// Moves the pointer.
    #[track_caller]
    pub fn move_mouse(&mut self, x: f64, y: f64) {
        self.send_input(Input::MouseMove(Point2D::new(x, y)));
    }

    /// Presses a mouse button, and holds it until `release_button`.
    #[track_caller]
    pub fn press_button(&mut self, button: MouseButton) {
        self.send_input(Input::MouseDown(button));
    }

    /// Lets a mouse button go.
    #[track_caller]
    pub fn release_button(&mut self, button: MouseButton) {
        self.send_input(Input::MouseUp(button));
    }

    /// Lets `tick_count` ticks pass. A game that is over or shows a message box does not notice.
    #[track_caller]
    pub fn advance_ticks(&mut self, tick_count: u32) {
        for _ in 0..tick_count {
            self.engine.tick();
            assert_running(&self.engine);
        }
    }

    #[track_caller]
    fn send_input(&mut self, input: Input) {
        self.engine.input(input);
        assert_running(&self.engine);
    }
}

#[track_caller]
fn assert_running(engine: &Engine) {
    if let Some(crash) = engine.crash() {
        panic!("on tick {}, {crash}", engine.ticks());
    }
}
