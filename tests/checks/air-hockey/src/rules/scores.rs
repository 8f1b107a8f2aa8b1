//! `scores`: the strip shows both scores.

use super::{field, id};
use crate::game::{Game, SCORE_LABELS, get_field, get_scores};
use breakout_framework::Point2D;
use breakout_harness::drawing::{TextLine, parse_numbers, read_visible_text};
use breakout_harness::{Check, Examiner, Snapshot, Verdict};

pub const SHOWN: Check = Check::new(
    id::SCORES,
    //= {{ score_word }}
    "The strip shows My Score and Your Score",
    |examiner| check_shown(&mut Game::start(examiner)?),
)
.requires(&[field::BOUNDS]);

pub const START_AT_ZERO: Check =
    Check::new(id::SCORES, "Both scores start at 0", check_zero).requires(&[field::BOUNDS]);

fn check_zero(examiner: &mut Examiner) -> Verdict {
    let run = examiner.start()?;
    match get_scores(run.now())? {
        [0, 0] => Ok(()),
        [mine, yours] => Err(run
            .now()
            .fail(
                "Both scores start at 0.",
                format!("They are {mine} and {yours}."),
            )
            .into()),
    }
}

pub fn check_shown(game: &mut Game) -> Verdict {
    game.retry(|game| {
        let snapshot = game.ball_run.run.look()?;
        let mut lines = read_visible_text(&snapshot, |_| true)?;
        lines.extend(join_adjacent(&lines));
        let mut scores = SCORE_LABELS.into_iter().zip(get_scores(&snapshot)?);
        scores.try_for_each(|(label, score)| check_score(&snapshot, &lines, label, score))
    })
}

fn check_score(snapshot: &Snapshot, lines: &[TextLine], label: &str, score: i64) -> Verdict {
    let expected = format!("The strip shows `{label}: {score}`.");
    let strip_bottom = get_field(snapshot).y;
    let mut evidence = snapshot.fail(&expected, "That text cannot be seen.").because(
        "It is spelt differently, is the colour of the strip, or is outside the window: text stands on its `y`, so 0 is too high.",
    );
    for line in lines {
        let Some((number, right)) = read_number(line, label, lines) else {
            continue;
        };
        // A missing strip is the failure of `field`.
        evidence =
            if strip_bottom >= field::MIN_STRIP_HEIGHT && line.bounds.center().y > strip_bottom {
                snapshot.fail(&expected, "It is down in the field.")
            } else if right > snapshot.bounds().right() + line.bounds.height / 4.0 {
                (snapshot.fail(&expected, "Its number runs off the window."))
                    .because("`g.width()` and `g.string_width` help to place it.")
            } else if number != score {
                (snapshot.fail(&expected, format!("It shows {number}.")))
                    .because("The text is not made from that score on each `paint`.")
            } else {
                return Ok(());
            }
            .mark(line.bounds, "score");
    }
    Err(evidence.into())
}

/// The number that follows `label` in `line`, or else the nearest line that is only a number. With
/// it comes the x at which it ends.
fn read_number(line: &TextLine, label: &str, lines: &[TextLine]) -> Option<(i64, f64)> {
    let normalize = |text: &str| {
        text.split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .to_lowercase()
    };
    let text = normalize(&line.text);
    let label = normalize(label);
    let (_, rest) = text
        .split_once(&label)
        .or(text.split_once(&label.replace(' ', "")))?;
    let rest = rest.trim_start_matches([' ', ':', '=', '-']);
    let tail = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if tail.len() < rest.len() {
        let right = line.bounds.right() - line.bounds.width * tail.len() as f64 / text.len() as f64;
        return Some((*parse_numbers(rest).first()?, right));
    }
    let end = Point2D::new(line.bounds.right(), line.bounds.bottom());
    let measure_distance = |other: &TextLine| other.bounds.center().distance(end);
    let nearest = (lines.iter().filter(|other| is_number(&other.text)))
        .min_by(|a, b| measure_distance(a).total_cmp(&measure_distance(b)))?;
    Some((
        *parse_numbers(&nearest.text).first()?,
        nearest.bounds.right(),
    ))
}

/// The lines that are drawn word by word or letter by letter, without their spaces.
fn join_adjacent(lines: &[TextLine]) -> Vec<TextLine> {
    let is_adjacent = |left: &TextLine, right: &TextLine| {
        let (left, right) = (left.bounds, right.bounds);
        (right.center().y - left.center().y).abs() < left.height
            && right.x > left.x
            && (right.x - left.right()).abs() < left.height
    };
    let join = |parts: &[TextLine]| TextLine {
        text: parts
            .iter()
            .flat_map(|part| part.text.split_whitespace())
            .collect(),
        bounds: parts[0].bounds.union(&parts[parts.len() - 1].bounds),
    };
    lines
        .chunk_by(is_adjacent)
        .filter(|parts| parts.len() > 1)
        .map(join)
        .collect()
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<i64>().is_ok()
}
