//! The declarations in a submission, read from its tokens without recursion.

use crate::style::Code;
use crate::style::source::{Kind, Source, Token};
use std::ops::Range;

const CRATE_ROOT: &str = "src/lib.rs";
const KEYWORDS: [&str; 8] = [
    "fn", "struct", "enum", "trait", "impl", "mod", "use", "type",
];
/// The bytes kept of a text that many declarations may share.
const MAX_TEXT_LENGTH: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeclarationKind {
    /// A struct, enum or trait.
    Type,
    /// A function, method or constant.
    Member,
    /// A field or a variant. It may have the name of a method.
    Field,
    /// A trait that `owner` implements or derives.
    Implementation,
    /// A `use` or a `mod` in the crate root.
    Export,
}

pub struct Declaration {
    pub kind: DeclarationKind,
    /// The type or trait that it belongs to, or empty.
    pub owner: String,
    pub name: String,
    pub is_public: bool,
    /// The types in it, without parameter names, paths or lifetimes.
    pub signature: String,
    /// As it is written, on one line.
    pub text: String,
    pub file: String,
    pub line: usize,
}

impl Declaration {
    pub fn has_name_of(&self, other: &Declaration) -> bool {
        (self.kind, &self.owner, &self.name) == (other.kind, &other.owner, &other.name)
    }
}

/// The braces that a declaration stands in.
#[derive(Clone, Copy, Default)]
struct Scope<'a> {
    owner: &'a str,
    /// Whether its members are public without `pub`, as a trait's and an enum's are.
    is_public: bool,
    /// Whether commas separate its members, as in a struct or an enum.
    has_commas: bool,
}

struct Reader<'a> {
    source: &'a Source,
    scope: Scope<'a>,
    /// The tokens of the present item, after its attributes and before its body.
    head: Range<usize>,
    /// The indexes of the traits in its `#[derive]`.
    derived: Vec<usize>,
    declarations: Vec<Declaration>,
}

pub fn list_declarations(code: &Code) -> Vec<Declaration> {
    code.sources.iter().flat_map(read_source).collect()
}

fn read_source(source: &Source) -> Vec<Declaration> {
    let tokens = &source.tokens;
    let mut reader = Reader {
        source,
        scope: Scope::default(),
        head: 0..0,
        derived: Vec::new(),
        declarations: Vec::new(),
    };
    let (mut outer_scopes, mut index, mut angle_depth) = (Vec::new(), 0, 0_usize);
    while let Some(token) = tokens.get(index) {
        let mut next = token.end + 1;
        let previous = index.checked_sub(1).map_or("", |it| &tokens[it].text);
        let is_separator = token.text == "," && reader.scope.has_commas && angle_depth == 0;
        match token.text.as_str() {
            "<" => angle_depth += 1,
            ">" if previous != "-" => angle_depth = angle_depth.saturating_sub(1),
            "[" if tokens[reader.head.start].text == "#" => {
                if tokens[index + 1].text == "derive" {
                    let is_word = |it: &usize| tokens[*it].kind == Kind::Word;
                    (reader.derived).extend((index + 2..token.end).filter(is_word));
                }
                reader.head.start = next;
            }
            // The braces of a `use` list are part of its head.
            "{" if previous == ":" => {}
            text if is_separator || [";", "{", "}"].contains(&text) => {
                reader.head.end = index;
                let inner_scope = reader.read_head();
                if let ("{", Some(scope)) = (text, inner_scope) {
                    outer_scopes.push(std::mem::replace(&mut reader.scope, scope));
                    next = index + 1;
                } else if text == "}" {
                    reader.scope = outer_scopes.pop().unwrap_or_default();
                }
                reader.derived.clear();
                (reader.head.start, angle_depth) = (next, 0);
            }
            _ => {}
        }
        index = next;
    }
    reader.declarations
}

impl<'a> Reader<'a> {
    /// Adds what the head declares, and returns the scope of its body if that has declarations.
    fn read_head(&mut self) -> Option<Scope<'a>> {
        let tokens = &self.source.tokens;
        let head = self.head.clone();
        let find = |word: &str| head.clone().find(|&index| tokens[index].text == word);
        let mut words = head.clone().filter(|&it| tokens[it].kind == Kind::Word);
        let owner = self.scope.owner;
        if self.scope.has_commas {
            let name = words.find(|&it| !["pub", "crate", "super"].contains(&&*tokens[it].text))?;
            self.add(DeclarationKind::Field, owner, name, name + 1..head.end);
            return None;
        }
        let keyword = (head
            .clone()
            .find(|&it| KEYWORDS.contains(&&*tokens[it].text)))
        .or_else(|| find("const"))?;
        let name = keyword + 1;
        let is_root = self.source.path == CRATE_ROOT;
        match tokens[keyword].text.as_str() {
            "use" | "mod" => {
                let is_last_segment = |&it: &usize| it >= name && tokens[it + 1].text != ":";
                for name in words.filter(is_last_segment).filter(|_| is_root) {
                    self.add(DeclarationKind::Export, "", name, 0..0);
                }
                Some(Scope::default())
            }
            "impl" => {
                let find_type = |range| find_type_name(tokens, range);
                let Some(for_index) = find("for") else {
                    let owner = &tokens[find_type(name..head.end)?].text;
                    return Some(Scope {
                        owner,
                        ..Scope::default()
                    });
                };
                let owner = &tokens[find_type(for_index + 1..head.end)?].text;
                let trait_name = find_type(name..for_index)?;
                self.add(DeclarationKind::Implementation, owner, trait_name, 0..0);
                None
            }
            word @ ("struct" | "enum" | "trait") => {
                self.add(DeclarationKind::Type, "", name, 0..0);
                let owner = &tokens[name].text;
                for index in std::mem::take(&mut self.derived) {
                    let added = self.add(DeclarationKind::Implementation, owner, index, 0..0);
                    added.text = format!("#[derive({})] {}", added.name, added.text);
                }
                Some(Scope {
                    owner,
                    is_public: word != "struct",
                    has_commas: word != "trait",
                })
            }
            _ => {
                let end = find("=").unwrap_or(head.end);
                self.add(DeclarationKind::Member, owner, name, name + 1..end);
                None
            }
        }
    }

    fn add(
        &mut self,
        kind: DeclarationKind,
        owner: &str,
        name_index: usize,
        signature: Range<usize>,
    ) -> &mut Declaration {
        let Source { tokens, text, .. } = self.source;
        let (first, end) = (self.head.start, self.head.end);
        let written = text.get(tokens[first].offset..tokens[end].offset);
        let words: Vec<&str> = truncate(written.unwrap_or_default())
            .split_whitespace()
            .collect();
        let owner = truncate(owner);
        let is_restricted = tokens[first + 1..].first().is_some_and(|it| it.text == "(");
        self.declarations.push_mut(Declaration {
            kind,
            owner: owner.to_owned(),
            name: tokens[name_index].text.clone(),
            is_public: self.scope.is_public
                || kind == DeclarationKind::Implementation
                || tokens[first].text == "pub" && !is_restricted,
            signature: normalize_signature(tokens.get(signature).unwrap_or_default(), owner),
            text: words.join(" ").replace("( ", "(").replace(", )", ")"),
            file: self.source.path.clone(),
            line: tokens[name_index].line,
        })
    }
}

fn truncate(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_TEXT_LENGTH)]
}

/// The index of the last word in `range` that is outside angle brackets and before any `where`.
fn find_type_name(tokens: &[Token], range: Range<usize>) -> Option<usize> {
    let (mut depth, mut found) = (0, None);
    for index in range.take_while(|&index| tokens[index].text != "where") {
        match tokens[index].text.as_str() {
            "<" => depth += 1,
            ">" => depth -= 1,
            _ if depth == 0 && tokens[index].kind == Kind::Word => found = Some(index),
            _ => {}
        }
    }
    found
}

fn normalize_signature(tokens: &[Token], owner: &str) -> String {
    let words: Vec<&str> = tokens.iter().map(|token| token.text.as_str()).collect();
    let (mut rest, mut kept) = (&words[..], Vec::new());
    while let Some((&word, after)) = rest.split_first() {
        rest = match rest {
            ["mut", _, ":", next, ..] if *next != ":" => after,
            [",", ")", ..] => after,
            [_, ":", ":", tail @ ..] | [_, ":", tail @ ..] | ["'", _, tail @ ..] => tail,
            _ => {
                kept.push(if word == "Self" { owner } else { word });
                after
            }
        };
    }
    kept.join(" ")
}
