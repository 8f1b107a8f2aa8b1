//! How big an upload may be. `docs/uploads.md` states the same figures.
//!
//! They leave room for a whole `target` folder, which is never unpacked.

/// The most bytes in an archive that lies inside another.
pub const ARCHIVE_BYTES: u64 = 1 << 30;

/// The most bytes that one student's archive may say it unpacks to.
pub const UNPACKED_BYTES: u64 = 4 << 30;

/// The most files and folders in one upload, apart from `target` and hidden folders.
pub const ENTRIES: usize = 20_000;

/// The most folders inside one another.
pub const FOLDER_DEPTH: usize = 32;

/// The most archives inside one another in one upload.
pub const ARCHIVE_DEPTH: usize = 3;

/// The most archives in one upload.
pub const ARCHIVES: usize = 16;

/// The most Rust projects in one upload.
pub const PROJECTS: usize = 32;
