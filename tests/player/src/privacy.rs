//! Text that a game can have compiled in, and that must not be published.

use std::env;
use std::path::Path;

/// How every Project Lighthouse token starts.
const TOKEN_PREFIX: &str = "API-TOK_";

/// A shorter text, such as the home directory `/root`, could occur in a module by chance.
const MIN_LENGTH: usize = 8;

/// A text to look for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrivateText {
    text: String,
    /// What it is, and how to remove it. It does not quote the text.
    pub advice: &'static str,
}

/// The private texts of this computer, for the game in `crate_directory`.
pub fn list_private_texts(crate_directory: &Path) -> Vec<PrivateText> {
    const TOKEN_ADVICE: &str = "a Lighthouse token. Remove it from your code: \
        the game reads LIGHTHOUSE_TOKEN by itself when it connects";
    const PATH_ADVICE: &str = "a path on your computer. Remove it from your code: \
        an image needs only its name inside `assets`";
    let tokens = [Some(TOKEN_PREFIX.into()), env::var("LIGHTHOUSE_TOKEN").ok()];
    let tokens = tokens.into_iter().flatten();
    let directories = [Some(crate_directory.to_owned()), env::home_dir()];
    let paths = directories.into_iter().flatten().flat_map(|directory| {
        let path = directory.display().to_string();
        [path.replace('\\', "/"), path]
    });
    (tokens.map(|text| (text, TOKEN_ADVICE)))
        .chain(paths.map(|text| (text, PATH_ADVICE)))
        .filter(|(text, _)| text.len() >= MIN_LENGTH)
        .map(|(text, advice)| PrivateText { text, advice })
        .collect()
}

/// The first of `texts` that occurs in `module`.
pub fn find_private_text<'a>(module: &[u8], texts: &'a [PrivateText]) -> Option<&'a PrivateText> {
    let content = String::from_utf8_lossy(module);
    texts.iter().find(|private| content.contains(&private.text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_and_paths_are_found_among_other_bytes() {
        let texts = list_private_texts(Path::new(r"C:\course\breakout"));
        let find_advice = |module: &[u8]| find_private_text(module, &texts).map(|text| text.advice);
        assert!(find_advice(b"\xe2API-TOK_abcd").unwrap().contains("token"));
        for module in [
            &b"\xffC:\\course\\breakout\\a.png"[..],
            b"C:/course/breakout",
        ] {
            assert!(find_advice(module).unwrap().contains("path"));
        }
        assert_eq!(find_advice(b"\0asm src/breakout.rs"), None);
    }
}
