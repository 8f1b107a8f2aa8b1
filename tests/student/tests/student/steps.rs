use breakout_builder::files_under;
use breakout_framework::engine::Replay;
use breakout_student::time_log::EXAMPLE;
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

struct Outcome {
    is_success: bool,
    text: String,
    folder: TempDir,
}

impl Outcome {
    #[track_caller]
    fn says(&self, words: &str) -> &Outcome {
        // Lines are wrapped.
        let join_words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_found = join_words(&self.text).contains(&join_words(words));
        assert!(is_found, "no {words:?} in:\n{}", self.text);
        self
    }
}

fn generate_game(mistake: &str) -> String {
    let source = include_str!("../sample/game.rs");
    match mistake {
        // A game from before the state methods.
        "released" => source.split("    fn inspect").next().unwrap().to_owned() + "}",
        "other crate" => format!("{source}use rand::Rng;"),
        _ => source.replace(r#"&str = "";"#, &format!("&str = {mistake:?};")),
    }
}

fn run_with_log(mistake: &str, arguments: &[&str], log: &str) -> Outcome {
    run_with_files(mistake, arguments, log, "")
}

fn run_with_files(mistake: &str, arguments: &[&str], log: &str, model: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("time-log.csv"), log).unwrap();
    fs::create_dir(folder.path().join("src")).unwrap();
    fs::write(folder.path().join("src/model.rs"), model).unwrap();
    fs::write(folder.path().join("src/lib.rs"), generate_game(mistake)).unwrap();
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for directory in ["framework/src", "tests/guest/src"] {
        for (name, content) in files_under(&checkout, directory).unwrap() {
            let path = folder.path().join("support").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
    }
    let output = Command::new(env!("CARGO_BIN_EXE_sample-steps"))
        .args(arguments)
        .current_dir(&folder)
        .env("MISTAKE", mistake)
        .env("CARGO_MANIFEST_DIR", folder.path())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    Outcome {
        is_success: output.status.success(),
        text: String::from_utf8(output.stdout).unwrap(),
        folder,
    }
}

fn run(mistake: &str, arguments: &[&str]) -> Outcome {
    run_with_log(mistake, arguments, EXAMPLE)
}

#[test]
fn a_finished_game_passes_however_much_it_prints() {
    let outcome = run("", &[]);
    outcome
        .says("2 of 2 steps done")
        .says("1 sitting, 45 minutes")
        .says("cargo submit");
    assert!(outcome.is_success && outcome.text.lines().count() < 12);
    assert_eq!(run("", &["--nocapture"]).text.matches("x is").count(), 4999);
}

#[test]
fn a_todo_is_not_written_yet() {
    let outcome = run("unwritten", &[]);
    outcome
        .says("Step 2 is not written yet")
        .says("src/lib.rs:")
        .says("Next: step 2, in src/model.rs");
    assert!(!outcome.is_success && !outcome.text.contains("FAILS"));
}

#[test]
fn a_later_step_s_todo_is_no_excuse_but_is_mentioned() {
    run("blank", &[])
        .says("Step 1 does not work yet")
        .says("`paint` stops at");
}

#[test]
fn a_failure_has_a_picture_a_replay_and_the_last_lines_printed() {
    let outcome = run("still", &[]);
    // The run is played a second time, for the picture.
    outcome
        .says("At tick 5000  It stands still.")
        .says("the last 6 of 9998 lines");
    outcome.says("cargo live -- --replay target/evidence/step-2-1.replay --last 251");
    assert!(!outcome.text.contains('\x1b'));
    let file = |name| fs::read(outcome.folder.path().join("target/evidence").join(name)).unwrap();
    assert!(file("step-2-1.png").starts_with(b"\x89PNG"));
    let replay: Replay = str::from_utf8(&file("step-2-1.replay"))
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(replay.end, 5000);
}

#[test]
fn every_way_to_die_has_a_reason() {
    for (mistake, reason) in [
        ("panic", "oh no"),
        ("exit", "`step` did not finish: it ended the whole program"),
        ("file", "`frame.save_value`"),
        ("thread", "no threads"),
        ("memory", "192 MB"),
        ("recursion", "calls itself"),
        ("loop", "`step` did not finish: it ran on and on"),
    ] {
        let outcome = run(mistake, &[]);
        outcome.says(reason).says("1 of 2 steps done");
        assert!(!outcome.is_success && outcome.text.lines().count() < 30);
    }
}

#[test]
fn the_time_log_is_the_last_thing_to_do() {
    let outcome = run_with_log("", &[], "date,minutes,what was done\n");
    assert!(!outcome.says("Next: fill in time-log.csv").is_success);
    run_with_log("unwritten", &[], "1/2/27,ages,Ball").says("time-log.csv:1 needs a date");
}

#[test]
fn the_usual_arguments_choose_steps() {
    for chooses_step_1 in [
        &["1"][..],
        &["step", "1"],
        &["step_01", "--exact", "--nocapture"],
        &["SQUARE"],
        &["--test-threads", "2", "drawn"],
        &["--skip", "2"],
    ] {
        assert!(
            run("panic", chooses_step_1)
                .says("Paint a square")
                .is_success
        );
    }
    assert!(!run("panic", &["2"]).is_success);
    assert!(
        run("panic", &["a_test_of_my_own"])
            .says("No step")
            .is_success
    );
    assert!(
        !run("panic", &["-q"])
            .says("oh no")
            .text
            .contains("Paint a square")
    );
    assert_eq!(
        run("", &["--list"]).text,
        "step_01: test\nstep_02: test\ntime_log: test\n"
    );
    run("", &["--color=always"]).says("\x1b[32m");
}

#[test]
fn a_todo_that_no_check_reported_is_found_in_the_source() {
    let with_model = |model| run_with_files("still", &[], EXAMPLE, model);
    with_model("\ntodo!(\"step 2: move\")").says("model.rs:2");
    with_model("todo!(\"step 1: paint\")").says("left from step 1");
    with_model("// todo!(\"step 2: move\")").says("It stands still");
}

#[test]
fn a_step_that_is_held_up_gives_way_to_the_cause() {
    run("vanishing", &[])
        .says("Step 2 does not work yet")
        .says("step-2-1.png");
    run("vanishing", &["1"])
        .says("cannot be tried yet")
        .says("It needs this first: The square moves")
        .says("Next: step 2 first, in src/model.rs");
    run("over", &[])
        .says("Step 1 does not work yet")
        .says("It is over at once.");
    assert!(
        !run("blocked by nothing", &[])
            .says("1 of 2 steps done")
            .is_success
    );
}

#[test]
fn a_panic_fails_no_step_that_works_and_is_never_called_finished() {
    run("early panic", &[])
        .says("done    1  Paint")
        .says("STOPS   2  Move it");
    let outcome = run("late panic", &[]);
    outcome
        .says("2 of 2 steps done")
        .says("Your game stops while it is played")
        .says(": late.")
        .says("panic.replay")
        .says("Look in src/lib.rs:");
    assert!(!outcome.is_success && !outcome.text.contains("cargo submit"));
}

#[test]
fn an_unjudged_step_is_unfinished_and_names_its_cause() {
    for (mistake, expected) in [
        ("released", "Paste `inspect`"),
        ("unlisted", "`inspect` does not list"),
        ("inspect panic", "`inspect` panicked"),
        ("inspect loop", "`inspect` did not finish: it ran on and on"),
        (
            "inspect recursion",
            "`inspect` did not finish: it overflowed the stack",
        ),
        ("ignored edit", "`apply_edit` does not set"),
        ("other crate", "cannot use another crate"),
        ("broken check", "the fault is in the check"),
    ] {
        let outcome = run(mistake, &[]);
        outcome.says("could not be judged").says(expected);
        assert!(!outcome.is_success && !outcome.text.contains("2 of 2"));
    }
}

#[test]
fn a_crash_or_a_hang_sends_the_student_to_its_own_place() {
    run("panic", &[])
        .says("STOPS")
        .says("latest step. Look in src/lib.rs:");
    run("recursion", &[]).says("latest step. Look in `step`");
    run("thread", &[]).says("latest step. Look in `step`");
    run("loop", &[]).says("latest step. Look in `step`");
}

#[test]
fn advice_is_shown_and_holds_nothing_up() {
    let outcome = run("tiny", &[]);
    outcome
        .says("Step 1 passes, but look at it again")
        .says("It is tiny.")
        .says("2 of 2 steps done");
    assert!(outcome.is_success);
}

#[test]
fn a_step_that_works_is_not_done_while_its_todo_is_left() {
    let outcome = run_with_files("", &[], EXAMPLE, "todo!(\"step 2: move\")");
    assert!(
        !outcome
            .says("Step 2 is not written yet")
            .says("delete that line")
            .is_success
    );
}
