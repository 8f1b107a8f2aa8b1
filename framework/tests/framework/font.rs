//! The table of letter widths matches the fonts.

use std::{env, fs};
use ttf_parser::{Face, GlyphId};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/advances.bin");

#[test]
fn the_table_of_advances_is_that_of_the_fonts() {
    let faces = [
        &include_bytes!("../../fonts/NotoSans-Regular.ttf")[..],
        &include_bytes!("../../fonts/NotoSans-Bold.ttf")[..],
    ]
    .map(|file| Face::parse(file, 0).unwrap());
    let symbols = Face::parse(include_bytes!("../../fonts/Symbols.ttf"), 0).unwrap();
    let glyphs = |character| {
        faces.each_ref().map(|letters| {
            [letters, &symbols]
                .into_iter()
                .find_map(|face| face.glyph_hor_advance(face.glyph_index(character)?))
        })
    };
    let known = (' '..'\u{ffff}').filter(|&character| glyphs(character) != [None, None]);
    let mut table = Vec::new();
    for character in known.chain(['\u{ffff}']) {
        table.extend((character as u16).to_le_bytes());
        for (face, advance) in faces.iter().zip(glyphs(character)) {
            table.extend(
                advance
                    .or(face.glyph_hor_advance(GlyphId(0)))
                    .unwrap()
                    .to_le_bytes(),
            );
        }
    }
    assert!(
        faces
            .iter()
            .chain([&symbols])
            .all(|face| face.units_per_em() == 2048)
    );
    assert!((' '..='~').all(|character| glyphs(character)[0].is_some()));
    if env::var_os("REWRITE_ADVANCES").is_some() {
        fs::write(TABLE, &table).unwrap();
    }
    assert!(
        fs::read(TABLE).unwrap() == table,
        "the fonts have changed: run this test with REWRITE_ADVANCES=1"
    );
}
