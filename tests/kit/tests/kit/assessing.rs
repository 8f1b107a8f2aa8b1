//! The findings for filler, changed signatures and faulty state methods.

use crate::desk::{assert_contains, load_assignment, load_assignments};
use breakout_kit::assess::Assessor;
use breakout_kit::assessment::{Findings, Outcome, RuleFinding, STYLE, Status};
use breakout_kit::assignments::Assignment;
use breakout_kit::confine::{BuildEnvironment, Trust};
use breakout_kit::course::Course;
use breakout_kit::results::Marks;
use breakout_student::style::{DOC_COMMENT, FORMATTING};
use breakout_student::submission::Files;

const GAME: &str = "src/breakout.rs";

const FILLER: &str = "let mut x = std::hint::black_box(1.0_f64);
    x = (x - 2.0 + x).abs() * (1.0 + x) / x.sin();
    x = (x / 2.0 / x).abs() / (1.0 - x) + x.sin();
    let _ = (x / 2.0 * x).abs() - (1.0 + x) * x.sin();";

fn get_breakout() -> &'static Assignment {
    load_assignment("breakout")
}

fn assess(assignment: &'static Assignment, files: &Files) -> Findings {
    let environment = BuildEnvironment::open(Trust::Trusted).unwrap();
    Assessor::new(assignment, 1, &environment).assess(files)
}

/// Assesses Breakout's reference after each `[path, old, new]` replacement.
fn assess_edited(edits: &[[&str; 3]]) -> Findings {
    let mut files = get_breakout().reference();
    for [path, old, new] in edits {
        let text = str::from_utf8(&files[*path]).unwrap();
        assert_contains(text, old);
        files.insert((*path).to_owned(), text.replace(old, new).into());
    }
    assess(get_breakout(), &files)
}

fn find_rule<'a>(findings: &'a Findings, id: &str) -> &'a RuleFinding {
    assert_eq!(findings.build_failure, None);
    findings.rules.iter().find(|rule| rule.id == id).unwrap()
}

/// `files` with `FILLER` for each `todo!(...);` statement.
fn add_filler(mut files: Files) -> Files {
    for (_, bytes) in files.iter_mut().filter(|(path, _)| path.ends_with(".rs")) {
        let lines = str::from_utf8(bytes).unwrap().lines().map(|line| {
            let is_stub = line.trim().starts_with("todo!(") && line.ends_with(");");
            format!("{}\n", if is_stub { FILLER } else { line })
        });
        *bytes = lines.collect::<String>().into();
    }
    files
}

#[test]
fn a_template_is_formatted_and_documented_but_earns_no_style_marks() {
    for assignment in load_assignments() {
        let findings = assess(assignment, &assignment.template());
        let is_layout = |lint: &str| [FORMATTING, DOC_COMMENT].contains(&lint);
        let deduction = findings.deductions.iter().find(|it| is_layout(&it.lint));
        assert_eq!(deduction, None, "{}", assignment.suite.id);
        let style = find_rule(&findings, STYLE);
        assert_eq!(
            (style.status, style.share),
            (Status::Failed, 0.0),
            "{}",
            assignment.suite.id
        );
    }
}

#[test]
fn filler_earns_no_style_marks_in_any_assignment() {
    for assignment in load_assignments() {
        let findings = assess(assignment, &add_filler(assignment.template()));
        assert_eq!(
            find_rule(&findings, STYLE).share,
            0.0,
            "{}",
            assignment.suite.id
        );
    }
}

#[test]
fn filler_does_not_raise_the_style_mark_of_two_steps() {
    let mut files = get_breakout().template();
    let is_done = |path: &String| ["src/movable_shape.rs", "src/block.rs"].contains(&&**path);
    files.extend(
        get_breakout()
            .reference()
            .into_iter()
            .filter(|(path, _)| is_done(path)),
    );
    let [plain, filled] = [files.clone(), add_filler(files)].map(|it| assess(get_breakout(), &it));
    let (plain, filled) = (find_rule(&plain, STYLE), find_rule(&filled, STYLE));
    assert_eq!(plain.share, 0.25);
    assert!(filled.share <= plain.share);
    assert_contains(filled.summary.as_ref().unwrap(), "With 2 done, 25%");
}

#[test]
fn one_bug_that_fails_many_steps_costs_no_style_marks() {
    for edit in [
        [GAME, "        self.ball.step();\n", ""],
        [GAME, "self.ball.step();", "while self.blocks.len() < 99 {}"],
        [
            "src/movable_shape.rs",
            ".color = color;",
            ".color.red = color.green;",
        ],
    ] {
        let findings = assess_edited(&[edit]);
        assert!(findings.rules.iter().any(|it| it.status == Status::Failed));
        assert_eq!(find_rule(&findings, STYLE).share, 1.0, "{edit:?}");
    }
}

#[test]
fn a_deleted_method_that_inspect_calls_is_reported_with_the_template_s_signature() {
    let findings = assess_edited(&[["src/ball.rs", "pub fn dx(", "pub fn get_dx("]]);
    let messages = findings.build_failure.unwrap().messages;
    let expected =
        "`Ball::dx` is missing from src/ball.rs.\n  The template has: pub fn dx(&self) -> f64";
    assert!(messages.starts_with(expected), "{messages}");
}

#[test]
fn a_changed_signature_is_reported_with_the_template_s() {
    let ball = "src/ball.rs";
    let cases: [(&[[&str; 3]], [&str; 2]); 5] = [
        (
            &[
                [ball, "pub fn dx(", "pub fn get_dx("],
                [GAME, "ball.dx()", "ball.get_dx()"],
            ],
            [
                "`Ball::dx` is missing from src/ball.rs",
                "pub fn dx(&self) -> f64",
            ],
        ),
        (
            &[
                [
                    ball,
                    "dx(&self) -> f64 {\n        self.dx",
                    "dx(&self) -> f32 {\n        self.dx as f32",
                ],
                [GAME, "ball.dx()", "ball.dx().into()"],
            ],
            [
                "`Ball::dx` has changed, at src/ball.rs:",
                "Your code has:    pub fn dx(&self) -> f32",
            ],
        ),
        (
            &[
                [
                    ball,
                    "new(size: f64, color: Color) -> Ball {",
                    "new(size: u8, color: Color) -> Self { let size = f64::from(size);",
                ],
                [GAME, "Ball::new(BALL_SIZE", "Ball::new(BALL_SIZE as u8"],
            ],
            [
                "`Ball::new` has changed",
                "The template has: pub fn new(size: f64, color: Color) -> Ball",
            ],
        ),
        (
            &[[GAME, "pub fn paddle(", "fn paddle("]],
            [
                "`Breakout::paddle` is not public, at src/breakout.rs:",
                "pub fn paddle(&self) -> &Paddle",
            ],
        ),
        (
            &[
                ["src/lib.rs", "pub use paddle::Paddle;", ""],
                [
                    GAME,
                    "MovableShape, Paddle}",
                    "MovableShape, paddle::Paddle}",
                ],
            ],
            [
                "The export of `Paddle` is missing from src/lib.rs",
                "pub use paddle::Paddle",
            ],
        ),
    ];
    for (edits, expected) in cases {
        let findings = assess_edited(edits);
        let Some(Outcome::Failed(evidence)) = find_rule(&findings, "design").get_deciding_outcome()
        else {
            panic!("{edits:?} passes `design`");
        };
        expected
            .iter()
            .for_each(|text| assert_contains(&evidence.happened, text));
        assert_eq!(evidence.happened.matches("The template has").count(), 1);
        assert!(
            !format!("{findings:?}").contains("glue"),
            "{}",
            evidence.happened
        );
        let mut others = (findings.rules.iter()).filter(|it| !["design", STYLE].contains(&&*it.id));
        assert!(
            others.all(|rule| rule.status == Status::Passed),
            "{edits:?}"
        );
    }
}

#[test]
fn an_error_in_the_student_s_inspect_is_an_ordinary_compile_error() {
    let findings = assess_edited(&[["src/ball.rs", "pub fn dx(", "pub fn get_dx("]]);
    assert_contains(
        &findings.build_failure.unwrap().messages,
        "--> src/breakout.rs:",
    );
}

#[test]
fn a_missing_game_type_is_reported_without_the_glue() {
    let findings = assess_edited(&[["src/lib.rs", "pub use breakout::Breakout;", ""]]);
    assert!(!format!("{findings:?}").contains("glue"));
    assert_contains(
        &findings.build_failure.unwrap().summary,
        "src/lib.rs must export a type `Breakout`",
    );
}

/// Asserts that an undecided rule has `expected` in its reason, and that none has points.
#[track_caller]
fn assert_not_marked(findings: &Findings, expected: &str) {
    let rubric = Course::default().rubric(get_breakout()).unwrap();
    let marks = Marks::of(&rubric, findings);
    assert_contains(marks.find_undecided_reason().unwrap_or_default(), expected);
    for rule in marks
        .rules
        .iter()
        .filter(|it| it.status == Status::Undecided)
    {
        assert!(rule.is_pending && f64::from(rule.score) == 0.0, "{rule:?}");
    }
}

#[test]
fn a_state_method_that_never_returns_leaves_the_submission_not_marked() {
    for (method, ending) in [
        ("inspect", "state: &mut GameState) {"),
        ("apply_edit", "edit: &StateEdit) {"),
    ] {
        for fault in [
            "while std::hint::black_box(true) {}",
            "fn recurse(n: u64) -> u64 { std::hint::black_box(recurse(n + 1)) } recurse(0);",
        ] {
            let findings = assess_edited(&[[GAME, ending, &format!("{ending} {fault}")]]);
            assert_not_marked(&findings, &format!("`{method}` did not finish"));
        }
    }
}

#[test]
fn a_game_with_no_state_is_not_marked_and_gets_the_upgrade_step() {
    let findings = assess_edited(&[[GAME, "    fn inspect(", "} impl Breakout { fn inspect("]]);
    assert!(findings.is_state_missing);
    assert_not_marked(&findings, "Paste `inspect` and `apply_edit`");
    assert_eq!(find_rule(&findings, STYLE).status, Status::Undecided);
}
