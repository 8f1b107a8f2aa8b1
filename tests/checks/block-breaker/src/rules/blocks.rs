//! `blocks`: there is a grid of blocks.

use super::id;
use super::start::NOT_OVER_AT_START;
use crate::game::open_game;
use crate::scenarios::clearing::group_rows;
use breakout_harness::ball_game::{BLOCK, BallRun, PADDLE};
use breakout_harness::{Check, Entity, Examiner, Side, Snapshot, Verdict, intersect};

/// Rounding may make blocks overlap, stick out or differ by so many pixels.
const TOLERANCE: f64 = 1.01;

/// Of a larger board, an even sample of so many blocks is looked at.
const MAX_VISIBLE_COUNT: usize = 60;

/// Two rows and two columns at least, of one size, in the window and clear of each other.
pub const GRID: Check = Check::new(
    id::BLOCKS,
    "There is a grid of blocks, inside the window and clear of each other",
    check_grid,
);

/// Each is drawn where the model has it.
pub const VISIBLE: Check = Check::new(id::BLOCKS, "Every block can be seen", check_visible)
    .requires(&[GRID, NOT_OVER_AT_START]);

fn check_grid(examiner: &mut Examiner) -> Verdict {
    let snapshot = open_game(examiner)?.now().clone();
    let blocks: Vec<Entity> = snapshot.entities(BLOCK).collect();
    require_rows(&snapshot, &blocks)?;
    let window = snapshot.bounds();
    // A paddle in the upper half is the paddle's bug.
    let paddle = snapshot
        .entity(PADDLE)
        .filter(|paddle| paddle.bounds.y > window.center().y);
    for (index, Entity { bounds, .. }) in blocks.iter().enumerate() {
        let first = blocks[0].bounds;
        let overlaps = |other: &Entity| {
            let shared = intersect(bounds, &other.bounds);
            shared.width.min(shared.height) > TOLERANCE
        };
        let (expected, happened, cause) = if Side::ALL
            .iter()
            .any(|side| side.of(bounds) > side.of(&window) + TOLERANCE)
        {
            (
                "Every block is inside the window.",
                "This block is outside it, or partly so.",
                "The columns and their gaps add up to more than `frame.width()`.",
            )
        } else if blocks[..index].iter().any(overlaps) {
            (
                "No block overlaps another.",
                "This one does.",
                "The step from one block to the next is less than a block's size.",
            )
        } else if (bounds.width - first.width)
            .abs()
            .max((bounds.height - first.height).abs())
            > TOLERANCE
        {
            (
                "The blocks are all one size.",
                "This block's size is not the first one's.",
                "`Rectangle2D::new` takes a width and a height, not the right and bottom edges.",
            )
        } else if paddle.is_some_and(|paddle| bounds.bottom() > paddle.bounds.y) {
            (
                "Every block is above the paddle.",
                "This block is not.",
                "y grows downwards, so the top is at 0. x comes from the column, and y from the row.",
            )
        } else {
            continue;
        };
        return Err(snapshot
            .fail(expected, happened)
            .because(cause)
            .mark(*bounds, "block")
            .into());
    }
    Ok(())
}

fn require_rows(snapshot: &Snapshot, blocks: &[Entity]) -> Verdict {
    let rows = group_rows(blocks);
    if rows.iter().filter(|row| row.len() >= 2).count() >= 2 {
        return Ok(());
    }
    let (happened, cause) = match blocks.len() {
        0 => (
            "There are none.".to_owned(),
            "The blocks are not pushed onto the list, or have no size.",
        ),
        count => (
            format!("There are {count} blocks, in {} row(s).", rows.len()),
            "Each block's position must depend on both its row and its column.",
        ),
    };
    Err((snapshot.fail(
        "There are at least two rows and two columns of blocks.",
        happened,
    ))
    .because(cause)
    .into())
}

fn check_visible(examiner: &mut Examiner) -> Verdict {
    let mut game = open_game(examiner)?;
    let blocks = game.blocks();
    if blocks.is_empty() {
        return require_rows(game.now(), &blocks);
    }
    let sample_count = blocks.len().min(MAX_VISIBLE_COUNT);
    (0..sample_count).try_for_each(|index| {
        require_visible(
            &mut game,
            index * (blocks.len() - 1) / (sample_count - 1).max(1),
        )
    })
}

/// Requires the block with this `index` to be drawn.
pub fn require_visible(game: &mut BallRun, index: usize) -> Verdict {
    let select = |game: &BallRun| game.blocks().get(index).copied();
    match (game.wait_for_appearance(select)?, select(game)) {
        (None, Some(block)) => Err((game.now().fail("Every block can be seen, where the model has it.", "Nothing shows this block."))
            .because("It is not painted, is painted somewhere else or under something, or has the background's colour.")
            .mark(block.bounds, "block")
            .into()),
        _ => Ok(()),
    }
}
