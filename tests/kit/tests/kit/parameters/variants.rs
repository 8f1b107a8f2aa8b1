//! A variant, from `init` to its handout and its marks.

use super::load;
use crate::desk::{Desk, assert_contains};
use crate::uploads::file;
use breakout_framework::engine::Random;
use breakout_kit::assess::Assessor;
use breakout_kit::assessment::Status;
use breakout_kit::assignments::Assignment;
use breakout_kit::confine::{BuildEnvironment, Trust};
use breakout_kit::course::Course;
use breakout_kit::embedded;
use breakout_kit::parameters::Parameters;
use breakout_kit::results::Marks;
use breakout_student::submission::Files;
use regex_lite::Regex;

/// How many combinations of each assignment are graded. Each compiles the checks.
const COUNT_VARIABLE: &str = "VARIANT_COUNT";
const SEED_VARIABLE: &str = "VARIANT_SEED";

/// Any allowed combination, which need not be one that a variant would draw.
fn draw_combination(defaults: &Parameters, random: &mut Random) -> Parameters {
    loop {
        let declarations = defaults.declarations().iter();
        let values = declarations.map(|(name, it)| (name.clone(), it.draw_value(random)));
        if let Ok(parameters) = defaults.with_values(&values.collect()) {
            return parameters;
        }
    }
}

#[test]
fn init_lists_the_parameters_and_draws_a_variant_once() {
    let desk = Desk::with(vec![file("course/course.toml", "seed = 5")]);
    assert_contains(&desk.run(&["init", "breakout"], true), "block_count = 30");
    assert_contains(
        &desk.read("course/breakout/assignment.toml"),
        "from 12 to 60. The default is 30.\nblock_count = 30\n",
    );
    assert_contains(
        &desk.read("course/breakout/handout.md"),
        "**{{ block_count }} blocks**",
    );
    let output = desk.run(&["init", "breakout", "--variant"], true);
    assert_contains(
        &output,
        "The public reference loses at least: blocks, block-removed, paddle-moves, game-over.",
    );
    desk.edit("course/course.toml", "5", "6");
    let text = desk.read("course/breakout/assignment.toml");
    assert_contains(
        &desk.run(&["init", "breakout", "--variant"], true),
        "drew no variant",
    );
    assert_eq!(desk.read("course/breakout/assignment.toml"), text);
}

#[test]
fn a_handout_has_the_values_in_its_text_pictures_template_and_checks() {
    let desk = Desk::with(Vec::new());
    desk.run(&["init", "breakout"], true);
    desk.run(&["handout", "breakout", "--out", "default"], true);
    desk.edit(
        "course/breakout/assignment.toml",
        "block_count = 30",
        "block_count = 40",
    );
    desk.run(&["handout", "breakout", "--out", "variant"], true);
    let [default, page] =
        ["default", "variant"].map(|name| desk.read(&format!("{name}/handout.html")));
    assert_contains(&page, "<td>40 blocks stand in a grid at the top</td>");
    assert!(!page.contains("30 blocks") && !page.contains("{{"));
    assert_contains(&desk.read("variant/src/breakout.rs"), "make 40 blocks");
    let picture = Regex::new(r#"src="([^"]*)" alt="\d+ blocks""#).unwrap();
    assert!(picture.captures(&page).unwrap()[1] != picture.captures(&default).unwrap()[1]);

    desk.put(vec![file(
        "course/breakout/handout.md",
        "Make thirty blocks.",
    )]);
    desk.assert_refuses(
        &["handout", "breakout", "--out", "plain"],
        "would contradict block_count = 40",
    );
    assert!(!desk.path("plain").exists());
}

fn load_assignment(id: &str, parameters: &Parameters) -> (Desk, Course, &'static Assignment) {
    let desk = Desk::with(vec![
        file("course/course.toml", "seed = 5"),
        file(
            &format!("course/{id}/assignment.toml"),
            parameters.write_values(None).unwrap(),
        ),
        file(
            &format!("course/{id}/rubric.toml"),
            embedded::text(&format!("tests/checks/{id}/rubric.toml")).unwrap(),
        ),
    ]);
    let course = Course::open(&desk.path("course")).unwrap();
    let assignment = course.load_assignment(id).unwrap();
    (desk, course, assignment)
}

/// The first combination is a drawn variant, and the others are any that are allowed.
fn verify_combinations(id: &str) {
    let read_number = |name| std::env::var(name).map_or(1, |text| text.parse().unwrap());
    let (environment, mut random) = (
        BuildEnvironment::open(Trust::Trusted).unwrap(),
        Random::new(read_number(SEED_VARIABLE)),
    );
    let defaults = load(id, "").unwrap();
    let mut earlier = (
        defaults.clone(),
        Course::default().load_assignment(id).unwrap().reference(),
    );
    for index in 0..read_number(COUNT_VARIABLE) {
        let parameters = match index % 2 {
            0 => defaults
                .draw_variant(random.bits(), &[earlier.0.values().clone()])
                .unwrap(),
            _ => draw_combination(&defaults, &mut random),
        };
        let context = format!("{id} with\n{}", parameters.describe_values());
        let (_desk, course, assignment) = load_assignment(id, &parameters);
        let (rubric, seed) = (course.rubric(assignment).unwrap(), random.bits());
        let mark = |files: &Files| {
            Marks::of(
                &rubric,
                &Assessor::new(assignment, seed, &environment).assess(files),
            )
        };

        for rule in mark(&assignment.reference()).rules {
            let is_full = rule.status == Status::Passed && !rule.is_short();
            assert!(
                is_full,
                "{context}the solution loses {}: {:?}",
                rule.id, rule.reason
            );
        }
        let template = mark(&assignment.template());
        assert_eq!(template.find_undecided_reason(), None, "{context}");
        assert!(
            f64::from(template.score) <= 0.1 * f64::from(template.max_score),
            "{context}"
        );
        if index % 2 == 0 {
            let marks = mark(&earlier.1);
            assert_eq!(marks.find_undecided_reason(), None, "{context}");
            for id in parameters.list_failed_rules(earlier.0.values()) {
                let status = marks
                    .rules
                    .iter()
                    .find(|rule| rule.id == id)
                    .unwrap()
                    .status;
                assert_ne!(
                    status,
                    Status::Passed,
                    "{context}{id} passes for {:?}",
                    earlier.0.values()
                );
            }
            earlier = (parameters, assignment.reference());
        }
    }
}

#[test]
fn breakout_combinations_are_sound() {
    verify_combinations("breakout");
}

#[test]
fn block_breaker_combinations_are_sound() {
    verify_combinations("block-breaker");
}

#[test]
fn air_hockey_combinations_are_sound() {
    verify_combinations("air-hockey");
}

#[test]
fn lighthouse_combinations_are_sound() {
    verify_combinations("lighthouse");
}

#[test]
fn snooker_combinations_are_sound() {
    verify_combinations("snooker");
}
