//! The parts work alone, and are what the game uses. These checks ask only what the behaviour
//! checks cannot see, so that a slip in the physics or the rules is not charged twice.

use crate::game::Game;
use crate::rules::friction::{measure_friction, to_kept_percent};
use crate::table::{Ball, at};
use breakout_harness::{Evidence, Examiner, Probe, Verdict};

macro_rules! probes {
    ($($name:literal),*) => {
        &[$(Probe { name: $name, source: include_str!(concat!("../probes/", $name, ".rs")) }),*]
    };
}

pub const PROBES: &[Probe] = probes!("vector", "ball", "player", "engine", "manager");

/// A question for a probe, in words too, and its right answer.
struct Question<'a> {
    name: &'a str,
    words: &'a str,
    answer: &'a [f64],
}

const fn question<'a>(name: &'a str, words: &'a str, answer: &'a [f64]) -> Question<'a> {
    Question {
        name,
        words,
        answer,
    }
}

fn require_answers(
    examiner: &mut Examiner,
    probe: &str,
    given: &[f64],
    questions: &[Question],
) -> Verdict {
    for Question {
        name,
        words,
        answer,
    } in questions
    {
        let actual = examiner.ask(probe, name, given)?;
        let is_close = |(a, b): (&f64, &f64)| (a - b).abs() < 1e-6;
        if actual.len() != answer.len() || !actual.iter().zip(*answer).all(is_close) {
            return Err(
                Evidence::new(format!("{words} {answer:?}."), format!("{actual:?}.")).into(),
            );
        }
    }
    Ok(())
}

/// The probe answers 1 if what the words say is so.
fn require_claims(examiner: &mut Examiner, probe: &str, claims: &[(&str, &str)]) -> Verdict {
    for &(name, claim) in claims {
        if examiner.ask_for(probe, name, &[])? != [1.0] {
            return Err(Evidence::new(claim, "That is not so.").into());
        }
    }
    Ok(())
}

pub fn check_vectors(examiner: &mut Examiner) -> Verdict {
    let questions = [
        question("dot", "(3, -4).dot((7, 2)) is", &[13.0]),
        question("length", "(3, -4).length() is", &[5.0]),
        question("unit", "(3, -4).unit() is", &[0.6, -0.8]),
        question("unit of zero", "(0, 0).unit() is", &[0.0, 0.0]),
        question("add", "(3, -4) + (7, 2) is", &[10.0, -2.0]),
        question("subtract", "(3, -4) - (7, 2) is", &[-4.0, -6.0]),
        question("scale", "(3, -4) * 7 is", &[21.0, -28.0]),
        question("negate", "-(3, -4) is", &[-3.0, 4.0]),
    ];
    require_answers(examiner, "vector", &[3.0, -4.0, 7.0, 2.0], &questions)
}

pub fn check_shared_motion(examiner: &mut Examiner) -> Verdict {
    let words = "A ball at (1000, 200) that goes at (600, -800) for `advance(0.25)` is then at";
    require_answers(
        examiner,
        "ball",
        &[],
        &[question("advance", words, &[1150.0, 0.0])],
    )?;
    let claims = [
        (
            "moving",
            "`is_moving` is true for a ball with a velocity, and false for one without.",
        ),
        (
            "slow",
            "`slow_down` makes a ball slower, and does not move it.",
        ),
    ];
    require_claims(examiner, "ball", &claims)
}

pub fn check_draw_and_reset(examiner: &mut Examiner) -> Verdict {
    let claims = [
        (
            "draw",
            "`draw` draws a `CueBall` and a `ColouredBall`, and nothing once they are potted.",
        ),
        (
            "reset cue ball",
            "`reset` leaves a potted `CueBall` on the table, still, and in the D.",
        ),
        (
            "reset colour",
            "`reset` leaves a potted blue on the table, still, and on its spot.",
        ),
    ];
    require_claims(examiner, "ball", &claims)
}

pub fn check_players(examiner: &mut Examiner) -> Verdict {
    let questions = [
        question(
            "pots",
            "From 10, pots of 1 and 7 give a score and a break of",
            &[18.0, 8.0],
        ),
        question(
            "penalty",
            "From 10, a penalty of 5 gives a score and a break of",
            &[15.0, 0.0],
        ),
        question(
            "visits",
            "Visits of 8 and then 1 leave a break and a highest break of",
            &[0.0, 8.0],
        ),
    ];
    require_answers(examiner, "player", &[], &questions)
}

pub fn check_composition(examiner: &mut Examiner) -> Verdict {
    let claim = "The game's picture holds what `ColouredBall::draw` draws.";
    require_claims(examiner, "ball", &[("used", claim)])?;
    let claim = "`GameManager::new` and `scoreboard` give back a position's scores.";
    require_claims(examiner, "manager", &[("scores", claim)])
}

pub fn check_engine(examiner: &mut Examiner) -> Verdict {
    let claim = "`physics::advance` moves a `CueBall` and a `ColouredBall`, and both alike.";
    require_claims(examiner, "engine", &[("alike", claim)])?;
    check_game_uses_engine(examiner)
}

fn check_game_uses_engine(examiner: &mut Examiner) -> Verdict {
    let [alone] = examiner.ask_for("engine", "friction", &[])?;
    let mut game = Game::load_rolling(examiner)?;
    let [_, in_game] = measure_friction(&mut game, Ball::Red, at(1500.0, 0.0))?;
    // Friction that stops a ball within the measurement is for the `friction` rule to report.
    if (alone - in_game).abs() <= 0.15 + 0.4 * in_game || alone.min(in_game) > 3.0 {
        return Ok(());
    }
    let [alone, in_game] = [alone, in_game].map(to_kept_percent);
    let evidence = Evidence::new(
        "The game's balls are moved and slowed by `physics::advance`.",
        format!(
            "With it a ball keeps {alone:.0}% of its speed a second, but in the game {in_game:.0}%."
        ),
    );
    Err(evidence
        .because("Some of the physics is in `snooker.rs`.")
        .into())
}

pub fn check_manager(examiner: &mut Examiner) -> Verdict {
    let claim = "`GameManager::judge` changes the scoreboard for a described shot, with no balls.";
    require_claims(examiner, "manager", &[("judges", claim)])
}
