//! Rust source as a flat list of tokens.
//!
//! A parser would recurse, and so could be made to overflow the grader's stack.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

/// The most source text that is tokenized for one submission. Tokens take 100 times as much memory.
pub const MAX_SOURCE_BYTES: usize = 2 << 20;

/// The lexical class of a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// An identifier or a keyword.
    Word,
    /// A string, a character or a number.
    Literal,
    /// One punctuation character or delimiter.
    Sign,
}

/// One token. A doc comment becomes `#[doc = "..."]`, and other comments are omitted.
#[derive(Clone, Debug)]
pub struct Token {
    /// Its lexical class.
    pub kind: TokenKind,
    /// Its source text.
    pub text: String,
    /// Its line, from 1.
    pub line: usize,
    /// Its start, in bytes.
    pub offset: usize,
    /// The index of its closing delimiter if it opens one, and otherwise its own index.
    pub end: usize,
}

/// The tokens that rustc finds in `text`, or `None` if rustc could find others.
///
/// That covers lexical errors, from which rustc recovers in its own way, and a shebang or
/// frontmatter, which rustc skips. `text` has no byte order mark.
pub fn tokenize(text: &str) -> Option<Vec<Token>> {
    let has_shebang = (text.strip_prefix("#!")).is_some_and(|it| !it.trim_ascii().starts_with('['));
    if has_shebang || text.starts_with('\u{feff}') {
        return None;
    }
    let tokens = text.parse().ok().map(flatten);
    // The lexer would otherwise keep every file of a class in memory.
    proc_macro2::extra::invalidate_current_thread_spans();
    let tokens = tokens?;
    let has_frontmatter = tokens.iter().take_while(|it| it.text == "-").count() >= 3;
    let is_ambiguous =
        (tokens.array_windows()).any(|[token, next]| is_ambiguous(token, next, text));
    (!has_frontmatter && !is_ambiguous).then_some(tokens)
}

/// Whether the two lexers could disagree on whether an `r` after `token` starts a raw string.
fn is_ambiguous(token: &Token, next: &Token, text: &str) -> bool {
    let source = text.get(token.offset..).unwrap_or_default();
    let rest = source.strip_prefix(&token.text).unwrap_or_default();
    match token.kind {
        TokenKind::Sign => token.text == "'" && next.kind != TokenKind::Word,
        TokenKind::Word => rest.starts_with(['"', '#']),
        TokenKind::Literal => {
            let mantissa = token.text.strip_suffix(['e', 'E']);
            let has_empty_exponent = !token.text.starts_with("0x")
                && mantissa.is_some_and(|it| !it.ends_with(char::is_alphabetic));
            // proc-macro2 reads `(/*ERROR*/)` as a literal.
            has_empty_exponent || token.text.starts_with('(') || rest.starts_with(['"', '#'])
        }
    }
}

fn flatten(stream: TokenStream) -> Vec<Token> {
    use TokenKind::*;
    let mut tokens: Vec<Token> = Vec::new();
    let mut levels = vec![(stream.into_iter(), None)];
    while let Some((trees, opened)) = levels.last_mut() {
        let index = tokens.len();
        let token = |kind, text: String, span: Span| Token {
            kind,
            text,
            line: span.start().line,
            offset: span.byte_range().start,
            end: index,
        };
        match trees.next() {
            Some(TokenTree::Ident(t)) => tokens.push(token(Word, t.to_string(), t.span())),
            Some(TokenTree::Punct(t)) => tokens.push(token(Sign, t.to_string(), t.span())),
            Some(TokenTree::Literal(t)) => tokens.push(token(Literal, t.to_string(), t.span())),
            Some(TokenTree::Group(group)) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
                };
                tokens.push(token(Sign, open.into(), group.span_open()));
                let (inside, span) = (group.stream(), group.span_close());
                drop(group);
                levels.push((inside.into_iter(), Some((index, close, span))));
            }
            None => {
                if let Some((open, close, span)) = *opened {
                    tokens[open].end = index;
                    tokens.push(token(Sign, close.into(), span));
                }
                levels.pop();
            }
        }
    }
    tokens
}
