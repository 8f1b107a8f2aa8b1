//! Colours for the Rust and Java in a handout.

use pulldown_cmark::Event;

const KEYWORDS: &str = "abstract as break class const continue dyn else enum extends false fn for if \
    impl implements in let loop match mod move mut private protected pub public return self static \
    struct super this trait true type use void where while";

pub fn knows(language: &str) -> bool {
    language.starts_with("rust") || language == "java"
}

/// The code, with a `span` round each piece that has a colour.
pub fn events(mut code: &str) -> Vec<Event<'static>> {
    let mut events = Vec::new();
    while !code.is_empty() {
        let (length, class) = first_piece(code);
        let text = Event::Text(code[..length].to_owned().into());
        match class {
            Some(class) => events.extend([
                Event::InlineHtml(format!("<span class=\"{class}\">").into()),
                text,
                Event::InlineHtml("</span>".into()),
            ]),
            None => events.push(text),
        }
        code = &code[length..];
    }
    events
}

fn first_piece(code: &str) -> (usize, Option<&'static str>) {
    let end_of = |found: Option<usize>| found.unwrap_or(code.len());
    let word = &code[..end_of(code.find(|c: char| !c.is_alphanumeric() && c != '_'))];
    if code.starts_with("//") {
        (end_of(code.find('\n')), Some("comment"))
    } else if let Some(rest) = code.strip_prefix('"') {
        (
            end_of(rest.find(['"', '\n']).map(|end| end + 2)),
            Some("value"),
        )
    } else if word.is_empty() {
        (code.chars().next().map_or(0, char::len_utf8), None)
    } else if word.starts_with(char::is_numeric) {
        (word.len(), Some("value"))
    } else if KEYWORDS.split(' ').any(|keyword| keyword == word) {
        (word.len(), Some("keyword"))
    } else {
        (
            word.len(),
            word.starts_with(char::is_uppercase).then_some("type"),
        )
    }
}
