//! Digests that name files.

use breakout_student::submission::Files;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fmt;

/// A digest that can name a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(String);

impl Key {
    /// The digest of some named parts.
    pub fn of<'a>(parts: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Key {
        let mut digest = Sha256::new();
        for bytes in parts
            .into_iter()
            .flat_map(|(name, bytes)| [name.as_bytes(), bytes])
        {
            digest.update((bytes.len() as u64).to_le_bytes());
            digest.update(bytes);
        }
        Key(digest.finalize()[..16]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect())
    }

    /// The digest of the paths and contents of `files`.
    pub fn from_files(files: &Files) -> Key {
        Key::of(files.iter().map(|(path, bytes)| (&**path, &**bytes)))
    }

    /// Identifies a course's seed, which is private.
    pub fn from_seed(seed: u64) -> Key {
        Key::of([("seed", &seed.to_le_bytes()[..])])
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Key, String> {
        match text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            true => Ok(Key(text)),
            false => Err(format!("{text:?} is not a hexadecimal digest")),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
