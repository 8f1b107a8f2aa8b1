//! The browser player, which the review app and `cargo share` both use.
//!
//! A worker hosts two WebAssembly modules: the game's, and the renderer, which is the crate in
//! `renderer/`. The scripts in `web/` time the ticks, and pass inputs and pixels.

mod page;
mod privacy;
mod renderer;
mod web_files;

pub use page::{Game, is_media_file, render_page};
pub use privacy::{PrivateText, find_private_text, list_private_texts};
pub use renderer::{RENDERER_DIRECTORY, build_renderer};
pub use web_files::{WEB_FILES, WebFile};
