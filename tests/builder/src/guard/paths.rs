//! Which paths stay inside a submission, and mean the same on every system.

/// Windows opens a device for these names, in any directory and with any extension.
const DEVICE_NAMES: [&str; 6] = ["aux", "con", "conin$", "conout$", "nul", "prn"];

pub fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name);
    let stem = stem.trim_end().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    port.is_some_and(|it| it.chars().count() == 1 && it.chars().all(char::is_numeric))
        || DEVICE_NAMES.contains(&stem.as_str())
}

/// Whether Windows can store an ordinary file at `path`, which is relative and separated by `/`.
pub fn is_portable_path(path: &str) -> bool {
    path.split('/').all(|name| {
        !name.contains(|it: char| it.is_control() || r#"<>:"|?*\"#.contains(it))
            && !name.ends_with(['.', ' '])
            && !is_device_name(name)
    })
}

/// The path from the crate's directory of `path`, which is relative to `directory`.
///
/// # Errors
/// The end of a sentence about `path`, if any prefix of it is outside the crate or not portable.
pub fn resolve_path(directory: &str, path: &str) -> Result<String, &'static str> {
    const OUTSIDE: &str = "is outside the submission. Put the file in `assets`, and use a \
        relative path such as \"../assets/level.txt\".";
    if path.starts_with('/') || path.contains(':') {
        return Err(OUTSIDE);
    }
    let mut names: Vec<&str> = directory.split_terminator('/').collect();
    for name in path.split('/') {
        match name {
            "" | "." => {}
            ".." => drop(names.pop().ok_or(OUTSIDE)?),
            _ if is_portable_path(name) => names.push(name),
            _ if name.contains('\\') => return Err("has a `\\`. Use `/`, which works everywhere."),
            _ => return Err("is not a file name that Windows allows. Rename the file."),
        }
    }
    Ok(names.join("/"))
}
