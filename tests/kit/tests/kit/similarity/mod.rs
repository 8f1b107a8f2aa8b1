//! Finding copies: false alarms, detection and the matching passages.

mod commands;
mod disguise;
mod honest;

use crate::desk::{load_assignment, load_assignments};
use crate::written::load_games;
use breakout_kit::assignments::Assignment;
use breakout_kit::similarity::{
    Fingerprint, LineRange, MAX_LISTED, Origin, Template, find_copies, find_matches,
};
use breakout_student::submission::Files;
use disguise::{Disguise, generate_disguises};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use std::collections::HashSet;

/// Written games that name no base, and yet are the same code: their writer reused it. The test
/// confirms that without the tokens, by the lines that they share word for word.
const REUSED_LINE_SHARE: f64 = 0.6;

fn create_fingerprints<'a>(
    assignment: &Assignment,
    submissions: impl IntoIterator<Item = &'a Files>,
) -> Vec<Fingerprint> {
    let template = Template::new(&assignment.template());
    let create = |files| Fingerprint::new(files, &template);
    submissions.into_iter().map(create).collect()
}

fn find_in_class(assignment: &Assignment, class: &[Fingerprint]) -> Vec<Vec<Origin>> {
    let reference = create_fingerprints(assignment, [&assignment.reference()]);
    find_copies(class, &reference[0], &[])
}

/// The lines of `files` that `template` lacks, without short ones such as a closing brace.
fn list_own_lines<'a>(files: &'a Files, template: &'a Files) -> HashSet<&'a str> {
    let list_lines = |files: &'a Files| -> HashSet<&'a str> {
        let code = files.iter().filter(|(path, _)| path.ends_with(".rs"));
        let lines = code.flat_map(|(_, bytes)| str::from_utf8(bytes).unwrap().lines());
        lines.map(str::trim).filter(|it| it.len() > 25).collect()
    };
    &list_lines(files) - &list_lines(template)
}

#[test]
fn written_games_are_reported_only_where_they_reuse_each_other() {
    for assignment in load_assignments() {
        let id = assignment.suite.id;
        let (mut games, template) = (load_games(assignment), assignment.template());
        games.retain(|game| game.base.is_none());
        let class = create_fingerprints(assignment, games.iter().map(|game| &game.files));
        let mut pair_count = 0;
        for (game, origins) in games.iter().zip(find_in_class(assignment, &class)) {
            for origin in origins {
                let Origin::Classmate(index) = origin else {
                    panic!("{id}: {} is reported as {origin:?}", game.name);
                };
                let other = &games[index];
                let [left, right] = [game, other].map(|it| list_own_lines(&it.files, &template));
                let share = (&left & &right).len() as f64 / left.len().min(right.len()) as f64;
                println!("{id} {} {} {share:.2}", game.name, other.name);
                assert!(share > REUSED_LINE_SHARE, "{} {}", game.name, other.name);
                pair_count += 1;
            }
        }
        println!("{id}: {} games, {} pairs", games.len(), pair_count / 2);
    }
}

#[test]
fn a_derived_game_is_reported_with_its_base() {
    let mut missed = Vec::new();
    for assignment in load_assignments() {
        let games = load_games(assignment);
        let class = create_fingerprints(assignment, games.iter().map(|game| &game.files));
        for (game, origins) in games.iter().zip(find_in_class(assignment, &class)) {
            let Some(base) = &game.base else { continue };
            let index = games.iter().position(|other| other.name == *base);
            let expected = index.map_or(Origin::Reference, Origin::Classmate);
            missed.extend((!origins.contains(&expected)).then(|| game.name.clone()));
        }
    }
    // All are short Breakouts, in which the rewritten functions are a large share of the code.
    let expected = [
        "paddle-overshoots-right",
        "round-blocks-normal",
        "title-enter",
        "title-screen",
        "two-balls",
    ];
    assert_eq!(missed, expected);
}

/// A class of 300, with one copy added at its end. `CLASS_COUNT` measures more classes.
#[test]
fn honest_beginners_are_not_reported_and_a_copy_among_them_is() {
    let assignment = load_assignment("breakout");
    let template = assignment.template();
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let class_count = std::env::var("CLASS_COUNT").map_or(1, |it| it.parse().unwrap());
    for _ in 0..class_count {
        let mut class =
            Vec::from_iter((0..300).map(|_| honest::write_solution(&template, &mut rng)));
        let disguise = Disguise {
            renames: true,
            reorders_items: true,
            ..Disguise::default()
        };
        class.push(disguise.apply(&class[250]));
        let origins = find_in_class(assignment, &create_fingerprints(assignment, &class));
        let reported = origins.iter().enumerate().filter(|it| !it.1.is_empty());
        assert_eq!(
            Vec::from_iter(reported.map(|(index, origins)| (index, &origins[..]))),
            [
                (250, &[Origin::Classmate(300)][..]),
                (300, &[Origin::Classmate(250)][..])
            ]
        );
    }
}

#[test]
fn a_disguised_copy_is_reported() {
    let originals = load_assignments().map(|assignment| {
        let mut games = load_games(assignment);
        games.retain(|game| game.is_correct);
        let games = games.into_iter().map(|game| game.files);
        let files = Vec::from_iter(games.chain([assignment.reference()]));
        (Template::new(&assignment.template()), files)
    });
    let originals = Vec::from_iter(originals);
    let config = ProptestConfig {
        cases: std::env::var("COPY_COUNT").map_or(24, |it| it.parse().unwrap()),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let inputs = (0..originals.len(), any::<Index>(), generate_disguises());
    let result = TestRunner::new_with_rng(config, rng).run(&inputs, |(id, game, disguise)| {
        let (template, games) = &originals[id];
        let original = game.get(games);
        let class = [original, &disguise.apply(original)].map(|it| Fingerprint::new(it, template));
        let origins = find_copies(&class, &Fingerprint::default(), &[]);
        prop_assert_eq!(origins, [[Origin::Classmate(1)], [Origin::Classmate(0)]]);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn a_long_copy_is_reported_although_its_numbers_are_changed() {
    let disguise = Disguise {
        renames: true,
        changed_number_percent: 100,
        ..Disguise::default()
    };
    for assignment in load_assignments().filter(|it| it.suite.id != "breakout") {
        let class = create_fingerprints(assignment, [&disguise.apply(&assignment.reference())]);
        assert_eq!(find_in_class(assignment, &class), [[Origin::Reference]]);
    }
}

#[test]
fn the_template_does_not_count() {
    for assignment in load_assignments() {
        let class = create_fingerprints(assignment, [&assignment.template(); 2]);
        assert_eq!(find_in_class(assignment, &class), [[], []]);
    }
}

#[test]
fn each_of_a_thousand_identical_submissions_is_reported_with_a_short_list() {
    let assignment = load_assignment("breakout");
    let one = create_fingerprints(assignment, [&assignment.reference()]);
    let origins = find_copies(&vec![one[0].clone(); 1000], &one[0], &one);
    for (index, origins) in origins.iter().enumerate() {
        assert_eq!(origins.len(), MAX_LISTED);
        assert_eq!(origins[..2], [Origin::Reference, Origin::Earlier(0)]);
        assert!(!origins.contains(&Origin::Classmate(index)));
    }
}

#[test]
fn matches_give_the_shared_lines_and_not_the_template_s() {
    let create_files = |text: String| Files::from([("src/lib.rs".to_owned(), text.into())]);
    let given = "fn given(a: f64) -> f64 {\n a.abs().max(1.0) * a.sin() - a.cos()\n}\n";
    let left = "fn sum(list: &[u32]) -> u32 {\n let mut n = 0;\n for x in list {\n n += x * 3;\n }\n n\n}\n";
    let right =
        "// Mine.\nfn add(v: &[u32]) -> u32 { let mut t = 0;\n for e in v { t += e * 3; } t }\n";
    let matches = find_matches(
        &create_files(format!("{given}{left}")),
        &create_files(format!("{right}{given}")),
        &create_files(given.to_owned()),
    );
    let get_lines = |range: &LineRange| (range.first_line, range.last_line);
    let lines = matches
        .iter()
        .map(|it| [&it.left, &it.right].map(get_lines));
    assert_eq!(Vec::from_iter(lines), [[(5, 9), (2, 3)]]);
}
