//! Reading the balls, the scoreboard and the drawn words from a snapshot.

use crate::table::{Ball, BallOn, HALF_WIDTH, KINDS, LENGTH, RADIUS, at};
use breakout_framework::Rectangle2D;
use breakout_harness::drawing::read_visible_text;
use breakout_harness::{Entity, Evidence, Objection, Snapshot, Vector};

/// The kind of the entity that is the playing area, in pixels.
pub const TABLE: &str = "table";

/// The scoreboard's values. In each pair, player 1 comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub scores: [i64; 2],
    pub breaks: [i64; 2],
    pub highest_breaks: [i64; 2],
    /// 0 or 1 in a correct game.
    pub striker: usize,
    pub ball_on: BallOn,
}

/// A snapshot, in the terms of snooker.
pub trait SnookerState {
    fn list_balls(&self) -> Vec<(Ball, Entity)>;
    fn count(&self, ball: Ball) -> usize;
    /// The ball of this kind that is nearest to `position`.
    fn find_nearest(&self, ball: Ball, position: Vector) -> Option<Entity>;
    /// Like `find_nearest`, for a ball that the game has had no reason to remove.
    fn require_ball(&self, ball: Ball, position: Vector) -> Result<Entity, Objection>;
    fn read_board(&self) -> Result<Board, Objection>;
    /// The pixel that shows `position`.
    fn to_window(&self, position: Vector) -> Vector;
    /// The pixels of a ball at `position`.
    fn to_ball_area(&self, position: Vector) -> Rectangle2D;
    /// Evidence with a ring round the ball at `position`.
    fn fail_at(
        &self,
        position: Vector,
        expected: impl Into<String>,
        happened: impl Into<String>,
    ) -> Evidence;
    /// Whether the words of `phrase` can be seen, in order, whatever their case and punctuation.
    fn shows(&self, phrase: &str) -> Result<bool, Objection>;
}

impl SnookerState for Snapshot {
    fn list_balls(&self) -> Vec<(Ball, Entity)> {
        let list_kind = |ball: Ball| self.entities(ball.name()).map(move |entity| (ball, entity));
        KINDS.into_iter().flat_map(list_kind).collect()
    }

    fn count(&self, ball: Ball) -> usize {
        self.entities(ball.name()).count()
    }

    fn find_nearest(&self, ball: Ball, position: Vector) -> Option<Entity> {
        let distance = |entity: &Entity| (entity.center() - position).length();
        (self.entities(ball.name())).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn require_ball(&self, ball: Ball, position: Vector) -> Result<Entity, Objection> {
        self.find_nearest(ball, position).ok_or_else(|| {
            let cause = "It was never made, was marked as potted, or its position became NaN.";
            let evidence = self.fail(format!("The table still has {ball}."), "It is not there.");
            evidence.because(cause).into()
        })
    }

    fn read_board(&self) -> Result<Board, Objection> {
        let read_pair = |name: &str| -> Result<[i64; 2], Objection> {
            let read = |player| self.require_value(&format!("{name} {player}"));
            Ok([read(1)? as i64, read(2)? as i64])
        };
        Ok(Board {
            scores: read_pair("score")?,
            breaks: read_pair("break")?,
            highest_breaks: read_pair("highest")?,
            striker: (self.require_value("striker")? - 1.0).clamp(0.0, 99.0) as usize,
            ball_on: match self.require_value("ball on")? as usize {
                0 => BallOn::AnyColour,
                value => BallOn::Only(KINDS[value.min(7)]),
            },
        })
    }

    fn to_window(&self, position: Vector) -> Vector {
        let area = self
            .entity(TABLE)
            .map_or(self.bounds(), |table| table.bounds);
        at(
            area.x + area.width * position.x / LENGTH,
            area.y + area.height * (position.y + HALF_WIDTH) / (2.0 * HALF_WIDTH),
        )
    }

    fn to_ball_area(&self, position: Vector) -> Rectangle2D {
        let [from, to] =
            [-RADIUS, RADIUS].map(|offset| self.to_window(position + at(offset, offset)));
        Rectangle2D::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    fn fail_at(
        &self,
        position: Vector,
        expected: impl Into<String>,
        happened: impl Into<String>,
    ) -> Evidence {
        self.fail(expected, happened)
            .mark(self.to_ball_area(position), "")
    }

    fn shows(&self, phrase: &str) -> Result<bool, Objection> {
        let expected = split_words(phrase);
        let is_relevant = |text: &str| split_words(text).iter().any(|word| expected.contains(word));
        let mut lines = read_visible_text(self, is_relevant)?;
        // Text with a shadow is drawn twice.
        lines.dedup_by(|a, b| a.text == b.text);
        let words: Vec<String> = lines
            .iter()
            .flat_map(|line| split_words(&line.text))
            .collect();
        Ok(words
            .windows(expected.len())
            .any(|window| window == expected))
    }
}

/// Runs of letters in lower case, and numbers without their leading zeros.
fn split_words(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.to_lowercase().chars().collect();
    let classify = |character: &char| (character.is_alphabetic(), character.is_ascii_digit());
    (characters.chunk_by(|a, b| classify(a) == classify(b)))
        .filter(|run| run[0].is_alphanumeric())
        .map(String::from_iter)
        .map(|word| {
            word.parse::<u64>()
                .map_or(word, |number| number.to_string())
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::split_words;

    #[test]
    fn words_ignore_case_punctuation_and_leading_zeros() {
        assert_eq!(
            split_words("PLAYER1 (Break: 008)"),
            ["player", "1", "break", "8"]
        );
    }
}
