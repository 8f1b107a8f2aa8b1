//! What one student's upload comes to.

use crate::uploads::*;
use breakout_kit::intake::{Unpacked, limits};
use breakout_student::submission::{MOST_BYTES, MOST_FILES};
use proptest::prelude::*;
use std::io::Write;

/// One student's file, beside a classmate's that must come to no harm.
#[track_caller]
fn upload(name: &str, bytes: Vec<u8>) -> Unpacked {
    let mut found = class([vec![file(name, bytes)], under("z/", game("z"))].concat());
    assert_eq!(found.len(), 2);
    assert_is(&found[1], "z");
    found.remove(0)
}

#[track_caller]
fn sent(tree: Tree) -> Unpacked {
    upload("s.zip", zip(&tree))
}

fn handout_litter() -> Tree {
    [
        vec![
            file("Cargo.toml", "[package]\nname = \"breakout\""),
            file("build.rs", "fn main() {}"),
            file(".cargo/config.toml", ""),
            file("rust-toolchain.toml", ""),
            file("tests/steps.rs", "use breakout::Breakout;"),
            file("examples/more/ball.rs", "struct Breakout;"),
            file("src/._lib.rs", "\0"),
            file("src/lib.rs~", ""),
            file("target/debug/build/x/src/lib.rs", "struct Breakout;"),
            file(
                "support/framework/Cargo.toml",
                "[package]\nname = \"breakout-framework\"",
            ),
            file("support/framework/src/lib.rs", "struct Breakout;"),
            file(
                "support/tests/checks/breakout/Cargo.toml",
                "[package]\nname = \"breakout-checks\"",
            ),
            file("support/tests/checks/breakout/src/lib.rs", ""),
        ],
        under("__MACOSX/", game("mac")),
    ]
    .concat()
}

fn tar_gz(tree: &Tree) -> Vec<u8> {
    let gz = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut tar = tar::Builder::new(gz);
    for (path, bytes) in tree {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, &bytes[..]).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// Rewrites the unpacked size in the zip's directory entry for its last file.
fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let entry = zip
        .windows(4)
        .rposition(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    zip[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_whole_handout_is_one_submission_however_it_is_named() {
    let found = read(&under("s/", [game("a"), handout_litter()].concat()), &["s"]);
    assert_eq!(ids(&found), ["s"]);
    assert_is(&found[0], "a");
    assert_eq!(found[0].upload.doubts, [""; 0]);
}

#[test]
fn a_game_that_shares_a_support_crates_name_is_still_found() {
    let manifest =
        "[package]\nname = \"breakout-student\"\n[dependencies]\nbreakout-framework = \"0.1\"";
    assert_is(
        &sent([game("a"), vec![file("Cargo.toml", manifest)]].concat()),
        "a",
    );
}

#[test]
fn modules_are_found_as_on_a_disk_that_ignores_case() {
    let mut tree = game("a");
    tree[0].0 = "Src/Ball.RS".to_owned();
    tree[1].0 = "Src/Lib.rs".to_owned();
    assert_is(&sent(tree), "a");
}

#[test]
fn assets_and_inner_modules_are_kept() {
    let extras = vec![
        file("assets/deep/ball.png", [0xff, b'\r', b'\n']),
        file("src/target/mod.rs", ""),
    ];
    let tree = [game("a"), extras].concat();
    assert_eq!(sent(under("x/", tree.clone())).files, files(tree));
}

#[test]
fn a_time_log_beside_the_zip_replaces_the_empty_one_in_it() {
    let inner = [&game("a")[..2], &template()[2..]].concat();
    assert_is(
        &sent([zipped("hw.zip", inner), game("a")[2..].to_vec()].concat()),
        "a",
    );
}

#[test]
fn loose_files_without_a_lib_are_completed_and_flagged() {
    let one = sent(loose([&game("a")[..1], &game("a")[2..]].concat()));
    assert_is(&one, "a");
    assert!(one.upload.doubts[0].contains("template's stand in: src/lib.rs"));
    let one = upload(
        "s.rs",
        b"pub struct Breakout; impl BreakoutMvc for Breakout {}".to_vec(),
    );
    assert_eq!(one.files.keys().collect::<Vec<_>>(), ["src/lib.rs"]);
    assert_problem(
        &sent(vec![file("src/main.rs", "struct Breakout;")]),
        "no src/lib.rs",
    );
}

#[test]
fn two_games_are_a_problem_unless_one_is_plainly_a_copy() {
    let beside = |other| sent([under("new/", game("a")), under("old/", other)].concat());
    assert_problem(
        &beside(game("b")),
        "2 different games, in new/src/, old/src/",
    );
    assert_is(&beside(game("a")), "a");
    assert_is(&beside(template()), "a");
    let with_backup = sent([game("a"), under("backup/", game("longer"))].concat());
    assert_is(&with_backup, "a");
    assert!(with_backup.upload.doubts[0].contains("backup/src/"));
    assert!(sent(template()).upload.doubts[0].contains("untouched template"));
}

#[test]
fn names_that_are_not_utf8_are_read() {
    let mut bytes = zip(&under("QQQQ/", game("a")));
    while let Some(at) = bytes.windows(4).position(|four| four == b"QQQQ") {
        bytes[at..at + 4].copy_from_slice(b"\x9abu\xe1");
    }
    assert_is(&upload("s.zip", bytes), "a");
}

#[test]
fn an_entry_that_points_outside_refuses_its_archive() {
    for name in ["../x.rs", "src/../../x.rs", "/x.rs", "..\\x.rs", "C:\\x.rs"] {
        assert_problem(
            &sent([game("a"), vec![file(name, "")]].concat()),
            "points outside",
        );
    }
}

#[test]
fn links_are_not_followed() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    zip.add_symlink("src/lib.rs", "../../z/src/lib.rs", options)
        .unwrap();
    assert_problem(
        &upload("s.zip", zip.finish().unwrap().into_inner()),
        "links",
    );
    #[cfg(unix)]
    {
        let folder = tempfile::tempdir().unwrap();
        write(
            folder.path(),
            &[
                under("class/z/", game("z")),
                vec![file("class/b/notes.txt", "")],
            ]
            .concat(),
        );
        std::os::unix::fs::symlink("z", folder.path().join("class/a")).unwrap();
        std::os::unix::fs::symlink("../z/src", folder.path().join("class/b/src")).unwrap();
        let found = read_in(folder.path(), &["class"]);
        assert_problem(&found[0], "links");
        assert_problem(&found[1], "links");
    }
}

#[test]
fn what_passes_a_limit_is_refused_unread() {
    let code = zip(&game("a")[..2].to_vec());
    assert_problem(
        &upload("s.zip", claiming(MOST_BYTES as u32 + 1, code.clone())),
        "50 MB",
    );
    assert_problem(&upload("s.zip", claiming(3, code)), "lib.rs cannot be read");
    let many = (0..MOST_FILES).map(|n| file(&format!("assets/{n}"), ""));
    assert_problem(
        &sent(game("a").into_iter().chain(many).collect()),
        "1000 files",
    );
    assert_problem(
        &sent(under(&"x/".repeat(limits::FOLDER_DEPTH), game("a"))),
        "deeper",
    );
    let nested = (0..limits::ARCHIVE_DEPTH).fold(game("a"), |tree, _| zipped("x.zip", tree));
    assert_problem(&sent(nested), "inside one another");

    let mut header = tar::Header::new_gnu();
    header.set_path("zeros").unwrap();
    header.set_size(limits::UNPACKED_BYTES + 1);
    header.set_cksum();
    let mut gz = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gz.write_all(header.as_bytes()).unwrap();
    assert_problem(&upload("s.tgz", gz.finish().unwrap()), "4 GB");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_mixture_of_mess_changes_the_submission(
        folders in prop::collection::vec("Ünï 名|breakout|src|New folder \\(2\\)|target", 0..3),
        [has_litter, is_loose, is_windows, is_tar, is_twice_packed]: [bool; 5],
    ) {
        let mut tree = if is_loose { loose(game("a")) } else { game("a") };
        if is_windows {
            for (_, bytes) in &mut tree[..2] {
                *bytes = format!("\u{feff}{}", str::from_utf8(bytes).unwrap().replace('\n', "\r\n")).into();
            }
        }
        if has_litter && !is_loose {
            tree.extend(handout_litter());
        }
        tree = folders.iter().fold(tree, |tree, folder| under(&format!("{folder}/"), tree));
        if is_windows {
            tree.iter_mut().for_each(|(path, _)| *path = path.replace('/', "\\"));
        }
        if is_twice_packed {
            tree = zipped("inner.zip", tree);
        }
        let one = if is_tar { upload("s.tar.gz", tar_gz(&tree)) } else { sent(tree) };
        prop_assert_eq!(&one.identity.id, "s");
        assert_is(&one, "a");
    }

    #[test]
    fn a_damaged_zip_never_gives_altered_files(at: prop::sample::Index, flip in 1..=255_u8) {
        let mut bytes = zip(&game("a"));
        *at.get_mut(&mut bytes) ^= flip;
        let one = upload("s.zip", bytes);
        prop_assert_eq!(one.files.is_empty(), one.upload.problem.is_some());
        let known = [game("a"), template()].concat();
        prop_assert!(one.files.values().all(|got| known.iter().any(|(_, bytes)| bytes == got)));
    }
}

#[test]
fn the_zip_inside_a_project_is_flagged_only_if_it_differs() {
    let with_zip = |owner| sent([game("s"), zipped("submission.zip", game(owner))].concat());
    let (same, edited_since) = (with_zip("s"), with_zip("earlier"));
    assert_is(&edited_since, "s");
    assert_eq!(same.upload.doubts, [""; 0]);
    assert!(edited_since.upload.doubts[0].contains("Another version in submission.zip"));
}

#[test]
fn a_filled_time_log_is_found_under_a_similar_name() {
    for name in [
        "time-log - time-log.csv",
        "time-log.txt",
        "docs/Time Log.csv",
    ] {
        let log = vec![file(name, game("a")[2].1.clone())];
        let one = sent([&game("a")[..2], &template()[2..], &log].concat());
        assert_is(&one, "a");
        assert_eq!(
            one.upload.notes,
            [format!("{name} was taken as the time log.")]
        );
    }
}

#[test]
fn a_longer_backup_does_not_replace_the_time_log() {
    let backup = vec![file("backup/time-log.csv", "1/2/27,5,old\n".repeat(9))];
    assert_is(&sent([game("a"), backup].concat()), "a");
}

#[test]
fn a_time_log_that_is_only_in_a_workbook_is_flagged() {
    let workbook = vec![file("Time Log.xlsx", "PK")];
    let without_csv = sent([&game("s")[..2], &workbook].concat());
    assert!(without_csv.upload.doubts[0].contains("sent as Time Log.xlsx"));
    assert_eq!(sent([game("s"), workbook].concat()).upload.doubts, [""; 0]);
}
