use crate::common::*;
use breakout_builder::Game;
use breakout_framework::engine::{Drawing, Input, Setup};
use breakout_framework::{Key, MouseButton, Point2D, StateEdit};
use breakout_harness::{Action, GameDriver, InProcessDriver};

#[path = "showcase.rs"]
mod showcase;

/// What the rogue says after so many ticks.
fn words_after(game: &mut Game, setup: &Setup, ticks: usize) -> String {
    let (views, result) = play(game, setup, &watching(ticks));
    result.unwrap();
    match &views[ticks - 1].pictures.as_ref().unwrap().window[0].drawing {
        Drawing::Text { text, .. } => text[1..].to_owned(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_game_is_the_same_as_a_module_as_in_this_process() {
    let mut apart = game_of(&files(&[("src/lib.rs", include_str!("showcase.rs"))]));
    let mut here = InProcessDriver::new(showcase::Breakout::default);
    let inputs = [
        Input::KeyDown(Key::Char('é')),
        Input::KeyUp(Key::Char('é')),
        Input::MouseMove(Point2D::new(-0.1, 1e9)),
        Input::MouseDown(MouseButton::Right),
        Input::KeyDown(Key::Enter),
        Input::Resize {
            width: 900,
            height: 10,
        },
        Input::FocusLost,
        Input::Edit(StateEdit {
            kind: "blöck".to_owned(),
            index: 1,
            x: 2.5,
            y: 3.0,
            dx: -4.0,
            dy: 5.0,
        }),
    ];
    let actions =
        inputs.map(|input| [vec![Action::Input(input), Action::Inspect], watching(10)].concat());
    let actions = [actions.concat(), vec![Action::Tick; 1000], watching(1)].concat();
    for seed in 0..3 {
        let setup = Setup {
            disables_extras: seed == 1,
            ignores_game_over: seed == 2,
            ..Setup::seeded(seed).with_option("level", "a\nb")
        };
        assert_eq!(apart.start(&setup), here.start(&setup));
        assert_eq!(
            play(&mut apart, &setup, &actions),
            play(&mut here, &setup, &actions)
        );
        assert_eq!(apart.unwritten().len(), 1);
        assert_eq!(apart.unwritten()[0].message, here.unwritten()[0].message);
    }
}

#[test]
fn printing_and_reading_change_nothing() {
    let mut game = rogue();
    let quiet = play(&mut game, &Setup::default(), &watching(2000));
    assert_eq!(
        play(&mut game, &orders("print", "step", 0), &watching(2000)),
        quiet
    );
}

#[test]
fn statics_start_afresh_in_each_run() {
    let mut game = rogue();
    for _ in 0..2 {
        assert_eq!(
            words_after(&mut game, &orders("count", "step", 0), 7),
            "7 7"
        );
    }
}

#[test]
fn pictures_that_are_let_go_never_add_up_to_a_flood() {
    let mut game = rogue();
    game.start(&orders("draw 10000", "init", 0)).unwrap();
    for _ in 0..50 {
        game.play(&watching(10), &mut Vec::new()).unwrap();
    }
}

#[test]
fn time_and_chance_follow_the_ticks_and_the_seed() {
    let mut game = rogue();
    let mut chance = |seed| {
        words_after(
            &mut game,
            &Setup {
                seed,
                ..orders("chance", "step", 0)
            },
            3,
        )
    };
    assert_eq!(chance(1), chance(1));
    assert_ne!(chance(1), chance(2));
    let milliseconds = words_after(&mut game, &orders("tell time", "step", 0), 40);
    assert!(["1999", "2000"].contains(&&*milliseconds), "{milliseconds}");
    // These would take minutes by a real clock.
    for does in ["doze", "busy-wait"] {
        words_after(&mut game, &orders(does, "step", 0), 5000);
    }
}
