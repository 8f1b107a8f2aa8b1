use crate::common::*;
use breakout_builder::Game;
use breakout_framework::engine::{Callback, CallbackError, CallbackErrorKind, Input, Setup};
use breakout_framework::{Key, StateEdit};
use breakout_harness::{Action, GameDriver, Probe, ProbeError, RunError};
use std::assert_matches;

/// Plays five ticks, presses a key and makes an edit. Returns the views, the actions begun and the error.
fn crash_of(game: &mut Game, setup: &Setup) -> (usize, usize, CallbackError) {
    let press = Action::Input(Input::KeyDown(Key::Left));
    match play(
        game,
        setup,
        &[
            watching(5),
            vec![
                press,
                Action::Input(Input::Edit(StateEdit::default())),
                Action::Look,
            ],
        ]
        .concat(),
    ) {
        (
            views,
            Err(RunError::Crash {
                actions_begun,
                error,
            }),
        ) => (views.len(), actions_begun, error),
        (_, other) => panic!("{setup:?} gave {other:?}"),
    }
}

fn assert_plays_on(game: &mut Game) {
    let (views, result) = play(game, &Setup::default(), &watching(50));
    assert_eq!((views.len(), result), (50, Ok(())));
}

#[test]
fn each_way_of_dying_is_named_with_its_callback_and_action() {
    let mut game = rogue();
    for (does, words) in [
        ("exit", "exit(0)"),
        ("abort", "aborted"),
        ("recurse", "overflowed the stack"),
        ("getter", "overflowed the stack"),
        ("hoard", "192 MB"),
        ("sleep", "sleeps"),
    ] {
        for (callback, after, seen, begun) in [
            (Callback::IsGameOver, 3, 2, 5),
            (Callback::Init, 0, 0, 0),
            (Callback::Step, 3, 2, 5),
            (Callback::Paint, 3, 2, 6),
            (Callback::KeyPressed, 0, 5, 11),
            (Callback::Inspect, 3, 2, 6),
            (Callback::ApplyEdit, 0, 5, 12),
        ] {
            let (views, actions, error) =
                crash_of(&mut game, &orders(does, &callback.to_string(), after));
            assert_eq!(
                (views, actions, error.callback),
                (seen, begun, callback),
                "{does}"
            );
            assert_eq!(error.kind, CallbackErrorKind::Killed);
            assert!(error.message.contains(words), "{error}");
            assert_plays_on(&mut game);
        }
    }
}

#[test]
fn a_death_in_a_later_batch_is_placed_within_that_batch() {
    let mut game = rogue();
    play(&mut game, &orders("exit", "paint", 1003), &watching(1000))
        .1
        .unwrap();
    let mut views = Vec::new();
    let result = game.play(&watching(10), &mut views);
    assert!(
        matches!(
            result,
            Err(RunError::Crash {
                actions_begun: 6,
                ..
            })
        ),
        "{result:?}"
    );
    assert_eq!(views.len(), 2);
}

#[test]
fn every_hang_is_stopped_with_the_same_words_and_costs_no_other_run() {
    let mut game = rogue();
    let first = crash_of(&mut game, &orders("loop", "key_pressed", 0));
    assert_eq!(
        (first.0, first.1, first.2.callback),
        (5, 11, Callback::KeyPressed)
    );
    assert!(first.2.message.contains("ran on and on"), "{}", first.2);
    for does in ["loop", "flood", "park"].repeat(3) {
        assert_eq!(crash_of(&mut game, &orders(does, "key_pressed", 0)), first);
        assert_plays_on(&mut game);
    }
}

#[test]
fn a_panic_keeps_its_line_and_is_cut_short() {
    let mut game = rogue();
    let (_, _, error) = crash_of(&mut game, &orders("panic", "step", 2));
    let line = ROGUE
        .lines()
        .position(|line| line.contains("panic!"))
        .unwrap()
        + 1;
    assert_eq!(
        error.location.unwrap().to_string(),
        format!("src/lib.rs:{line}")
    );
    assert_eq!(
        (error.kind, error.message.len()),
        (CallbackErrorKind::Panic, 1000)
    );
    let (_, _, error) = crash_of(&mut game, &orders("overflow", "step", 2));
    assert!(error.message.contains("with overflow"), "{error}");
}

#[test]
fn an_isolated_run_goes_on_after_a_panic_and_reports_it() {
    let mut game = rogue();
    let isolate = |setup| Setup {
        ignores_panics: true,
        ..setup
    };
    for callback in [Callback::Step, Callback::Paint, Callback::Inspect] {
        let setup = isolate(orders("overflow", &callback.to_string(), 2));
        let (views, result) = play(&mut game, &setup, &watching(3));
        let panics: Vec<Vec<Callback>> = (views.iter())
            .map(|view| view.panics.iter().map(|error| error.callback).collect())
            .collect();
        assert_eq!(
            (panics, result),
            (vec![vec![], vec![callback], vec![callback]], Ok(()))
        );
        assert_eq!(views[2].state.value("ticks"), Some(3.0));
    }
    // Only a panic is ignored.
    for does in ["exit", "abort", "recurse", "hoard", "loop"] {
        let (_, _, error) = crash_of(&mut game, &isolate(orders(does, "step", 2)));
        assert_eq!(
            (error.kind, error.callback),
            (CallbackErrorKind::Killed, Callback::Step)
        );
    }
}

#[test]
fn a_hang_in_a_state_method_names_that_method() {
    let mut game = rogue();
    for callback in [Callback::Inspect, Callback::ApplyEdit] {
        let (_, _, error) = crash_of(&mut game, &orders("loop", &callback.to_string(), 0));
        assert_eq!(
            (error.kind, error.callback),
            (CallbackErrorKind::Killed, callback)
        );
    }
}

#[test]
fn a_flood_of_shapes_is_stopped_in_one_picture_or_over_many() {
    let mut game = rogue();
    let (views, _, error) = crash_of(&mut game, &orders("draw 20001", "step", 3));
    assert_eq!((views, error.callback), (2, Callback::Paint));
    assert!(error.message.contains("draws far too much"), "{error}");

    let (views, result) = play(&mut game, &orders("draw 10000", "init", 0), &watching(1000));
    let Err(RunError::Crash {
        actions_begun,
        error: again,
    }) = result
    else {
        panic!("{result:?}");
    };
    assert_eq!((actions_begun, again), (2 * views.len() + 2, error));
    drop(views);
    assert_plays_on(&mut game);
}

#[test]
fn a_probe_that_dies_or_gives_no_number_is_the_students_error() {
    const SOURCE: &str = "pub fn answer(question: &str, numbers: &[f64]) -> Vec<f64> {
        game::misbehave(question);
        vec![1.0 / numbers[0]]
    }";
    const PROBES: &[Probe] = &[Probe {
        name: "rogue",
        source: SOURCE,
    }];
    let build = build_with(&files(&[("src/lib.rs", ROGUE)]), &suite(PROBES), &[]);
    let mut game = build.game.unwrap();
    for (question, number, words) in [
        ("exit", 1.0, "exit(0)"),
        ("loop", 1.0, "on and on"),
        ("", 0.0, "infinite"),
    ] {
        let answer = game.ask("rogue", question, &[number]);
        assert!(
            matches!(&answer, Err(ProbeError::CallbackError(it)) if it.message.contains(words)),
            "{answer:?}"
        );
        assert_eq!(game.ask("rogue", "", &[f64::INFINITY]), Ok(vec![0.0]));
    }
    assert_matches!(game.ask("other", "", &[]), Err(ProbeError::Broken(_)));
}

#[test]
fn a_module_that_misuses_its_imports_is_stopped_in_its_own_callback() {
    let mut game = rogue();
    for (does, words) in [
        ("import", "external function `launch`"),
        ("scribble", "disturbed"),
        ("nest", "overflowed the stack"),
        ("refuel", "on and on"),
        // A handler that missed its tail call would overflow the stack of this test.
        ("grow", "on and on"),
    ] {
        // An error in `inspect` would leave it not marked, where it must fail.
        let actions = [Action::Inspect, Action::Tick, Action::Inspect];
        let (_, result) = play(&mut game, &orders(does, "step", 1), &actions);
        assert_matches!(
            result,
            Err(RunError::Crash { error, .. })
                if error.callback == Callback::Step && error.message.contains(words)
        );
        assert_plays_on(&mut game);
    }
}

#[test]
fn a_callback_that_is_slow_on_every_tick_is_stopped_at_the_same_tick_each_time() {
    let play_slowly = || play(&mut rogue(), &orders("slow", "step", 0), &watching(500));
    let (views, result) = play_slowly();
    assert_matches!(&result, Err(RunError::Crash { error, .. }) if error.message.contains("too slow"));
    assert_eq!(play_slowly(), (views, result));
}

#[test]
fn a_panic_over_a_file_or_a_thread_says_what_to_use_instead() {
    let mut game = rogue();
    for (does, words) in [
        ("write", "`frame.save_value`"),
        ("read", "`include_str!`"),
        ("spawn", "no threads"),
    ] {
        let (_, _, error) = crash_of(&mut game, &orders(does, "step", 2));
        assert_eq!(error.kind, CallbackErrorKind::Panic);
        assert!(error.message.contains(words), "{error}");
    }
    let (_, result) = play(&mut game, &orders("try files", "step", 0), &watching(5));
    assert_eq!(result, Ok(()));
}

#[test]
fn a_todo_leaks_neither_the_stack_nor_the_lock_on_standard_output() {
    let mut game = rogue();
    let output = game.capture_output();
    // These frames would fill the stack many times over.
    let (views, result) = play(&mut game, &orders("todo", "step", 0), &watching(3000));
    assert_eq!((views.len(), result), (3000, Ok(())));
    assert_eq!(game.unwritten()[0].message, "step 1");
    assert_eq!(output.take().into_last_lines().0[0], "shown: ");
}

#[test]
fn a_borrow_that_a_todo_left_open_costs_no_mark() {
    let mut game = rogue();
    let (_, result) = play(&mut game, &orders("borrow todo", "step", 0), &watching(2));
    assert_matches!(result, Err(RunError::Broken(reason)) if reason.contains("todo!() at src/lib.rs"));
    let (_, _, error) = crash_of(&mut game, &orders("borrow twice", "step", 0));
    assert!(error.message.contains("RefCell already"), "{error}");
}

#[test]
fn an_invalid_module_is_an_internal_error() {
    assert!(Game::load(b"\0asm").is_err());
}
