//! The names that learning platforms give to the files in a bulk download.

use super::node::split_extension;
use crate::assessment::Platform;
use regex_lite::Regex;
use std::sync::LazyLock;

/// What a name at the top of a download says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DownloadName {
    /// Whose pattern it follows.
    pub platform: Platform,
    /// The student's name as the platform writes it. Blackboard's is `{title}_{username}`.
    pub who: String,
    /// The platform's number for them. Blackboard and Moodle's default group have none.
    pub number: Option<String>,
    /// The time of the attempt, as `2025-10-10 22:05:00`.
    pub time: Option<String>,
    /// That time as the name spells it, which separates attempts even if it cannot be parsed.
    pub time_text: String,
    /// Canvas's number for the file, which grows with each upload.
    pub file_id: Option<u64>,
    /// Whether it is marked late.
    pub late: bool,
    /// The name that the student gave the file. It is empty for a folder of files or a receipt.
    pub file_name: String,
}

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is a valid constant")
}

impl DownloadName {
    pub(super) fn new(platform: Platform, who: &str, file_name: Option<&str>) -> DownloadName {
        DownloadName {
            platform,
            who: who.trim().to_owned(),
            number: None,
            time: None,
            time_text: String::new(),
            file_id: None,
            late: false,
            file_name: file_name.unwrap_or_default().to_owned(),
        }
    }
}

/// A file's name without what a platform or a browser adds to a second copy: `lib-1.rs`,
/// `lib (2).rs` and `lib-{uuid}.rs` all give `lib.rs`.
pub fn without_copy_suffix(name: &str) -> String {
    static SUFFIX: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d\d?| ?\(\d+\))+$")
    });
    let (stem, extension) = split_extension(name);
    format!("{}{extension}", SUFFIX.replace(stem, ""))
}
