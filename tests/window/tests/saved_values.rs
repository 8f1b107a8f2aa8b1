//! Saved values, from one process to the next.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Output, Stdio};

const FILE_NAME: &str = "saved-values.txt";

fn create_command(directory: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_trial-game"));
    command.arg("--headless").args(arguments.split(' '));
    (command.current_dir(directory)).env("CARGO_MANIFEST_DIR", directory);
    command
}

fn run_game(directory: &Path, arguments: &str) -> Output {
    create_command(directory, arguments).output().unwrap()
}

fn read_file(directory: &Path) -> String {
    fs::read_to_string(directory.join(FILE_NAME)).unwrap()
}

#[test]
fn values_survive_a_restart_and_a_replay_brings_its_own() {
    let temporary = tempfile::tempdir().unwrap();
    let directory = temporary.path();
    run_game(directory, "--ticks 2");
    assert!(!directory.join(FILE_NAME).exists());

    run_game(directory, "--counter n --ticks 2");
    let second = run_game(directory, "--counter n --ticks 1 --save-replay run.txt");
    assert_eq!(second.stdout, b"init\ncount 3\n");
    run_game(directory, "--counter n --ticks 4");
    assert_eq!(read_file(directory), "\"n\" \"7\"\n");

    assert_eq!(
        run_game(directory, "--replay run.txt").stdout,
        second.stdout
    );
    assert_eq!(read_file(directory), "\"n\" \"7\"\n");
}

#[test]
fn a_process_that_is_killed_while_saving_leaves_a_whole_file() {
    let temporary = tempfile::tempdir().unwrap();
    let directory = temporary.path();
    run_game(directory, "--counter n --ticks 1");
    for line_count in [10, 300, 3000, 20_000] {
        let mut command = create_command(directory, "--counter n --ticks 10000000");
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.nth(line_count).unwrap().unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(read_file(directory).starts_with("\"n\" \""));
        assert!(
            run_game(directory, "--counter n --ticks 1")
                .status
                .success()
        );
    }
}

#[test]
fn a_damaged_file_is_named_and_kept() {
    let temporary = tempfile::tempdir().unwrap();
    let directory = temporary.path();
    fs::write(directory.join(FILE_NAME), "best 300\n").unwrap();
    let output = run_game(directory, "--counter n");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("saved-values.txt, line 1: expected"));
    assert_eq!(read_file(directory), "best 300\n");
}
