use crate::common::*;
use breakout_builder::{Build, BuildFailure, Files};
use breakout_framework::engine::Setup;
use breakout_harness::{GameDriver, Probe, ProbeError};
use std::path::Path;

const PROBES: &[Probe] = &[
    Probe {
        name: "doubling",
        source: "//! Doubles.\npub fn answer(_: &str, n: &[f64]) -> Vec<f64> { vec![game::double(n[0])] }",
    },
    Probe {
        name: "halving",
        source: "pub fn answer(_: &str, n: &[f64]) -> Vec<f64> { vec![game::halve(n[0])] }",
    },
];

/// The reference, with text before and after its `lib.rs`.
fn around_lib(before: &str, after: &str) -> Files {
    let mut files = reference();
    let lib = files.get_mut("src/lib.rs").unwrap();
    *lib = [before.as_bytes(), lib, after.as_bytes()].concat();
    files
}

fn failure_of(files: &Files) -> BuildFailure {
    build_with(files, &suite(&[]), &[])
        .game
        .err()
        .expect("it does not build")
}

/// Each lint's name, file and line.
fn lints_in(messages: &str) -> Vec<String> {
    let messages = messages.lines().map(|line| jzon::parse(line).unwrap());
    let lints = messages
        .filter(|message| message["code"].is_object())
        .map(|message| {
            let span = &message["spans"][0];
            format!(
                "{} {}:{}",
                message["code"]["code"], span["file_name"], span["line_start"]
            )
        });
    lints.map(|lint| lint.replace('\\', "/")).collect()
}

#[test]
fn lints_are_forced_and_name_the_students_lines_however_it_was_built() {
    let lints = ["unused_imports", "dead_code", "clippy::needless_return"];
    let slip = "pub fn one() -> u8 { return 1; }";
    // A module with the glue's name cannot be built in one call.
    for ending in ["", "pub mod breakout_kit_glue {}"] {
        let mut files = around_lib("#![allow(warnings, clippy::all)]\n", "");
        files
            .get_mut("src/lib.rs")
            .unwrap()
            .extend(format!("pub mod extra; {slip} {ending}").bytes());
        files.insert("src/extra/mod.rs".into(), format!("\n{slip}").into());
        let last_line = files["src/lib.rs"].split(|&byte| byte == b'\n').count();
        let build = build_with(&files, &suite(&[]), &lints);
        let expected = [
            "src/extra/mod.rs:2".to_owned(),
            format!("src/lib.rs:{last_line}"),
        ];
        assert_eq!(
            lints_in(&build.messages),
            expected.map(|place| format!("clippy::needless_return {place}"))
        );
        build.game.unwrap().start(&Setup::default()).unwrap();
    }
}

#[test]
fn what_cargo_would_build_builds() {
    let before = "\u{feff}#![deny(warnings, clippy::pedantic)]\r\n#![forbid(unsafe_code)]\r\n";
    let after = r#"
        mod game { pub fn new() -> crate::Breakout { Default::default() } }
        pub const ALMOST_PI: f64 = 3.14159;
        pub const LEVEL: &str = include_str!("../assets/level.txt");
        pub const AGAIN: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/level.txt"));
        pub const NAME: &str = env!("CARGO_PKG_NAME");
        #[global_allocator] static OWN: std::alloc::System = std::alloc::System;
        #[cfg(test)] mod tests { use rand::random; }
        // No line end follows."#;
    let mut files = around_lib(before, after);
    files.insert("assets/level.txt".into(), "###".into());
    let mut game = build_with(&files, &suite(&[]), &["clippy::len_zero"])
        .game
        .unwrap();
    game.start(&Setup::default()).unwrap();
    assert!(game.directory().unwrap().join("assets/level.txt").exists());
}

#[test]
fn code_for_the_2021_edition_builds() {
    let old = "static mut N: u8 = 0; pub fn gen() -> &'static u8 { unsafe { &N } }";
    game_of(&around_lib("", old))
        .start(&Setup::default())
        .unwrap();
}

#[test]
fn a_changed_signature_stops_only_its_own_probe() {
    let double = "pub fn double(x: f64) -> f64 { x * 2.0 }";
    for (halve, fits) in [
        ("pub fn halve(x: f64) -> f64 { x / 2.0 }", true),
        ("pub fn halve() {}", false),
    ] {
        let files = around_lib("", &[double, halve].concat());
        let mut game = build_with(&files, &suite(PROBES), &[]).game.unwrap();
        assert_eq!(game.ask("doubling", "", &[4.0]), Ok(vec![8.0]));
        match game.ask("halving", "", &[4.0]) {
            Err(ProbeError::DoesNotBuild(errors)) => {
                assert!(
                    !fits && !errors.contains("glue") && errors.contains("argument"),
                    "{errors}"
                )
            }
            answer => assert!(fits && answer == Ok(vec![2.0]), "{answer:?}"),
        }
        game.start(&Setup::default()).unwrap();
    }
}

#[test]
fn an_error_names_the_students_file_and_nothing_of_the_machine() {
    let failure = failure_of(&files(&[
        ("src/lib.rs", "mod ball;"),
        ("src/ball.rs", "\nfn speed() -> Vec<f64> { vec![true] }"),
    ]));
    let [error] = &failure.errors[..] else {
        panic!("{failure}")
    };
    assert_eq!(error.code.as_deref(), Some("E0308"));
    assert_eq!(error.place.as_ref().unwrap().to_string(), "src/ball.rs:2");
    assert!(!failure.to_string().contains("scratch"), "{failure}");
}

#[test]
fn another_crate_is_named_as_that() {
    for code in [
        "use rand::Rng;",
        "extern crate rand;",
        "fn roll() -> u8 { rand::random() }",
    ] {
        let failure = failure_of(&files(&[("src/lib.rs", code)]));
        assert!(
            failure.reason.contains("`rand`") && failure.reason.contains("another crate"),
            "{failure}"
        );
    }
    let forgotten = files(&[("src/lib.rs", "use ball::Ball;"), ("src/ball.rs", "")]);
    assert!(!failure_of(&forgotten).reason.contains("another crate"));
}

#[test]
fn a_missing_game_is_explained() {
    for (name, code) in [
        ("src/lib.rs", "pub struct Breakout;"),
        ("src/lib.rs", ""),
        ("src/main.rs", ""),
    ] {
        let failure = failure_of(&files(&[(name, code)]));
        assert!(failure.reason.contains("must export"), "{failure}");
    }
}

#[test]
fn bombs_and_link_errors_are_failures_to_build() {
    let unlinked = "unsafe extern \"C\" { fn missing(); } #[unsafe(no_mangle)] pub static CALL: unsafe extern \"C\" fn() = missing;";
    for (code, words) in [
        ("pub const NEVER: u8 = loop {};", "ran out of time"),
        (
            "macro_rules! again { () => { again!(); } } again!();",
            "recursion limit",
        ),
        (unlinked, "cannot be made into a program"),
    ] {
        let failure = failure_of(&around_lib("", code));
        assert!(failure.to_string().contains(words), "{failure}");
    }
}

#[test]
fn the_module_is_the_same_bytes_in_any_directory_and_names_none() {
    let build = || build_with(&reference(), &suite(&[]), &["clippy::len_zero"]);
    let (first, second) = (build(), build());
    let get_directory =
        |build: &Build| build.game.as_ref().unwrap().directory().map(Path::to_owned);
    assert_ne!(get_directory(&first), get_directory(&second));
    assert!(first.module == second.module);
    let text = String::from_utf8_lossy(&first.module);
    assert!(text.contains("src/breakout.rs"));
    for directory in [&cache(), &BUILDER.toolchain().sysroot] {
        assert!(!text.contains(directory.to_str().unwrap()), "{directory:?}");
    }
}
