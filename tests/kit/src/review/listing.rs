//! A source file for display: highlighted by rustc's lexer, with the template's lines flagged.

use breakout_student::submission::Files;
use ra_ap_rustc_lexer::{FrontmatterAllowed, LiteralKind, TokenKind, tokenize};
use serde::Serialize;
use similar::{Algorithm, DiffTag};
use std::time::{Duration, Instant};

/// After this the diff is approximate, and flags fewer lines.
const DIFF_TIMEOUT: Duration = Duration::from_millis(100);

const KEYWORDS: &str = "as async await break const continue crate dyn else enum extern false fn \
    for if impl in let loop match mod move mut pub ref return self Self static struct super trait \
    true type unsafe use where while";

/// One file.
#[derive(Debug, Serialize)]
pub struct Listing {
    path: String,
    lines: Vec<Line>,
}

#[derive(Debug, Default, Serialize)]
struct Line {
    /// Consecutive text of one style.
    spans: Vec<(Style, String)>,
    /// Whether the student was given it, apart from indentation.
    is_template: bool,
}

/// The name of each is its class in the style sheet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Style {
    Plain,
    Comment,
    Keyword,
    Type,
    Function,
    Constant,
    String,
}

/// The listing of every file in `files`, apart from assets.
pub fn create_listings(files: &Files, template: &Files) -> Vec<Listing> {
    let decode = |bytes: &[u8]| encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let create_listing = |(path, bytes): (&String, &Vec<u8>)| {
        let text = decode(bytes);
        let mut lines = match path.ends_with(".rs") {
            true => split_lines(highlight_code(&text)),
            false => split_lines(vec![(Style::Plain, &text)]),
        };
        if let Some(original) = template.get(path) {
            flag_template_lines(&mut lines, &text, &decode(original));
        }
        let path = path.clone();
        Listing { path, lines }
    };
    let texts = files.iter().filter(|(it, _)| !it.starts_with("assets/"));
    texts.map(create_listing).collect()
}

fn highlight_code(code: &str) -> Vec<(Style, &str)> {
    let mut rest = code;
    let tokens = tokenize(code, FrontmatterAllowed::No).map(|token| {
        let text;
        (text, rest) = rest.split_at(token.len as usize);
        let style = match token.kind {
            TokenKind::LineComment { .. } | TokenKind::BlockComment { .. } => Style::Comment,
            TokenKind::Literal {
                kind: LiteralKind::Int { .. } | LiteralKind::Float { .. },
                ..
            } => Style::Constant,
            TokenKind::Literal { .. } => Style::String,
            TokenKind::Ident => classify_identifier(text, rest),
            _ => Style::Plain,
        };
        (style, text)
    });
    tokens.collect()
}

fn classify_identifier(name: &str, following_code: &str) -> Style {
    let is_capitalized = name.starts_with(char::is_uppercase);
    if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        Style::Keyword
    } else if is_capitalized && name.len() > 1 && !name.contains(char::is_lowercase) {
        Style::Constant
    } else if is_capitalized {
        Style::Type
    } else if ["(", "!(", "!["]
        .iter()
        .any(|it| following_code.starts_with(it))
    {
        Style::Function
    } else {
        Style::Plain
    }
}

fn split_lines(tokens: Vec<(Style, &str)>) -> Vec<Line> {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    for (style, text) in tokens {
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                lines.push(std::mem::take(&mut line));
            }
            match line.spans.last_mut() {
                Some((last_style, last_text)) if *last_style == style => last_text.push_str(part),
                _ if part.is_empty() => {}
                _ => line.spans.push((style, part.to_owned())),
            }
        }
    }
    lines.extend((!line.spans.is_empty()).then_some(line));
    lines
}

fn flag_template_lines(lines: &mut [Line], text: &str, template: &str) {
    let [old, new] = [template, text].map(|it| Vec::from_iter(it.lines().map(str::trim)));
    let deadline = Some(Instant::now() + DIFF_TIMEOUT);
    let diff = similar::capture_diff_slices_deadline(Algorithm::Patience, &old, &new, deadline);
    for operation in diff.iter().filter(|it| it.tag() == DiffTag::Equal) {
        (lines[operation.new_range()].iter_mut()).for_each(|line| line.is_template = true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn list_lines(code: &str, template: &str) -> Vec<Line> {
        let create_files = |text: &str| Files::from([("src/lib.rs".to_owned(), text.into())]);
        (create_listings(&create_files(code), &create_files(template)).remove(0)).lines
    }

    #[test]
    fn code_that_does_not_compile_is_highlighted() {
        let lines = list_lines("fn go( { '\"' /* a\nb */ MAX != Ball", "");
        let list_styled = |line: &Line| {
            let spans = line.spans.iter().filter(|it| it.0 != Style::Plain);
            Vec::from_iter(spans.map(|(style, text)| format!("{style:?} {text}")))
        };
        let expected = ["Keyword fn", "Function go", "String '\"'", "Comment /* a"];
        assert_eq!(list_styled(&lines[0]), expected);
        let expected = ["Comment b */", "Constant MAX", "Type Ball"];
        assert_eq!(list_styled(&lines[1]), expected);
    }

    #[test]
    fn template_lines_are_flagged_whatever_their_indentation() {
        let lines = list_lines(
            "fn a() {\r\n\tgo();\r\n  }\r\n",
            "fn a() {\n    todo!()\n}\n",
        );
        let flags = Vec::from_iter(lines.iter().map(|line| line.is_template));
        assert_eq!(flags, [true, false, true]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn listing_keeps_every_line(code in "[a-cAr0é \n\"'#/*({!\\\\]{0,60}") {
            let join_spans = |line: Line| String::from_iter(line.spans.into_iter().map(|it| it.1));
            let actual = Vec::from_iter(list_lines(&code, &code).into_iter().map(join_spans));
            prop_assert_eq!(actual, Vec::from_iter(code.lines()));
        }
    }
}
