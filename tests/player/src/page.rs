//! A game and the player as one HTML file, which loads nothing else.

use crate::web_files::{JAVASCRIPT, PAGE_SCRIPT, STYLE, WEB_FILES, WORKER};
use base64::prelude::{BASE64_STANDARD, Engine};
use jzon::{JsonValue, object};
use std::collections::BTreeMap;

const ASSET_EXTENSIONS: [&str; 7] = ["bmp", "gif", "jfif", "jpeg", "jpg", "png", "wav"];

/// Higher levels save little, and take seconds in a student's unoptimised build.
const COMPRESSION_LEVEL: u8 = 2;

/// What a page holds of a game.
#[derive(Clone, Debug, Default)]
pub struct Game {
    /// Its WebAssembly module.
    pub module: Vec<u8>,
    /// Its images and sounds, by their names inside `assets/`.
    pub assets: BTreeMap<String, Vec<u8>>,
}

impl Game {
    /// Takes the images and sounds from a submission's `files`, and leaves out all its other files.
    pub fn new(module: Vec<u8>, files: &BTreeMap<String, Vec<u8>>) -> Game {
        let assets = files.iter().filter_map(|(path, content)| {
            let name = path
                .strip_prefix("assets/")
                .filter(|name| is_media_file(name))?;
            Some((name.to_owned(), content.clone()))
        });
        let assets = assets.collect();
        Game { module, assets }
    }
}

/// Whether a file is one that `draw_image` or `play_sound` can use.
pub fn is_media_file(name: &str) -> bool {
    (name.rsplit_once('.'))
        .is_some_and(|(_, extension)| ASSET_EXTENSIONS.contains(&&*extension.to_lowercase()))
}

/// The page that plays `game`. `renderer` is from [`build_renderer`](crate::build_renderer).
pub fn render_page(game: &Game, renderer: &[u8]) -> String {
    let mut data = object! {
        worker: WORKER.text,
        renderer: encode_module(renderer),
        module: encode_module(&game.module),
        assets: {},
    };
    for (name, content) in &game.assets {
        data["assets"][name] = BASE64_STANDARD.encode(content).into();
    }
    let font_licence = include_str!("../../../framework/fonts/LICENSE-OFL.txt");
    // The game's own text goes in last, so that nothing in it is taken for a placeholder.
    include_str!("../web/page.html")
        .replace("{{style}}", STYLE.text)
        .replace("{{font_licence}}", font_licence)
        .replace("{{import_map}}", &create_import_map().dump())
        .replace("{{data}}", &data.dump().replace('<', "\\u003c"))
}

fn encode_module(module: &[u8]) -> String {
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec(
        module,
        COMPRESSION_LEVEL,
    ))
}

/// A `data:` URL has no directory, so the modules import each other by names in this map.
fn create_import_map() -> JsonValue {
    let mut map = object! { imports: {} };
    let files = WEB_FILES.iter().chain([&PAGE_SCRIPT]);
    for file in files.filter(|file| file.media_type == JAVASCRIPT && file.name != WORKER.name) {
        let source = BASE64_STANDARD.encode(file.text.replace("from \"./", "from \"player/"));
        map["imports"][format!("player/{}", file.name)] =
            format!("data:{JAVASCRIPT};base64,{source}").into();
    }
    map
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_game(paths: &[&str]) -> Game {
        let files = paths.iter().map(|path| (path.to_string(), vec![1]));
        Game::new(Vec::new(), &files.collect())
    }

    #[test]
    fn a_game_takes_only_the_media_files_in_assets() {
        let game = create_game(&[
            "assets/cards/Ace.PNG",
            "assets/notes.txt",
            "src/a.png",
            "src/lib.rs",
        ]);
        assert_eq!(Vec::from_iter(game.assets.keys()), ["cards/Ace.PNG"]);
    }

    #[test]
    fn a_file_name_cannot_end_its_script_element() {
        let count_end_tags = |game| render_page(&game, &[]).matches("</script>").count();
        assert_eq!(
            count_end_tags(create_game(&["assets/</script>{{style}}.png"])),
            count_end_tags(create_game(&[]))
        );
    }
}
