//! `paddle-moves`: the paddle is seen in the bottom row, and follows the pointer.

use super::{board, id};
use crate::game::{open_level, wait};
use crate::grid::{Grid, find_grid};
use crate::level::{FIELD, Level};
use crate::pointer::{FOLLOW_SECONDS, estimate_grid, move_pointer};
use crate::visibility::check_paddle_drawing;
use breakout_framework::Rectangle2D;
use breakout_harness::ball_game::BallRun;

use breakout_harness::{Check, Examiner, Side, Verdict};

/// How far short of a wall the paddle may stop.
const REACH_TOLERANCE: f64 = 0.6;

/// The paddle's width in windows, if the handout fixes it.
const WIDTH: Option<u32> = None; //= {{ paddle_width|option }}

pub const REACHES_WALLS: Check = define_check!(
    id::PADDLE_MOVES,
    "The paddle can reach both side walls",
    check_reach
)
.requires(&[board::LEVEL_IS_LOADED]);

pub const FOLLOWS_POINTER: Check = define_check!(
    id::PADDLE_MOVES,
    "The paddle follows the pointer",
    |examiner| {
        let (grid, setup) = (find_grid(examiner)?, examiner.setup());
        check_following(
            &mut open_level(examiner, &setup, &[Level::create_sparse()])?,
            grid,
            &[8.0, 20.0, 10.0],
        )
    }
)
.waived_by(&[board::BLOCKS_ARE_DRAWN]);

pub const IS_DRAWN: Check = define_check!(
    id::PADDLE_MOVES,
    "The window shows the paddle where the model has it",
    check_paddle_drawing
)
.waived_by(&[board::BLOCKS_ARE_DRAWN])
.requires(&[REACHES_WALLS]);

/// Requires the paddle to arrive under the pointer at each of `positions`.
pub fn check_following(game: &mut BallRun, grid: Grid, positions: &[f64]) -> Verdict {
    for &x in positions {
        let paddle = move_pointer(game, grid, x)?;
        let pointer = Rectangle2D::new(x, FIELD.center().y, 0.0, 0.0);
        // The window's whole width may stand for the board's.
        let proportional_x =
            Grid::stretch_over(game.now().bounds()).to_model_x(grid.to_pixels(pointer).x);
        if ![x, proportional_x]
            .iter()
            .any(|x| (paddle.x - 2.0..=paddle.right() + 2.0).contains(x))
        {
            let evidence = game.now().fail(
                "The paddle follows the pointer.",
                "A second after the pointer moved, the paddle is somewhere else.",
            );
            let cause = "`mouse_moved` does not reach the paddle, or the pointer's pixels are turned into windows with the wrong scale or sign.";
            return Err(evidence
                .because(cause)
                .mark(paddle, "paddle")
                .mark(pointer, "pointer")
                .into());
        }
    }
    Ok(())
}

fn check_reach(examiner: &mut Examiner) -> Verdict {
    let (grid, setup) = (estimate_grid(examiner)?, examiner.setup());
    let mut game = open_level(examiner, &setup, &[Level::create_sparse()])?;
    let paddle = game.paddle()?.bounds;
    if !(12.5..FIELD.height).contains(&paddle.y)
        || paddle.bottom() <= 13.0
        || paddle.width > FIELD.width / 2.0 + 0.01
    {
        let happened = format!(
            "Its top is at y = {:.1}, and it is {:.1} windows wide.",
            paddle.y, paddle.width
        );
        let evidence = game.now().fail(
            "The paddle is in the bottom row, and at most half as wide as the field.",
            happened,
        );
        return Err(evidence.because("The model measures in windows, not in pixels. The bottom row is from y = 13 to 14.").mark(paddle, "paddle").into());
    }
    if let Some(width) = WIDTH.filter(|&width| (paddle.width - f64::from(width)).abs() > 0.05) {
        let evidence = game.now().fail(
            format!("The paddle is {width} windows wide."),
            format!("It is {:.1} windows wide.", paddle.width),
        );
        let cause = "The model measures in windows, and a cell is two windows wide.";
        return Err(evidence.because(cause).mark(paddle, "paddle").into());
    }
    let window = game.now().bounds();
    for (side, pixel_x) in [(Side::Left, 0.0), (Side::Right, window.width - 1.0)] {
        move_pointer(&mut game, grid, grid.to_model_x(pixel_x))?;
        wait(&mut game, FOLLOW_SECONDS)?;
        let paddle = game.paddle()?.bounds;
        let gap = side.of(&FIELD) - side.of(&paddle);
        if gap > REACH_TOLERANCE {
            let happened = format!(
                "With the pointer at the {side} edge, the paddle stops {gap:.1} windows short."
            );
            let cause = "`mouse_moved` does not reach the paddle, or a limit or the scale is wrong. The field is 28 windows wide, and 14 cells.";
            return Err(game
                .now()
                .fail("The paddle can reach both side walls.", happened)
                .because(cause)
                .mark(paddle, "paddle")
                .into());
        }
    }
    Ok(())
}
