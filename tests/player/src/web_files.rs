//! The player's scripts and style sheet.

/// A file for a server to serve.
#[derive(Clone, Copy, Debug)]
pub struct WebFile {
    /// Its name. All the files go in one directory.
    pub name: &'static str,
    /// Its `Content-Type`.
    pub media_type: &'static str,
    /// Its content.
    pub text: &'static str,
}

pub const JAVASCRIPT: &str = "text/javascript";

macro_rules! web_file {
    ($name:literal, $media_type:expr) => {
        WebFile {
            name: $name,
            media_type: $media_type,
            text: include_str!(concat!("../web/", $name)),
        }
    };
}

pub const STYLE: WebFile = web_file!("player.css", "text/css");
pub const WORKER: WebFile = web_file!("worker.js", JAVASCRIPT);
pub const PAGE_SCRIPT: WebFile = web_file!("page.js", JAVASCRIPT);

/// `player.js`, `player.css`, and all that they load.
pub const WEB_FILES: &[WebFile] = &[
    STYLE,
    WORKER,
    web_file!("audio.js", JAVASCRIPT),
    web_file!("connection.js", JAVASCRIPT),
    web_file!("input.js", JAVASCRIPT),
    web_file!("player.js", JAVASCRIPT),
    web_file!("view.js", JAVASCRIPT),
];
