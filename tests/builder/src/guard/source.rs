//! A file's tokens, and which of them a macro of the submission's could rearrange.

use crate::{Token, TokenKind};
use std::collections::HashSet;
use std::ops::Range;

/// Keeps the analysis linear. After this many rounds, every macro counts as the submission's own.
const MAX_ROUND_COUNT: usize = 8;

pub struct Source<'a> {
    pub path: &'a str,
    pub tokens: Vec<Token>,
}

impl Source<'_> {
    /// The token at `index` without `r#`, or an empty string if there is none.
    pub fn get_text(&self, index: usize) -> &str {
        let text = self.tokens.get(index).map_or("", |token| &token.text);
        match self.is_word(index) {
            true => text.trim_start_matches("r#"),
            false => text,
        }
    }

    pub fn get_text_before(&self, index: usize, distance: usize) -> &str {
        self.get_text(index.wrapping_sub(distance))
    }

    pub fn is_word(&self, index: usize) -> bool {
        (self.tokens.get(index)).is_some_and(|token| token.kind == TokenKind::Word)
    }

    /// rustc reports a keyword in the wrong case, and then treats it as that keyword.
    pub fn is_keyword(&self, index: usize, keyword: &str) -> bool {
        self.get_text(index).eq_ignore_ascii_case(keyword)
    }

    /// The tokens between the delimiter at `index` and its match.
    pub fn get_group(&self, index: usize) -> Option<Range<usize>> {
        let end = self.tokens.get(index)?.end;
        (end > index).then_some(index + 1..end)
    }

    /// The name of the macro whose arguments or rules the group at `index` holds.
    fn get_macro_name(&self, index: usize) -> Option<&str> {
        match [3, 2, 1].map(|distance| self.get_text_before(index, distance)) {
            ["macro_rules", "!", name] => Some(name),
            [_, name @ (">" | ")"), "!"] => Some(name),
            [_, name, "!"] if self.is_word(index.wrapping_sub(2)) => Some(name),
            _ => None,
        }
    }

    /// For each token, whether it is inside a group whose opening index `is_selected` accepts.
    pub fn mark_groups(&self, is_selected: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut end = 0;
        let mark = |(index, token): (usize, &Token)| {
            let is_inside = index < end;
            if !is_inside && token.end > index && is_selected(index) {
                end = token.end;
            }
            is_inside
        };
        self.tokens.iter().enumerate().map(mark).collect()
    }

    pub fn mark_macro_groups(&self, is_selected: impl Fn(&str) -> bool) -> Vec<bool> {
        self.mark_groups(|index| self.get_macro_name(index).is_some_and(&is_selected))
    }

    pub fn mark_attributes(&self) -> Vec<bool> {
        self.mark_groups(|index| {
            self.get_text_before(index, 1) == "#" || self.is_inner_attribute(index)
        })
    }

    pub fn is_inner_attribute(&self, index: usize) -> bool {
        [2, 1].map(|distance| self.get_text_before(index, distance)) == ["#", "!"]
    }

    fn list_words(&self, marks: Vec<bool>) -> impl Iterator<Item = &str> {
        (0..self.tokens.len())
            .filter(move |&index| marks[index] && self.is_word(index))
            .map(|index| self.get_text(index))
    }
}

/// What the submission's own macros can do, over all its files.
///
/// A token is exposed if it is in the rules or the arguments of such a macro, which can combine it
/// with any other exposed token. Standard macros leave their arguments intact.
pub struct Macros<'a> {
    names: HashSet<&'a str>,
    exposed_words: HashSet<&'a str>,
}

impl<'a> Macros<'a> {
    pub fn analyze(sources: &'a [Source]) -> Macros<'a> {
        let mut macros = Macros {
            names: HashSet::new(),
            exposed_words: HashSet::new(),
        };
        for source in sources {
            let find_name = |index| match source.get_text(index) {
                "macro_rules" => Some(source.get_text(index + 2)),
                _ => (source.is_keyword(index, "as")).then(|| source.get_text(index + 1)),
            };
            (macros.names).extend((0..source.tokens.len()).filter_map(find_name));
        }
        // A macro that emits `use a as b` can give any exposed name to another macro, which
        // exposes more words.
        for _ in 0..MAX_ROUND_COUNT {
            macros.collect_exposed_words(sources);
            let can_rename = macros.is_exposed(|word| word.eq_ignore_ascii_case("as"));
            if !can_rename || macros.exposed_words.is_subset(&macros.names) {
                return macros;
            }
            macros.names.extend(&macros.exposed_words);
        }
        for source in sources {
            (macros.names).extend(source.list_words(vec![true; source.tokens.len()]));
        }
        macros.collect_exposed_words(sources);
        macros
    }

    /// Whether `name!` could be other than the standard macro of that name.
    pub fn is_custom(&self, name: &str) -> bool {
        // Other names can be equal after Unicode normalization, or end in generic arguments.
        let is_plain = (name.bytes()).all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        !is_plain || self.names.contains(name)
    }

    pub fn is_exposed(&self, is_match: impl Fn(&str) -> bool) -> bool {
        self.exposed_words.iter().any(|word| is_match(word))
    }

    pub fn mark_exposed(&self, source: &Source) -> Vec<bool> {
        source.mark_macro_groups(|name| self.is_custom(name))
    }

    fn collect_exposed_words(&mut self, sources: &'a [Source]) {
        for source in sources {
            let marks = self.mark_exposed(source);
            self.exposed_words.extend(source.list_words(marks));
        }
    }
}
