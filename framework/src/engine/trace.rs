//! Finding the game's own line when a panic happened inside a library.

use super::SourceLocation;
use std::backtrace::Backtrace;
use std::path::Path;

/// Parts of the paths of the standard library and of downloaded crates.
const LIBRARY_FOLDERS: [&str; 3] = ["/rustc/", "/rustlib/", "/registry/src/"];

/// If `panic_file` is a library's, the innermost line of the game that is running now.
pub(super) fn caller_in_game(panic_file: &str) -> Option<SourceLocation> {
    is_library(panic_file).then(|| first_in_game(&Backtrace::force_capture().to_string()))?
}

/// A backtrace has no stable interface but its text: a line for each function, then `at FILE:L:C`.
fn first_in_game(backtrace: &str) -> Option<SourceLocation> {
    let lines = backtrace.lines().map(str::trim);
    let since_panic = lines.skip_while(|line| !line.contains("panic_fmt"));
    let in_callback = since_panic.take_while(|line| !line.contains("breakout_framework::engine::"));
    in_callback
        .filter_map(place_on)
        .find(|place| !is_library(&place.file))
}

fn place_on(line: &str) -> Option<SourceLocation> {
    let (mut file, mut line) = line.strip_prefix("at ")?.rsplit_once(':')?;
    // Windows gives no column.
    if let Some((name, number)) = file
        .rsplit_once(':')
        .filter(|(name, _)| name.ends_with(".rs"))
    {
        (file, line) = (name, number);
    }
    let file = file.trim_start_matches("./").trim_start_matches(".\\");
    Some(SourceLocation {
        file: file.to_owned(),
        line: line.parse().ok()?,
    })
}

fn is_library(file: &str) -> bool {
    let file = file.replace('\\', "/");
    let own_source = Path::new(file!())
        .ancestors()
        .nth(2)
        .unwrap_or(Path::new(""));
    LIBRARY_FOLDERS.iter().any(|folder| file.contains(folder))
        || file.starts_with("library/")
        || file.contains(&own_source.to_string_lossy().replace('\\', "/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(game_line: &str) -> Option<String> {
        let backtrace = format!(
            "0: breakout_framework::engine::callback_error::place_of\n\
             1: core::panicking::panic_fmt\n  at /rustc/5980/library/core/src/panicking.rs:80:14\n\
             2: breakout::Ball::step\n  {game_line}\n\
             3: breakout_framework::engine::stepper::Engine::tick\n\
             4: breakout::main\n  at ./src/main.rs:7:5"
        );
        first_in_game(&backtrace).map(|place| place.to_string())
    }

    #[test]
    fn reads_each_system_s_backtrace() {
        assert_eq!(found("at ./src/ball.rs:12:9").unwrap(), "src/ball.rs:12");
        assert_eq!(found(r"at .\src\ball.rs:12").unwrap(), r"src\ball.rs:12");
        assert_eq!(
            found(r"at C:\game\src\ball.rs:12").unwrap(),
            r"C:\game\src\ball.rs:12"
        );
    }

    #[test]
    fn never_blames_main() {
        assert_eq!(found(""), None);
    }
}
