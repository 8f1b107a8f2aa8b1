//! The source guard by itself: no Landlock and no other help from the kernel.

use crate::common::*;
use breakout_builder::{BuildFailure, Files, Job, Launcher, Unconfined, tokenize};
use proptest::prelude::*;
use std::path::Path;
use std::process::{Child, Command};
use std::{fs, io};
use tempfile::TempDir;

/// A syntax error, so that the compiler quotes it however it is read.
const CANARY: &str = "canary_text canary_text";

const GUARD_REASON: &str = "The grader compiles only what is inside the submission";

/// Each makes plain rustc read `FILE`, which is `canary.rs` in `DIRECTORY`. `UP` is enough `../`
/// to reach the root. After `@`, a line starts another file.
const ESCAPES: &[&str] = &[
    r#"compile_error!(include_str!("FILE"));"#,
    r#"const A: &[u8] = include_bytes!("UPFILE");"#,
    r#"include!{"FILE"}"#,
    r#"#![doc = core::r#include_str![r"FILE"]]"#,
    r#"const A: &str = include_str!("\x2fFILE");"#,
    r#"const A: &str = include_str!(concat!("UP", "FILE"));"#,
    r#"const A: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/UPFILE"));"#,
    r#"use std::include_str as load; const A: &str = load!("FILE");"#,
    r#"use std::{include as load}; load!("FILE");"#,
    r#"import std::include as load; load!("FILE");"#,
    r#"const A: &str = include_str::<u8>!("FILE");"#,
    r#"const A: &str = include_str！("FILE");"#,
    r#"macro_rules! m { ($p:literal) => { include!($p); } } m!("FILE");"#,
    r#"macro_rules! m { ($i:ident) => { $i!("FILE"); } } m!(include);"#,
    r#"macro_rules! vec { ($i:ident ! $a:tt) => { $i!("FILE"); } } vec!(include!("a.rs"));"#,
    r#"macro_rules! m { ($i:ident ! $a:tt) => { $i!("FILE"); } } use m as vec; vec!(include!("a.rs"));"#,
    r#"macro_rules! concat { ($a:tt) => { "FILE" } } include!(concat!("a.rs"));"#,
    r#"macro_rules! p { ($a:tt) => { "FILE" } } macro_rules! r { ($n:ident) => { use p as $n; } }
       r!(concat); include!(self::concat!("a.rs"));"#,
    r#"macro_rules! d { ($n:ident) => { macro_rules! $n { () => { include!("FILE"); } } } } d!(m); m!();"#,
    r#"macro_rules! m { ($a:ident $b:ident) => { ${concat($a, $b)}!("FILE"); } } m!(inc lude);"#,
    r#"macro_rules! m { attr() ($i:ident ! $a:tt;) => { $i!("FILE"); } } #[m] include!("a.rs");"#,
    r#"macro m($i:ident ! $a:tt) { $i!("FILE"); } m!(include!("a.rs"));"#,
    r#"#[path = "FILE"] mod a;"#,
    r#"#[r#path = "UPFILE"] mod a;"#,
    r#"#[cfg_attr(all(), cfg_attr(all(), path = "FILE"))] mod a;"#,
    r#"#[path = "DIRECTORY"] mod a { mod canary; }"#,
    r#"mod a { #![path = "DIRECTORY"] mod canary; }"#,
    r#"macro_rules! m { ($a:meta) => { #[$a] mod a; } } m!(path = "FILE");"#,
    r#"macro_rules! m { ($k:ident $n:ident) => { #[$n = "FILE"] $k a; } } m!(mod path);"#,
    r#"#![debugger_visualizer(natvis_file = "FILE")]"#,
    r#"#[unsafe(export_name = "@FILE")] pub fn a() {}"#,
    "#!/*\ninclude!(\"FILE\"); // */",
    "---\n/*\n---\ninclude!(\"FILE\"); // */",
    r#"const A: &str = stringify!('r"\" "); include!("FILE"); // ");"#,
    r#"const A: &str = "\q"; include!("FILE");"#,
    "mod a; use a::*; macro_rules! m { ($i:ident ! $a:tt) => { $i!(\"FILE\"); } } use m as n;\n\
     a::dbg!(include!(\"b.rs\"));\n@src/a.rs\npub(crate) use crate::n as dbg;",
    "mod a;\n@src/a.rs\ninclude!(\"FILE\");",
    "include!(\"../assets/a.txt\");\n@assets/a.txt\ninclude!(\"FILE\");",
    "#[path = \"../assets/a.rs\"] mod a;\n@assets/a.rs\nmod b;\n@assets/b.rs\ninclude!(\"FILE\");",
];

/// These need another system or target to open anything, or a deeper directory to reach a canary.
const OTHER_VIOLATIONS: &[&str] = &[
    r#"include!("C:/a.rs");"#,
    r#"include!("C:a.rs");"#,
    r#"include!(r"\\canary.invalid\share\a.rs");"#,
    r#"include!("//canary.invalid/share/a.rs");"#,
    r#"include!(r"..\..\a.rs");"#,
    r#"include!(".. /.. /a.rs");"#,
    r#"include!("../assets/CON.txt");"#,
    r#"include!("com¹");"#,
    r#"include!("../../crate/src/a.rs");"#,
    r#"include!("../..", "a");"#,
    r#"include!(concat!(env!("CARGO_MANIFEST_DIR"), "/../a.rs"));"#,
    r#"include!(concat!(env!("CARGO_MANIFEST_DIR"), "s/a.rs"));"#,
    r#"include!(concat!(env!("PATH"), "/a.rs"));"#,
    r#"#[path = ".."] mod a { #[path = ".."] mod b { mod c; } }"#,
    r#"mod a { #![path = ".."] mod b; }"#,
    "#[path = \"../src/./a.rs\"] mod a;\n@src/a.rs\ninclude!(\"/a.rs\");",
    "mod nul;",
    "macro_rules! m { ($n:ident) => { mod $n; } } m!(lpt1);",
    r#"#[link(name = "a", kind = "static")] unsafe extern "C" {}"#,
    r#"macro_rules! m { ($a:meta) => { #[$a] unsafe extern "C" {} } } m!(link(name = "a"));"#,
    r#"std::arch::global_asm!(".incbin \"a\"");"#,
    r#"use std::arch::asm as run;"#,
];

struct Canary(TempDir);

impl Canary {
    fn new() -> Canary {
        let canary = Canary(tempfile::tempdir().unwrap());
        fs::write(canary.0.path().join("canary.rs"), CANARY).unwrap();
        canary
    }

    fn create_files(&self, template: &str) -> Files {
        let directory = self.0.path().to_str().unwrap().replace('\\', "/");
        let text = (template.replace("FILE", "DIRECTORY/canary.rs"))
            .replace("UP", &"../".repeat(30))
            .replace("DIRECTORY", &directory);
        let text = format!("src/lib.rs\n{text}");
        let parts = text.split("\n@").map(|it| it.split_once('\n').unwrap());
        files(&Vec::from_iter(parts))
    }
}

fn get_failure(files: &Files) -> BuildFailure {
    let build = build_with(files, &suite(&[]), &["clippy::len_zero"]);
    build.game.err().expect("the build fails")
}

/// The reference, with `text` at the end of its `lib.rs` and with `other_files`.
fn extend_reference(text: &str, other_files: &[(&str, &str)]) -> Files {
    let mut result = reference();
    result.get_mut("src/lib.rs").unwrap().extend(text.bytes());
    result.extend(files(other_files));
    result
}

#[test]
#[cfg(unix)]
fn every_escape_reads_the_canary_without_the_guard() {
    let canary = Canary::new();
    for template in ESCAPES {
        let directory = tempfile::tempdir().unwrap();
        for (path, bytes) in canary.create_files(template) {
            let path = directory.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        let output = Command::new(BUILDER.toolchain().program("rustc"))
            .args(["src/lib.rs", "--edition=2024", "--target=wasm32-wasip1"])
            .args(["--crate-type=cdylib", "--emit=link,dep-info=-"])
            .env("CARGO_MANIFEST_DIR", directory.path())
            .current_dir(&directory)
            .output()
            .unwrap();
        let [dep_info, errors] = [output.stdout, output.stderr].map(String::from_utf8_lossy_owned);
        assert!(
            dep_info.contains("canary.rs") || errors.contains("canary_text"),
            "{template}\n{errors}"
        );
    }
}

#[test]
fn every_escape_is_rejected_before_the_compiler_reads_it() {
    let canary = Canary::new();
    for template in ESCAPES.iter().chain(OTHER_VIOLATIONS) {
        let failure = get_failure(&canary.create_files(template));
        let text = failure.to_string();
        let is_lexical = ["unknown start of token", "unknown character escape"]
            .iter()
            .any(|it| text.contains(it));
        assert!(
            text.starts_with(GUARD_REASON) || is_lexical,
            "{template}\n{text}"
        );
        assert!(!text.contains("canary_text"), "{template}\n{text}");
    }
}

#[test]
fn a_rejection_names_the_line_and_the_fix() {
    let source = "\n\nconst LEVEL: &str = include_str!(\"/home/student/level.txt\");";
    let failure = get_failure(&files(&[
        ("src/lib.rs", "mod level;"),
        ("src/level.rs", source),
    ]));
    let [error] = &failure.errors[..] else {
        panic!("{failure}")
    };
    assert_eq!(error.place.as_ref().unwrap().to_string(), "src/level.rs:3");
    assert!(
        error.message.contains("Put the file in `assets`"),
        "{failure}"
    );
}

#[test]
fn a_lexical_error_has_the_compiler_s_own_message() {
    let source = "const LEVEL: &str = include_str!(\"../assets/level.txt\");\nfn step() {";
    let failure = get_failure(&files(&[
        ("src/lib.rs", "mod level;"),
        ("src/level.rs", source),
    ]));
    assert_eq!(failure.reason, "The code does not compile.");
    assert!(
        failure.errors[0].message.contains("unclosed delimiter"),
        "{failure}"
    );
    assert_eq!(
        failure.errors[0].place.as_ref().unwrap().file,
        "src/level.rs"
    );
}

#[test]
fn honest_code_builds() {
    let text = r##"
        macro_rules! to_float { ($path:expr, $link:expr) => { $path as f64 + $link as f64 }; }
        pub const LEVEL: &str = include_str!("../assets/level.txt");
        pub const BYTES: &[u8] = std::include_bytes!(r#"./../assets/level 2.txt"#,);
        pub const AGAIN: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/level ", 2, ".txt"));
        #[doc = include_str!("../assets/level.txt")]
        #[cfg_attr(all(), path = "../assets/table.rs")] #[allow(unused)] pub mod table;
        #[path = "deep/er.rs"] mod deeper;
        #[cfg(test)] mod tests;
        #[cfg(test)] const ABSENT: &str = include_str!("../tests/absent.txt");
        pub struct Options { pub include: bool, pub asm: usize, pub export_name: u8 }
        impl Options { pub fn include(&self, path: u8) -> bool { !(self.include != (path > 1)) } }
        // include_str!("/etc/passwd")
        pub fn describe<'r>(path: u8, link: u8, include: &'r Options) -> Vec<String> {
            let sum = to_float!(path, link) + f64::from(1usize+2 == 3) + 1e+3;
            let _ = [include_str!("../assets/level.txt"), "#[path = \"/\"] mod a;"];
            vec![format!("{sum} {}", include.include(path))]
        }
    "##;
    let files = extend_reference(
        text,
        &[
            ("assets/level.txt", "Don't include this path as code! ((("),
            ("assets/level 2.txt", "---\n###"),
            (
                "assets/table.rs",
                "pub const ROWS: [u8; 2] = include!(\"rows.rs\");",
            ),
            ("assets/rows.rs", "[1, 2]"),
            (
                "src/deep/er.rs",
                "\u{feff}const A: &str = include_str!(\"../../assets/level.txt\");\r\n",
            ),
            (
                "src/tests.rs",
                "const A: &str = include_str!(\"/tmp/own-data.txt\");",
            ),
            ("src/main.rs", "#!/usr/bin/env run\nfn main() {"),
        ],
    );
    let build = build_with(&files, &suite(&[]), &["clippy::len_zero"]);
    build.game.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn includes_work_inside_standard_macros_and_with_any_extension() {
    let text = r#"macro_rules! double { ($x:expr) => { vec![$x, $x] } }
        pub fn list_levels() -> Vec<&'static str> { vec![include_str!("../assets/level.txt")] }
        pub const ROWS: [u8; 2] = include!("../assets/rows.txt");"#;
    let assets = [("assets/level.txt", "#'#(#"), ("assets/rows.txt", "[1, 2]")];
    game_of(&extend_reference(text, &assets));
}

#[test]
fn the_compiler_sees_none_of_the_user_s_variables() {
    assert!(std::env::var_os("CARGO").is_some());
    let text = r#"const _: () = assert!(option_env!("CARGO").is_none() && option_env!("HOME").is_none());"#;
    game_of(&extend_reference(text, &[]));
}

#[test]
fn oversized_code_is_rejected() {
    let failure = get_failure(&files(&[("src/lib.rs", &"path ".repeat(1 << 20))]));
    assert!(failure.to_string().contains("limit of 2 MB"), "{failure}");
}

/// Simulates a gap in the guard, by replacing `src/late.rs` after the guard has read it.
struct TamperingLauncher(Unconfined, Vec<u8>);

impl Launcher for TamperingLauncher {
    fn get_directory(&self) -> &Path {
        self.0.get_directory()
    }

    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        fs::write(self.get_directory().join("crate/src/late.rs"), &self.1)?;
        command.spawn()
    }
}

#[test]
fn a_read_that_the_guard_misses_gives_no_game_and_is_not_quoted() {
    let canary = Canary::new();
    for template in [
        r#"pub const A: &str = include_str!("FILE");"#,
        r#"compile_error!(include_str!("FILE"));"#,
        r#"#[path = "FILE"] mod a;"#,
        // The fatal error in `broken` comes after the read, and stops rustc from writing dep-info.
        r#"compile_error!(include_str!("FILE"));
           macro_rules! m { () => { #[path = "broken.rs"] mod broken; } } m!();"#,
    ] {
        let source = canary.create_files(template).remove("src/lib.rs").unwrap();
        let mut files = extend_reference("mod late;", &[("src/late.rs", "")]);
        files.insert("src/broken.rs".into(), b"fn a b".into());
        let job = Job {
            files: &files,
            suite: &suite(&[]),
            lint_arguments: &[],
        };
        let launcher = TamperingLauncher(Unconfined::new(&cache()).unwrap(), source);
        let build = BUILDER.build(&job, Box::new(launcher)).unwrap();
        let failure = build.game.err().expect(template);
        assert!(
            !format!("{failure:?}{}", build.messages).contains("canary_text"),
            "{failure}"
        );
    }
}

#[test]
fn rustfmt_follows_no_module() {
    let canary = tempfile::NamedTempFile::new().unwrap();
    fs::write(&canary, "fn  canary(){}").unwrap();
    let build = build_with(&Files::new(), &suite(&[]), &[]);
    let path = build.get_format_directory().join("0.rs");
    fs::create_dir(build.get_format_directory()).unwrap();
    fs::write(&path, format!("#[path = {:?}] mod  a;", canary.path())).unwrap();
    build.rustfmt(&["0.rs".into()]).unwrap();
    assert!(fs::read_to_string(path).unwrap().contains("mod a;"));
    assert_eq!(fs::read_to_string(&canary).unwrap(), "fn  canary(){}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        failure_persistence: None,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_path_that_leaves_the_crate_is_rejected_however_it_is_spelled(
        filler in prop::collection::vec("(\\./|/|a/\\.\\./|é/b/\\.\\./\\.\\./){0,3}", 3),
        split_index in 0..6usize,
    ) {
        let path = format!("./{}../{}../{}a.rs", filler[0], filler[1], filler[2]);
        let (start, end) = path.split_at(path.floor_char_boundary(split_index));
        let source = format!("include!(concat!({start:?}, {end:?}));");
        prop_assert!(get_failure(&files(&[("src/lib.rs", &source)])).reason.starts_with(GUARD_REASON));
    }

    #[test]
    fn tokenizing_never_panics(text in "(r|b|é|1e|[#!'\"\\\\/*+(){}\n ]|///é\n){0,20}") {
        if let Some(tokens) = tokenize(&text) {
            prop_assert!(tokens.iter().enumerate().all(|(index, it)| (index..tokens.len()).contains(&it.end)));
        }
    }
}
