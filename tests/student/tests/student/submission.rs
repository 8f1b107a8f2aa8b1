use breakout_student::submission::{self, MOST_BYTES, name_of};
use std::fs;
use std::path::Path;

fn write(folder: &Path, path: &str, text: &str) {
    let path = folder.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn only_sources_assets_and_the_log_are_taken() {
    let folder = tempfile::tempdir().unwrap();
    let taken = ["assets/a/b.png", "src/a/b.rs", "src/lib.rs", "time-log.csv"];
    let left = [
        "Cargo.toml",
        "build.rs",
        "src/._lib.rs",
        "src/lib.rs~",
        "target/src/x.rs",
    ];
    for path in taken.iter().chain(&left) {
        write(folder.path(), path, "text");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../build.rs", folder.path().join("src/link.rs")).unwrap();
    let files = submission::read(folder.path()).unwrap();
    assert_eq!(files.keys().collect::<Vec<_>>(), taken);
}

#[test]
fn no_name_leaves_the_folder() {
    for path in [
        "src/../x.rs",
        "/src/x.rs",
        "assets/",
        "assets/..\\x",
        "src//x.rs",
    ] {
        assert_eq!(name_of(path), None, "{path}");
    }
}

#[test]
fn a_filled_log_under_a_similar_name_replaces_the_empty_one() {
    for name in [
        "time-log.csv.csv",
        "time-log - time-log.csv",
        "time-log.txt",
        "Copy of Time_Log (2).CSV",
        "timelog",
    ] {
        let directory = tempfile::tempdir().unwrap();
        write(
            directory.path(),
            "time-log.csv",
            "date,minutes,what was done\n",
        );
        write(directory.path(), name, "1/2/27,5,a");
        let files = submission::read(directory.path()).unwrap();
        assert_eq!(files.len(), 1, "{name}");
        assert_eq!(files["time-log.csv"], b"1/2/27,5,a", "{name}");
    }
}

#[test]
fn a_longer_copy_does_not_replace_a_valid_log() {
    let directory = tempfile::tempdir().unwrap();
    write(directory.path(), "time-log.csv", "1/2/27,5,a");
    write(
        directory.path(),
        "time-log-old.csv",
        "1/1/27,5,a\n1/1/27,5,b",
    );
    let files = submission::read(directory.path()).unwrap();
    assert_eq!(files["time-log.csv"], b"1/2/27,5,a");
}

#[test]
fn a_huge_submission_is_refused_with_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("assets")).unwrap();
    let film = fs::File::create(folder.path().join("assets/film.mp4")).unwrap();
    film.set_len(MOST_BYTES + 1).unwrap();
    let error = submission::read(folder.path()).unwrap_err().to_string();
    assert!(
        error.contains("51 MB") && error.contains("50 MB"),
        "{error}"
    );
}
