use breakout_student::style::{
    Code, DOC_COMMENT, FORMATTING, LINTS, Progress, Style, lint_arguments,
};
use breakout_student::submission::Files;
use proptest::prelude::*;
use std::fs;
use std::process::Command;

/// Breaks each of the lints, and tries to hide that.
const UNTIDY: &str = include_str!("games/untidy.rs");

fn library(text: &str) -> Files {
    Files::from([("src/lib.rs".to_owned(), text.into())])
}

const FINISHED: Progress = Progress {
    done_count: 8,
    undecided_count: 0,
    required_count: 8,
};

/// Marks code that needs no other crate, with the real tools.
fn mark(files: &Files) -> Style {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("src")).unwrap();
    for (path, bytes) in files {
        fs::write(folder.path().join(path), bytes).unwrap();
    }
    let run = |tool: &str, arguments: &[String]| {
        Command::new(tool)
            .current_dir(&folder)
            .args(arguments)
            .output()
    };
    let usual = "src/lib.rs --crate-type=lib --edition=2024 --emit=metadata --error-format=json";
    let mut arguments = lint_arguments();
    arguments.extend(usual.split(' ').map(String::from));
    let messages = String::from_utf8(run("clippy-driver", &arguments).unwrap().stderr).unwrap();
    let code = Code::read(files);
    let unformatted = code.unformatted(folder.path(), |a| run("rustfmt", a).map(drop));
    code.mark(FINISHED, &messages, unformatted.unwrap())
}

fn places(style: &Style, name: &str) -> Vec<String> {
    let named = style.deductions.iter().filter(|d| d.name == name);
    named.map(|d| format!("{}:{}", d.file, d.line)).collect()
}

#[test]
fn every_lint_is_found_despite_allow() {
    let style = mark(&library(UNTIDY));
    for lint in LINTS {
        assert!(!places(&style, lint).is_empty(), "{lint}");
    }
}

#[test]
fn each_kind_is_capped() {
    let function = |n| format!("pub fn f{n}() -> u8 {{\n    return 1;\n}}\n");
    let style = mark(&library(&(0..20).map(function).collect::<String>()));
    assert_eq!(places(&style, "clippy::needless_return")[1], "src/lib.rs:5");
    assert_eq!(places(&style, DOC_COMMENT).len(), 20);
    assert_eq!(style.share(), 0.62);
}

#[test]
fn a_stub_s_unused_arguments_cost_nothing() {
    let stub = "use std::fmt;\n/// Later.\npub fn later(x: u8) {\n    todo!()\n}\n";
    assert_eq!(mark(&library(stub)).deductions, []);
}

#[test]
fn formatting_cannot_be_skipped() {
    for hiding in [
        "#[rustfmt::skip]",
        "#![cfg_attr(rustfmt, rustfmt_skip)]",
        "#[cfg(any())] mod missing;\n",
    ] {
        let hiding = hiding.replace("] mod", "]\nmod");
        let line = hiding.matches('\n').count() + 2;
        let style = mark(&library(&format!("{hiding}\nfn  a(){{}}\n")));
        assert_eq!(places(&style, FORMATTING), [format!("src/lib.rs:{line}")]);
    }
}

#[test]
fn line_endings_marks_and_unused_files_cost_nothing() {
    let mut files = library("\u{feff}//! Tidy.\r\n\r\npub mod ball;\r\n");
    files.insert("src/ball.rs".into(), "/// Hé.\r\npub fn a() {}".into());
    files.insert("src/old_ball.rs".into(), "pub fn  a(){}".into());
    assert_eq!(mark(&files).deductions, []);
    files.insert("src/ball.rs".into(), "/// Hé.\r\npub fn  a() {}".into());
    assert_eq!(places(&mark(&files), FORMATTING), ["src/ball.rs:2"]);
}

#[test]
fn a_missing_rustfmt_is_an_error_and_not_full_marks() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        Code::read(&library(""))
            .unformatted(folder.path(), |_| Ok(()))
            .is_err()
    );
}

#[test]
fn public_items_need_doc_comments() {
    let text = "//! The module's.\n\
        pub struct A;\n\
        #[doc(hidden)] pub enum B {}\n\
        /** Fine. */ #[derive(Debug)] pub struct C { pub field: u8 }\n\
        ///\n pub trait D {\n fn d(); }\n\
        impl D for A { fn d() {} }\n\
        impl A { pub(crate) fn inner() {}\n pub const fn e() {} }\n\
        pub const F: fn(u8) = drop;\n\
        #[cfg(test)] mod tests { pub fn helper() {} }";
    let lines = [2, 3, 6, 7, 10].map(|line| format!("src/lib.rs:{line}"));
    assert_eq!(places(&mark(&library(text)), DOC_COMMENT), lines);
}

#[test]
fn only_steps_that_are_done_make_the_mark_available() {
    let code = Code::read(&library("pub struct Undocumented;"));
    let shares = [0, 2, 8].map(|done_count| {
        code.mark(
            Progress {
                done_count,
                ..FINISHED
            },
            "",
            Vec::new(),
        )
        .share()
    });
    assert_eq!(shares, [0.0, 0.2425, 0.97]);
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let text = format!("pub fn a() {}{}", "{(".repeat(50_000), ")}".repeat(50_000));
    let code = Code::read(&library(&text));
    assert_eq!(code.mark(FINISHED, "", Vec::new()).deductions.len(), 1);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_text_gets_a_share(
        text in "(fn|pub|impl|for|mod|trait|macro_rules|todo|a|[!#;]|\\{\\}|\\{ fn a \\{\\}\\}|\\[\\]|\\(\\)|///é\n| ){0,30}",
    ) {
        let code = Code::read(&library(&text));
        let share = code.mark(FINISHED, &text, Vec::new()).share();
        prop_assert!((0.0..=1.0).contains(&share));
    }
}
