//! The functions and public items of a file.

use super::source::{Kind, Token};
use std::ops::Range;

/// Each `usize` is an index into the file's tokens.
#[derive(Default)]
pub struct Outline {
    pub functions: Vec<Function>,
    /// The names of the public types, traits and functions that have no doc comment.
    pub undocumented: Vec<usize>,
}

/// A function with a body, or a macro.
pub struct Function {
    pub name: usize,
    pub body: Range<usize>,
    pub has_todo: bool,
}

/// What an item stands in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Home {
    /// A public trait, whose methods are public too.
    PublicTrait,
    Elsewhere,
}

/// What has been seen of an item, before its body or its semicolon.
#[derive(Default)]
struct Head {
    keyword: Option<usize>,
    is_public: bool,
    has_doc: bool,
    is_for_tests: bool,
}

impl Outline {
    pub fn of(tokens: &[Token]) -> Outline {
        let mut outline = Outline::default();
        let (mut head, mut homes, mut index) = (Head::default(), Vec::new(), 0);
        while let Some(token) = tokens.get(index) {
            let home = homes.last().copied().unwrap_or(Home::Elsewhere);
            let mut next = token.end + 1;
            match token.text.as_str() {
                ";" | "{" | "}" => {
                    let head = std::mem::take(&mut head);
                    outline.note_missing_doc(tokens, &head, home);
                    if token.text == "}" {
                        homes.pop();
                    } else if token.text == "{" {
                        outline.note_function(tokens, &head, index);
                        if let Some(inner) = head.home_inside(tokens) {
                            homes.push(inner);
                            next = index + 1;
                        }
                    }
                }
                _ => head.take_in(tokens, index),
            }
            index = next;
        }
        outline
    }

    fn note_missing_doc(&mut self, tokens: &[Token], head: &Head, home: Home) {
        let needs_one = ["fn", "struct", "enum", "trait"].contains(&head.keyword(tokens))
            && (head.is_public || home == Home::PublicTrait)
            && !head.is_for_tests;
        if needs_one && !head.has_doc {
            self.undocumented.extend(head.name(tokens));
        }
    }

    fn note_function(&mut self, tokens: &[Token], head: &Head, open: usize) {
        if let ("fn" | "macro_rules", Some(name)) = (head.keyword(tokens), head.name(tokens)) {
            let body = open..tokens[open].end + 1;
            self.functions.push(Function {
                has_todo: has_todo(&tokens[body.clone()]),
                name,
                body,
            });
        }
    }
}

impl Head {
    fn take_in(&mut self, tokens: &[Token], index: usize) {
        match tokens[index].text.as_str() {
            // `pub(crate)` is not public.
            "pub" => self.is_public = tokens.get(index + 1).is_some_and(|next| next.text != "("),
            "fn" | "struct" | "enum" | "trait" | "impl" | "mod" | "macro_rules" => {
                self.keyword.get_or_insert(index);
            }
            // `#![...]` and `//!` are about the module, so only `#[...]` counts.
            "[" if index > 0 && tokens[index - 1].text == "#" => {
                let inside = &tokens[index + 1..tokens[index].end];
                let words: Vec<&str> = inside.iter().map(|token| token.text.as_str()).collect();
                match words[..] {
                    ["doc", "=", text, ..] => self.has_doc |= text.contains(char::is_alphanumeric),
                    ["cfg", "(", "test", ")"] => self.is_for_tests = true,
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn keyword<'a>(&self, tokens: &'a [Token]) -> &'a str {
        self.keyword.map_or("", |index| &tokens[index].text)
    }

    /// A `fn` that a name does not follow is a type, as in `const F: fn(f64)`.
    fn name(&self, tokens: &[Token]) -> Option<usize> {
        let index = self.keyword? + 1 + usize::from(self.keyword(tokens) == "macro_rules");
        (tokens.get(index)?.kind == Kind::Word).then_some(index)
    }

    /// What the braces after this head are to the items in them, if they hold items that count.
    fn home_inside(&self, tokens: &[Token]) -> Option<Home> {
        match self.keyword(tokens) {
            _ if self.is_for_tests => None,
            "trait" if self.is_public => Some(Home::PublicTrait),
            "impl" | "trait" | "mod" => Some(Home::Elsewhere),
            _ => None,
        }
    }
}

fn has_todo(tokens: &[Token]) -> bool {
    (tokens.array_windows()).any(|[name, bang]| name.text == "todo" && bang.text == "!")
}
