//! The files that are alike in every assignment, so that an author need not write them.

use super::{built_in, names};
use anyhow::Result;
use breakout_harness::Suite;
use breakout_student::submission::Files;

/// The built-in assignment whose files are copied.
const MODEL_ID: &str = "air-hockey";

/// Its files whose paths start with one of these are copied.
const COPIED_PREFIXES: [&str; 4] = [
    "checks/Cargo.toml",
    "template/Cargo.toml",
    "template/tests/",
    "template/time-log.csv",
];

const SOLUTION_TIME_LOG: &str = "date,minutes,what was done\n2027-01-02,60,The whole game\n";

/// Adds those that `files` lacks.
pub fn add_missing_files(files: &mut Files, suite: &Suite) -> Result<()> {
    let mut add = |path: &str, text: &str| {
        files.entry(path.to_owned()).or_insert_with(|| text.into());
    };
    let mut model = built_in::list_files(MODEL_ID);
    model.retain(|path, _| COPIED_PREFIXES.iter().any(|it| path.starts_with(it)));
    for (path, bytes) in &model {
        let text = str::from_utf8(bytes)?.replace(&names::to_type_name(MODEL_ID), suite.game_type);
        add(path, &names::replace_names(&text, MODEL_ID, suite.id));
    }
    let main = format!(
        "//! Opens the window and plays.\n\n\
         use breakout_framework::BreakoutFrame;\n\n\
         fn main() {{\n    BreakoutFrame::run({}::{}::default);\n}}\n",
        names::to_crate_name(suite.id),
        suite.game_type
    );
    add("template/src/main.rs", &main);
    add("solution/src/main.rs", &main);
    add("solution/time-log.csv", SOLUTION_TIME_LOG);
    Ok(())
}
