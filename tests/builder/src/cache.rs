//! Directories of build products that are created once and verified at every use.

use crate::error::IoContext;
use crate::{Files, InternalError, Scratch, files_under, rename};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// Holds the digest of the names and contents of an entry's other files.
const DIGEST_FILE: &str = "entry.digest";

/// The directory in `cache` that `create` filled for `key`, now or earlier.
///
/// An entry with a missing, added or changed file is created again. `create` fills a temporary
/// directory, which is then renamed. Any number of processes may share `cache`, and be killed.
pub fn ensure_cache_entry(
    cache: &Path,
    name: &str,
    key: impl Hash,
    create: impl FnOnce(&Path) -> Result<(), InternalError>,
) -> Result<PathBuf, InternalError> {
    let cache = std::path::absolute(cache).or_cannot("find", cache)?;
    let entry = cache.join(format!("{name}-{}", compute_digest(key)));
    if is_entry_intact(&entry) {
        return Ok(entry);
    }
    fs::create_dir_all(&cache).or_cannot("create", &cache)?;
    let lock_path = cache.join(format!("{name}.lock"));
    let lock = File::create(&lock_path).or_cannot("create", &lock_path)?;
    lock.lock().or_cannot("lock", &lock_path)?;
    if is_entry_intact(&entry) {
        return Ok(entry);
    }
    let scratch = Scratch::new(&cache.join("partial"))?;
    let draft = scratch.path().join("new");
    fs::create_dir(&draft).or_cannot("create", &draft)?;
    create(&draft)?;
    let digest = compute_digest(files_under(&draft, ".")?);
    fs::write(draft.join(DIGEST_FILE), digest).or_cannot("write", draft.join(DIGEST_FILE))?;
    if entry.exists() {
        rename(&entry, scratch.path().join("damaged")).or_cannot("remove", &entry)?;
    }
    rename(&draft, &entry).or_cannot("create", &entry)?;
    Ok(entry)
}

/// Whether the files in `entry` are those that were created.
pub fn is_entry_intact(entry: &Path) -> bool {
    files_under(entry, ".").is_ok_and(|mut files| {
        // Finder and Explorer add these to a directory that is viewed.
        files.retain(|path, _| !path.ends_with("/.DS_Store") && !path.ends_with("/Thumbs.db"));
        let expected = files.remove(&format!("./{DIGEST_FILE}"));
        expected == Some(compute_digest::<Files>(files).into_bytes())
    })
}

/// Detects accidental damage only. Whoever can write to the cache can also replace the digest.
fn compute_digest<T: Hash>(value: T) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
