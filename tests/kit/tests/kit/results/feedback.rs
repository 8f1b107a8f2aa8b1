//! The zip of pages to return.

use super::fixture::{broken, faulty, perfect};
use super::gradebook::from;
use super::{Out, assert_says};
use breakout_kit::assessment::{Assessment, Platform};
use std::collections::BTreeMap;
use std::io::{Cursor, Read};

fn unzip(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let indices = 0..zip.len();
    let entry = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().to_string(), bytes)
    };
    indices.map(entry).collect()
}

fn pack(out: &Out) -> (String, BTreeMap<String, Vec<u8>>) {
    let said = out.run(&["feedback", "."]).unwrap();
    (
        said,
        unzip(&std::fs::read(out.path("feedback.zip")).unwrap()),
    )
}

fn on_canvas(mut one: Assessment, names: &[&str]) -> Assessment {
    one.upload.names = names.iter().map(|&name| name.into()).collect();
    from(Platform::Canvas, "1", one)
}

#[test]
fn canvas_gets_its_own_names_back_and_a_zip_for_a_zip() {
    let out = Out::of(&[
        on_canvas(
            perfect("a"),
            &["a_LATE_1_50_game.zip", "a_LATE_1_51_notes.txt"],
        ),
        on_canvas(perfect("b"), &["b_2_60_lib.rs"]),
        on_canvas(broken("c", "Only text."), &["c_3_text.html"]),
    ]);
    let (said, files) = pack(&out);
    assert!(
        files
            .keys()
            .eq(["a_LATE_1_50_game.zip", "b_2_60_lib.rs.html", "c.html"])
    );
    let inner = unzip(&files["a_LATE_1_50_game.zip"]);
    assert_eq!(
        inner["feedback.html"],
        out.read("students/a.html").as_bytes()
    );
    for words in [
        "b sent no zip",
        "c sent no file",
        "c was not marked",
        "Re-Upload",
    ] {
        assert_says(&said, words);
    }
}

#[test]
fn moodle_gets_a_folder_each_with_the_student_s_page_and_not_the_staff_s() {
    let out = Out::new();
    let class = [
        from(Platform::Moodle, "17", faulty("A_9/Å", "")),
        perfect("plain"),
    ];
    out.write(&class, "visibility = 'hidden'");
    let (_, files) = pack(&out);
    let name = "A 9 Å_17_assignsubmission_file_/feedback.html";
    assert!(files.keys().eq([name, "plain.html"]));
    assert_eq!(files[name], out.read("students/A-9-Å.html").as_bytes());
}
