//! Reading the score, the lives and the level from the picture.

use crate::game::wait_parked;
use breakout_harness::ball_game::BallRun;
use breakout_harness::drawing::{TextLine, parse_numbers, read_visible_text};
use breakout_harness::{Objection, Snapshot, Verdict};

/// A number may catch up or blink, so it is looked for again at this interval.
const LOOK_SECONDS: f64 = 0.3;
const LOOK_COUNT: usize = 12;

/// A clock shows each number for a second, which is fewer looks than this.
const MIN_MATCH_COUNT: usize = 5;

/// Requires the values with these `names` to be drawn as digits, each as a number of its own.
pub fn require_shown(game: &mut BallRun, names: &[&str], expected: &str, cause: &str) -> Verdict {
    let first = game.run.look()?;
    let Some(happened) = find_missing_value(&first, names)? else {
        return Ok(());
    };
    let mut match_count = 0;
    for _ in 0..LOOK_COUNT {
        wait_parked(game, LOOK_SECONDS)?;
        match_count += usize::from(find_missing_value(&game.run.look()?, names)?.is_none());
        if match_count == MIN_MATCH_COUNT {
            return Ok(());
        }
    }
    Err(first.fail(expected, happened).because(cause).into())
}

/// A sentence about the first of the values that `snapshot` does not show.
fn find_missing_value(snapshot: &Snapshot, names: &[&str]) -> Result<Option<String>, Objection> {
    let mut lines: Vec<TextLine> = Vec::new();
    for line in read_visible_text(snapshot, |text| !parse_numbers(text).is_empty())? {
        let is_shadow =
            |other: &TextLine| other.text == line.text && other.bounds.intersects(&line.bounds);
        if !lines.iter().any(is_shadow) {
            lines.push(line);
        }
    }
    let shown: Vec<i64> = lines
        .iter()
        .flat_map(|line| parse_numbers(&line.text))
        .collect();
    let mut unused = shown.clone();
    for name in names {
        let value = snapshot.require_value(name)?.round() as i64;
        match unused.iter().position(|&number| number == value) {
            Some(index) => drop(unused.swap_remove(index)),
            None if shown.is_empty() => return Ok(Some("No numbers can be read.".to_owned())),
            None => {
                return Ok(Some(format!(
                    "The numbers that can be read are {shown:?}, with no {value} for the {name}."
                )));
            }
        }
    }
    Ok(None)
}
