//! Blackboard's receipt for an attempt. Its labels follow the site's language, so only the layout
//! of its `label: value` lines is used.

use super::names::pattern;
use super::node::{Node, split_extension};
use regex_lite::Regex;
use std::sync::LazyLock;

pub(super) struct Receipt {
    pub full_name: String,
    pub username: String,
    /// The value of each line.
    values: Vec<String>,
}

impl Receipt {
    /// Reads `file`, if it starts `Name: Full Name (username)` and the username is in `stem`.
    pub fn read(file: &Node, stem: &str) -> Option<Receipt> {
        static PERSON: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+?) ?[(（]([^(（]+)[)）]$"));
        let text = file.glance();
        let get_value = |line: &str| {
            let (_, value) = line.split_once([':', '：']).unwrap_or_default();
            value.trim().to_owned()
        };
        let values: Vec<String> = text.lines().map(get_value).collect();
        let person = PERSON.captures(values.first()?)?;
        let (full_name, username) = (person[1].to_owned(), person[2].to_owned());
        (format!("{stem}_").contains(&format!("_{username}_"))).then_some(Receipt {
            full_name,
            username,
            values,
        })
    }

    /// Each file's original name and, from the next line, its name in the download.
    pub fn list_files(&self) -> impl Iterator<Item = (&str, &str)> {
        let blocks = self
            .values
            .split(|value| split_extension(value).1.is_empty());
        // From the end, because a comment just above the list may look like a file name.
        let pairs = blocks.flat_map(|block| block.rchunks_exact(2));
        pairs.map(|pair| (pair[0].as_str(), pair[1].as_str()))
    }
}
