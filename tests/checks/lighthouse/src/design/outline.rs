//! The structs and functions that a crate declares.
//!
//! It goes by tokens, so comments and strings mislead it in no way, and a student's build needs no
//! full parser.

use breakout_harness::Token;
use std::collections::BTreeSet;
use std::path::Path;

/// Deeper modules and directories are not looked into.
const MAX_DEPTH: usize = 12;

/// Where something is declared.
#[derive(Clone, Debug)]
pub struct SourceLocation {
    pub file: String,
    pub line: usize,
}

/// A field of a struct, the contents of an enum, or what a type alias stands for.
#[derive(Debug)]
pub struct Field {
    pub owner: String,
    pub is_public: bool,
    /// The tokens of its type, without the paths to them.
    pub type_tokens: Vec<String>,
    pub location: SourceLocation,
}

/// A function's signature.
#[derive(Debug)]
pub struct Function {
    /// The type whose `impl` it is in.
    pub owner: Option<String>,
    pub name: String,
    /// Whether other modules can call it.
    pub is_public: bool,
    /// The tokens of its parameters, and of its result.
    pub parameter_tokens: Vec<String>,
    pub return_tokens: Vec<String>,
    pub location: SourceLocation,
}

/// All the declarations of a crate, outside its tests.
#[derive(Debug, Default)]
pub struct Outline {
    pub fields: Vec<Field>,
    pub functions: Vec<Function>,
}

/// Where a list of items stands.
#[derive(Clone, Copy)]
struct Scope<'a> {
    file: &'a str,
    owner: Option<&'a str>,
    is_trait_impl: bool,
    depth: usize,
}

impl Outline {
    /// Reads `src/lib.rs`, and the modules that it declares. A file that is left over is not read.
    pub fn read(directory: &Path, tokenize: impl Fn(&str) -> Vec<Token>) -> Outline {
        let mut outline = Outline::default();
        let mut seen = BTreeSet::new();
        let mut pending = vec![("src/lib.rs".to_owned(), "src".to_owned())];
        while let Some((file, parent)) = pending.pop() {
            let Ok(text) = std::fs::read_to_string(directory.join(&file)) else {
                continue;
            };
            let tokens = tokenize(&text);
            let scope = Scope {
                file: &file,
                owner: None,
                is_trait_impl: false,
                depth: 0,
            };
            for path in outline.read_items(&tokens, scope) {
                let module = format!("{parent}/{path}");
                if module.matches('/').count() < MAX_DEPTH && seen.insert(module.clone()) {
                    pending.extend(
                        [".rs", "/mod.rs"].map(|end| (format!("{module}{end}"), module.clone())),
                    );
                }
            }
        }
        outline
    }

    /// Whether a type is declared.
    pub fn has_type(&self, name: &str) -> bool {
        self.fields.iter().any(|field| field.owner == name)
    }

    /// The fields that a type holds, at any depth, without looking inside the type `excluded`.
    pub fn list_held_fields<'a>(&'a self, name: &'a str, excluded: &str) -> Vec<&'a Field> {
        let (mut held, mut seen, mut pending) =
            (Vec::new(), BTreeSet::from([name, excluded]), vec![name]);
        while let Some(owner) = pending.pop() {
            for field in self.fields.iter().filter(|field| field.owner == owner) {
                let kinds = field.type_tokens.iter().map(String::as_str);
                pending.extend(kinds.filter(|type_tokens| seen.insert(type_tokens)));
                held.push(field);
            }
        }
        held
    }

    /// Returns the paths of the modules that are in files of their own.
    fn read_items(&mut self, tokens: &[Token], scope: Scope) -> Vec<String> {
        let ends_item = |token: &Token| is_token(token, ";") || get_group(token, "{").is_some();
        let items = tokens
            .split_inclusive(ends_item)
            .filter(|_| scope.depth < MAX_DEPTH);
        items
            .filter(|item| !is_for_tests(item))
            .flat_map(|item| self.read_item(item, scope))
            .collect()
    }

    fn read_item(&mut self, item: &[Token], scope: Scope) -> Vec<String> {
        let keywords = ["struct", "enum", "type", "fn", "impl", "mod"];
        let Some(index) = item
            .iter()
            .position(|token| keywords.iter().any(|word| is_token(token, word)))
        else {
            return Vec::new();
        };
        let (name, rest) = (
            item.get(index + 1).map(format_token).unwrap_or_default(),
            &item[index + 1..],
        );
        let location = SourceLocation {
            file: scope.file.to_owned(),
            line: item[index].line,
        };
        let body = item.last().and_then(|last| get_group(last, "{"));
        let deeper = Scope {
            depth: scope.depth + 1,
            ..scope
        };
        match (format_token(&item[index]).as_str(), body) {
            ("mod", None) => return vec![name],
            ("mod", Some(body)) => {
                return self
                    .read_items(body, deeper)
                    .iter()
                    .map(|inner| format!("{name}/{inner}"))
                    .collect();
            }
            ("impl", Some(body)) => {
                let head = flatten_tokens(&rest[..rest.len() - 1]);
                let after_for = head.iter().position(|word| word == "for");
                let owner = head[after_for.unwrap_or(0)..]
                    .iter()
                    .find(|word| word.len() > 1 && word.starts_with(char::is_uppercase));
                self.read_items(
                    body,
                    Scope {
                        owner: owner.map(String::as_str),
                        is_trait_impl: after_for.is_some(),
                        ..deeper
                    },
                );
            }
            ("fn", body) => {
                let signature = &rest[..rest.len() - usize::from(body.is_some())];
                let open = signature
                    .iter()
                    .position(|token| get_group(token, "(").is_some());
                let (parameter_tokens, return_tokens) =
                    signature.split_at(open.map_or(0, |open| open + 1));
                let is_public = scope.is_trait_impl || is_public(&item[..index]);
                let owner = scope.owner.map(str::to_owned);
                self.functions.push(Function {
                    owner,
                    name,
                    is_public,
                    parameter_tokens: flatten_tokens(parameter_tokens),
                    return_tokens: flatten_tokens(return_tokens),
                    location,
                });
            }
            ("struct", body) => {
                let list = body.or_else(|| rest.iter().find_map(|token| get_group(token, "(")));
                self.read_fields(&name, list.unwrap_or_default(), scope.file);
            }
            // A variant that is called `Board` holds none.
            ("enum", Some(body)) => {
                let is_contents = |token: &&Token| token.children.is_some();
                let contents: Vec<Token> = body.iter().filter(is_contents).cloned().collect();
                self.add_type(name, &contents, location);
            }
            _ if scope.owner.is_some() => {}
            _ => self.add_type(name, rest.get(1..).unwrap_or_default(), location),
        }
        Vec::new()
    }

    fn add_type(&mut self, owner: String, type_tokens: &[Token], location: SourceLocation) {
        self.fields.push(Field {
            owner,
            is_public: false,
            type_tokens: flatten_tokens(type_tokens),
            location,
        });
    }

    fn read_fields(&mut self, owner: &str, list: &[Token], file: &str) {
        for mut field in list.split(|token| is_token(token, ",")) {
            while field.len() >= 2 && is_token(&field[0], "#") {
                field = &field[2..];
            }
            if let Some(first) = field.first() {
                let location = SourceLocation {
                    file: file.to_owned(),
                    line: first.line,
                };
                self.fields.push(Field {
                    owner: owner.to_owned(),
                    is_public: is_public(field),
                    type_tokens: flatten_tokens(field),
                    location,
                });
            }
        }
    }
}

fn is_for_tests(item: &[Token]) -> bool {
    let attributes = item.windows(2).filter(|pair| is_token(&pair[0], "#"));
    attributes
        .map(|pair| flatten_tokens(&pair[1..]))
        .any(|words| words == ["cfg", "test"] || words == ["test"])
}

/// `pub(self)` is a long way to write nothing.
fn is_public(tokens: &[Token]) -> bool {
    let Some(index) = tokens.iter().position(|token| is_token(token, "pub")) else {
        return false;
    };
    tokens
        .get(index + 1..index + 2)
        .is_none_or(|scope| flatten_tokens(scope) != ["self"])
}

fn is_token(token: &Token, text: &str) -> bool {
    token.children.is_none() && token.text == text
}

fn format_token(token: &Token) -> String {
    match token.children {
        Some(_) => String::new(),
        None => token.text.clone(),
    }
}

fn get_group<'a>(token: &'a Token, bracket: &str) -> Option<&'a [Token]> {
    token.children.as_deref().filter(|_| token.text == bracket)
}

/// Every token in order, without brackets, and without the `Board ::` of a path such as
/// `Board::SIZE`. It does not recurse, so no nesting is too deep.
fn flatten_tokens(tokens: &[Token]) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    let mut pending: Vec<&Token> = tokens.iter().rev().collect();
    while let Some(token) = pending.pop() {
        if let Some(children) = &token.children {
            pending.extend(children.iter().rev());
        } else if is_token(token, ":") && found.last().is_some_and(|last| last == ":") {
            found.truncate(found.len().saturating_sub(2));
        } else {
            found.push(format_token(token));
        }
    }
    found
}
