//! The state methods, extras, and the flags that isolate a check's run.

use breakout_framework::engine::{Callback, Engine, Input, Setup, factory};
use breakout_framework::*;

/// Its ball moves right. It is over from x = 2 to x = 3, and `step` panics from x = 5 on.
#[derive(Default)]
struct Slider {
    x: f64,
    allows_extras: bool,
}

impl BreakoutMvc for Slider {
    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.allows_extras = frame.allows_extras();
    }

    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {}

    fn step(&mut self, _: &mut BreakoutFrame) {
        self.x += 1.0;
        assert!(self.x < 5.0, "too far");
    }

    fn paint(&self, _: &mut Graphics2D) {}

    fn is_game_over(&self) -> bool {
        (2.0..=3.0).contains(&self.x)
    }

    fn inspect(&self, state: &mut GameState) {
        state.set_value("x", self.x);
        assert!(self.x >= 0.0, "negative x");
        state.set_value("extras", self.allows_extras.into());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        self.x = edit.x;
    }
}

fn start_engine(setup: Setup) -> Engine {
    Engine::new(factory(Slider::default), &setup)
}

fn move_to(engine: &mut Engine, x: f64) {
    engine.input(Input::Edit(StateEdit {
        x,
        ..StateEdit::default()
    }));
}

#[test]
fn extras_are_allowed_unless_the_setup_disables_them() {
    assert_eq!(
        start_engine(Setup::default()).inspect().value("extras"),
        Some(1.0)
    );
    let setup = Setup {
        disables_extras: true,
        ..Setup::default()
    };
    assert_eq!(start_engine(setup).inspect().value("extras"), Some(0.0));
}

#[test]
fn an_isolated_run_reports_the_end_and_goes_on() {
    for (ignores_game_over, expected) in [
        (false, [false, true, true, true]),
        (true, [false, true, true, false]),
    ] {
        let mut engine = start_engine(Setup {
            ignores_game_over,
            ..Setup::default()
        });
        let answers = [(); 4].map(|()| {
            engine.tick();
            engine.is_game_over()
        });
        assert_eq!(answers, expected);
    }
}

#[test]
fn an_isolated_run_reports_a_panic_and_goes_on() {
    for (ignores_panics, expected_x) in [(false, None), (true, Some(7.0))] {
        let mut engine = start_engine(Setup {
            ignores_panics,
            ..Setup::default()
        });
        move_to(&mut engine, 4.0);
        (0..3).for_each(|_| engine.tick());
        assert_eq!(engine.inspect().value("x"), expected_x);
        assert_eq!(engine.crash().is_none(), ignores_panics);
        assert_eq!(
            engine.take_ignored_panics().len(),
            usize::from(ignores_panics)
        );
    }
}

#[test]
fn a_panic_in_inspect_keeps_what_was_listed_and_never_stops_the_game() {
    let mut engine = start_engine(Setup::default());
    move_to(&mut engine, -1.0);
    let state = engine.inspect();
    assert_eq!(
        (state.value("x"), state.value("extras")),
        (Some(-1.0), None)
    );
    assert_eq!(engine.crash(), None);
    assert_eq!(engine.take_ignored_panics()[0].callback, Callback::Inspect);
}
