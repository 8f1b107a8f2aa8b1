use super::*;
use crate::rubric::tests::{SUITE, TEXT};

const ENTRY: &str = "[\"j.doe\".Wall_Bounce]\npoints = 7\ncomment = 'It bounces.'\n";

fn parse(text: &str) -> Result<Overrides> {
    let rubric = Rubric::parse(TEXT, &SUITE).unwrap();
    Overrides::parse(&TypedFile::new(FILE_NAME, text), &rubric)
}

#[test]
fn the_examples_in_a_new_file_work() {
    let help = include_str!("help.toml");
    assert!(parse(help).unwrap().by_id.is_empty());
    let overrides = parse(&help.replace("#   ", "")).unwrap();
    assert_eq!(
        overrides.get_attempt_choice("student-05").unwrap().number,
        1
    );
    assert!(overrides.get_review_comment("student-06").is_some());
    let late = overrides.of("student-04")[TOTAL].change;
    assert_eq!(late.applied_to(95.0.try_into().unwrap()).to_string(), "85");
    assert_eq!(late.applied_to(5.0.try_into().unwrap()), Points::ZERO);
}

#[test]
fn errors_name_the_line_and_the_way_out() {
    for (from, to, expected) in [
        (
            "Wall_Bounce",
            "totl",
            "line 1: there is no rule \"totl\". Did you mean `total`?",
        ),
        ("= 7", "= 700", "line 2: `wall-bounce` is worth only 70"),
        ("= 7", "= -7", "line 2: a mark cannot be negative"),
        ("= 7", "= 7\nadd = 1", "line 1: give either"),
        ("points = 7", "", "line 1: give either"),
        ("It bounces.", " ", "line 1: say why"),
        (".Wall_Bounce", "", "expected a heading such as"),
        (
            "Wall_Bounce]\npoints = 7",
            "total]\npoints = 930",
            "line 2: a total of 930 is above",
        ),
        (
            "Wall_Bounce]\npoints = 7",
            "total]\nadd = 930",
            "line 2: `add = 930` is more than",
        ),
        ("Wall_Bounce", "attempt", "line 1: give `number = N`"),
        ("Wall_Bounce", "reviewed", "line 1: give a `comment`"),
        ("points", "number", "line 1: give either"),
    ] {
        let error = parse(&ENTRY.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn an_entry_for_nobody_is_named_with_the_nearest_id() {
    let overrides = parse(ENTRY).unwrap();
    assert!(overrides.strays(&["j.doe"].into()).is_empty());
    let strays = overrides.strays(&["J.Doe", "student-01"].into());
    assert!(strays[0].ends_with("Did you mean \"J.Doe\"?"), "{strays:?}");
}

fn create_state(version: &str, attempt_count: usize) -> SubmissionState {
    SubmissionState {
        version: Key::of([(version, &[][..])]),
        attempt_numbers: (1..=attempt_count).collect(),
        concerns: BTreeSet::new(),
    }
}

#[test]
fn an_override_is_outdated_until_it_is_edited() {
    let directory = tempfile::tempdir().unwrap();
    let find_outdated = |state, text: &str| {
        let mut history = History::read(directory.path()).unwrap();
        let status = history.update("j.doe", state, &parse(text).unwrap());
        history.save(directory.path()).unwrap();
        status.outdated
    };
    assert_eq!(find_outdated(create_state("old", 1), ""), [""; 0]);
    for _ in 0..2 {
        assert_eq!(
            find_outdated(create_state("new", 2), ENTRY),
            ["wall-bounce"]
        );
    }
    // An entry that comes with the instructor's own edit was written for the edited files.
    let confirmed = ENTRY.replace("It", "It still");
    assert_eq!(
        find_outdated(create_state("edited", 2), &confirmed),
        [""; 0]
    );
    assert_eq!(
        find_outdated(create_state("edited again", 2), &confirmed),
        ["wall-bounce"]
    );
}
