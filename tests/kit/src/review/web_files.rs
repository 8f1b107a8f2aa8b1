//! The front end's files, which are part of the binary.

use crate::embedded;
use breakout_player::WEB_FILES;

/// The media type and the content of the file at `path`, among the player's and those in `web/`.
pub fn find_web_file(path: &str) -> Option<(&'static str, &'static [u8])> {
    if let Some(file) = WEB_FILES.iter().find(|file| file.name == path) {
        return Some((file.media_type, file.text.as_bytes()));
    }
    let media_type = match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "svg" => "image/svg+xml",
        "ttf" => "font/ttf",
        _ => return None,
    };
    let embedded_path = match path {
        "base.css" => "tests/kit/src/report/web/base.css",
        "regular.ttf" => "framework/fonts/NotoSans-Regular.ttf",
        "bold.ttf" => "framework/fonts/NotoSans-Bold.ttf",
        name => &format!("tests/kit/src/review/web/{name}"),
    };
    Some((media_type, embedded::file(embedded_path).ok()?))
}
