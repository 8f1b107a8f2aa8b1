//! Copies in the results of `grade`.

use super::disguise::Disguise;
use crate::desk::{Desk, GRADE, assert_contains, load_assignment, reference};
use crate::uploads::{Tree, file, under};
use crate::written::load_game;
use breakout_kit::similarity::load_other_files;
use serde_json::json;

/// A copy of a written game. The disguise keeps it from building, which makes it quick to grade.
fn create_copy(name: &str, seed: u64) -> Tree {
    let disguise = Disguise {
        seed,
        reorders_items: true,
        ..Disguise::default()
    };
    let mut files = disguise.apply(&load_game(load_assignment("breakout"), name).files);
    files
        .get_mut("src/lib.rs")
        .unwrap()
        .extend(b" mod missing;");
    files.into_iter().collect()
}

#[test]
fn copies_are_listed_for_staff_alone_and_cost_nothing() {
    let desk = Desk::with(under("class/alpha/", reference()));
    desk.put(under("class/bravo/", create_copy("invaders", 1)));
    desk.put(under("class/charlie/", create_copy("invaders", 2)));
    desk.put(under("class/delta/", create_copy("neon-trail", 1)));
    desk.put(under("old/echo/", create_copy("neon-trail", 2)));
    desk.put(under("old/foxtrot/", create_copy("plain", 2)));
    desk.run(&["init", "breakout"], true);
    let course = desk.read("course/course.toml");
    let earlier = "[earlier]\nBreakout = [\"../old\", \"../lost\"]\n";
    desk.put(vec![file("course/course.toml", course + earlier)]);
    assert_contains(&desk.run(&GRADE, true), "Nothing was compared with course");
    let expected = json!([["_reference"], ["charlie"], ["bravo"], ["_earlier/1/echo"]]);
    assert_eq!(desk.get_column("similar_to"), expected);
    assert_eq!(desk.scores()[0], 100.0);
    assert_contains(&desk.read("out/index.html"), "the same as in charlie");
    for (slug, other) in [
        ("alpha", "_reference"),
        ("bravo", "charlie"),
        ("delta", "echo"),
    ] {
        let page = desk.read(&format!("out/students/{slug}.html"));
        assert!(
            !page.contains(other) && !page.contains("Same code"),
            "{slug}"
        );
    }
    let load = |id| load_other_files(&desk.path("out"), id).unwrap();
    assert!(load("_earlier/1/echo").unwrap().contains_key("src/ball.rs"));
    assert!(load("_reference").unwrap().contains_key("src/ball.rs"));
    assert_eq!([load("bravo"), load("_earlier/../bravo")], [None, None]);

    desk.assert_plays(0);
    assert_eq!(desk.get_column("similar_to"), expected);
    desk.put(vec![file(
        "out/roster.csv",
        "id,team\nalpha,\nbravo,1\ncharlie,1\ndelta,\n",
    )]);
    desk.run(&["report", "out"], true);
    assert_eq!(
        desk.get_column("similar_to"),
        json!([["_reference"], [], [], ["_earlier/1/echo"]])
    );
    desk.edit("course/course.toml", "Breakout", "brekout");
    desk.assert_refuses(&GRADE, "brekout");
}
