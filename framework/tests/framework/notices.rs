//! The panels that the framework adds to a picture.

use breakout_framework::engine::{
    Callback, CallbackError, CallbackErrorKind, DrawCommand, Drawing, SourceLocation,
};
use breakout_framework::render::{Scene, ToDo};
use breakout_framework::*;
use std::fs;
use std::path::Path;

fn error(kind: CallbackErrorKind, message: &str, line: u32) -> CallbackError {
    let place = Some(SourceLocation {
        file: "src/game.rs".to_owned(),
        line,
    });
    CallbackError {
        kind,
        callback: Callback::Step,
        message: message.to_owned(),
        location: place,
    }
}

fn to_dos() -> Vec<ToDo> {
    let notes = [
        ("", 1),
        ("step 10: bounce", 2),
        ("step 9: move the ball", 3),
    ];
    ToDo::list(
        &notes.map(|(note, line)| error(CallbackErrorKind::Unimplemented, note, line)),
        Path::new(""),
    )
}

fn scene(paint: impl FnOnce(&mut Graphics2D)) -> Scene {
    let mut g = Graphics2D::new(640.0, 480.0);
    paint(&mut g);
    Scene {
        width: 640,
        height: 480,
        commands: g.commands().to_vec(),
        ..Scene::default()
    }
}

fn words(picture: &[DrawCommand]) -> String {
    let texts = picture.iter().filter_map(|command| match &command.drawing {
        Drawing::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_lowest_step_comes_first_with_its_place() {
    let shown = words(&scene(|_| {}).picture(&to_dos()));
    assert!(shown.starts_with(
        "Write next: step 9 Move the ball Replace the todo!() at src/game.rs:3 Step 10"
    ));
    assert!(shown.contains("`step` needs"), "{shown}");
}

#[test]
fn steps_that_nothing_calls_yet_are_found_in_the_source() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("src")).unwrap();
    let source = "// todo!(\"step 1: done\")\r\n/* todo!(\"step 2: done\") */\ntodo!(\"step 5: reached\");\n\
                  todo!(\n    \"step 3: not \\\n called\"\n);\ntodo!(\"mine\")";
    fs::write(folder.path().join("src/game.rs"), source).unwrap();
    let list = ToDo::list(
        &[error(
            CallbackErrorKind::Unimplemented,
            "step 5: reached",
            3,
        )],
        folder.path(),
    );
    let found: Vec<_> = list
        .iter()
        .map(|to_do| {
            (
                to_do.step,
                to_do.task.as_str(),
                to_do.location.as_ref().unwrap().line,
            )
        })
        .collect();
    assert_eq!(found, [(Some(3), "not called", 4), (Some(5), "reached", 3)]);
}

#[test]
fn the_to_do_panel_keeps_clear_of_the_game_s_shapes_and_lies_beneath_them() {
    for rows in [1, 5, 9, 12] {
        let scene = scene(|g| {
            (0..rows)
                .for_each(|row| g.fill(&Rectangle2D::new(0.0, f64::from(row * 30), 640.0, 22.0)));
            g.fill(&Rectangle2D::new(270.0, 440.0, 100.0, 12.0));
        });
        let picture = scene.picture(&to_dos());
        let (panel, game) = picture.split_at(picture.len() - scene.commands.len());
        assert!(game == scene.commands && words(panel).contains("src/game.rs:3"));
        let area = panel[0].drawing.bounds();
        assert!(
            game.iter()
                .all(|shape| !shape.drawing.bounds().intersects(&area)),
            "{rows} rows"
        );
    }
}

#[test]
fn game_over_a_message_and_a_panic_are_put_into_words() {
    let over = Scene {
        is_over: true,
        ..scene(|_| {})
    };
    assert_eq!(words(&over.picture(&[])), "Enter plays again");
    let message = Scene {
        message: Some("You win!\nWell done".to_owned()),
        ..over
    };
    assert!(words(&message.picture(&[])).starts_with("You win! Well done Enter"));
    let crash = Scene {
        crash: Some(error(CallbackErrorKind::Panic, "index out of bounds", 7)),
        ..message
    };
    assert!(
        words(&crash.picture(&[])).contains("panicked in step src/game.rs:7 index out of bounds")
    );
}

#[test]
fn any_text_stays_inside_any_window() {
    for text in [
        "word ".repeat(20_000),
        "é".repeat(20_000),
        "\n".repeat(500) + "x",
        String::new(),
    ] {
        for (width, height) in [(640, 480), (200, 200), (1, 1)] {
            let scene = Scene {
                width,
                height,
                message: Some(text.clone()),
                ..Scene::default()
            };
            let (picture, window) = (scene.picture(&to_dos()), scene.bounds().grown(1.0));
            let is_inside =
                |command: &DrawCommand| command.drawing.bounds().union(&window) == window;
            assert!(picture.len() < 100 && (width == 1 || picture.iter().all(is_inside)));
        }
    }
}

#[test]
fn the_end_banner_covers_neither_the_paddle_nor_the_game_s_own_words() {
    let over = Scene {
        is_over: true,
        ..scene(|g| {
            g.fill(&Rectangle2D::new(270.0, 445.0, 100.0, 12.0));
            g.draw_string("You win!", 290.0, 245.0);
        })
    };
    let picture = over.picture(&[]);
    let (game, banner) = picture.split_at(over.commands.len());
    assert!(!banner.is_empty());
    for part in banner {
        let bounds = part.drawing.bounds();
        assert!(
            game.iter()
                .all(|shape| !shape.drawing.bounds().intersects(&bounds))
        );
    }
}
