//! Reading the text that a player can see, and the numbers in it.

use super::difference::Difference;
use crate::snapshot::Snapshot;
use crate::verdict::Objection;
use breakout_framework::Rectangle2D;
use breakout_framework::engine::{DrawCommand, Drawing};

/// One call of `draw_string`.
#[derive(Clone, Debug, PartialEq)]
pub struct TextLine {
    /// What it says.
    pub text: String,
    /// Where it is.
    pub bounds: Rectangle2D,
}

/// The lines that `is_relevant` accepts and a player can see: their middle is in the window, and
/// leaving them out changes pixels. `snapshot` is from [`Run::look`](crate::Run::look).
pub fn read_visible_text(
    snapshot: &Snapshot,
    is_relevant: impl Fn(&str) -> bool,
) -> Result<Vec<TextLine>, Objection> {
    let mut lines = Vec::new();
    for command in snapshot.commands() {
        let Drawing::Text { text, .. } = command.drawing.base() else {
            continue;
        };
        let bounds = command.drawing.bounds();
        let center = bounds.center();
        if !is_relevant(text) || !snapshot.bounds().contains(center.x, center.y) {
            continue;
        }
        let others: Vec<DrawCommand> = (snapshot.commands().iter())
            .filter(|other| *other != command)
            .cloned()
            .collect();
        if !Difference::between_commands(snapshot, snapshot.commands(), &others)?
            .pixels
            .is_empty()
        {
            let text = text.clone();
            lines.push(TextLine { text, bounds });
        }
    }
    Ok(lines)
}

/// The whole numbers in a text. `1,250` is one number, and the dash in `Lives-3` is no minus.
pub fn parse_numbers(text: &str) -> Vec<i64> {
    let is_digit = |character: char| character.is_ascii_digit();
    let digits = |text: &str| text.len() - text.trim_start_matches(is_digit).len();
    let (mut numbers, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(is_digit) {
        let before = text[..text.len() - rest.len() + start].strip_suffix('-');
        let is_negative = before.is_some_and(|before| !before.ends_with(char::is_alphanumeric));
        let mut end = start + digits(&rest[start..]);
        while rest[end..].starts_with([',', '\'', '_']) && digits(&rest[end + 1..]) == 3 {
            end += 4;
        }
        let value = rest[start..end]
            .replace(|other| !is_digit(other), "")
            .parse()
            .unwrap_or(i64::MAX);
        numbers.push(if is_negative { -value } else { value });
        rest = &rest[end..];
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::parse_numbers;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        assert_eq!(
            parse_numbers("Score: 1,250  Lives-3  Level 2/9"),
            [1250, 3, 2, 9]
        );
        assert_eq!(parse_numbers("SCORE 000120, lives: -1"), [120, -1]);
        assert_eq!(parse_numbers("3-2, 1,2 ü7"), [3, 2, 1, 2, 7]);
        assert_eq!(parse_numbers("99999999999999999999"), [i64::MAX]);
        assert!(parse_numbers("no digits").is_empty());
    }
}
