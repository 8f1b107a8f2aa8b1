//! Checks after a compilation that do not depend on the guard's rules being complete.

use super::paths::resolve_path;
use jzon::JsonValue;

/// The first file in rustc's `dep_info` that `is_permitted` rejects, as rustc names it.
///
/// `is_permitted` receives paths from `crate_directory`.
pub fn find_foreign_input(
    dep_info: &str,
    crate_directory: &str,
    is_permitted: impl Fn(&str) -> bool,
) -> Option<String> {
    // Each input has a rule of its own with no prerequisites. Only spaces are escaped.
    let rules = dep_info.lines().filter(|line| !line.starts_with('#'));
    let mut inputs = rules.filter_map(|line| Some(line.strip_suffix(':')?.replace("\\ ", " ")));
    inputs.find(|input| {
        let relative = match input.strip_prefix(crate_directory) {
            Some(rest) if rest.starts_with(['/', '\\']) => rest.trim_start_matches(['/', '\\']),
            _ => input,
        };
        let path = resolve_path("", &relative.replace('\\', "/"));
        !path.is_ok_and(|path| is_permitted(&path))
    })
}

/// The lines of `messages` that cannot quote a foreign file, when there is no dep-info.
///
/// rustc writes none after a fatal syntax error, which is the last error with a span. An earlier
/// message is kept only if it points at no macro call, whose arguments could be any file's text.
pub fn filter_messages(messages: &str, is_permitted: impl Fn(&str) -> bool) -> String {
    let lines = messages.lines();
    let parsed = Vec::from_iter(lines.filter_map(|line| Some((line, jzon::parse(line).ok()?))));
    let fatal_index = parsed.iter().rposition(|(_, it)| !it["spans"].is_empty());
    let is_local = |span: &JsonValue| {
        let file = span["file_name"].to_string().replace('\\', "/");
        resolve_path("", &file).is_ok_and(|path| is_permitted(&path))
    };
    let mut safe_lines = String::new();
    for (index, (line, message)) in parsed.iter().enumerate() {
        let parts = [message].into_iter().chain(message["children"].members());
        let mut spans = parts.flat_map(|part| part["spans"].members());
        if spans.all(|span| is_local(span) && (Some(index) == fatal_index || !is_macro_call(span)))
        {
            safe_lines.extend([line, "\n"]);
        }
    }
    safe_lines
}

fn is_macro_call(span: &JsonValue) -> bool {
    span["expansion"].is_object()
        || span["text"].members().any(|line| {
            let [start, end] = ["highlight_start", "highlight_end"].map(|it| line[it].as_usize());
            let text = line["text"].as_str().unwrap_or_default().chars();
            let skipped_count = start.unwrap_or(0).saturating_sub(1);
            let highlight = text.take(end.unwrap_or(0).saturating_sub(1));
            highlight.skip(skipped_count).any(|it| it == '!')
        })
}
