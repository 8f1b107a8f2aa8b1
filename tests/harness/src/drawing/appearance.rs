//! How one entity is drawn.

use super::difference::Difference;
use crate::entity::Entity;
use crate::geometry::Vector;
use crate::host::{ChangedPixel, Pixels};
use crate::run::{Run, require_placed};
use crate::snapshot::Snapshot;
use crate::verdict::Objection;
use breakout_framework::engine::DrawCommand;
use breakout_framework::{Color, Rectangle2D};
use std::cmp::Reverse;

/// A colour on less of an entity than this is a detail, such as an outline.
const MIN_MAIN_SHARE: f64 = 0.25;

/// How long a drawing may take to catch up with its entity.
const LAG_SECONDS: f64 = 0.5;

/// An entity, as the window shows it.
#[derive(Clone, Debug)]
pub struct Appearance {
    /// The entity.
    pub entity: Entity,
    /// Its pixels, each with its colour as `before` and with what it hides as `after`.
    pub pixels: Vec<ChangedPixel>,
    /// The pens' colours that it is drawn in, commonest first. An image has none.
    palette: Vec<PaletteEntry>,
}

#[derive(Clone, Debug)]
struct PaletteEntry {
    color: Color,
    pixel_count: usize,
}

/// Paints, moves `entity` by `offset`, paints again and moves it back. No tick passes.
/// Returns the two snapshots.
pub fn paint_moved(
    run: &mut Run,
    entity: &Entity,
    offset: Vector,
) -> Result<[Snapshot; 2], Objection> {
    let before = run.look()?;
    let center = entity.center() + offset;
    let after = run.queue_edit(entity, center, entity.velocity).look()?;
    run.queue_edit(entity, entity.center(), entity.velocity)
        .inspect()?;
    require_placed(&after, entity, center, entity.velocity)?;
    Ok([before, after])
}

/// How `entity` is drawn, or `None` if it cannot be seen at its bounds, which are in pixels.
pub fn find_appearance(run: &mut Run, entity: &Entity) -> Result<Option<Appearance>, Objection> {
    let offset = choose_offset(entity, &run.now().bounds());
    let [before, after] = paint_moved(run, entity, offset)?;
    compare_positions(entity, offset, &before, &after)
}

/// Like [`find_appearance`], for a drawing that eases towards its entity in `step`. It compares two
/// copies of the run, in which the entity is held at two positions, and then rewinds.
pub fn find_lagging_appearance(
    run: &mut Run,
    entity: &Entity,
) -> Result<Option<Appearance>, Objection> {
    let start = run.inspect()?;
    let offset = choose_offset(entity, &start.bounds());
    let mut paint_held = |center: Vector| {
        for _ in 0..run.ticks_in(LAG_SECONDS) {
            run.queue_edit(entity, center, entity.velocity).skip(1);
        }
        let snapshot = run.queue_edit(entity, center, entity.velocity).look()?;
        run.rewind(&start).map(|_| snapshot)
    };
    let (before, after) = (
        paint_held(entity.center())?,
        paint_held(entity.center() + offset)?,
    );
    compare_positions(entity, offset, &before, &after)
}

/// Like [`find_appearance`], for an entity among neighbours that would draw the same pixels, as
/// touching outlines do. It is moved to `open_point`, and must look where it stands as it does there.
pub fn find_camouflaged_appearance(
    run: &mut Run,
    entity: &Entity,
    open_point: Vector,
) -> Result<Option<Appearance>, Objection> {
    let offset = open_point - entity.center();
    let offset = Vector::new(offset.x.round(), offset.y.round());
    let [before, after] = paint_moved(run, entity, offset)?;
    let (appearance, original) = (
        compare_positions(entity, offset, &before, &after)?,
        Pixels::of_window(&before)?,
    );
    let is_shown = |pixel: &&ChangedPixel| {
        let (x, y) = (f64::from(pixel.x) - offset.x, f64::from(pixel.y) - offset.y);
        original.get(x as u32, y as u32) == Some(pixel.before)
    };
    Ok(appearance.filter(|appearance| {
        2 * appearance.pixels.iter().filter(is_shown).count() > appearance.pixels.len()
    }))
}

/// Sideways, which any paddle can do, towards the middle, and clear of the entity's own glow.
fn choose_offset(entity: &Entity, window: &Rectangle2D) -> Vector {
    let bounds = entity.bounds;
    let (room, sign) = match entity.center().x < window.center().x {
        true => (window.right() - bounds.right(), 1.0),
        false => (bounds.x, -1.0),
    };
    Vector::new(
        sign * (2.0 * bounds.width + 16.0)
            .min(room)
            .max(bounds.width)
            .round(),
        0.0,
    )
}

/// Either position will do, because a trail or a label may cover one of them.
fn compare_positions(
    entity: &Entity,
    offset: Vector,
    before: &Snapshot,
    after: &Snapshot,
) -> Result<Option<Appearance>, Objection> {
    let moved = entity.bounds.moved(offset.x, offset.y);
    for (bounds, shown, absent) in [(entity.bounds, before, after), (moved, after, before)] {
        let difference = Difference::in_window(shown, absent)?;
        if difference.spans(&bounds) {
            let pixels = difference.within(&bounds.grown(1.0)).pixels;
            let is_own = |command: &&DrawCommand| {
                command.drawing.bounds().grown(1.0).intersects(&bounds)
                    && !absent.commands().contains(command)
            };
            let palette = build_palette(shown.commands().iter().filter(is_own), &pixels);
            return Ok(Some(Appearance {
                entity: *entity,
                pixels,
                palette,
            }));
        }
    }
    Ok(None)
}

/// Each pixel counts for the nearest pen's colour, since smoothed edges and veils shift it.
fn build_palette<'a>(
    commands: impl Iterator<Item = &'a DrawCommand>,
    pixels: &[ChangedPixel],
) -> Vec<PaletteEntry> {
    let mut palette: Vec<PaletteEntry> = Vec::new();
    for command in commands.filter(|command| command.color.alpha > 0) {
        if !command.drawing.has_plain_color() {
            return Vec::new();
        }
        let color = command.color.with_alpha(u8::MAX);
        if palette.iter().all(|entry| entry.color != color) {
            palette.push(PaletteEntry {
                color,
                pixel_count: 0,
            });
        }
    }
    for run in pixels.chunk_by(|a, b| a.before == b.before) {
        let nearest = palette
            .iter_mut()
            .min_by_key(|entry| measure_distance(entry.color, run[0].before));
        nearest
            .into_iter()
            .for_each(|entry| entry.pixel_count += run.len());
    }
    palette.sort_by_key(|entry| Reverse(entry.pixel_count));
    palette
}

fn measure_distance(a: Color, b: Color) -> u32 {
    let channels = [(a.red, b.red), (a.green, b.green), (a.blue, b.blue)];
    channels
        .iter()
        .map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2))
        .sum()
}

impl Appearance {
    /// The appearance that `entity` would have, in the model's colour, if it were drawn.
    pub fn from_model(entity: &Entity) -> Appearance {
        let color = entity.color.with_alpha(u8::MAX);
        Appearance {
            entity: *entity,
            pixels: Vec::new(),
            palette: vec![PaletteEntry {
                color,
                pixel_count: 0,
            }],
        }
    }

    /// The pens' colours that it is drawn in, commonest first. An image has none.
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        self.palette.iter().map(|entry| entry.color)
    }

    /// The model's colour if much of the entity is drawn in it, or else its commonest.
    pub fn main_color(&self) -> Option<Color> {
        let is_main = |entry: &&PaletteEntry| {
            entry.color == self.model_color()
                && entry.pixel_count as f64 >= MIN_MAIN_SHARE * self.pixels.len() as f64
        };
        let entry = self.palette.iter().find(is_main).or(self.palette.first());
        entry.map(|entry| entry.color)
    }

    /// The colour that both are drawn in, unless each has a colour of its own. A shared outline,
    /// highlight or dark interior does not make them the same.
    pub fn find_shared_color(&self, other: &Appearance) -> Option<Color> {
        let (main, other_main) = (self.main_color()?, other.main_color()?);
        let (model, other_model) = (self.model_color(), other.model_color());
        let (commonest, other_commonest) = (self.colors().next(), other.colors().next());
        if self.uses(model) && other.uses(other_model) {
            let is_alike = main == other_main || commonest == other_commonest;
            return (model == other_model && is_alike).then_some(model);
        }
        let has_same_palette = self.palette.len() == other.palette.len()
            && self.colors().all(|color| other.uses(color));
        (main == other_main && (main == model || main == other_model || has_same_palette))
            .then_some(main)
    }

    fn model_color(&self) -> Color {
        self.entity.color.with_alpha(u8::MAX)
    }

    fn uses(&self, color: Color) -> bool {
        self.colors().any(|own| own == color)
    }
}
