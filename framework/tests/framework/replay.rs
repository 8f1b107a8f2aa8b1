//! Replays as text.

use crate::seeded;
use breakout_framework::engine::{Input, Replay, Setup, TimedInput};
use breakout_framework::{Key, MouseButton, Point2D, StateEdit};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;

const CLEAN: &str = "breakout-replay 1\nseed 7\n3 key-down left\n5 mouse-move 1.5 2\nend 9\n";

fn input() -> impl Strategy<Value = Input> {
    let letter = any::<char>().prop_map(|sign| Key::Char(sign.to_lowercase().next().unwrap()));
    let key = prop_oneof![
        select(&[Key::Left, Key::Space, Key::Enter, Key::Shift][..]),
        letter
    ]
    .boxed();
    let button = select(&[MouseButton::Left, MouseButton::Middle, MouseButton::Right][..]);
    prop_oneof![
        key.clone().prop_map(Input::KeyDown),
        key.prop_map(Input::KeyUp),
        button.clone().prop_map(Input::MouseDown),
        button.prop_map(Input::MouseUp),
        (-1e4..1e4, -1e4..1e4).prop_map(|(x, y)| Input::MouseMove(Point2D::new(x, y))),
        any::<(u32, u32)>().prop_map(|(width, height)| Input::Resize { width, height }),
        Just(Input::FocusLost),
        (
            "[a-z-]{1,9}",
            0..99usize,
            [-1e4..1e4, -1e4..1e4, -9.0..9.0, -9.0..9.0]
        )
            .prop_map(|(kind, index, [x, y, dx, dy])| Input::Edit(StateEdit {
                kind,
                index,
                x,
                y,
                dx,
                dy
            })),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_replay_reads_back_exactly(
        seed: u64,
        tick_rate in proptest::option::of(1..=1000u32),
        options in btree_map("[a-z-]{1,8}", "[ -~\t\r\né]{0,30}", 0..3),
        [disables_extras, ignores_game_over, ignores_panics] in any::<[bool; 3]>(),
        gaps in vec((0..50u64, input()), 0..20),
    ) {
        let setup =
            Setup { seed, tick_rate, options, disables_extras, ignores_game_over, ignores_panics, ..Setup::default() };
        let mut replay = Replay { setup, ..Replay::default() };
        for (gap, input) in gaps {
            replay.end += gap;
            replay.inputs.push(TimedInput { tick: replay.end, input });
        }
        prop_assert_eq!(replay.to_string().parse(), Ok(replay));
    }

    #[test]
    fn a_damaged_replay_is_sound_or_names_one_of_its_lines(
        at in 0..CLEAN.len(),
        lost in 0..6usize,
        junk in "[ -~\né]{0,4}",
    ) {
        let text = format!("{}{junk}{}", &CLEAN[..at], &CLEAN[CLEAN.len().min(at + lost)..]);
        match text.parse::<Replay>() {
            Ok(replay) => prop_assert_eq!(replay.to_string().parse(), Ok(replay)),
            Err(error) => prop_assert!((1..=text.lines().count().max(1)).contains(&error.line)),
        }
    }
}

#[test]
fn the_way_that_it_was_saved_or_typed_does_not_matter() {
    for variant in [
        format!("\u{feff}{CLEAN}"),
        format!("# why it failed\n\n{CLEAN}\n\n"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace(' ', " \t "),
        CLEAN.to_uppercase(),
        CLEAN.trim_end().to_owned(),
    ] {
        assert_eq!(variant.parse::<Replay>().unwrap().to_string(), CLEAN);
    }
}

#[test]
fn a_capital_letter_is_the_same_key_however_it_is_spelt() {
    let with = |key| CLEAN.replace("left", key).parse::<Replay>().unwrap();
    for (capital, small) in [("X", "x"), ("U+0058", "x"), ("É", "é"), ("U+C9", "é")] {
        assert_eq!(with(capital), with(small));
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (sound, damaged, expected) in [
        ("breakout-replay 1", "hello", "line 1: this is not a replay"),
        ("replay 1", "replay 3", "line 1: this is format 3"),
        ("seed 7", "seed -7", "line 2: \"-7\" is not a whole number"),
        (
            "seed 7",
            "seed 7\nseed 8",
            "line 3: the seed is given twice",
        ),
        ("seed 7", "tick-rate 0", "line 2: the tick rate must be"),
        ("seed 7\n", "", "line 4: the `seed` line is missing"),
        ("left", "lfet", "line 3: \"lfet\" is not a key"),
        ("1.5", "NaN", "line 4: \"NaN\" is not a position"),
        ("5 mouse", "2 mouse", "line 4: tick 2 comes after tick 3"),
        ("end 9", "", "line 4: the `end` line is missing"),
        (
            "end 9",
            "end 99999999999",
            "line 5: tick 99999999999 is beyond the limit",
        ),
        ("end 9", "end 9\n9 focus-lost", "line 6: nothing may follow"),
    ] {
        let error = CLEAN
            .replace(sound, damaged)
            .parse::<Replay>()
            .unwrap_err()
            .to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn only_a_replay_that_needs_format_2_is_written_in_it() {
    let arranged = "breakout-replay 2\nseed 7\nno-extras\n3 edit ball 0 1.5 2 -3 4\nend 9\n";
    for text in [CLEAN, arranged] {
        assert_eq!(text.parse::<Replay>().unwrap().to_string(), text);
    }
}
