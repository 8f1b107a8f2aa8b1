//! `building`: the second display shows the blocks, the paddle and the ball of the model.

use super::block_bounce::{SHOTS, create_spaced_level};
use super::block_removed::{self, FADE_SECONDS};
use super::{board, id, paddle_moves, serve};
use crate::game::{open_level, remove_block, start_game, try_serve, wait};
use crate::grid::find_grid;
use crate::level::{Cell, FIELD, Level, SIDE};
use crate::pixels::{is_lit, is_shade_of, list_colors};
use crate::pointer::{estimate_grid, move_pointer};
use crate::visibility::{OPEN_POSITIONS, paint_placed_ball};
use breakout_framework::Rectangle2D;
use breakout_harness::ball_game::{BALL, BLOCK, BallRun, PADDLE};
use breakout_harness::drawing::{Difference, Pixels};
use breakout_harness::{Check, Examiner, Objection, Snapshot, Verdict, intersect};

/// The handout allows decoration in so many windows.
const MAX_DECORATION_COUNT: usize = 28;

const PAINT_THE_BALL: &str =
    "Paint `logic.ball()` on the building too, after the cells and with no scaling.";

pub const BLOCKS_ARE_LIT: Check =
    define_check!(id::BUILDING, "The building shows the blocks", |examiner| {
        (0..2).try_for_each(|parity| check_level(examiner, Level::create_checkerboard(parity)))
    })
    .requires(&[board::LEVEL_IS_LOADED]);

pub const PADDLE_IS_LIT: Check =
    define_check!(id::BUILDING, "The building shows the paddle", check_paddle)
        .requires(&[paddle_moves::REACHES_WALLS]);

pub const BALL_IS_LIT: Check = define_check!(
    id::BUILDING,
    "The building shows the ball in flight",
    |examiner| check_ball(&mut start_game(examiner, &[Level::create_sparse()])?)
)
.requires(&[serve::BALL_FLIES]);

pub const WAITING_BALL_IS_LIT: Check = define_check!(
    id::BUILDING,
    "The building shows a waiting ball, if the window does",
    check_waiting_ball
)
.waived_by(&[board::BLOCKS_ARE_DRAWN, serve::BALL_FLIES]);

pub const REMOVAL_IS_SHOWN: Check = define_check!(
    id::BUILDING,
    "A removed block goes from the building",
    check_removal
)
.waived_by(&[block_removed::BLOCKS_GO]);

/// A failure that is shown on the building, with a ring round `area`.
pub fn report_failure(
    picture: &Snapshot,
    subject: &str,
    happened: impl Into<String>,
    cause: &str,
    area: Rectangle2D,
) -> Objection {
    let evidence = picture.fail(
        format!("The building shows {subject} where the window does."),
        happened,
    );
    evidence
        .because(cause)
        .on_display()
        .mark(area, "here")
        .into()
}

pub fn check_level(examiner: &mut Examiner, level: Level) -> Verdict {
    let setup = examiner.setup();
    let mut game = open_level(examiner, &setup, &[level])?;
    if game
        .run
        .settings()
        .display()
        .is_none_or(|display| (display.columns, display.rows) != (28, 14))
    {
        let evidence = game.now().fail(
            "The building has 28 x 14 windows.",
            "The settings do not ask for that display.",
        );
        return Err(evidence
            .because("Put `.with_display(28, 14)` back into `settings`.")
            .into());
    }
    game.run.set_claims_panics(true);
    compare_blocks(&game.run.look()?)
}

/// Compares each window of the building with the block that the state has there.
pub fn compare_blocks(picture: &Snapshot) -> Verdict {
    let (display, blocks) = (
        Pixels::of_display(picture),
        picture.entities(BLOCK).collect::<Vec<_>>(),
    );
    if blocks.is_empty() {
        return Err(report_failure(
            picture,
            "the blocks",
            "The game has no blocks to show.",
            "`init` does not start the first level.",
            FIELD,
        ));
    }
    let movers: Vec<_> = [BALL, PADDLE]
        .iter()
        .filter_map(|kind| picture.entity(kind))
        .map(|entity| entity.bounds.grown(1.0))
        .collect();
    let (mut dark, mut recolored, mut stray) = (Vec::new(), Vec::new(), Vec::new());
    for cell in Cell::list_rows(0..SIDE)
        .filter(|cell| !movers.iter().any(|area| area.intersects(&cell.bounds())))
    {
        let block = blocks.iter().find(|block| Cell::from_block(block) == cell);
        for color in list_colors(&display, cell.bounds()) {
            match (block, is_lit(color)) {
                (Some(_), false) => dark.push(cell),
                (Some(block), true) if !is_shade_of(color, block.color) => recolored.push(cell),
                (None, true) => stray.push(cell),
                _ => {}
            }
        }
    }
    let (cell, happened, cause) = if let Some(cell) = dark.first() {
        (
            cell,
            "has a block, but on the building it is dark, or half dark",
            "Fill `cell_bounds(column, row)` for every cell. A cell is two windows wide.",
        )
    } else if recolored.len() + stray.len() <= MAX_DECORATION_COUNT {
        return Ok(());
    } else if recolored.len() > stray.len() {
        (
            &recolored[0],
            "has another colour on the building, and so have many more",
            "Set the colour that `color_at` gives before filling each cell.",
        )
    } else {
        (
            &stray[0],
            "is empty, but lit on the building, and so are many more",
            "The building has no background: an empty cell stays black.",
        )
    };
    Err(report_failure(
        picture,
        "the blocks",
        format!("The cell in {cell} {happened}."),
        cause,
        cell.bounds(),
    ))
}

fn check_paddle(examiner: &mut Examiner) -> Verdict {
    let (grid, setup) = (estimate_grid(examiner)?, examiner.setup());
    let mut game = open_level(examiner, &setup, &[Level::create_sparse()])?;
    for (index, x) in [5.3, 22.6, 17.0, 3.0, 24.0].into_iter().enumerate() {
        if index == 2 {
            try_serve(&mut game)?;
        }
        let paddle = intersect(&move_pointer(&mut game, grid, x)?, &FIELD);
        let display = Pixels::of_display(game.now());
        // Rounding to cells shifts the paddle by up to two windows, and shortens it by one.
        let count_lit = |shift: i32| {
            let columns = (0..paddle.width.round() as i32)
                .map(|column| paddle.x.round() as i32 + column + shift);
            let is_column_lit = |x: &i32| {
                (paddle.y as u32..14).any(|y| display.get(*x as u32, y).is_some_and(is_lit))
            };
            columns.filter(is_column_lit).count()
        };
        let (lit_count, width) = (
            (-2..=2).map(count_lit).max().unwrap_or(0),
            paddle.width.round() as usize,
        );
        if width > 0 && (lit_count == 0 || lit_count + 1 < width && 4 * lit_count < 3 * width) {
            let happened = format!(
                "Only {} of the {width} windows at the paddle are lit.",
                count_lit(0)
            );
            return Err(report_failure(
                game.now(),
                "the paddle",
                happened,
                "Paint `logic.paddle()` on the building too, with no scaling.",
                paddle,
            ));
        }
    }
    Ok(())
}

/// Requires the building to change where a ball in flight is placed.
pub fn check_ball(game: &mut BallRun) -> Verdict {
    for position in OPEN_POSITIONS {
        let [before, after] = paint_placed_ball(game, position)?;
        let ball = game.ball()?.bounds;
        if Difference::in_display(&before, &after)
            .within(&ball.grown(0.5))
            .pixels
            .is_empty()
        {
            let happened = format!(
                "The ball is at window ({:.0}, {:.0}), but lights neither that nor one beside it.",
                position.x.floor(),
                position.y.floor()
            );
            return Err(report_failure(
                &after,
                "the ball",
                happened,
                PAINT_THE_BALL,
                ball,
            ));
        }
    }
    Ok(())
}

fn check_waiting_ball(examiner: &mut Examiner) -> Verdict {
    let (grid, setup) = (find_grid(examiner)?, examiner.setup());
    let mut game = open_level(examiner, &setup, &[Level::create_sparse()])?;
    let (before, ball) = (game.now().clone(), game.ball()?);
    // The edit is not read back, since a game may derive a waiting ball from its paddle.
    let after = game
        .run
        .queue_edit(&ball, OPEN_POSITIONS[0], ball.velocity)
        .look()?;
    let area = ball.bounds.grown(0.5);
    let above_paddle = Rectangle2D {
        height: area.bottom().min(13.0) - area.y,
        ..area
    };
    let is_lit_there = list_colors(&Pixels::of_display(&before), above_paddle).any(is_lit)
        || !Difference::in_display(&before, &after)
            .within(&area)
            .pixels
            .is_empty();
    // The paddle may have the ball's colour, and hide one that is rounded into its row.
    let is_on_paddle = area.bottom() > 13.0
        && ball.center().y >= 12.5
        && !Difference::in_display(&before, &after).pixels.is_empty();
    if is_lit_there
        || is_on_paddle
        || !Difference::in_window(&before, &after)?.spans(&grid.to_pixels(ball.bounds))
    {
        return Ok(());
    }
    Err(report_failure(
        &before,
        "the ball",
        "The window shows the waiting ball, but on the building it is dark.",
        PAINT_THE_BALL,
        ball.bounds,
    ))
}

fn check_removal(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner, &[create_spaced_level()])?;
    let cell = SHOTS[0].0;
    let list_lights = |picture: &Snapshot| {
        list_colors(&Pixels::of_display(picture), cell.bounds()).collect::<Vec<_>>()
    };
    let before = list_lights(&game.run.look()?);
    remove_block(&mut game, cell)?;
    let picture = wait(&mut game, FADE_SECONDS)?;
    if list_lights(&picture) != before {
        return Ok(());
    }
    let happened =
        format!("The block in {cell} was hit, but its windows on the building have not changed.");
    let cause =
        "The building's view paints the level, or a copy of the board. Ask the same `GameLogic`.";
    Err(report_failure(
        &picture,
        "the blocks",
        happened,
        cause,
        cell.bounds(),
    ))
}
