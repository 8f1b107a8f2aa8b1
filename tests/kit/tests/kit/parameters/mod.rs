//! Parameters: their files and their rendering.

mod variants;

use crate::desk::assert_contains;
use breakout_framework::engine::Random;
use breakout_kit::embedded;
use breakout_kit::parameters::{Parameters, Values, to_editable_markdown};
use breakout_kit::typed_file::TypedFile;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regex_lite::Regex;

const IDS: [&str; 5] = [
    "breakout",
    "block-breaker",
    "air-hockey",
    "lighthouse",
    "snooker",
];

fn load(id: &str, course_text: &str) -> anyhow::Result<Parameters> {
    let built_in = embedded::text(&format!("tests/checks/{id}/assignment.toml"))?;
    let layers = [built_in, course_text].map(|text| TypedFile::new("assignment.toml", text));
    Parameters::load(&layers)
}

fn load_breakout(values: &str) -> Parameters {
    load("breakout", &format!("[parameters]\n{values}")).unwrap()
}

fn render(parameters: &Parameters, path: &str, text: &str) -> anyhow::Result<String> {
    Ok(String::from_utf8(
        parameters.render_file(path, text.as_bytes())?,
    )?)
}

/// The checked-in text files of an assignment.
fn list_texts(id: &str) -> Vec<(&'static str, &'static str)> {
    let roots = [
        "student-template",
        "reference-solution",
        "tests/checks",
        "docs/assignments",
    ];
    let is_own = |path: &str| {
        roots
            .iter()
            .any(|root| path.starts_with(&format!("{root}/{id}")))
    };
    (embedded::FILES.iter())
        .filter(|(path, _)| is_own(path) && !path.ends_with("assignment.toml"))
        .filter_map(|&(path, bytes)| Some((path, str::from_utf8(bytes).ok()?)))
        .collect()
}

#[test]
fn the_defaults_give_the_checked_in_text_without_its_directives() {
    let comment = r"(?://[=~](?: .*)?|<!--[=~] (?:[^-\n]|-[^-\n])* -->)";
    let own_line = Regex::new(&format!(r"(?m)^ *{comment}\n")).unwrap();
    let in_line = Regex::new(&format!(r"(?m) +(?://= .*|<!--= .*? -->)|{comment}")).unwrap();
    for id in IDS {
        let defaults = load(id, "").unwrap();
        for (path, text) in list_texts(id) {
            let expected = in_line
                .replace_all(&own_line.replace_all(text, ""), "")
                .into_owned();
            assert!(render(&defaults, path, text).unwrap() == expected, "{path}");
        }
    }
}

#[test]
fn each_parameter_reaches_the_handout_the_solution_and_the_checks() {
    let trace = Regex::new(r"//[=~]|<!--[=~]|\{%|\{\{ [a-z']").unwrap();
    for id in IDS {
        let variant = load(id, "").unwrap().draw_variant(1, &[]).unwrap();
        for (name, declaration) in variant.declarations() {
            let (mut values, mut random) = (variant.values().clone(), Random::new(1));
            let other = std::iter::repeat_with(|| {
                values.insert(name.clone(), declaration.draw_value(&mut random));
                // The floor cannot bounce unless the lives have their default.
                if name == "floor" {
                    values.remove("life_count");
                }
                variant.with_values(&values).ok()
            });
            let mut other = other.take(100).flatten();
            let other = other
                .find(|it| it.values()[name] != variant.values()[name])
                .unwrap();
            let mut changed_paths = String::new();
            for (path, text) in list_texts(id) {
                let rendered = render(&other, path, text).unwrap();
                assert!(
                    !trace.is_match(&rendered),
                    "{path} has a trace of templating"
                );
                if rendered != render(&variant, path, text).unwrap() {
                    changed_paths += path;
                }
            }
            for root in ["docs/assignments", "reference-solution", "tests/checks"] {
                assert!(
                    changed_paths.contains(root),
                    "{id}'s {name} does not reach {root}"
                );
            }
        }
    }
}

#[test]
fn the_editable_handout_renders_as_the_built_in_one() {
    for id in IDS {
        let text = embedded::text(&format!("docs/assignments/{id}.md")).unwrap();
        let defaults = load(id, "").unwrap();
        let editable = to_editable_markdown(text, &defaults).unwrap();
        assert!(!editable.contains("<!--"), "{id}");
        for parameters in [defaults.draw_variant(2, &[]).unwrap(), defaults] {
            let [expected, actual] =
                [text, &editable].map(|it| render(&parameters, "a.md", it).unwrap());
            assert_eq!(actual, expected);
            parameters
                .check_replacement("a.md", text.as_bytes(), editable.as_bytes())
                .unwrap();
        }
    }
}

#[test]
fn directives_replace_whole_words_and_keep_other_braces() {
    let parameters = load_breakout("block_count = 40\nfloor = 'lives'");
    for (path, text, expected) in [
        (
            "a.rs",
            "f(30, 300, x30); //= {{ block_count }}\r\n",
            "f(40, 300, x30);\r\n",
        ),
        (
            "a.rs",
            "//= {{ block_count }} b\nx\n// 30 b\n// 30 b",
            "x\n// 40 b\n// 30 b",
        ),
        (
            "a.rs",
            "  //~ {% if has_lives %}\n  //~ a\n  //~ {% else %}\n  b\n  //~ {% endif %}\n",
            "  a\n",
        ),
        (
            "a.rs",
            "//=====\nformat!(\"{{ x }}{#}\"); //~~\n",
            "//=====\nformat!(\"{{ x }}{#}\"); //~~\n",
        ),
        (
            "a.md",
            "# A {#id} {{block_count}} $x^{{2}}$ {{ has_lives }}\n",
            "# A {#id} 40 $x^{{2}}$ true\n",
        ),
        (
            "a.md",
            "```\n{{ x }} {{ life_count|ordinal }}\n```\n",
            "```\n{{ x }} third\n```\n",
        ),
        (
            "rubric.toml",
            "points = {{ block_count // 10 }}\n",
            "points = 4\n",
        ),
        ("a.txt", "{{ block_count }}", "{{ block_count }}"),
    ] {
        assert_eq!(render(&parameters, path, text).unwrap(), expected);
    }
}

#[test]
fn a_wrong_directive_is_an_error_with_its_line() {
    let parameters = load_breakout("");
    for (path, text, expected) in [
        (
            "a.rs",
            "\nlet n = 31; //= {{ block_count }}\n30\n",
            "a.rs, line 2: with the defaults",
        ),
        (
            "a.rs",
            "//= {{ block_count }}\n\n30\n",
            "a.rs, line 1: with the defaults",
        ),
        (
            "a.rs",
            "30 //= {{ blok_count }}",
            "Did you mean `block_count`?",
        ),
        (
            "a.md",
            "{% if has_lives %}{{ blok_count }}{% endif %}",
            "Did you mean `block_count`?",
        ),
        (
            "a.rs",
            "//~ {% if has_lives %}\n//~ {% endif %}\n//~ {% endfi %}\n",
            "a.rs, line 3: syntax error",
        ),
    ] {
        assert_contains(
            &format!("{:#}", render(&parameters, path, text).unwrap_err()),
            expected,
        );
    }
}

#[test]
fn a_bad_file_is_an_error_that_names_the_cause() {
    for (text, expected) in [
        (
            "[parameters]\nblock_count = 400",
            "line 2: block_count must be an integer from 12 to 60, not 400",
        ),
        ("[parameters]\nblock_count = 40.5", "not 40.5"),
        (
            "[parameters]\nblock_count = [40]",
            "expected a number, a string, true or false",
        ),
        (
            "[parameters]\nfloor = 'lava'",
            "floor must be \"bounces\" or \"lives\", not \"lava\"",
        ),
        (
            "[parameters]\nblocks_count = 40",
            "Did you mean `block_count`?",
        ),
        (
            "[parameters]\nblock_count = 40\nblock-count = 41",
            "line 3: block_count is set twice",
        ),
        (
            "[parameters]\nlife_count = 5",
            "cannot have floor = \"bounces\" with life_count = 5",
        ),
        (
            "[parameters]\nblock_count = 60\nhit_count = 3",
            "more than 120 hits",
        ),
        ("block_count = 40", "line 1: unknown field `block_count`"),
        (
            "[declarations.x]\ndescription = ''\ndefault = 1",
            "x: give either `range",
        ),
        (
            "[declarations.x]\ndescription = ''\ndefault = 1\nrange = [2, 3]",
            "1 is not an integer from 2 to 3",
        ),
        (
            "[[constraints]]\nrequire = 'blocks > 1'\nmessage = ''",
            "`blocks > 1`",
        ),
    ] {
        assert_contains(
            &format!("{:#}", load("breakout", text).unwrap_err()),
            expected,
        );
    }
}

#[test]
fn values_are_read_in_any_spelling_and_written_beside_the_instructors_notes() {
    let typed = "# Mine\n[Parameters]\nBlock-Count = \"40\"\nkeys = 'A_D' # Why\nhit_count = 2.0\n";
    let parameters = load("breakout", typed).unwrap();
    assert_eq!(
        parameters.values(),
        load_breakout("block_count = 40\nkeys = 'a-d'\nhit_count = 2").values()
    );
    for existing in [
        None,
        Some(""),
        Some(typed),
        Some("parameters = { keys = 'j-l' }"),
    ] {
        let text = parameters.write_values(existing).unwrap();
        assert_eq!(
            load("breakout", &text).unwrap().values(),
            parameters.values(),
            "{text}"
        );
        assert_eq!(
            text.contains("# Mine") && text.contains("# Why"),
            existing == Some(typed)
        );
    }
}

#[test]
fn a_copy_that_states_a_default_is_refused_only_if_the_value_differs() {
    let (defaults, changed) = (load_breakout(""), load_breakout("block_count = 40"));
    let check = |parameters: &Parameters, path: &str, edit: &dyn Fn(&str) -> String| {
        let text = embedded::text(path).unwrap();
        let result = parameters.check_replacement(path, text.as_bytes(), edit(text).as_bytes());
        result
            .err()
            .map(|error| error.to_string())
            .unwrap_or_default()
    };
    let (handout, solution) = (
        "docs/assignments/breakout.md",
        "reference-solution/breakout/src/breakout.rs",
    );
    let to_plain_handout = |text: &str| render(&defaults, handout, text).unwrap();
    assert_eq!(check(&defaults, handout, &to_plain_handout), "");
    assert_contains(
        &check(&changed, handout, &to_plain_handout),
        "does not use the parameter block_count",
    );
    assert_contains(
        &check(&changed, handout, &|text| {
            format!("{text}Draw 30 blocks.\n")
        }),
        "    30 blocks\n",
    );
    assert_eq!(
        check(&changed, handout, &|text| format!(
            "{text}Due in 30 days.\n"
        )),
        ""
    );
    let to_plain_solution = |text: &str| render(&defaults, solution, text).unwrap();
    assert_contains(
        &check(&changed, solution, &to_plain_solution),
        "const COLUMNS: u32 = 6;",
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_terms_variant_fails_every_earlier_solution(seed: u64) {
        for id in IDS {
            let defaults = load(id, "").unwrap();
            let mut earlier: Vec<Values> = vec![defaults.values().clone()];
            for _ in 0..3 {
                let variant = defaults.draw_variant(seed, &earlier).unwrap();
                for values in &earlier {
                    prop_assert!(!variant.list_failed_rules(values).is_empty());
                }
                earlier.push(variant.values().clone());
            }
        }
    }
}
