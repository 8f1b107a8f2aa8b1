//! The lints that count.

use super::Deduction;
use super::source::Source;
use jzon::JsonValue;

/// A plain `cargo clippy` shows each of these, and a beginner can mend each in place. The list is
/// fixed, so that a newer Rust brings no new way to lose marks.
pub const LINTS: [&str; 20] = [
    "non_camel_case_types",
    "non_snake_case",
    "non_upper_case_globals",
    "unreachable_code",
    "unused_imports",
    "unused_mut",
    "unused_parens",
    "unused_variables",
    "clippy::approx_constant",
    "clippy::assign_op_pattern",
    "clippy::bool_comparison",
    "clippy::clone_on_copy",
    "clippy::len_zero",
    "clippy::let_and_return",
    "clippy::needless_bool",
    "clippy::needless_return",
    "clippy::no_effect",
    "clippy::ptr_arg",
    "clippy::redundant_field_names",
    "clippy::unnecessary_cast",
];

/// The arguments for `clippy-driver`. No `#[allow]` can turn off a forced warning.
pub fn lint_arguments() -> Vec<String> {
    LINTS.map(|lint| format!("--force-warn={lint}")).into()
}

pub fn deductions(sources: &[Source], messages: &str) -> Vec<Deduction> {
    (messages.lines())
        .filter_map(|line| deduction(sources, &jzon::parse(line).ok()?))
        .collect()
}

fn deduction(sources: &[Source], message: &JsonValue) -> Option<Deduction> {
    let name = LINTS
        .iter()
        .find(|&&lint| message["code"]["code"] == lint)?;
    let span = message["spans"]
        .members()
        .find(|span| span["is_primary"] == true)?;
    let file = span["file_name"].as_str()?.replace('\\', "/");
    let source = sources.iter().find(|source| file.ends_with(&source.path))?;
    let line = span["line_start"].as_usize()?;
    if is_due_to_a_stub(source, name, line) {
        return None;
    }
    let mut text = message["message"].as_str()?.to_owned();
    if let Some(help) = first_help(message) {
        text = format!("{text}; {help}");
    }
    Some(source.deduction(line, name, text + "."))
}

/// A stub leaves its arguments and imports unused, through no fault of the student's.
fn is_due_to_a_stub(source: &Source, lint: &str, line: usize) -> bool {
    let mut stubs = source.outline.functions.iter().filter(|f| f.has_todo);
    let line_of = |index: usize| source.tokens[index].line;
    stubs.any(|stub| {
        lint == "unused_imports"
            || (line_of(stub.name)..=line_of(stub.body.end - 1)).contains(&line)
    })
}

/// The compiler's advice, with the text to write if that is short.
fn first_help(message: &JsonValue) -> Option<String> {
    let children = message["children"].members();
    let mut helps = children.filter(|child| child["level"] == "help");
    let help = helps.find(|help| help["spans"][0].is_object())?;
    let advice = help["message"].as_str()?;
    Some(match help["spans"][0]["suggested_replacement"].as_str() {
        Some(code) if code.trim().len() > 1 && code.len() < 60 && !code.contains('\n') => {
            format!("{advice}: `{code}`")
        }
        _ => advice.to_owned(),
    })
}
