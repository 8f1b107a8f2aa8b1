//! Small faults made in a solution, token by token.

use breakout_student::submission::Files;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::fmt;
use std::ops::Range;

/// Each binary operator, and what replaces it. No number is changed: checks leave those to students.
const OPERATORS: [(&str, &str); 17] = [
    ("+", "-"),
    ("-", "+"),
    ("*", "/"),
    ("/", "*"),
    ("%", "/"),
    ("+=", "-="),
    ("-=", "+="),
    ("*=", "/="),
    ("/=", "*="),
    ("==", "!="),
    ("!=", "=="),
    ("<", ">"),
    (">", "<"),
    ("<=", ">"),
    (">=", "<"),
    ("&&", "||"),
    ("||", "&&"),
];

const WORDS: [(&str, &str); 4] = [
    ("true", "false"),
    ("false", "true"),
    ("min", "max"),
    ("max", "min"),
];

/// A statement that starts with one of these cannot be removed without a compile error.
const DECLARATIONS: [&str; 8] = ["let", "use", "const", "static", "pub", "mod", "type", "#"];

/// One change to one file.
#[derive(Clone, Debug, PartialEq)]
pub struct Mutant {
    /// The file, as in `src/ball.rs`.
    pub path: String,
    /// The index of the line on which the change starts.
    pub line_index: usize,
    /// The text of that line.
    pub line: String,
    range: Range<usize>,
    description: String,
    replacement: &'static str,
}

impl Mutant {
    /// `solution` with this change.
    pub fn apply(&self, solution: &Files) -> Files {
        let mut files = solution.clone();
        if let Some(bytes) = files.get_mut(&self.path) {
            bytes.splice(self.range.clone(), self.replacement.bytes());
        }
        files
    }
}

impl fmt::Display for Mutant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in `{}`", self.description, self.line.trim())
    }
}

/// The mutants of the lines that students write, which are those that `template` does not have.
pub fn list_mutants(solution: &Files, template: &Files) -> Vec<Mutant> {
    let mut mutants = Vec::new();
    for (path, bytes) in solution {
        if !path.ends_with(".rs") || path == "src/main.rs" {
            continue;
        }
        let text = String::from_utf8_lossy(bytes);
        let given = String::from_utf8_lossy(template.get(path).map_or(&[], Vec::as_slice));
        let diff = similar::TextDiff::from_lines(&*given, &*text);
        let is_written = |line_index| {
            (diff.ops().iter()).any(|op| {
                op.tag() != similar::DiffTag::Equal && op.new_range().contains(&line_index)
            })
        };
        let mut changes = Vec::new();
        collect_changes(text.parse().unwrap_or_default(), &text, false, &mut changes);
        changes.sort_by_key(|(range, _)| range.start);
        for (range, replacement) in changes {
            let line_index = text[..range.start].matches('\n').count();
            let description = match (&text[range.clone()], replacement) {
                (old, "") if old.ends_with(';') => "statement removed".to_owned(),
                (old, "") => format!("`{old}` removed"),
                (old, new) => format!("`{old}` replaced with `{new}`"),
            };
            if is_written(line_index) {
                mutants.push(Mutant {
                    path: path.clone(),
                    line_index,
                    line: text.lines().nth(line_index).unwrap_or_default().to_owned(),
                    range,
                    description,
                    replacement,
                });
            }
        }
    }
    mutants
}

fn collect_changes(
    stream: TokenStream,
    text: &str,
    is_block: bool,
    changes: &mut Vec<(Range<usize>, &'static str)>,
) {
    let tokens = Vec::from_iter(stream);
    let get_range = |index: usize| tokens[index].span().byte_range();
    let (mut statement_start, mut operator_start) = (0, None);
    for (index, token) in tokens.iter().enumerate() {
        let range = get_range(index);
        match token {
            TokenTree::Group(group) => {
                let is_brace = group.delimiter() == Delimiter::Brace;
                let head = &text[get_range(statement_start).start..range.start];
                if !head.contains("#[cfg(test)]") {
                    collect_changes(group.stream(), text, is_brace, changes);
                }
                let rest = text[range.end..].trim_start();
                if is_brace && !rest.starts_with([';', '.', '?']) && !rest.starts_with("else") {
                    statement_start = index + 1;
                }
            }
            TokenTree::Ident(_) => {
                let is_method = text[..range.start].ends_with('.');
                let word = WORDS.iter().find(|(old, _)| *old == &text[range.clone()]);
                let word = word.filter(|(old, _)| is_method == old.starts_with('m'));
                changes.extend(word.map(|&(_, new)| (range, new)));
            }
            TokenTree::Punct(punct) if punct.as_char() == ';' => {
                let first = get_range(statement_start);
                if is_block && !DECLARATIONS.contains(&&text[first.clone()]) {
                    changes.push((first.start..range.end, ""));
                }
                (statement_start, operator_start) = (index + 1, None);
            }
            TokenTree::Punct(punct) => {
                let start = operator_start.take().unwrap_or(range.start);
                if punct.spacing() == Spacing::Joint {
                    operator_start = (punct.as_char() != '\'').then_some(start);
                } else {
                    changes.extend(find_operator_change(text, start..range.end));
                }
            }
            TokenTree::Literal(_) => {}
        }
    }
}

/// The solution is formatted, so spaces tell a binary operator from a prefix or a bracket of a type.
fn find_operator_change(text: &str, range: Range<usize>) -> Option<(Range<usize>, &'static str)> {
    let (before, operator) = (&text[..range.start], &text[range.clone()]);
    let has_space_after = text[range.end..].starts_with(char::is_whitespace);
    if has_space_after && before.ends_with(' ') {
        let (_, new) = OPERATORS.iter().find(|(old, _)| *old == operator)?;
        return Some((range, *new));
    }
    let is_prefix = !has_space_after && before.ends_with([' ', '(', '[']);
    (is_prefix && ["-", "!"].contains(&operator)).then_some((range, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_operators_and_statements_that_students_write_are_mutated() {
        let to_files = |text: &str| Files::from([("src/a.rs".to_owned(), text.into())]);
        let template = "fn a(é: Vec<u8>) -> i32 {\n    given(1 + 1);\n    todo!();\n}\n";
        let solution = to_files(
            "fn a(é: Vec<u8>) -> i32 {\n    given(1 + 1);\n    let v: Vec<u8> = vec![]; // 1 < 2\n    \
             if !b { c(\"1 + 2\"); }\n    -x.min(2)\n}\n#[cfg(test)]\nmod tests { fn t() { 1 + 1; } }\n",
        );
        let lines: Vec<String> = (list_mutants(&solution, &to_files(template)).iter())
            .map(|mutant| {
                let text = String::from_utf8(mutant.apply(&solution)["src/a.rs"].clone()).unwrap();
                text.lines().nth(mutant.line_index).unwrap().trim().into()
            })
            .collect();
        let expected = [
            "if b { c(\"1 + 2\"); }",
            "if !b {  }",
            "x.min(2)",
            "-x.max(2)",
        ];
        assert_eq!(lines, expected);
    }
}
