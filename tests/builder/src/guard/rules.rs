//! The constructs through which the compiler or the linker opens a file.
//!
//! rustc continues after a syntax error or the use of an unstable feature, and still opens files.
//! So these rules also cover code that does not compile.

use super::Violation;
use super::paths::{is_device_name, resolve_path};
use super::source::{Macros, Source};
use std::ops::Range;

const INCLUDE_MACROS: [&str; 3] = ["include", "include_bytes", "include_str"];
const ASSEMBLY_MACROS: [&str; 3] = ["asm", "global_asm", "naked_asm"];

/// The linker reads further arguments from a file if an `export_name` starts with `@`.
const FORBIDDEN_ATTRIBUTES: [&str; 2] = ["debugger_visualizer", "export_name"];

/// Whether any rule can depend on `text`. Most files need no tokens, which are slow to produce.
pub fn is_relevant(text: &str, has_custom_macros: bool) -> bool {
    let other_words = ["asm", "concat", "env", "include", "link", "macro", "path"];
    let mut words = text.split(|it: char| !it.is_ascii_alphanumeric());
    // rustc treats some non-ASCII characters as `!`, after an error.
    let may_call_or_rename =
        || !text.is_ascii() || text.contains('!') || text.to_lowercase().contains("as");
    (other_words.iter().chain(&FORBIDDEN_ATTRIBUTES)).any(|word| text.contains(word))
        || words.any(|word| matches!(word.len(), 3 | 4) && is_device_name(word))
        || has_custom_macros && may_call_or_rename()
}

/// Whether `source` can make the compiler parse a file whose name does not end in `.rs`.
pub fn loads_other_file_types(source: &Source) -> bool {
    // `~` marks a short name on Windows.
    let is_rust_file = |index| {
        parse_string(source.get_text(index))
            .is_some_and(|it| it.ends_with(".rs") && !it.contains('~'))
    };
    let mut attributes = source.mark_attributes().into_iter().enumerate();
    attributes.any(|(index, is_in_attribute)| match source.get_text(index) {
        "path" => is_in_attribute && !is_rust_file(index + 2),
        "include" => {
            let is_call = source.get_text(index + 1) == "!" && source.get_text(index + 2) != "=";
            is_call && !is_rust_file(index + 3)
        }
        _ => false,
    })
}

/// Applies the rules to the files of one submission.
pub struct Checker<'a> {
    macros: Macros<'a>,
    /// An exposed word that a macro could combine with `mod` to open any file or a device.
    has_exposed_module_path: bool,
    has_exposed_extern: bool,
}

impl<'a> Checker<'a> {
    pub fn new(sources: &'a [Source]) -> Checker<'a> {
        let macros = Macros::analyze(sources);
        Checker {
            has_exposed_module_path: macros.is_exposed(|it| it == "path" || is_device_name(it)),
            has_exposed_extern: macros.is_exposed(|it| it.eq_ignore_ascii_case("extern")),
            macros,
        }
    }

    /// The first violation in `source`.
    pub fn check_source(&self, source: &Source) -> Result<(), Violation> {
        let exposed = self.macros.mark_exposed(source);
        let attributes = source.mark_attributes();
        let inner_attributes = source.mark_groups(|index| source.is_inner_attribute(index));
        let macro_groups = source.mark_macro_groups(|_| true);
        // Whether a `#[path]` with `..` has been seen, and its `mod name;` has not.
        let mut is_file_module_expected = false;
        for (index, token) in source.tokens.iter().enumerate() {
            let (text, next) = (source.get_text(index), source.get_text(index + 1));
            let is_module = source.is_keyword(index, "mod");
            let is_file_module =
                is_module && source.is_word(index + 1) && source.get_text(index + 2) == ";";
            let result = match text {
                _ if FORBIDDEN_ATTRIBUTES.contains(&text)
                    && (attributes[index] || exposed[index]) =>
                {
                    forbid(&format!("#[{text}]"))
                }
                "macro" if token.text == text => forbid(text),
                _ if INCLUDE_MACROS.contains(&text) || ASSEMBLY_MACROS.contains(&text) => {
                    self.check_builtin_macro(source, index, exposed[index])
                }
                "macro_rules" if macro_groups[index] => {
                    Err("A submission cannot define a macro inside another macro.".into())
                }
                "macro_rules" => check_macro_definition(source, index),
                "$" if next == "{" => forbid("${...}"),
                "link" if !exposed[index] && names_only_import_module(source, index) => Ok(()),
                "link" if attributes[index] || exposed[index] && self.has_exposed_extern => {
                    forbid("#[link]")
                }
                "path" if attributes[index] => match check_path_attribute(source, index) {
                    Ok(true) if inner_attributes[index] => Err(UPWARD_PATH.into()),
                    result => result.map(|is_upward| is_file_module_expected |= is_upward),
                },
                "{" if is_file_module_expected && !attributes[index] => Err(UPWARD_PATH.into()),
                _ if is_module && exposed[index] && self.has_exposed_module_path => {
                    Err("Declare this module outside any macro of your own.".into())
                }
                _ if is_module && is_device_name(next) && source.get_text(index + 2) != "{" => Err(
                    format!("Windows cannot store a file named `{next}.rs`. Rename the module."),
                ),
                _ => Ok(()),
            };
            let line = token.line;
            result.map_err(|message| Violation::Forbidden { line, message })?;
            is_file_module_expected &= !is_file_module || attributes[index];
        }
        Ok(())
    }

    fn check_builtin_macro(
        &self,
        source: &Source,
        index: usize,
        is_exposed: bool,
    ) -> Result<(), String> {
        let name = source.get_text(index);
        if !is_exposed && !may_name_macro(source, index) {
            return Ok(());
        }
        let is_call = source.get_text(index + 1) == "!";
        if is_call && ASSEMBLY_MACROS.contains(&name) {
            return forbid(&format!("{name}!"));
        }
        let arguments = source.get_group(index + 2).filter(|_| is_call);
        let Some(arguments) = arguments.filter(|_| !is_exposed) else {
            return Err(format!(
                "`{name}` names a macro that can read files, so it cannot be renamed or used in a \
                 macro of your own. Call it directly, as in `const LEVEL: &str = \
                 include_str!(\"../assets/level.txt\");`. If it is a variable, rename it."
            ));
        };
        let Some(path) = self.evaluate_path(source, arguments) else {
            return Err(format!(
                "Write the path in full, as in `{name}!(\"../assets/level.txt\")`."
            ));
        };
        match path.strip_prefix(MANIFEST_DIRECTORY) {
            Some(rest) if rest.starts_with('/') => check_path("", rest.trim_start_matches('/')),
            _ => check_path(get_directory(source), &path),
        }
    }

    /// The value of a string literal, or of a `concat!` of literals and the crate's directory.
    fn evaluate_path(&self, source: &Source, arguments: Range<usize>) -> Option<String> {
        let (mut path, mut index) = (String::new(), arguments.start);
        let mut concat_end = None;
        while index < arguments.end {
            let text = source.get_text(index);
            let is_in_concat = concat_end.is_some_and(|end| index <= end);
            let group = source.get_group(index + 2);
            let group = group.filter(|_| source.get_text(index + 1) == "!");
            match (text, group) {
                ("std" | "core" | ":" | "," | ")" | "]" | "}", None) => {}
                // A second argument.
                _ if !is_in_concat && (concat_end.is_some() || !path.is_empty()) => return None,
                (_, Some(_)) if self.macros.is_custom(text) => return None,
                ("concat", Some(group)) => {
                    concat_end = concat_end.or(Some(group.end));
                    index += 2;
                }
                ("env", Some(group)) if source.get_text(group.start) == MANIFEST_VARIABLE => {
                    path += MANIFEST_DIRECTORY;
                    index = group.end;
                }
                _ if text.bytes().all(|byte| byte.is_ascii_digit()) => path += text,
                _ => path += parse_string(text)?,
            }
            index += 1;
        }
        Some(path)
    }
}

const MANIFEST_VARIABLE: &str = "\"CARGO_MANIFEST_DIR\"";

/// Stands for that variable's value. It is not a valid part of any other path, and a string
/// literal that contains it is rejected.
const MANIFEST_DIRECTORY: &str = "<CARGO_MANIFEST_DIR>";

/// On an inline module it would change the base directory of the paths inside.
const UPWARD_PATH: &str = "A `#[path]` with `..` must be directly above `mod name;`.";

fn forbid(construct: &str) -> Result<(), String> {
    Err(format!(
        "A submission cannot use `{construct}`, which can make the compiler read other files."
    ))
}

fn get_directory<'a>(source: &Source<'a>) -> &'a str {
    (source.path.rsplit_once('/')).map_or("", |(directory, _)| directory)
}

fn check_path(directory: &str, path: &str) -> Result<(), String> {
    let describe = |problem| {
        format!(
            "The path \"{}\" {problem}",
            path.replace(char::is_control, " ")
        )
    };
    resolve_path(directory, path).map(drop).map_err(describe)
}

/// The text between the quotes. Escapes stay as written, and so make a path invalid.
fn parse_string(literal: &str) -> Option<&str> {
    let quoted = (literal.strip_prefix('r')).map_or(literal, |raw| raw.trim_matches('#'));
    let text = quoted.strip_prefix('"')?.strip_suffix('"')?;
    (!text.contains('<')).then_some(text)
}

/// Returns whether the path has `..`.
fn check_path_attribute(source: &Source, index: usize) -> Result<bool, String> {
    let is_complete = ["]", ")", ","].contains(&source.get_text(index + 3));
    let path = parse_string(source.get_text(index + 2));
    let Some(path) = path.filter(|_| source.get_text(index + 1) == "=" && is_complete) else {
        return Err("Write the path in full, as in `#[path = \"ball.rs\"]`.".into());
    };
    check_path(get_directory(source), path)?;
    Ok(path.split('/').any(|name| name == ".."))
}

/// `link(wasm_import_module = "...")` names no library.
fn names_only_import_module(source: &Source, index: usize) -> bool {
    [1, 2, 3, 5].map(|distance| source.get_text(index + distance))
        == ["(", "wasm_import_module", "=", ")"]
}

/// Rules that start with `attr` or `derive` would expose the tokens of any item.
fn check_macro_definition(source: &Source, index: usize) -> Result<(), String> {
    const USAGE: &str = "Define a macro as `macro_rules! name { (...) => { ... }; }`.";
    let has_name = source.get_text(index + 1) == "!" && source.is_word(index + 2);
    let rules = (source.get_group(index + 3).filter(|_| has_name)).ok_or(USAGE)?;
    let mut index = rules.start;
    while index < rules.end {
        if source.is_word(index) {
            return Err(USAGE.into());
        }
        index = source.tokens[index].end + 1;
    }
    Ok(())
}

/// Whether the word at `index` could be called as a macro, or imported under another name.
fn may_name_macro(source: &Source, index: usize) -> bool {
    let get_next = |distance| source.get_text(index + distance);
    match [1, 2].map(get_next) {
        ["!", after] => after != "=",
        // rustc reports generic arguments on a macro's path, and then ignores them.
        ["<", _] | [":", "<" | "self"] => true,
        [":", ":"] => get_next(3) == "self" || !source.is_word(index + 3),
        ["(", _] => {
            let after = source.get_text(source.tokens[index + 1].end + 1);
            ["!", "-"].contains(&after) && !["fn", "."].contains(&source.get_text_before(index, 1))
        }
        _ => source.is_keyword(index + 1, "as"),
    }
}
