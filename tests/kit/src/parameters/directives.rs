//! Turning a file with directive comments into a Jinja template.
//!
//! `//= PIECE` names text that varies: `PIECE`, rendered with the defaults, is found in the file.
//! `//~ TEXT` is template text. Markdown has `<!--= PIECE -->` and `<!--~ TEXT -->`.

use super::Parameters;
use anyhow::{Context, Result, bail};
use regex_lite::Regex;
use std::sync::LazyLock;

static LINE_DIRECTIVE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"//(?:(~)(?: (.*))?|= (.*\{[{%].*))$").expect("it is valid"));
static MARKDOWN_DIRECTIVE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"<!--(?:(~) (.*?)|= (.*?)) -->").expect("it is valid"));
static JINJA_TAG: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\{[^{]*?\}\}|\{%.*?%\}").expect("it is valid"));

/// The kinds of file that are rendered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    Rust,
    /// SVG has the same comments.
    Markdown,
    Toml,
}

impl Language {
    pub(super) fn from_path(path: &str) -> Option<Language> {
        match path.rsplit_once('.')?.1.to_lowercase().as_str() {
            "rs" => Some(Language::Rust),
            "md" | "svg" => Some(Language::Markdown),
            "toml" => Some(Language::Toml),
            _ => None,
        }
    }
}

#[derive(Clone)]
enum Segment {
    Literal(String),
    Template(String),
    /// The end of a line that leaves nothing in the output.
    HiddenLineEnd,
}

/// The text of a `=` directive.
pub(super) struct Piece {
    pub source: String,
    pub default_text: String,
    line_number: usize,
}

/// A file, split into literal text and template text.
#[derive(Default)]
pub(super) struct ParsedFile {
    segments: Vec<Segment>,
    pub pieces: Vec<Piece>,
}

impl ParsedFile {
    /// `path` is for errors.
    pub(super) fn parse(
        path: &str,
        text: &str,
        language: Language,
        parameters: &Parameters,
    ) -> Result<ParsedFile> {
        let defaults = parameters.with_defaults();
        let (mut file, mut pending) = (ParsedFile::default(), Vec::<Piece>::new());
        let mut is_in_fence = false;
        for (line, line_number) in text.split_inclusive('\n').zip(1..) {
            let content = line.trim_end_matches(['\r', '\n']);
            is_in_fence ^= content.trim_start().starts_with("```");
            if content.trim().is_empty() {
                check_all_found(path, &pending)?;
            }
            let (mut segments, sources) = split_directives(content, language);
            if language != Language::Rust {
                segments = split_tags(segments, is_in_fence, parameters);
            }
            let has_directive = !sources.is_empty() || segments.len() > 1;
            for source in sources {
                let default_text = (defaults.render_text(source))
                    .with_context(|| format!("{path}, line {line_number}"))?;
                pending.push(Piece {
                    source: source.to_owned(),
                    default_text,
                    line_number,
                });
            }
            let is_found = |piece: &mut Piece| substitute_piece(&mut segments, piece);
            file.pieces.extend(pending.extract_if(.., is_found));
            if has_directive && segments.iter().all(is_blank_or_statement) {
                segments.retain(|segment| matches!(segment, Segment::Template(_)));
                segments.push(Segment::HiddenLineEnd);
            } else {
                check_all_found(
                    path,
                    pending.iter().filter(|it| it.line_number == line_number),
                )?;
                segments.push(Segment::Literal(line[content.len()..].to_owned()));
            }
            file.segments.extend(segments);
        }
        check_all_found(path, &pending)?;
        Ok(file)
    }

    /// Whether the file is its own rendering.
    pub(super) fn is_literal(&self) -> bool {
        (self.segments.iter()).all(|segment| matches!(segment, Segment::Literal(_)))
    }

    /// The template, whose line numbers are the file's.
    pub(super) fn to_jinja(&self) -> String {
        let convert = |segment: &Segment| match segment {
            Segment::Literal(text) => text.replace('{', "{{ '{' }}"),
            Segment::Template(source) => source.clone(),
            Segment::HiddenLineEnd => "{#\n#}".to_owned(),
        };
        // Jinja drops a template's last line end.
        self.segments.iter().map(convert).collect::<String>() + "{##}"
    }
}

/// `markdown` with plain Jinja for its directive comments, which is easier to edit.
pub fn to_editable_markdown(markdown: &str, parameters: &Parameters) -> Result<String> {
    let file = ParsedFile::parse("handout.md", markdown, Language::Markdown, parameters)?;
    let mut text = String::new();
    for segment in file.segments {
        match segment {
            Segment::Literal(part) | Segment::Template(part) => text += &part,
            Segment::HiddenLineEnd if text.is_empty() || text.ends_with('\n') => {}
            Segment::HiddenLineEnd => text.push('\n'),
        }
    }
    Ok(text)
}

/// The segments of `line`, and the sources of its `=` directives.
fn split_directives(line: &str, language: Language) -> (Vec<Segment>, Vec<&str>) {
    let pattern = match language {
        Language::Rust => &LINE_DIRECTIVE,
        Language::Markdown => &MARKDOWN_DIRECTIVE,
        Language::Toml => return (vec![Segment::Literal(line.to_owned())], Vec::new()),
    };
    let (mut segments, mut sources, mut start) = (Vec::new(), Vec::new(), 0);
    let mut literal = String::new();
    for captures in pattern.captures_iter(line) {
        let range = captures.get(0).map_or(0..0, |whole| whole.range());
        literal += &line[start..range.start];
        start = range.end;
        if let Some(source) = captures.get(3) {
            literal.truncate(literal.trim_end().len());
            sources.extend(source.as_str().split(" //= "));
            continue;
        }
        let source = captures.get(2).map_or("", |source| source.as_str());
        if source.is_empty() {
            literal.clear();
        }
        segments.push(Segment::Literal(std::mem::take(&mut literal)));
        segments.push(Segment::Template(source.to_owned()));
    }
    segments.push(Segment::Literal(literal + &line[start..]));
    (segments, sources)
}

/// Makes template text of the Jinja tags in literal text. Other braces, such as those of a format
/// string or a formula, stay literal.
fn split_tags(segments: Vec<Segment>, is_in_fence: bool, parameters: &Parameters) -> Vec<Segment> {
    let is_variable = |word: &str| {
        parameters.values.contains_key(word) || parameters.definitions.iter().any(|it| it.0 == word)
    };
    let is_template = |tag: &str| {
        tag.starts_with("{%")
            || tag.starts_with("{{ ") && !is_in_fence
            || tag.split(|c| !is_word_character(c)).any(is_variable)
    };
    split_literals(segments, |text| {
        let tags = JINJA_TAG.find_iter(text);
        tags.filter(|tag| is_template(tag.as_str()))
            .map(|tag| (tag.range(), tag.as_str().to_owned()))
            .collect()
    })
}

/// Puts `piece` for each occurrence of its default text, and returns whether there was one.
fn substitute_piece(segments: &mut Vec<Segment>, piece: &Piece) -> bool {
    let old_count = segments.len();
    *segments = split_literals(std::mem::take(segments), |text| {
        let ranges = find_phrase(text, &piece.default_text);
        ranges.map(|range| (range, piece.source.clone())).collect()
    });
    segments.len() > old_count
}

/// Where `phrase` occurs in `text`, other than as part of a longer word or number.
pub(super) fn find_phrase(text: &str, phrase: &str) -> impl Iterator<Item = Range> {
    let is_joined = |left: &str, right: &str| {
        left.ends_with(is_word_character) && right.starts_with(is_word_character)
    };
    (text.match_indices(phrase))
        .map(|(start, found)| start..start + found.len())
        .filter(move |range| {
            !range.is_empty()
                && !is_joined(&text[..range.start], phrase)
                && !is_joined(phrase, &text[range.end..])
        })
}

type Range = std::ops::Range<usize>;

/// Replaces the ranges that `find_templates` gives for each literal with their template text.
fn split_literals(
    segments: Vec<Segment>,
    find_templates: impl Fn(&str) -> Vec<(Range, String)>,
) -> Vec<Segment> {
    let mut output = Vec::new();
    for segment in segments {
        let Segment::Literal(text) = segment else {
            output.push(segment);
            continue;
        };
        let mut start = 0;
        for (range, source) in find_templates(&text) {
            output.push(Segment::Literal(text[start..range.start].to_owned()));
            output.push(Segment::Template(source));
            start = range.end;
        }
        output.push(Segment::Literal(text[start..].to_owned()));
    }
    output
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_blank_or_statement(segment: &Segment) -> bool {
    match segment {
        Segment::Literal(text) => text.trim().is_empty(),
        Segment::Template(source) => (source.strip_prefix("{%"))
            .is_some_and(|rest| rest.find("%}").is_some_and(|end| end + 2 == rest.len())),
        Segment::HiddenLineEnd => true,
    }
}

fn check_all_found<'a>(path: &str, pending: impl IntoIterator<Item = &'a Piece>) -> Result<()> {
    match pending.into_iter().next() {
        Some(piece) => bail!(
            "{path}, line {}: with the defaults, `{}` is `{}`, which is not in the text that the \
             comment belongs to. To change a value, set it in assignment.toml",
            piece.line_number,
            piece.source,
            piece.default_text
        ),
        None => Ok(()),
    }
}
