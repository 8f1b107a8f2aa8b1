//! A small fixed sample of every corpus, with exact expectations. `cargo corpus` measures a large one.

use breakout_corpus::{CORPORA, Sample};
use breakout_harness::DESIGN;

fn assert_sample_is_ideal(correct: usize, each_fault: usize) {
    let sample = Sample {
        number: 0,
        correct,
        each_fault,
    };
    for corpus in CORPORA {
        for trial in corpus.try_sample(sample, "") {
            assert!(
                trial.is_ideal(),
                "{}: {}",
                corpus.suite.id,
                trial.explanation()
            );
        }
    }
}

#[test]
fn every_correct_game_passes_every_rule() {
    assert_sample_is_ideal(20, 0);
}

#[test]
fn each_kind_of_fault_fails_its_rule_and_no_other() {
    assert_sample_is_ideal(0, 1);
}

#[test]
fn every_behaviour_rule_has_a_fault() {
    for corpus in CORPORA {
        let faults = (corpus.faults)();
        for rule in corpus.suite.rules.iter().filter(|rule| rule.id != DESIGN) {
            assert!(
                faults.iter().any(|fault| fault.rule == rule.id),
                "{rule:?} has none"
            );
        }
    }
}

#[test]
fn every_written_game_gets_its_expected_result() {
    for corpus in CORPORA {
        let games = corpus.grade_written_games(|_| true, 0).unwrap();
        assert!(!games.is_empty(), "{} has none", corpus.suite.id);
        for game in games {
            assert!(game.is_as_expected(), "{}: {game}", corpus.suite.id);
        }
    }
}
