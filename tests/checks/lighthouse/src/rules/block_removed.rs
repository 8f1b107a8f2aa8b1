//! `block-removed`: one hit removes a block, and nothing else does.

use super::block_bounce::{self, SHOTS, create_spaced_level, hit_cell};
use super::{board, id};
use crate::game::{start_game, wait};
use crate::grid::find_grid;
use crate::level::{Cell, Level};
use crate::pixels::measure_color_share;
use breakout_harness::ball_game::{BallRun, Hit};
use breakout_harness::drawing::Pixels;
use breakout_harness::{Check, Examiner, Objection, Side, Verdict};

/// The handout allows a block a second to fade.
pub const FADE_SECONDS: f64 = 1.25;

pub const BLOCKS_GO: Check = define_check!(
    id::BLOCK_REMOVED,
    "One hit removes a block, and no other",
    |examiner| {
        let mut game = start_game(examiner, &[create_spaced_level()])?;
        SHOTS
            .iter()
            .try_for_each(|&(cell, face)| check_removal(&mut game, cell, face).map(drop))
    }
)
.requires(&[block_bounce::BLOCKS_TURN]);

pub const NEIGHBOURS_STAY: Check = define_check!(
    id::BLOCK_REMOVED,
    "The blocks next to one that is hit stay",
    |examiner| {
        let mut game = start_game(examiner, &[Level::new(Cell::list_rows(2..5))])?;
        check_removal(&mut game, Cell::new(3, 4), Side::Bottom)?;
        check_removal(&mut game, Cell::new(6, 2), Side::Top).map(drop)
    }
)
.waived_by(&[block_bounce::BLOCKS_TURN]);

pub const EMPTIED_CELL_IS_OPEN: Check = define_check!(
    id::BLOCK_REMOVED,
    "The ball flies through an emptied cell",
    check_emptied_cell
)
.requires(&[BLOCKS_GO]);

pub const REMOVAL_IS_DRAWN: Check = define_check!(
    id::BLOCK_REMOVED,
    "A removed block goes from the window",
    check_drawing
)
.waived_by(&[board::BLOCKS_ARE_DRAWN])
.requires(&[BLOCKS_GO]);

/// Requires one hit on `face` to remove the block in `cell`, and no block that the ball did not touch.
pub fn check_removal(game: &mut BallRun, cell: Cell, face: Side) -> Result<Hit, Objection> {
    let hit = hit_cell(game, cell, face, 0.0)?;
    let reach = hit.shot.contact.grown(0.35);
    if let Some(block) = hit
        .removed
        .iter()
        .find(|block| !block.bounds.intersects(&reach))
    {
        let evidence = game.explain_distant_removal(game.now(), *block);
        return Err(evidence
            .because(
                "Another cell is emptied than the one that was hit. Are column and row swapped?",
            )
            .into());
    }
    if !hit.removes_touched_block() {
        let evidence = game.now().fail(
            "One hit removes a block.",
            format!("The ball hit the block in {cell} on its {face} face, but it stayed."),
        );
        return Err(evidence
            .because("Call the board's `remove` with the cell that was hit.")
            .mark(cell.bounds(), "block")
            .into());
    }
    Ok(hit)
}

fn check_emptied_cell(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner, &[create_spaced_level()])?;
    let (cell, face) = SHOTS[0];
    let shot = check_removal(&mut game, cell, face)?.shot;
    wait(&mut game, 0.1)?;
    if game.hit_block(shot)?.bounce.is_some() {
        let evidence = game.now().fail(
            "The ball flies through an emptied cell.",
            "It bounced off a block that had gone.",
        );
        return Err(evidence
            .because("Ask `has_block` before testing a cell.")
            .mark(cell.bounds(), "emptied")
            .into());
    }
    Ok(())
}

/// The backdrop may have one block's hue, so it is enough that one of several colours goes.
fn check_drawing(examiner: &mut Examiner) -> Verdict {
    let grid = find_grid(examiner)?;
    let mut game = start_game(examiner, &[create_spaced_level()])?;
    for (cell, face) in SHOTS {
        let before = Pixels::of_window(&wait(&mut game, 0.5)?)?;
        let color = check_removal(&mut game, cell, face)?.shot.target.color;
        let after = Pixels::of_window(&wait(&mut game, FADE_SECONDS)?)?;
        let [before, after] = [before, after]
            .map(|pixels| measure_color_share(&pixels, grid.to_pixels(cell.bounds()), color));
        if after < before / 2.0 {
            return Ok(());
        }
    }
    let evidence = game.now().fail(
        "A block that is hit goes from the window.",
        "The model has removed this block, but it is still drawn.",
    );
    let cause =
        "The window's view paints the level, or a copy of the board. Ask `GameLogic::color_at`.";
    Err(evidence
        .because(cause)
        .mark(SHOTS[2].0.bounds(), "block")
        .into())
}
