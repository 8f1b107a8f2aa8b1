//! `board`: the window shows each block of the level in its cell.

use super::id;
use crate::game::{open_level, study_startup};
use crate::grid::{Grid, find_grid};
use crate::level::{Cell, FIELD, LEVEL_ROWS, Level, list_cells};
use crate::pixels::{is_shade_of, list_colors, measure_changed_share, measure_color_share};
use crate::visibility::{check_shared_grid, paint_uncovered};
use breakout_framework::Color;

use breakout_harness::ball_game::BLOCK;
use breakout_harness::drawing::Pixels;
use breakout_harness::{Check, Entity, Examiner, Objection, Snapshot, Verdict};

/// The share of its cell that a thin outline covers.
pub const MIN_BLOCK_SHARE: f64 = 0.02;

pub const LEVEL_IS_LOADED: Check =
    define_check!(id::BOARD, "The game plays the chosen level", |examiner| {
        study_startup(examiner)?.load_verdict.clone()
    });

pub const BLOCKS_ARE_DRAWN: Check = define_check!(
    id::BOARD,
    "The window shows the level's blocks",
    |examiner| {
        check_grid_fits(examiner)?;
        (0..2).try_for_each(|parity| check_level(examiner, &Level::create_checkerboard(parity)))?;
        check_shared_grid(examiner)
    }
)
.requires(&[LEVEL_IS_LOADED]);

fn check_grid_fits(examiner: &mut Examiner) -> Verdict {
    let grid = find_grid(examiner)?;
    let setup = examiner.setup();
    let picture = open_level(examiner, &setup, &[Level::create_sparse()])?
        .now()
        .clone();
    let (board, window) = (grid.to_pixels(FIELD), picture.bounds());
    if window.union(&grid.to_pixels(FIELD.grown(-0.45))) == window {
        return Ok(());
    }
    let happened = format!(
        "Going by the blocks, the board reaches from ({:.0}, {:.0}) to ({:.0}, {:.0}), but the window is {} x {}.",
        board.x,
        board.y,
        board.right(),
        board.bottom(),
        window.width,
        window.height
    );
    let cause = "The scale does not suit the window's size, or every block is a cell out of place.";
    Err(picture
        .fail("All 14 x 14 cells are in the window.", happened)
        .because(cause)
        .into())
}

/// Compares the picture of `level` with the state, and with that of the same cells in other colours.
pub fn check_level(examiner: &mut Examiner, level: &Level) -> Verdict {
    let (grid, setup) = (find_grid(examiner)?, examiner.setup());
    let control = open_level(examiner, &setup, &[level.recolor()])?
        .now()
        .clone();
    let picture = open_level(examiner, &setup, std::slice::from_ref(level))?
        .now()
        .clone();
    let (control_pixels, pixels) = (Pixels::of_window(&control)?, Pixels::of_window(&picture)?);
    let measure_change = |area, threshold| {
        measure_changed_share([&pixels, &control_pixels], grid.to_pixels(area), threshold)
    };
    let mut missing = list_undrawn_blocks(grid, &picture, &pixels);
    if !missing.is_empty() {
        let max_icon = grid.to_pixels(Cell::new(0, 0).bounds().grown(0.3));
        let uncovered = paint_uncovered(max_icon, &picture, &control)?;
        missing.retain(|block| {
            let area = grid.to_pixels(block.bounds);
            let count = uncovered
                .within(&area)
                .pixels
                .iter()
                .filter(|pixel| is_shade_of(pixel.before, block.color))
                .count();
            (count as f64) < MIN_BLOCK_SHARE * area.width * area.height
        });
    }
    if let Some(block) = missing.first() {
        return Err(explain_undrawn_block(&picture, block));
    }
    let cells = list_cells(&picture);
    let is_filled =
        |cell: &Cell| !cells.contains(cell) && measure_change(cell.bounds().grown(-0.3), 80) > 0.8;
    // A small map of the level may lie over a few cells.
    match Cell::list_rows(LEVEL_ROWS).filter(is_filled).nth(6) {
        Some(cell) => {
            let happened = format!("The level has nothing in {cell}, but a block is drawn there.");
            let cause = "An empty cell is painted in the colour that was set last, or the wrong cell is asked.";
            Err(picture
                .fail("An empty cell shows no block.", happened)
                .because(cause)
                .mark(cell.bounds(), "this cell")
                .into())
        }
        None => Ok(()),
    }
}

/// The blocks of the state whose colour is not in their cell. White takes on the hue of whatever is
/// behind or over it, so any light pixel stands for it.
pub fn list_undrawn_blocks(grid: Grid, picture: &Snapshot, pixels: &Pixels) -> Vec<Entity> {
    let is_drawn = |block: &Entity| {
        let area = grid.to_pixels(block.bounds);
        let is_light = |color: Color| color.red.min(color.green).min(color.blue) >= 80;
        measure_color_share(pixels, area, block.color) >= MIN_BLOCK_SHARE
            || is_shade_of(block.color, Color::WHITE) && list_colors(pixels, area).any(is_light)
    };
    picture
        .entities(BLOCK)
        .filter(|block| !is_drawn(block))
        .collect()
}

pub fn explain_undrawn_block(picture: &Snapshot, block: &Entity) -> Objection {
    let Color {
        red, green, blue, ..
    } = block.color;
    let happened = format!(
        "The block in {} has the colour ({red}, {green}, {blue}), but nothing like that is drawn there.",
        Cell::from_block(block)
    );
    let cause = "A loop stops a column or a row short, or something is painted over the block. \
                 Call `g.set_color` with that cell's colour before `g.fill`, for every cell.";
    picture
        .fail("Each block is in its cell, in its own colour.", happened)
        .because(cause)
        .mark(block.bounds, "this cell")
        .into()
}
