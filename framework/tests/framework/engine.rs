//! Which callbacks a game gets, and when.

use breakout_framework::engine::{
    Callback, CallbackErrorKind, Engine, Input, Progress, Setup, factory,
};
use breakout_framework::*;
use std::cell::RefCell;
use std::rc::Rc;

/// Notes each call, and does what the letter keys ask.
struct Diarist {
    diary: Rc<RefCell<Vec<String>>>,
    order: char,
}

impl Diarist {
    fn note(&self, line: impl Into<String>) {
        self.diary.borrow_mut().push(line.into());
    }
}

impl BreakoutMvc for Diarist {
    fn settings(&self) -> Settings {
        Settings::new("Diary", 300, 300).with_resizing()
    }

    fn init(&mut self, _: &mut BreakoutFrame) {
        self.note("init");
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        self.note(format!("+{key:?}"));
        match key {
            Key::Char('m') | Key::Space => frame.show_message("Hello"),
            Key::Char('e') => frame.stop_with_error("bad level"),
            Key::Char(order) => self.order = order,
            _ => {}
        }
    }

    fn key_released(&mut self, key: Key, _: &mut BreakoutFrame) {
        self.note(format!("-{key:?}"));
    }

    fn mouse_released(&mut self, button: MouseButton, _: &mut BreakoutFrame) {
        self.note(format!("-mouse{button:?}"));
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.note(format!("{}x{}", frame.width(), frame.height()));
    }

    fn message_dismissed(&mut self, _: &mut BreakoutFrame) {
        self.note("dismissed");
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        match self.order {
            't' => todo!("step 4: move"),
            'p' => panic!("broken"),
            'w' => self.note(Progress::of_this_thread().running().unwrap().0.to_string()),
            _ => self.note(format!("step{}", frame.ticks())),
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        let x = if self.order == 'n' { f64::NAN } else { 0.0 };
        for _ in 0..3 {
            g.fill(&Rectangle2D::new(x, 0.0, 5.0, 5.0));
        }
        for _ in (0..).take_while(|_: &u64| self.order == 'l') {
            g.draw_line(0.0, 0.0, 1.0, 1.0);
        }
    }

    fn is_game_over(&self) -> bool {
        self.order == 'q'
    }
}

/// Plays a script of inputs and `tick`s, and returns the engine with all that the game noted.
fn play(script: &str) -> (Engine, String) {
    let diary = Rc::new(RefCell::new(Vec::new()));
    let shared = diary.clone();
    let mut engine = Engine::new(
        factory(move || Diarist {
            diary: shared.clone(),
            order: ' ',
        }),
        &Setup::default(),
    );
    for line in script.split(", ") {
        match line {
            "tick" => engine.tick(),
            input => engine.input(input.parse::<Input>().unwrap()),
        }
    }
    (engine, diary.take().join(" "))
}

#[test]
fn repeats_are_passed_on_and_stray_releases_are_not() {
    let (_, diary) =
        play("key-up right, key-down left, key-down left, tick, key-up left, key-up left");
    assert_eq!(diary, "init +Left +Left step0 -Left");
}

#[test]
fn losing_the_focus_releases_everything() {
    let (engine, diary) = play("key-down left, key-down up, mouse-down right, focus-lost");
    assert_eq!(diary, "init +Left +Up -Left -Up -mouseRight");
    assert!(!engine.frame().is_key_down(Key::Left));
}

#[test]
fn game_over_stops_the_steps_until_enter_makes_a_fresh_game() {
    let (engine, diary) = play("tick, key-down q, tick, key-down left, key-down enter, tick");
    assert_eq!(
        (diary.as_str(), engine.ticks()),
        ("init step0 +Char('q') init step0", 3)
    );
}

#[test]
fn elapsed_time_stands_still_under_a_message() {
    let (mut engine, _) = play("tick");
    (1..30).for_each(|_| engine.tick());
    engine.input(Input::KeyDown(Key::Char('m')));
    (0..30).for_each(|_| engine.tick());
    assert_eq!(engine.frame().elapsed_seconds(), 1.5);
}

#[test]
fn a_message_holds_the_game_until_it_is_dismissed() {
    for dismissal in [
        "key-down enter",
        "key-down escape",
        "key-down space",
        "mouse-down left",
    ] {
        let (_, diary) = play(&format!(
            "key-down m, tick, key-down left, {dismissal}, tick"
        ));
        assert_eq!(diary, "init +Char('m') dismissed step0");
    }
}

#[test]
fn a_key_that_was_already_held_does_not_dismiss_a_message() {
    assert_eq!(
        play("key-down space, key-down space").0.message(),
        Some("Hello")
    );
}

#[test]
fn a_game_never_hears_of_a_minimised_tiny_or_huge_window() {
    let (_, diary) =
        play("resize 0 0, resize 300 300, resize 500 0, resize 160 28, resize 9000 400");
    assert_eq!(diary, "init 200x200 4096x400");
}

#[test]
fn a_todo_is_listed_once_and_the_other_callbacks_go_on() {
    let (mut engine, diary) = play("key-down t, tick, tick, key-down left");
    assert!(diary.ends_with("+Left") && engine.crash().is_none() && engine.paint().len() == 3);
    let [to_do] = engine.unwritten() else {
        panic!("{:?}", engine.unwritten())
    };
    assert_eq!(
        (to_do.callback, to_do.message.as_str()),
        (Callback::Step, "step 4: move")
    );
}

#[test]
fn a_panic_stops_the_game_for_good_and_names_its_place() {
    let (engine, diary) = play("key-down p, tick, key-down enter, tick");
    let crash = engine.crash().unwrap();
    assert_eq!(
        (crash.kind, crash.message.as_str()),
        (CallbackErrorKind::Panic, "broken")
    );
    assert_eq!(
        (
            crash.location.as_ref().unwrap().file.as_str(),
            diary.as_str()
        ),
        (file!(), "init +Char('p')")
    );
}

#[test]
fn a_game_can_stop_itself_with_an_error() {
    let (engine, _) = play("key-down e");
    assert_eq!(
        engine.crash().map(|crash| crash.kind),
        Some(CallbackErrorKind::Error)
    );
}

#[test]
fn nan_is_not_drawn_and_is_reported_once_for_its_line() {
    let (mut engine, _) = play("key-down n");
    assert_eq!((engine.paint().len(), engine.bad_values().len()), (0, 1));
    let warning = engine.bad_values()[0].to_string();
    assert!(warning.starts_with(file!()) && warning.contains("`fill` got NaN in this Rectangle2D"));
}

#[test]
fn an_endless_loop_of_drawing_becomes_a_message() {
    let (mut engine, _) = play("key-down l");
    engine.paint();
    assert!(engine.crash().unwrap().message.contains("never end"));
}

#[test]
fn progress_names_the_running_callback() {
    assert!(play("key-down w, tick").1.ends_with(" step"));
    assert_eq!(Progress::of_this_thread().running(), None);
}

#[test]
fn the_random_sequence_never_changes() {
    // SplitMix64's first output for the seed 0. Saved replays depend on it.
    assert_eq!(engine::Random::new(0).bits(), 0xe220_a839_7b1d_cdaf);
}
