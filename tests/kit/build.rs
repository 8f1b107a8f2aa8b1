//! Lists the files that the kit carries inside it, so that it works without the checkout.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Everything that goes into a handout, a grader or a build of the kit itself.
const CARRIED: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "docs/assignments",
    "framework",
    "reference-solution",
    "student-template",
    "tests/builder",
    "tests/checks",
    "tests/guest",
    "tests/harness",
    "tests/kit",
    "tests/player",
    "tests/plugin",
    "tests/student",
    "tests/submit",
];

/// The pages that join every handout. The pictures that they show are carried too.
const STUDENT_PAGES: [&str; 4] = [
    "docs/framework.md",
    "docs/going-further.md",
    "docs/setup.md",
    "docs/students.md",
];

fn main() -> io::Result<()> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let root = folder("CARGO_MANIFEST_DIR").join("../..");
    let mut paths = Vec::new();
    for path in CARRIED.iter().chain(&STUDENT_PAGES) {
        collect(&root, path, &mut paths)?;
    }
    for page in STUDENT_PAGES {
        let text = fs::read_to_string(root.join(page)).unwrap_or_default();
        for picture in pictures_in(&text) {
            collect(&root, &format!("docs/{picture}"), &mut paths)?;
        }
    }
    paths.sort();
    paths.dedup();
    let row = |path: &String| {
        let place = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../../\", {path:?})");
        format!("({path:?}, include_bytes!({place})),\n")
    };
    let rows: String = paths.iter().map(row).collect();
    fs::write(folder("OUT_DIR").join("files.rs"), format!("&[\n{rows}]"))
}

fn collect(root: &Path, path: &str, paths: &mut Vec<String>) -> io::Result<()> {
    let place = root.join(path);
    if place.is_file() {
        println!("cargo::rerun-if-changed={}", place.display());
        paths.push(path.to_owned());
    } else if place.is_dir() {
        if is_watched_whole(path) {
            println!("cargo::rerun-if-changed={}", place.display());
        }
        for entry in fs::read_dir(place)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if is_carried(path, &name) {
                collect(root, &format!("{path}/{name}"), paths)?;
            }
        }
    }
    Ok(())
}

fn is_carried(folder: &str, name: &str) -> bool {
    let is_template = folder.starts_with("student-template");
    match name {
        "target" | "Cargo.lock" | "submission.zip" => false,
        "tests" => is_template,
        _ => !name.starts_with('.'),
    }
}

/// Watching a folder finds new files, but cargo then watches all that is in it, so this leaves out
/// those that may hold a `target` or a crate's tests.
fn is_watched_whole(folder: &str) -> bool {
    let is_source =
        |part| ["src", "assets", "probes", "docs", "sample-class", "starter"].contains(&part);
    folder.split('/').any(is_source)
}

fn pictures_in(markdown: &str) -> impl Iterator<Item = &str> {
    let images = markdown.split("![").skip(1);
    images.filter_map(|image| image.split_once("](")?.1.split([')', ' ']).next())
}
