//! The named texts that a game keeps from one run to the next.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

/// The most names that a game may save.
pub const MAX_SAVED_VALUES: usize = 100;

/// The most bytes in a saved value, with its name.
pub const MAX_SAVED_VALUE_BYTES: usize = 10_000;

/// Each character that a quoted text escapes, and the letter after its backslash.
const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('"', '"'), ('\n', 'n'), ('\r', 'r')];

/// What a game has saved. As text, each value is a line: `"best" "300"`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedValues(BTreeMap<String, String>);

impl SavedValues {
    /// The value with this name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Adds or replaces a value, or says which limit that would pass.
    pub fn insert(&mut self, name: &str, value: &str) -> Result<(), String> {
        let byte_count = name.len() + value.len();
        if byte_count > MAX_SAVED_VALUE_BYTES {
            return Err(format!(
                "a saved value and its name have {byte_count} bytes, \
                 but the limit is {MAX_SAVED_VALUE_BYTES}"
            ));
        }
        if self.0.len() == MAX_SAVED_VALUES && !self.0.contains_key(name) {
            return Err(format!(
                "{name:?} cannot be saved, because the limit is {MAX_SAVED_VALUES} names"
            ));
        }
        self.0.insert(name.to_owned(), value.to_owned());
        Ok(())
    }

    /// Whether nothing is saved.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn parse_line(&mut self, line: &str) -> Result<(), String> {
        let entry = parse_quoted(line).and_then(|(name, rest)| Some((name, parse_quoted(rest)?)));
        match entry {
            Some((name, (value, ""))) => self.insert(&name, &value),
            _ => Err(r#"expected "NAME" "VALUE", with the quotes"#.to_owned()),
        }
    }
}

impl fmt::Display for SavedValues {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0.iter())
            .try_for_each(|(name, value)| writeln!(f, "{} {}", quote(name), quote(value)))
    }
}

impl FromStr for SavedValues {
    type Err = String;

    fn from_str(text: &str) -> Result<SavedValues, String> {
        let mut values = SavedValues::default();
        for (index, line) in text.lines().map(str::trim).enumerate() {
            if !line.is_empty() {
                (values.parse_line(line))
                    .map_err(|reason| format!("line {}: {reason}", index + 1))?;
            }
        }
        Ok(values)
    }
}

fn quote(text: &str) -> String {
    let escaped = ESCAPES.iter().fold(text.to_owned(), |text, (raw, letter)| {
        text.replace(*raw, &format!("\\{letter}"))
    });
    format!("\"{escaped}\"")
}

/// Returns the first quoted text, and what follows it.
fn parse_quoted(text: &str) -> Option<(String, &str)> {
    let mut characters = text.trim_start().strip_prefix('"')?.chars();
    let mut content = String::new();
    loop {
        content.push(match characters.next()? {
            '"' => return Some((content, characters.as_str())),
            '\\' => {
                let letter = characters.next()?;
                ESCAPES.iter().find(|escape| escape.1 == letter)?.0
            }
            other => other,
        });
    }
}
