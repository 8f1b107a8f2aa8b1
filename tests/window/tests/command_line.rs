//! The command line that every game takes.

use breakout_framework::Color;
use breakout_framework::render::{Assets, Bitmap};
use std::fs;

use std::process::Command;
use tempfile::TempDir;

/// An empty folder with no display.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Desk {
        fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_trial-game"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "CARGO_MANIFEST_DIR",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// Returns all that the game printed.
    #[track_caller]
    fn run(&self, arguments: &str, exit_code: i32) -> String {
        let output = self.command(arguments).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(
            output.status.code(),
            Some(exit_code),
            "{arguments}: {printed}"
        );
        printed
    }

    fn image(&self, name: &str) -> Bitmap {
        Assets::in_folder(self.0.path()).load(name).unwrap()
    }

    #[track_caller]
    fn screenshot(&self, arguments: &str) -> Bitmap {
        self.run(&format!("--headless --screenshot shot.png {arguments}"), 0);
        self.image("shot.png")
    }
}

/// `main.rs:LINE` for the line of the game that holds some code.
fn place_of(code: &str) -> String {
    let index = include_str!("../src/main.rs")
        .lines()
        .position(|line| line.contains(code));
    format!("main.rs:{}", index.unwrap() + 1)
}

fn replay(inputs: &str) -> String {
    format!("breakout-replay 1\nseed 3\n{inputs}\nend 20\n")
}

#[test]
fn the_seed_and_the_ticks_decide_the_picture() {
    let desk = Desk::new();
    let picture = desk.screenshot("--seed 1 --ticks 9");
    assert!(picture == desk.screenshot("--ticks=9 --seed=1"));
    assert!(picture != desk.screenshot("--seed 2 --ticks 9"));
    assert!(picture != desk.screenshot("--seed 1 --ticks 10"));
    assert_eq!(desk.screenshot("--scale 1.25").width(), 600);
}

#[test]
fn a_saved_run_carries_its_options_and_plays_back_exactly() {
    let desk = Desk::new().with("words.txt", "\u{feff}One\r\n  two ");
    let picture = desk.screenshot(
        "--seed 5 --ticks 30 --tick-rate 60 --caption words.txt --save-replay new/run.txt",
    );
    let desk = desk.with("words.txt", "changed");
    assert!(picture == desk.screenshot("--replay new/run.txt"));
    assert!(picture == desk.screenshot("--replay new/run.txt --last 0"));
    assert!(picture != desk.screenshot("--seed 5 --ticks 30"));
}

#[test]
fn a_check_s_replay_makes_its_edits_and_goes_on_after_a_panic() {
    let lines = "ignore-panics\noption trouble \"panic\"\n9 edit ball 0 300 250 1 2";
    let desk = Desk::new().with("run.txt", replay(lines));
    let printed = desk.run("--headless --replay run.txt", 0);
    assert_eq!(printed.matches("the ball is lost").count(), 1, "{printed}");
    assert!(printed.contains("edited ball 300 250"), "{printed}");
}

#[test]
fn a_screenshot_shows_the_new_size_and_the_message_box() {
    let desk = Desk::new().with("run.txt", replay("2 resize 600 300\n4 key-down m"));
    let picture = desk.screenshot("--replay run.txt --gif run.gif");
    assert_eq!((picture.width(), desk.image("run.gif").width()), (600, 480));
    assert_ne!(picture.pixel(1, 1), Color::WHITE);
}

#[test]
fn each_kind_of_panic_names_the_game_s_own_line_and_keeps_the_picture() {
    for (trouble, code) in [
        ("panic", "panic!"),
        ("library", "from_secs_f64"),
        ("framework", "random_index"),
    ] {
        let desk = Desk::new();
        let printed = desk.run(
            &format!("--headless --trouble {trouble} --screenshot shot.png"),
            1,
        );
        assert!(
            printed.contains("on tick 5, `step` panicked") && printed.contains(&place_of(code)),
            "{printed}"
        );
        assert_eq!(desk.image("shot.png").pixel(2, 285), Color::BLUE);
    }
}

#[test]
fn other_trouble_is_told_once() {
    for (trouble, exit_code, expected) in [
        (
            "todo",
            0,
            format!("todo!() at tests/window/src/{}", place_of("todo!")),
        ),
        (
            "nan",
            0,
            format!("{}: `fill` got NaN", place_of("Ellipse2D")),
        ),
        ("error", 1, "error: the level is empty".to_owned()),
        ("image", 1, "\"rink.png\" was not found".to_owned()),
    ] {
        let printed = Desk::new().run(&format!("--headless --trouble {trouble}"), exit_code);
        assert_eq!(
            printed.replace('\\', "/").matches(&expected).count(),
            1,
            "{printed}"
        );
    }
}

#[test]
fn a_callback_that_never_returns_is_named_and_ended() {
    let output = Desk::new()
        .command("--headless --trouble loop")
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        said.contains("`step` has not returned") && said.contains("gave up"),
        "{said}"
    );
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn images_are_found_in_cargo_s_crate_and_beside_a_copied_program() {
    let (home, elsewhere) = (Desk::new(), Desk::new());
    home.run("--headless --screenshot assets/rink.png", 0);
    let arguments = ["--headless", "--trouble", "image"];
    let mut under_cargo = elsewhere.command(&arguments.join(" "));
    assert!(
        under_cargo
            .env("CARGO_MANIFEST_DIR", home.0.path())
            .output()
            .unwrap()
            .status
            .success()
    );

    // A link, not a copy: Linux refuses to run a file while any forked test still has it open.
    let beside = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = beside.path().join("game.exe");
    fs::hard_link(env!("CARGO_BIN_EXE_trial-game"), &program).unwrap();
    fs::create_dir(beside.path().join("assets")).unwrap();
    fs::copy(
        home.0.path().join("assets/rink.png"),
        beside.path().join("assets/rink.png"),
    )
    .unwrap();
    let mut copied = Command::new(program);
    copied
        .args(arguments)
        .current_dir(&elsewhere.0)
        .env_remove("CARGO_MANIFEST_DIR");
    assert!(copied.output().unwrap().status.success());
}

#[test]
fn help_lists_the_game_s_own_options() {
    let help = Desk::new().run("--help", 0);
    assert!(
        help.contains("--replay FILE") && help.contains("--caption FILE") && !help.contains("init")
    );
}

#[test]
fn each_mistake_is_explained_before_the_game_starts() {
    let desk = (Desk::new().with("run.txt", replay("")))
        .with("damaged.txt", replay("2 key-down"))
        .with("binary.txt", b"seed\n\xff\xfe");
    for (arguments, expected) in [
        ("--ticks -1", "--ticks needs a whole number from 0 to"),
        ("--tick-rate 0", "from 1 to 1000, not \"0\""),
        ("--scale NaN", "--scale needs a number"),
        ("--screenshot --headless", "--screenshot needs a value"),
        ("--sead 1", "no option --sead"),
        ("run.txt", "unexpected argument"),
        ("--headless=yes", "unexpected argument"),
        ("--last 5", "--last needs an end"),
        ("--replay run.txt --seed 1", "brings its own seed"),
        ("--replay lost.txt", "cannot read lost.txt"),
        ("--replay damaged.txt", "damaged.txt, line 3:"),
        (
            "--caption binary.txt",
            "binary.txt, line 2: this is not UTF-8",
        ),
        ("--gif .", "is a folder"),
        ("--gif run.txt/a.gif", "cannot write run.txt/a.gif"),
    ] {
        let printed = desk.run(arguments, 2);
        assert!(
            printed.starts_with("error: ") && printed.contains(expected),
            "{arguments}: {printed}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_what_to_type() {
    let printed = Desk::new().run("--seed 1", 1);
    assert!(printed.contains("there is no display") && printed.contains("cargo run -- --headless"));
}
