//! The names that follow from an assignment's id.

use anyhow::{Result, ensure};

const MAX_ID_LENGTH: usize = 24;

/// A package of one of these names would clash with a keyword, with cargo or with a handout's crates.
const RESERVED_IDS: &str = "abstract alloc as async await become box break breakout-framework \
    build const continue core crate deps do dyn else enum examples extern false final fn for gen \
    if impl in incremental let loop macro match mod move mut override priv proc-macro pub ref \
    return self static std steps struct super test trait true try type typeof unsafe unsized use \
    virtual where while yield";

/// Fails unless `id` can name a directory, a package and a crate.
pub fn check_id(id: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && (word.bytes()).all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
    };
    ensure!(
        id.starts_with(|first: char| first.is_ascii_lowercase())
            && id.split('-').all(is_word)
            && id.len() <= MAX_ID_LENGTH,
        "{id:?} cannot be an assignment's id. Use at most {MAX_ID_LENGTH} lower-case letters, digits \
         and hyphens, with a letter first, as in `space-race`"
    );
    ensure!(
        !RESERVED_IDS.split(' ').any(|reserved| reserved == id),
        "`{id}` is reserved in Rust or cargo. Choose another id, such as `{id}-game`"
    );
    Ok(())
}

/// `Air Hockey`, for `air-hockey`.
pub fn to_title(id: &str) -> String {
    let capitalize = |word: &str| {
        let mut letters = word.chars();
        let first = letters.next().map(|first| first.to_ascii_uppercase());
        first.into_iter().chain(letters).collect::<String>()
    };
    Vec::from_iter(id.split('-').map(capitalize)).join(" ")
}

/// `AirHockey`, for `air-hockey`.
pub fn to_type_name(id: &str) -> String {
    to_title(id).replace(' ', "")
}

/// `air_hockey`, for `air-hockey`.
pub fn to_crate_name(id: &str) -> String {
    id.replace('-', "_")
}

/// `text` with each name of the assignment `old_id` replaced by that of `new_id`.
pub fn replace_names(text: &str, old_id: &str, new_id: &str) -> String {
    [to_title, to_type_name, to_crate_name, str::to_owned]
        .iter()
        .fold(text.to_owned(), |text, convert| {
            text.replace(&convert(old_id), &convert(new_id))
        })
}
