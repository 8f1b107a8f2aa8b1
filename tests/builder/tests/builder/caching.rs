use breakout_builder::{InternalError, Scratch, ensure_cache_entry};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

/// The entry for `key`, which holds `key` in `lib/key`. Each creation adds to `creation_count`.
fn get_entry(cache: &Path, key: u8, creation_count: &AtomicU32) -> PathBuf {
    let create = |directory: &Path| {
        creation_count.fetch_add(1, Ordering::Relaxed);
        fs::create_dir(directory.join("lib")).unwrap();
        fs::write(directory.join("lib/key"), [key]).unwrap();
        Ok(())
    };
    let entry = ensure_cache_entry(cache, "test", key, create).unwrap();
    assert_eq!(fs::read(entry.join("lib/key")).unwrap(), [key]);
    entry
}

#[test]
fn an_entry_is_created_once_for_any_number_of_threads() {
    let (cache, count) = (&tempfile::tempdir().unwrap(), &AtomicU32::new(0));
    std::thread::scope(|scope| {
        for index in 0..8 {
            scope.spawn(move || get_entry(cache.path(), index % 2, count));
        }
    });
    assert_eq!(count.load(Ordering::Relaxed), 2);
}

#[test]
fn a_damaged_entry_is_created_again() {
    let (cache, count) = (tempfile::tempdir().unwrap(), AtomicU32::new(0));
    let entry = get_entry(cache.path(), 7, &count);
    let damages: [&dyn Fn() -> std::io::Result<()>; 6] = [
        &|| fs::write(entry.join("lib/key"), ""),
        &|| fs::write(entry.join("lib/key"), [8]),
        &|| fs::remove_file(entry.join("lib/key")),
        &|| fs::write(entry.join("lib/other"), ""),
        &|| fs::remove_file(entry.join("entry.digest")),
        &|| fs::remove_dir_all(cache.path()),
    ];
    for (expected_count, damage) in (2..).zip(damages) {
        damage().unwrap();
        for _ in 0..2 {
            assert_eq!(get_entry(cache.path(), 7, &count), entry);
        }
        assert_eq!(count.load(Ordering::Relaxed), expected_count);
    }
}

#[test]
fn an_interrupted_creation_is_never_used() {
    let cache = tempfile::tempdir().unwrap();
    let interrupted = ensure_cache_entry(cache.path(), "test", 1u8, |directory| {
        fs::write(directory.join("half"), "").unwrap();
        Err(InternalError("stopped".into()))
    });
    assert!(interrupted.is_err());
    assert!(
        !get_entry(cache.path(), 1, &AtomicU32::new(0))
            .join("half")
            .exists()
    );
}

#[test]
fn scratch_directories_are_distinct_and_start_and_end_empty() {
    let parent = tempfile::tempdir().unwrap();
    fs::create_dir_all(parent.path().join("0/left by a killed run")).unwrap();
    let [first, second] = [(); 2].map(|()| Scratch::new(parent.path()).unwrap());
    assert!(first.path().ends_with("0") && second.path().ends_with("1"));
    assert_eq!(fs::read_dir(first.path()).unwrap().count(), 0);
    drop(first);
    assert!(!parent.path().join("0").exists());
}

#[test]
fn an_old_scratch_directory_that_cannot_be_removed_is_skipped() {
    let parent = tempfile::tempdir().unwrap();
    // `remove_dir_all` fails on a file, even for root.
    fs::write(parent.path().join("0"), "").unwrap();
    assert!(Scratch::new(parent.path()).unwrap().path().ends_with("1"));
}
