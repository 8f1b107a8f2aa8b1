//! Generating a template from the markers in a solution.
//!
//! The lines from `// BEGIN SOLUTION step 2: move` to `// END SOLUTION` become
//! `todo!("step 2: move");`. With no text after the first marker, they are removed.

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;
use std::sync::LazyLock;

/// Goes at the top of a generated `src/lib.rs`.
const ALLOW_STUBS: &str = "\
// The stubs are not all used yet, nor are their parameters. Delete this when you have finished.
#![allow(unused)]

";

/// It is lenient, because a marker that went unrecognised would hand out the solution.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?://|/\*)[\s/!]*(begin|end)[\s_-]*solution\b:?(.*)").expect("it is valid")
});

/// One file of a solution, in its two forms.
#[derive(Debug, PartialEq)]
pub struct SplitFile {
    /// With stubs in place of the marked lines.
    pub template: String,
    /// Without the markers.
    pub solution: String,
}

/// Splits `text`, or returns `None` if it has no markers. `name` is for errors.
pub fn split_file(name: &str, text: &str) -> Result<Option<SplitFile>> {
    if !MARKER.is_match(text) {
        return Ok(None);
    }
    let (mut template, mut solution) = (Vec::<String>::new(), String::new());
    let (mut open_line, mut follows_removal) = (None, false);
    for (line, number) in text.lines().zip(1..) {
        let Some(marker) = MARKER.captures(line) else {
            solution += &format!("{line}\n");
            if open_line.is_none() {
                push_line(&mut template, line, std::mem::take(&mut follows_removal));
            }
            continue;
        };
        let indentation = &line[..line.len() - line.trim_start().len()];
        ensure!(
            line.trim_start().starts_with("//") && marker[0].len() == line.trim_start().len(),
            "{name}, line {number}: a marker is a `//` comment on a line of its own"
        );
        match (marker[1].eq_ignore_ascii_case("begin"), open_line) {
            (true, None) => {
                let message = marker[2].trim().replace('{', "{{").replace('}', "}}");
                follows_removal = message.is_empty();
                if !follows_removal {
                    template.push(format!("{indentation}todo!({message:?});"));
                }
                open_line = Some(number);
            }
            (false, Some(_)) => open_line = None,
            (true, Some(open_line)) => bail!(
                "{name}, line {number}: BEGIN SOLUTION comes before the END SOLUTION for line {open_line}"
            ),
            (false, None) => bail!("{name}, line {number}: END SOLUTION has no BEGIN SOLUTION"),
        }
    }
    if let Some(number) = open_line {
        bail!("{name}, line {number}: BEGIN SOLUTION has no END SOLUTION");
    }
    let template = format!("{}\n", template.join("\n").trim_end());
    Ok(Some(SplitFile { template, solution }))
}

/// Leaves out the blank line that rustfmt would remove where lines have gone.
fn push_line(lines: &mut Vec<String>, line: &str, follows_removal: bool) {
    let previous = lines.last().map_or("", |previous| previous.trim());
    if follows_removal && line.trim().is_empty() && (previous.is_empty() || previous.ends_with('{'))
    {
        return;
    }
    if follows_removal && previous.is_empty() && line.trim_start().starts_with('}') {
        lines.pop();
    }
    lines.push(line.to_owned());
}

/// The text of a `src/lib.rs`, with the warnings about stubs turned off.
pub fn allow_stubs(text: &str) -> String {
    let header = (text.split_inclusive('\n'))
        .take_while(|line| line.starts_with("//!") || line.trim().is_empty());
    let (header, rest) = text.split_at(header.map(str::len).sum());
    format!("{header}{ALLOW_STUBS}{rest}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn a_region_becomes_a_stub_or_is_removed() {
        let text = "fn a() {\r\n    // BEGIN SOLUTION step 1: say \"{x}\"\r\n    b()\r\n    //end solution\r\n}\r\n\r\n\
                    // Begin Solution\r\nfn b() {}\r\n// END SOLUTION\r\n\r\nfn c() {}\r\n";
        let expected = SplitFile {
            template: "fn a() {\n    todo!(\"step 1: say \\\"{{x}}\\\"\");\n}\n\nfn c() {}\n"
                .into(),
            solution: "fn a() {\n    b()\n}\n\nfn b() {}\n\nfn c() {}\n".into(),
        };
        assert_eq!(split_file("a.rs", text).unwrap(), Some(expected));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn marked_code_never_reaches_the_template(kinds in prop::collection::vec(0..5_usize, 0..8)) {
            let (mut text, mut is_open) = (String::new(), false);
            for kind in kinds {
                let code = if is_open { "secret();" } else { "given();" };
                text += ["// BEGIN SOLUTION", "x(); // BEGIN SOLUTION", "// END SOLUTION", code, ""][kind];
                text += "\n";
                is_open = kind < 2 || (is_open && kind != 2);
            }
            match split_file("a.rs", &text) {
                Ok(Some(split)) => {
                    prop_assert!(!split.template.contains("secret"));
                    prop_assert_eq!(split.solution.matches("();").count(), text.matches("();").count());
                }
                Ok(None) => prop_assert!(!text.contains("SOLUTION")),
                Err(error) => prop_assert!(error.to_string().starts_with("a.rs, line ")),
            }
        }
    }
}
