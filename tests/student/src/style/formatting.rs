//! Which files `cargo fmt` would change.

use super::source::Source;
use super::{Deduction, FORMATTING};
use std::path::Path;
use std::{fs, io};

/// The last file is a badly formatted one of our own, which shows that rustfmt got to the end.
const WITNESS: (&str, &str) = ("witness.rs", "fn  witness(){}");

pub fn unformatted(
    sources: &[Source],
    scratch: &Path,
    rustfmt: impl FnOnce(&[String]) -> io::Result<()>,
) -> io::Result<Vec<Deduction>> {
    let copies: Vec<(String, String)> = (sources.iter().enumerate())
        .map(|(index, source)| (format!("{index}.rs"), copy_of(source)))
        .chain([(WITNESS.0.into(), WITNESS.1.into())])
        .collect();
    fs::create_dir_all(scratch)?;
    // Without a file of its own, rustfmt would look for the user's.
    fs::write(scratch.join("rustfmt.toml"), "")?;
    let mut arguments = vec!["--edition=2024".into(), "--config-path=rustfmt.toml".into()];
    for (name, text) in &copies {
        fs::write(scratch.join(name), text)?;
        arguments.push(name.clone());
    }
    rustfmt(&arguments)?;
    if fs::read_to_string(scratch.join(WITNESS.0))?.trim_end() != "fn witness() {}" {
        return Err(io::Error::other("rustfmt did not format the code"));
    }
    let mut deductions = Vec::new();
    for (source, (name, before)) in sources.iter().zip(&copies) {
        let after = fs::read_to_string(scratch.join(name))?;
        if let Some(line) = first_difference(before, &after) {
            deductions.push(source.deduction(line, FORMATTING, advice(source)));
        }
    }
    Ok(deductions)
}

/// The file with nothing for rustfmt to skip, and no other file for it to follow or to miss.
fn copy_of(source: &Source) -> String {
    // With no tokens, its `mod` lines are unknown. rustfmt could not format it in any case.
    if source.tokens.is_empty() {
        return String::new();
    }
    let (mut copy, mut done) = (String::new(), 0);
    for (keyword, _) in source.module_lines() {
        copy += &source.text[done..keyword.offset];
        copy += "type";
        done = keyword.offset + keyword.text.len();
    }
    copy += &source.text[done..];
    copy.replace("rustfmt", "rustfmx")
}

/// What an editor does to the very end of a file is not the student's style.
fn first_difference(before: &str, after: &str) -> Option<usize> {
    let (before, after) = (before.trim_end(), after.trim_end());
    let pairs = before.lines().zip(after.lines());
    let same = pairs.take_while(|(old, new)| old == new).count();
    (!before.lines().eq(after.lines())).then(|| (same + 1).min(before.lines().count()))
}

fn advice(source: &Source) -> String {
    let skips = (source.tokens.iter()).any(|token| token.text.starts_with("rustfmt"));
    let first = if skips {
        "Remove `rustfmt::skip`, and run"
    } else {
        "Run"
    };
    format!("This file is not formatted, first at this line. {first} `cargo fmt`.")
}
