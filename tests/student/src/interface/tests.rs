use super::describe_differences;
use crate::style::Code;
use crate::submission::Files;
use breakout_builder::Diagnostic;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TEMPLATE: &str = "#![allow(dead_code)]
pub mod physics;
pub use shot::{Ruling, Shot};
/// A shot.
#[derive(Clone, Default)]
pub struct Shot { pub potted: Map<u8, Kind>, pub first: Option<Kind> }
pub enum Ruling { Score(u32), Foul }
pub trait Ball { fn body(&self) -> &Body; }
impl Ball for Shot { fn body(&self) -> &Body { todo!() } }
impl Shot { pub const fn new(speeds: [f64; 2]) -> Shot { todo!() } }
pub const RADIUS: f64 = 1.0;
pub fn collide(a: &mut Body, b: &mut Body) -> bool { todo!() }";

fn read_library(text: &str) -> Code {
    Code::read(&Files::from([("src/lib.rs".to_owned(), text.into())]))
}

/// The explanation for an error with `message`, in a probe that calls `collide`.
fn describe(library: &str, message: &str) -> String {
    let error = Diagnostic {
        code: message
            .starts_with("unresolved")
            .then(|| "E0432".to_owned()),
        message: message.to_owned(),
        place: None,
        rendered: format!("{message}\n --> glue/probes/shot.rs"),
    };
    let (code, template) = (read_library(library), read_library(TEMPLATE));
    describe_differences("collide(a, b)", &[error], &code, &template)
}

#[test]
fn each_kind_of_declaration_is_compared() {
    for (old, new, message, expected) in [
        (
            "pub mod",
            "mod",
            "unresolved `physics`",
            "export of `physics` is not public",
        ),
        (
            "{Ruling, Shot}",
            "Ruling",
            "unresolved `Shot`",
            "export of `Shot` is missing",
        ),
        (
            "Clone, Default",
            "Clone",
            "no `default` for `Shot`",
            "#[derive(Default)] pub struct Shot",
        ),
        (
            "pub first",
            "first",
            "`first`",
            "`Shot::first` is not public, at src/lib.rs:6",
        ),
        (
            "u8, Kind",
            "u8, u8",
            "`potted`",
            "The template has: pub potted: Map<u8, Kind>",
        ),
        (
            "Score(u32)",
            "Score(i32)",
            "`Score`",
            "`Ruling::Score` has changed",
        ),
        (
            "fn body(&self) -> &Body;",
            "",
            "`body`",
            "`Ball::body` is missing",
        ),
        (
            "impl Ball for",
            "impl",
            "`Shot` is no `Ball`",
            "`Ball` for `Shot` is missing",
        ),
        (
            "; 2]",
            "; 3]",
            "`new`",
            "pub const fn new(speeds: [f64; 2]) -> Shot",
        ),
        (
            "RADIUS: f64",
            "RADIUS: f32",
            "`RADIUS`",
            "`RADIUS` has changed",
        ),
        (
            "-> bool",
            "-> u8",
            "mismatched types",
            "`collide` has changed",
        ),
    ] {
        let description = describe(&TEMPLATE.replace(old, new), message);
        assert!(description.contains(expected), "{description}");
        assert_eq!(
            description.matches("The template has").count(),
            1,
            "{description}"
        );
    }
}

#[test]
fn another_spelling_is_no_difference() {
    let library = (TEMPLATE
        .replace("-> Shot", "-> Self")
        .replace("speeds", "mut values"))
    .replace("b: &mut Body)", "_other: &mut crate::Body,\n)");
    assert_eq!(describe(&library, "new collide"), "new collide");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_explained_without_the_probe(
        text in "((fn|pub|impl|for|use|mod|struct|enum|const|Shot|é|[#;:,<>=]|\\{\\}|\\{ pub \\}|\\[derive\\]|\\[\\]|\\(\\)) ){0,30}",
    ) {
        let description = describe(&text, "unresolved `Shot`");
        prop_assert!(description.contains("Shot") && !description.contains("glue"));
    }
}
