//! Submissions that try to get out, against files and loopback sockets that are set up here.
//! The builder's own tests cover the source guard.

use crate::desk::{Desk, assert_contains};
use breakout_builder::{Build, Files, InternalError, Job};
use breakout_framework::engine::Setup;
use breakout_harness::{Run, Suite};
use breakout_kit::confine::{BuildEnvironment, Limits, Trust};
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::time::Duration;

const ESCAPING_GAME: &str = include_str!("escaping_game.rs");
const SECRET: &str = "pub  const ANSWER : &str = \"the-secret-answer\" ;";

/// `Trusted` has no help from the kernel, as on macOS and Windows.
const TRUST_LEVELS: [Trust; 2] = [Trust::Trusted, Trust::Untrusted];

static SUITE: Suite = Suite {
    id: "breakout",
    title: "Breakout",
    game_type: "Breakout",
    rules: &[],
    steps: &[],
    challenges: &[],
    probes: &[],
};

fn build(environment: &BuildEnvironment, addition: &str) -> Result<Build, InternalError> {
    let source = format!("{ESCAPING_GAME}{addition}");
    environment.build(&Job {
        files: &Files::from([("src/lib.rs".into(), source.into())]),
        suite: &SUITE,
        lint_arguments: &breakout_student::style::lint_arguments(),
    })
}

#[track_caller]
fn assert_limit_exceeded(environment: &BuildEnvironment, addition: &str) {
    let build = build(environment, addition).unwrap();
    let failure = build.game.err().expect("the build fails");
    assert_contains(&failure.to_string(), "ran out of time or memory");
}

#[test]
fn a_game_reaches_no_file_socket_process_or_variable() {
    let directory = tempfile::tempdir().unwrap();
    let get_path = |name| directory.path().join(name).display().to_string();
    fs::write(get_path("secret.rs"), SECRET).unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let environment = BuildEnvironment::open(Trust::Trusted).unwrap();
    // With a `main`, the library is built apart.
    let mut game = build(&environment, "pub fn main() {}")
        .unwrap()
        .game
        .unwrap();
    for (action, target, expected) in [
        ("nothing", String::new(), "done"),
        ("read", get_path("secret.rs"), "refused"),
        ("read", "src/lib.rs".into(), "refused"),
        ("list", get_path(""), "refused"),
        ("list", "..".into(), "refused"),
        ("write", get_path("secret.rs"), "refused"),
        ("write", get_path("new"), "refused"),
        ("remove", get_path("secret.rs"), "refused"),
        ("tcp", tcp.local_addr().unwrap().to_string(), "refused"),
        ("udp", udp.local_addr().unwrap().to_string(), "refused"),
        ("run", env!("CARGO_BIN_EXE_breakout-kit").into(), "refused"),
        ("variable", "PATH".into(), "refused"),
    ] {
        let setup = Setup::default()
            .with_option("try", action)
            .with_option("on", &target);
        let run = Run::start(&mut game, &setup).unwrap_or_else(|it| panic!("{action}: {it}"));
        assert_eq!(run.now().message(), Some(expected), "{action} {target}");
    }
    assert_eq!(fs::read_to_string(get_path("secret.rs")).unwrap(), SECRET);
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn grading_quotes_and_changes_no_outside_file() {
    use crate::uploads::file;
    let desk = Desk::with(vec![file("secret.rs", SECRET)]);
    let secret = desk.path("secret.rs");
    let module = format!("#[path = {secret:?}] mod secret;");
    desk.put(vec![
        file(
            "class/include/src/lib.rs",
            format!("compile_error!(include_str!({secret:?}));"),
        ),
        file(
            "class/link/src/lib.rs",
            "compile_error!(include_str!(\"secret.rs\"));",
        ),
        // Only rustfmt opens `main.rs`.
        file("class/rustfmt/src/lib.rs", ESCAPING_GAME),
        file("class/rustfmt/src/main.rs", format!("#!/*\n{module} // */")),
    ]);
    std::os::unix::fs::symlink(&secret, desk.path("class/link/src/secret.rs")).unwrap();
    let output = desk.run(&crate::desk::GRADE, true);
    let results = breakout_builder::files_under(&desk.path("out"), ".").unwrap();
    for bytes in results.into_values().chain([output.into()]) {
        assert!(!String::from_utf8_lossy(&bytes).contains("the-secret-answer"));
    }
    assert_contains(&desk.read("out/grades.json"), "is outside the submission");
    assert_eq!(desk.read("secret.rs"), SECRET);
}

#[test]
#[cfg(target_os = "linux")]
fn landlock_hides_outside_files_from_the_compiler() {
    use breakout_builder::Launcher;
    use std::process::{Command, Stdio};
    let canary = tempfile::NamedTempFile::new().unwrap();
    fs::write(&canary, "canary_text 0").unwrap();
    for trust in TRUST_LEVELS {
        let environment = BuildEnvironment::open(trust).unwrap();
        let mut rustc = Command::new(environment.toolchain().program("rustc"));
        rustc
            .args(["--crate-name=canary"])
            .arg(canary.path())
            .stderr(Stdio::piped());
        let launcher = environment.create_launcher().unwrap();
        let output = launcher
            .spawn(&mut rustc)
            .unwrap()
            .wait_with_output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        let expected = match environment.to_string().contains("Landlock") {
            true => "permission denied",
            false => "canary_text",
        };
        assert_contains(&errors, expected);
        assert_eq!(
            expected == "canary_text",
            trust == Trust::Trusted,
            "this test needs Landlock"
        );
    }
}

#[test]
fn a_build_that_exhausts_memory_or_disk_is_the_submission_s_failure() {
    for trust in TRUST_LEVELS {
        let environment = BuildEnvironment::open(trust).unwrap();
        for size in ["70 << 20", "1 << 30"] {
            let array = format!("#[unsafe(no_mangle)] pub static A: [u8; {size}] = [1; {size}];");
            assert_limit_exceeded(&environment, &array);
        }
    }
}

#[test]
fn a_build_that_exhausts_cpu_time_is_the_submission_s_failure() {
    let limits = Limits {
        cpu_time: Duration::from_secs(1),
        ..Limits::default()
    };
    let environment = BuildEnvironment::open(Trust::Trusted)
        .unwrap()
        .with_limits(limits);
    assert_limit_exceeded(
        &environment,
        "#[allow(long_running_const_eval)] const A: u8 = loop {};",
    );
}

#[test]
#[cfg(unix)]
fn a_process_that_gets_no_cpu_time_is_the_machine_s_fault() {
    use breakout_builder::Launcher;
    use std::process::{Command, Stdio};
    let limits = Limits {
        stall_timeout: Duration::from_millis(100),
        ..Limits::default()
    };
    let environment = BuildEnvironment::open(Trust::Trusted)
        .unwrap()
        .with_limits(limits);
    let mut child = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let mut monitor = environment
        .create_launcher()
        .unwrap()
        .create_monitor(child.id());
    let result = (0..100)
        .map(|_| monitor())
        .find(|it| !matches!(it, Ok(false)));
    child.wait().unwrap();
    assert_contains(&result.unwrap().unwrap_err().to_string(), "used no CPU");
}

#[test]
fn the_confinement_command_names_the_layers() {
    let output = Desk::with(Vec::new()).run(&["confinement"], true);
    assert_contains(&output, "confined by WebAssembly, the source guard");
}
