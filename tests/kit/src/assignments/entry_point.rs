//! The source of a checks library: the checks crate, with a module that exports it to the kit.

use super::source::AssignmentSource;
use anyhow::{Context, Result, ensure};
use breakout_plugin::ENTRY_POINT;
use breakout_student::submission::Files;
use regex_lite::Regex;

/// The crate's root, among the files of [`build_crate`].
pub const CRATE_ROOT: &str = "checks/src/lib.rs";

/// The checks of `source` and the generated module, by their paths from the assignment's directory.
pub fn build_crate(source: &AssignmentSource) -> Result<Files> {
    let mut files = source.files.clone();
    files.retain(|path, _| path.starts_with("checks/") && path != "checks/Cargo.toml");
    let root = files.get_mut(CRATE_ROOT);
    let root = root.with_context(|| format!("{} has no {CRATE_ROOT}", source.id))?;
    let has_line = |bytes: &[u8], pattern: &str| -> Result<bool> {
        Ok(Regex::new(&format!(r"(?m)^\s*{pattern}"))?.is_match(str::from_utf8(bytes)?))
    };
    let (mut modules, mut groups) = (String::new(), String::new());
    let module_pattern = r"(pub\S* )?mod hidden;";
    if has_line(root, module_pattern)? {
        let attribute_pattern = r#"#\[cfg\(feature = "hidden"\)\]\s*"#;
        ensure!(
            has_line(root, &format!("{attribute_pattern}{module_pattern}"))?,
            "{}: handouts leave src/hidden out, so put #[cfg(feature = \"hidden\")] above `mod hidden;`",
            source.format_path(CRATE_ROOT)
        );
        groups += "        (crate::hidden::CHECKS, None),\n";
    }
    root.extend(b"\n#[path = \"../../generated.rs\"]\nmod generated;\n");
    let is_hidden_file = |path: &str| {
        let name = path.strip_prefix("checks/hidden/");
        name.is_some_and(|name| name.ends_with(".rs") && !name.contains('/'))
    };
    let hidden_files = files.iter().filter(|(path, _)| is_hidden_file(path));
    for (index, (path, bytes)) in hidden_files.enumerate() {
        modules += &format!("#[path = {path:?}]\nmod file_{index};\n");
        let points = match has_line(bytes, r"(pub\S* )?(const|static) POINTS\b")? {
            true => format!("Some(file_{index}::POINTS as f64)"),
            false => "None".to_owned(),
        };
        // The compiler quotes this line.
        let comment = format!("{path:?} must have `pub const CHECKS: &[Check]`");
        groups += &format!("        (file_{index}::CHECKS, {points}), // {comment}\n");
    }
    let module = format!(
        "{modules}\
         #[unsafe(no_mangle)]\n\
         unsafe extern \"C\" fn {ENTRY_POINT}(connection: breakout_plugin::Connection) {{\n    \
             let suite = &crate::SUITE; // {CRATE_ROOT} must have `pub static SUITE: Suite`\n    \
             let groups: &[breakout_plugin::HiddenGroup] = &[\n{groups}    ];\n    \
             unsafe {{ breakout_plugin::run_task(connection, suite, groups) }}\n\
         }}\n"
    );
    files.insert("generated.rs".to_owned(), module.into());
    Ok(files)
}
