//! The few lines that make a module of a student's library.

use breakout_harness::Probe;

/// The glue's file. It sees the student's library as `game`, and so does each probe.
pub const GLUE: &str = "glue/main.rs";

/// A copy of `src/lib.rs` that ends with [`ROOT_ENDING`]. It lies beside the original, so that
/// `mod`, `crate::`, inner attributes and line numbers all mean what they did.
pub const ROOT: &str = "src/breakout-kit-root.rs";

pub const ROOT_ENDING: &str = r#"
#[path = "../glue/main.rs"] mod breakout_kit_glue;
"#;

/// Where the glue finds the student's code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Library {
    /// They are one crate.
    Around,
    /// It is a crate of its own.
    Apart,
}

pub fn probe_file(probe: &Probe) -> String {
    format!("glue/probes/{}.rs", probe.name)
}

/// The glue's files, by name.
pub fn files(game_type: &str, probes: &[Probe], library: Library) -> Vec<(String, String)> {
    let alias = match library {
        Library::Around => "\nuse crate as game;\n",
        Library::Apart => "",
    };
    let (mut main, mut table, mut files) = (alias.to_owned(), String::new(), Vec::new());
    // Both other crates depend on the framework, and rustc is given no folder to search for it.
    main += "extern crate breakout_framework;\n";
    for probe @ Probe { name, source } in probes {
        main += &format!("#[path = \"probes/{name}.rs\"] mod probe_{name};\n");
        table += &format!("({name:?}, probe_{name}::answer), ");
        files.push((probe_file(probe), format!("{source}{alias}")));
    }
    main += &format!(
        "breakout_guest::export_game!(\n    \
             || Box::new(<game::{game_type} as Default>::default()),\n    \
             &[{table}]\n\
         );\n"
    );
    files.push((GLUE.to_owned(), main));
    files
}
