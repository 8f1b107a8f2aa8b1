//! `field`: a picture covers the field, under a strip.

use super::id;
use crate::game::{FIELD, Game};
use breakout_framework::engine::{DrawCommand, Drawing};
use breakout_framework::{Color, Graphics2D, Rectangle2D};
use breakout_harness::drawing::Pixels;
use breakout_harness::{Check, Examiner, Objection, Side, Snapshot, Verdict};

pub const BOUNDS: Check = Check::new(
    id::FIELD,
    "The field is all of the window under a strip",
    |examiner| check_bounds(&mut Game::start(examiner)?),
);

pub const PICTURE: Check = Check::new(
    id::FIELD,
    "A picture from `assets` covers the field",
    check_picture_and_files,
)
.requires(&[BOUNDS]);

/// Anything lower is a dividing line, not a strip.
pub const MIN_STRIP_HEIGHT: f64 = 10.0;

/// Drawing and listing may differ by so many pixels.
const ROUNDING: f64 = 2.0;

/// Markings may hide the rest of the picture.
const MIN_VISIBLE_SHARE: f64 = 0.25;

/// An area is sampled at this many points across and down, on a mask of this scale.
const SAMPLE_COUNT: u32 = 16;
const MASK_SCALE: f64 = 0.25;

const SPANS_THE_WINDOW: &str =
    "The picture spans the window's width, from a strip at the top down to the bottom.";
const WRONG_AREA: &str = "Work out the field from `frame.width()` and `frame.height()`, and stretch the picture over just that.";

pub fn check_bounds(game: &mut Game) -> Verdict {
    let (field, window) = (
        game.now().require_entity(FIELD)?.bounds,
        game.now().bounds(),
    );
    let is_off = |side: &Side| (side.of(&field) - side.of(&window)).abs() > ROUNDING;
    let happened = if field.y < MIN_STRIP_HEIGHT {
        "The field reaches the top, and leaves no strip.".to_owned()
    } else if [Side::Left, Side::Right, Side::Bottom].iter().any(is_off) {
        format!(
            "The window is {} x {}, but the field is from ({:.0}, {:.0}) to ({:.0}, {:.0}).",
            window.width,
            window.height,
            field.x,
            field.y,
            field.right(),
            field.bottom()
        )
    } else {
        return Ok(());
    };
    Err(game
        .now()
        .fail(SPANS_THE_WINDOW, happened)
        .mark(field, "field")
        .because(WRONG_AREA)
        .into())
}

pub fn check_picture(game: &mut Game) -> Verdict {
    // Two ticks in a row, so that a picture that flickers fails.
    game.retry(|game| {
        (0..2).try_for_each(|_| check_coverage(&game.ball_run.queue_parked_tick().look()?))
    })
}

fn check_picture_and_files(examiner: &mut Examiner) -> Verdict {
    let has_directory = examiner.directory().is_some();
    let mut game = Game::start(examiner)?;
    check_picture(&mut game)?;
    if !has_directory {
        return Err(Objection::undecided(
            "The game came without its `assets` directory.",
        ));
    }
    let field = game.ball_run.layout.field;
    let largest = (game
        .now()
        .commands()
        .iter()
        .filter(|command| is_field_image(command, &field)))
    .max_by_key(|command| {
        (command.drawing.bounds().width * command.drawing.bounds().height) as u64
    });
    if let Some(Drawing::Image { file_name, .. }) = largest.map(|command| command.drawing.base())
        && let Some(error) = game.now().find_image_error(file_name)
    {
        return Err(game
            .now()
            .fail(
                "The picture is a BMP, JPEG, GIF or PNG file in `assets`.",
                error,
            )
            .into());
    }
    Ok(())
}

fn check_coverage(snapshot: &Snapshot) -> Verdict {
    let field = snapshot.require_entity(FIELD)?.bounds;
    let images = snapshot
        .commands()
        .iter()
        .filter(|command| is_field_image(command, &field));
    let areas: Vec<_> = images
        .map(|command| command.drawing.bounds().grown(ROUNDING))
        .collect();
    let Some(all) = areas.iter().copied().reduce(|all, area| all.union(&area)) else {
        let evidence = snapshot.fail(
            "Every picture has an image as the field's background.",
            "No image is drawn.",
        );
        return Err(evidence
            .because("`paint` must call `g.draw_image` every time.")
            .into());
    };
    if let Some((x, y)) =
        list_samples(field).find(|&(x, y)| !areas.iter().any(|area| area.contains(x, y)))
    {
        let evidence = snapshot.fail(
            SPANS_THE_WINDOW,
            format!("There is no picture at ({x:.0}, {y:.0})."),
        );
        return Err(evidence.mark(all, "picture").because(WRONG_AREA).into());
    }
    // The picture shows wherever it matters whether the picture is black or white.
    let dark = paint_mask(snapshot, &field, Color::BLACK)?;
    let light = paint_mask(snapshot, &field, Color::WHITE)?;
    let height = dark.colors.len() as u32 / dark.width;
    let measure_share = |area: Rectangle2D, min_contrast: u8| {
        let is_visible = |&(x, y): &(f64, f64)| {
            let (x, y) = ((x * MASK_SCALE) as u32, (y * MASK_SCALE) as u32);
            let (x, y) = (x.min(dark.width - 1), y.min(height - 1));
            (dark.get(x, y).zip(light.get(x, y)))
                .is_some_and(|(dark, light)| dark.green.abs_diff(light.green) >= min_contrast)
        };
        list_samples(area).filter(is_visible).count() as f64 / f64::from(SAMPLE_COUNT.pow(2))
    };
    let strip = Rectangle2D::new(field.x, field.y / 4.0, field.width, field.y / 2.0);
    let evidence = if measure_share(field, 1) < MIN_VISIBLE_SHARE {
        (snapshot.fail("The picture can be seen.", "Other shapes hide most of it."))
            .because("Paint the picture first, and fill nothing as big as the field after it.")
    } else if measure_share(strip, u8::MAX) > 1.0 - MIN_VISIBLE_SHARE {
        (snapshot.fail(SPANS_THE_WINDOW, "It reaches the top, and leaves no strip."))
            .because(WRONG_AREA)
    } else {
        return Ok(());
    };
    Err(evidence.into())
}

fn is_field_image(command: &DrawCommand, field: &Rectangle2D) -> bool {
    matches!(command.drawing.base(), Drawing::Image { .. })
        && command.drawing.bounds().intersects(&field.grown(-ROUNDING))
}

/// The window, with each image in the field replaced by a rectangle of `color`.
fn paint_mask(snapshot: &Snapshot, field: &Rectangle2D, color: Color) -> Result<Pixels, Objection> {
    let window = snapshot.bounds();
    let mut commands = Vec::new();
    for command in snapshot.commands() {
        if !matches!(command.drawing.base(), Drawing::Image { .. }) {
            commands.push(command.clone());
            continue;
        }
        let mut g = Graphics2D::new(window.width, window.height);
        g.set_color(if is_field_image(command, field) {
            color
        } else {
            Color::GRAY
        });
        g.fill(&command.drawing.bounds());
        commands.extend_from_slice(g.commands());
    }
    Pixels::of_commands(snapshot, &commands, MASK_SCALE)
}

/// A grid of points over `area`, its edges included.
fn list_samples(area: Rectangle2D) -> impl Iterator<Item = (f64, f64)> {
    let to_fraction = |index: u32| f64::from(index) / f64::from(SAMPLE_COUNT - 1);
    (0..SAMPLE_COUNT.pow(2)).map(move |index| {
        (
            area.x + area.width * to_fraction(index % SAMPLE_COUNT),
            area.y + area.height * to_fraction(index / SAMPLE_COUNT),
        )
    })
}
