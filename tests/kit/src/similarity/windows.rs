//! A submission's code as hashed windows of tokens, which names, comments, formatting and the order
//! of items and files do not change.

use breakout_student::style::source::{self, Kind, Source, Token};
use breakout_student::submission::Files;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

/// The tokens in a window: about one short statement.
const WINDOW_LENGTH: usize = 10;

/// The words that shape code. Every other word is a name.
const KEYWORDS: [&str; 16] = [
    "as", "break", "const", "continue", "else", "fn", "for", "if", "in", "let", "loop", "match",
    "mut", "return", "self", "while",
];

/// rustfmt adds and removes each of these.
const LAYOUT_SIGNS: [&str; 4] = [",", ";", "{", "}"];

/// A run of tokens inside one function or constant.
pub struct Window {
    /// The hash of its keywords and punctuation. Every name and literal is the same operand.
    pub structure: u64,
    /// The hash of its structure and values, if it has a value that the template lacks.
    pub content: Option<u64>,
    pub first_line: usize,
    pub last_line: usize,
}

/// The windows of one function or constant, in order.
pub struct Item {
    pub path: String,
    pub windows: Vec<Window>,
}

/// What every student was given.
#[derive(Default)]
pub struct Template {
    structures: HashSet<u64>,
    values: HashSet<u64>,
}

impl Template {
    /// Indexes the template's `files`.
    pub fn new(files: &Files) -> Template {
        let mut template = Template::default();
        for (_, symbols) in list_normalized_items(&source::in_use(files)) {
            (template.values).extend(symbols.iter().filter_map(|symbol| symbol.value));
            (template.structures).extend(split_windows(&symbols).map(hash_structure));
        }
        template
    }

    /// The items of `files`, with only the windows that the template lacks.
    pub fn list_own_items(&self, files: &Files) -> Vec<Item> {
        let sources = source::in_use(files);
        let create_item = |(path, symbols): (&str, Vec<Symbol>)| Item {
            path: path.to_owned(),
            windows: (split_windows(&symbols).filter_map(|it| self.create_window(it))).collect(),
        };
        (list_normalized_items(&sources).into_iter().map(create_item)).collect()
    }

    fn create_window(&self, symbols: &[Symbol]) -> Option<Window> {
        let structure = hash_structure(symbols);
        let values: Vec<u64> = (symbols.iter().filter_map(|symbol| symbol.value))
            .filter(|value| !self.values.contains(value))
            .collect();
        (!self.structures.contains(&structure)).then(|| Window {
            structure,
            content: (!values.is_empty()).then(|| compute_hash((structure, values))),
            first_line: symbols[0].line,
            last_line: symbols[symbols.len() - 1].line,
        })
    }
}

/// A token without its spelling.
struct Symbol {
    structure: u64,
    /// The hash of a literal's value, or of the constant that a name stands for.
    value: Option<u64>,
    line: usize,
}

/// The hash of each constant's value, by its name.
type Constants<'a> = HashMap<&'a str, u64>;

/// The path and the symbols of every function body and of every constant that fills a window.
fn list_normalized_items(sources: &[Source]) -> Vec<(&str, Vec<Symbol>)> {
    let locals: Vec<Constants> = sources.iter().map(hash_constants).collect();
    let mut globals = Constants::new();
    for (name, value) in locals.iter().flatten() {
        // Of constants that share a name, the choice must not depend on the order of the files.
        let chosen = globals.entry(name).or_insert(*value);
        *chosen = (*chosen).min(*value);
    }
    let mut items = Vec::new();
    for (source, local) in sources.iter().zip(&locals) {
        let normalize = |range: Range<usize>| normalize(source, range, &[local, &globals]);
        let tables = (list_constants(&source.tokens).map(|(_, value)| normalize(value)))
            .filter(|symbols| symbols.len() >= WINDOW_LENGTH);
        let bodies = (source.outline.functions.iter()).map(|it| normalize(it.body.clone()));
        items.extend(tables.chain(bodies).map(|it| (source.path.as_str(), it)));
    }
    items
}

/// The name of each `const` and `static`, and the tokens of its value.
fn list_constants(tokens: &[Token]) -> impl Iterator<Item = (&str, Range<usize>)> {
    let find_sign = move |mut index: usize, sign: &str| {
        while ![sign, ";"].contains(&tokens.get(index)?.text.as_str()) {
            index = tokens[index].end + 1;
        }
        Some(index)
    };
    let mut index = 0;
    std::iter::from_fn(move || {
        while let [keyword, name, colon, ..] = tokens.get(index..)? {
            index += 1;
            if ["const", "static"].contains(&keyword.text.as_str()) && colon.text == ":" {
                let equals = find_sign(index, "=")?;
                index = find_sign(equals, ";")?;
                return Some((name.text.as_str(), (equals + 1).min(index)..index));
            }
        }
        None
    })
}

/// A constant that is one literal hashes as that literal does, so inlining it changes nothing.
fn hash_constants(source: &Source) -> Constants<'_> {
    let hash_value = |(name, range)| {
        let symbols = normalize(source, range, &[]);
        let values: Vec<u64> = symbols.iter().filter_map(|symbol| symbol.value).collect();
        match values[..] {
            [] => None,
            [value] => Some((name, value)),
            _ => Some((name, compute_hash(values))),
        }
    };
    list_constants(&source.tokens)
        .filter_map(hash_value)
        .collect()
}

fn normalize(source: &Source, range: Range<usize>, scopes: &[&Constants]) -> Vec<Symbol> {
    let (tokens, mut index, mut symbols) = (&source.tokens, range.start, Vec::new());
    while index < range.end {
        let token = &tokens[index];
        let text = token.text.as_str();
        let is_after_path = index >= 2 && tokens[index - 2..index].iter().all(|it| it.text == ":");
        index += 1;
        let (structure, value) = match token.kind {
            // An attribute, which a doc comment is too.
            Kind::Sign if text == "#" => {
                index = tokens.get(index).map_or(index, |next| next.end + 1);
                continue;
            }
            Kind::Sign if LAYOUT_SIGNS.contains(&text) => continue,
            Kind::Sign => (text, None),
            Kind::Word if KEYWORDS.contains(&text) => (text, None),
            Kind::Literal => ("", Some(hash_literal(text))),
            Kind::Word => {
                let own = scopes.iter().find_map(|scope| scope.get(text)).copied();
                // A library's constant, such as `Color::RED`, is a value that the author chose.
                let is_library_constant = is_after_path && !text.contains(char::is_lowercase);
                let library = is_library_constant.then(|| compute_hash(text));
                ("", own.or(library))
            }
        };
        symbols.push(Symbol {
            structure: compute_hash(structure),
            value,
            line: token.line,
        });
    }
    symbols
}

/// `20`, `20.0` and `20_f64` are one value.
fn hash_literal(text: &str) -> u64 {
    let digits = text.split(['f', 'i', 'u']).next().unwrap_or_default();
    match digits.replace('_', "").parse::<f64>() {
        Ok(number) => compute_hash(number.to_bits()),
        Err(_) => compute_hash(text),
    }
}

/// An item that is shorter than a window is one window.
fn split_windows(symbols: &[Symbol]) -> impl Iterator<Item = &[Symbol]> {
    symbols.windows(symbols.len().clamp(1, WINDOW_LENGTH))
}

fn hash_structure(symbols: &[Symbol]) -> u64 {
    // Each symbol is a hash already, so a rotation is enough to make the order count.
    (symbols.iter()).fold(0, |hash, symbol| hash.rotate_left(5) ^ symbol.structure)
}

fn compute_hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
