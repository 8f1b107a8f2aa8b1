//! The browser player's renderer, built from the sources that the kit carries.

use crate::{embedded, files};
use anyhow::Result;
use breakout_builder::{Files, InternalError, ensure_cache_entry};
use breakout_player::{RENDERER_DIRECTORY, build_renderer};
use std::fs;
use std::path::Path;
use toml_edit::{Array, DocumentMut, value};

const MODULE: &str = "renderer.wasm";

/// The renderer's crate, and those that it depends on.
const SOURCE_DIRECTORIES: [&str; 3] = [RENDERER_DIRECTORY, "framework", "tests/guest"];

/// Returns the renderer's module. The first call for a `cache_directory` builds it with cargo.
pub fn load_renderer(cache_directory: &Path) -> Result<Vec<u8>> {
    let workspace = create_workspace()?;
    let build = |entry: &Path| -> Result<()> {
        let directory = tempfile::tempdir_in(entry)?;
        files::write_all(directory.path(), &workspace)?;
        let module = build_renderer(directory.path(), &directory.path().join("target"))?;
        fs::write(entry.join(MODULE), module)?;
        Ok(directory.close()?)
    };
    let entry = ensure_cache_entry(cache_directory, "renderer", &workspace, |entry| {
        build(entry).map_err(|error| InternalError(format!("{error:#}")))
    })?;
    Ok(fs::read(entry.join(MODULE))?)
}

fn create_workspace() -> Result<Files> {
    let mut root: DocumentMut = embedded::text("Cargo.toml")?.parse()?;
    root.retain(|key, _| key == "workspace");
    root["workspace"]["members"] = value(Array::from_iter([RENDERER_DIRECTORY]));
    root["workspace"]["default-members"] = Default::default();
    let mut workspace = Files::from([
        ("Cargo.toml".into(), root.to_string().into()),
        ("Cargo.lock".into(), embedded::file("Cargo.lock")?.into()),
    ]);
    for directory in SOURCE_DIRECTORIES {
        let sources = embedded::under(directory);
        workspace
            .extend(sources.map(|(path, bytes)| (format!("{directory}/{path}"), bytes.into())));
    }
    Ok(workspace)
}
