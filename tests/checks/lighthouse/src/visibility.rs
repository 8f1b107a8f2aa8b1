//! Whether the window shows the paddle and the ball where the model has them.

use crate::game::{open_level, start_game, try_serve, wait};
use crate::grid::{Grid, find_grid};
use crate::level::{FIELD, Level};
use crate::pointer::move_pointer;
use breakout_framework::Rectangle2D;
use breakout_framework::engine::DrawCommand;
use breakout_harness::ball_game::BallRun;
use breakout_harness::drawing::Difference;
use breakout_harness::{Examiner, Objection, Snapshot, Vector, Verdict};

/// Points in the open, far from each other and from where a ball is parked.
pub const OPEN_POSITIONS: [Vector; 3] = [
    Vector::new(3.4, 6.4),
    Vector::new(24.4, 10.4),
    Vector::new(8.4, 9.4),
];

/// Fails if the paddle and the ball are both drawn off the blocks' grid, which is then what is wrong.
pub fn check_shared_grid(examiner: &mut Examiner) -> Verdict {
    let grid = find_grid(examiner)?;
    let board = grid.to_pixels(FIELD.grown(4.0));
    if measure_paddle_travel(examiner)
        .is_ok_and(|travel| travel.is_none_or(|area| board.union(&area) == board))
    {
        return Ok(());
    }
    let Ok(mut game) = start_game(examiner, &[Level::create_sparse()]) else {
        return Ok(());
    };
    let [before, after] = paint_placed_ball(&mut game, OPEN_POSITIONS[1])?;
    let is_ball_painted = !Difference::in_window(&before, &after)?.pixels.is_empty();
    if !is_ball_painted || check_ball_drawing(&mut game, grid).is_ok() {
        return Ok(());
    }
    let happened =
        "Going by the blocks, the paddle and the ball are both drawn in the wrong place.";
    let evidence = after.fail(
        "The blocks, the paddle and the ball are drawn on one grid.",
        happened,
    );
    Err(evidence.because("Turn `cell_bounds` into pixels with the same helper as the paddle and the ball. A cell is two windows wide.").mark(FIELD, "the blocks' grid").into())
}

/// Two copies of a run differ only in the pointer, and so in the paddle.
pub fn check_paddle_drawing(examiner: &mut Examiner) -> Verdict {
    measure_paddle_travel(examiner).map(drop)
}

/// The bounds of the pixels that differ between the two copies.
fn measure_paddle_travel(examiner: &mut Examiner) -> Result<Option<Rectangle2D>, Objection> {
    examiner.once(compare_paddle_positions).map(|area| *area)
}

fn compare_paddle_positions(examiner: &mut Examiner) -> Result<Option<Rectangle2D>, Objection> {
    let (grid, setup) = (find_grid(examiner)?, examiner.setup());
    let mut game = open_level(examiner, &setup, &[Level::create_sparse()])?;
    // A ball that rides on the paddle must not stand in for it.
    try_serve(&mut game)?;
    let start = game.run.inspect()?;
    let (left, left_picture) = (move_pointer(&mut game, grid, 4.0)?, game.now().clone());
    game.run.rewind(&start)?;
    // The paddle's own range may be wider than the blocks' grid.
    let right_x = grid.to_model_x(0.85 * start.bounds().width).max(24.0);
    let (right, right_picture) = (move_pointer(&mut game, grid, right_x)?, game.now().clone());
    // A row of lives may lie over the paddle. Empty cells that do so are a fault, and are wider.
    let max_icon = grid.to_pixels(Rectangle2D::new(0.0, 0.0, 1.5, 1.5));
    let difference = paint_uncovered(max_icon, &left_picture, &right_picture)?;
    for (paddle, other, picture) in [(left, right, left_picture), (right, left, right_picture)] {
        let width = paddle.width / 3.0;
        let ends = [paddle.x, paddle.right() - width].map(|x| Rectangle2D { x, width, ..paddle });
        let is_missing = |end: &Rectangle2D| {
            FIELD.contains(end.center().x, end.y)
                && !end.intersects(&other)
                && difference.within(&grid.to_pixels(*end)).pixels.is_empty()
        };
        if ends.iter().any(is_missing) {
            let evidence = picture.fail(
                "The window shows the paddle where the model has it.",
                "The paddle, or one end of it, cannot be seen there.",
            );
            let cause = "The paddle is not painted, is painted before the cells or in the background's colour, or is not scaled as the blocks are.";
            return Err(evidence.because(cause).mark(paddle, "paddle").into());
        }
    }
    Ok(difference.bounds())
}

/// Requires the window to change where a ball in flight is placed.
pub fn check_ball_drawing(game: &mut BallRun, grid: Grid) -> Verdict {
    for position in OPEN_POSITIONS {
        let area = game.ball()?.bounds_at(position);
        let is_drawn = |[before, after]: &[Snapshot; 2]| {
            Difference::in_window(before, after)
                .map(|difference| !difference.within(&grid.to_pixels(area)).pixels.is_empty())
        };
        let pictures = paint_placed_ball(game, position)?;
        if !is_drawn(&pictures)? && !is_drawn(&paint_held_ball(game, position)?)? {
            let evidence = pictures[1].fail(
                "The window shows the ball where the model has it.",
                "The ball cannot be seen there.",
            );
            let cause = "The ball is not painted, is painted before the cells or in the background's colour, or is not scaled as the blocks are.";
            return Err(evidence.because(cause).mark(area, "ball").into());
        }
    }
    Ok(())
}

/// The pictures before and after the ball is placed at `position`, with no tick between.
pub fn paint_placed_ball(game: &mut BallRun, position: Vector) -> Result<[Snapshot; 2], Objection> {
    let before = game.run.begin_scenario().look()?;
    game.place_ball(position, game.heading)?;
    Ok([before, game.run.look()?])
}

/// The pictures of two copies of a run, with the ball parked in one and held at `position` in the
/// other, for a drawing that only catches up in `step`.
fn paint_held_ball(game: &mut BallRun, position: Vector) -> Result<[Snapshot; 2], Objection> {
    let (start, ball) = (game.run.inspect()?, game.ball()?);
    let parked = wait(game, 0.5)?;
    game.run.rewind(&start)?;
    for _ in 0..game.run.ticks_in(0.5) {
        game.run.queue_edit(&ball, position, game.heading).skip(1);
    }
    Ok([parked, game.run.look()?])
}

/// The pixels in which two pictures differ, once the icons that both draw, such as lives, are left out.
pub fn paint_uncovered(
    max_icon: Rectangle2D,
    picture: &Snapshot,
    control: &Snapshot,
) -> Result<Difference, Objection> {
    let remove_icons = |own: &Snapshot, other: &Snapshot| {
        let is_icon = |command: &DrawCommand| {
            let bounds = command.drawing.bounds();
            bounds.width <= max_icon.width
                && bounds.height <= max_icon.height
                && other.commands().contains(command)
        };
        own.commands()
            .iter()
            .filter(|command| !is_icon(command))
            .cloned()
            .collect::<Vec<_>>()
    };
    Difference::between_commands(
        picture,
        &remove_icons(picture, control),
        &remove_icons(control, picture),
    )
}
