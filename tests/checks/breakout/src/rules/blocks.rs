//! `blocks`: the blocks stand in a grid at the top.

use super::id;
use super::start::{BOARD_IS_SHOWN, NO_TITLE_SCREEN, NOT_OVER_AT_START};
use crate::game::check_before_or_after_serve;
use crate::parameters::BLOCK_COUNT;
use breakout_harness::ball_game::{BLOCK, BallRun};
use breakout_harness::{Check, Entity, Examiner, Side, Verdict, intersect};

//= {{ block_count }} blocks
const EXPECTED: &str = "30 blocks stand side by side in the upper part of the window.";

/// Rounding may make blocks overlap, or stick out, by so many pixels.
const TOLERANCE: f64 = 1.01;

/// No block reaches below this share of the window's height.
const MAX_BOTTOM_SHARE: f64 = 0.75;

/// They are all there, inside the window, at its top and clear of each other.
pub const GRID: Check = Check::new(
    id::BLOCKS,
    //= {{ block_count }} blocks
    "30 blocks stand side by side at the top",
    check_grid,
)
.requires(BOARD_IS_SHOWN);

/// Each is drawn where the model has it.
pub const VISIBLE: Check = Check::new(id::BLOCKS, "Every block can be seen", check_visible)
    .requires(&[GRID, NOT_OVER_AT_START, NO_TITLE_SCREEN]);

/// Requires the grid of a new game to be right.
pub fn check_grid(examiner: &mut Examiner) -> Verdict {
    check_before_or_after_serve(examiner, |game| {
        require_inside(game)?;
        require_count(game)?;
        require_no_overlap(game)?;
        require_at_top(game)
    })
}

/// Requires every block of a new game to be drawn.
pub fn check_visible(examiner: &mut Examiner) -> Verdict {
    check_before_or_after_serve(examiner, require_visible)
}

/// Requires every block that is on the board now to be drawn.
pub fn require_visible(game: &mut BallRun) -> Verdict {
    if game.blocks().is_empty() {
        return require_count(game);
    }
    for index in 0..game.blocks().len().min(2 * BLOCK_COUNT) {
        let select = |game: &BallRun| game.blocks().get(index).copied();
        if game.wait_for_appearance(select)?.is_none()
            && let Some(block) = select(game)
        {
            return Err((game.now().fail("Every block can be seen, where the model has it.", "Nothing shows this block."))
                .because("It is not painted, is painted somewhere else or under something, or has the background's colour.")
                .mark(block.bounds, "block")
                .into());
        }
    }
    Ok(())
}

fn require_count(game: &BallRun) -> Verdict {
    let blocks = game.blocks();
    let (happened, cause) = match blocks.len() {
        BLOCK_COUNT => return Ok(()),
        0 => (
            "There are none.".to_owned(),
            "The blocks are not pushed onto `self.blocks`, or have no size.",
        ),
        count @ ..BLOCK_COUNT => (
            format!("There are only {count}."),
            "A loop stops too soon: `0..5` counts five, and `1..5` four.",
        ),
        count => (
            format!("There are {count}."),
            "A loop runs once too often: `0..6` counts six, and `0..=6` seven.",
        ),
    };
    let evidence = game.now().fail(EXPECTED, happened).because(cause);
    Err(blocks
        .iter()
        .take(2 * BLOCK_COUNT)
        .fold(evidence, |evidence, block| evidence.mark(block.bounds, ""))
        .into())
}

fn require_inside(game: &BallRun) -> Verdict {
    let window = game.now().bounds();
    let sticks_out = |block: &Entity| {
        Side::ALL
            .iter()
            .any(|side| side.of(&block.bounds) > side.of(&window) + TOLERANCE)
    };
    let Some(block) = game.now().entities(BLOCK).find(sticks_out) else {
        return Ok(());
    };
    Err((game
        .now()
        .fail(EXPECTED, "A block is not wholly inside the window."))
    .because(
        "The columns and their gaps add up to more than `frame.width()`, or x and y are swapped.",
    )
    .mark(block.bounds, "block")
    .into())
}

fn require_no_overlap(game: &BallRun) -> Verdict {
    let blocks = game.blocks();
    for (index, block) in blocks.iter().enumerate() {
        let overlaps = |other: &&Entity| {
            let shared = intersect(&block.bounds, &other.bounds);
            shared.width.min(shared.height) > TOLERANCE
        };
        if let Some(other) = blocks[..index].iter().find(overlaps) {
            return Err((game.now().fail(EXPECTED, "Some blocks lie on top of each other."))
                .because("From one block to the next, x must grow by at least the width, and y by the height.")
                .mark(block.bounds, "this block")
                .mark(other.bounds, "covers this")
                .into());
        }
    }
    Ok(())
}

fn require_at_top(game: &BallRun) -> Verdict {
    let (blocks, height) = (game.blocks(), game.now().bounds().height);
    let starts_in_top_half = blocks.iter().any(|block| block.bounds.y < height / 2.0);
    let Some(block) = blocks
        .iter()
        .find(|block| !starts_in_top_half || block.bounds.bottom() > MAX_BOTTOM_SHARE * height)
    else {
        return Ok(());
    };
    Err((game
        .now()
        .fail(EXPECTED, "A block is in the lower part of the window."))
    .because("y grows downwards, so the top is at 0. x comes from the column, and y from the row.")
    .mark(block.bounds, "block")
    .into())
}
