//! Moving the paddle with the pointer.

use crate::game::wait;
use crate::grid::{Grid, find_grid};
use crate::level::FIELD;
use breakout_framework::Rectangle2D;
use breakout_harness::ball_game::BallRun;
use breakout_harness::{Examiner, Objection};

/// The handout allows the paddle a second to arrive.
pub const FOLLOW_SECONDS: f64 = 1.1;

/// The game's grid or, if its board is not drawn, one that fills the window.
pub fn estimate_grid(examiner: &mut Examiner) -> Result<Grid, Objection> {
    find_grid(examiner).or_else(|_| Ok(Grid::stretch_over(examiner.start()?.now().bounds())))
}

/// Moves the pointer from the board's middle to `x` in the model, and returns the paddle a second
/// later. The pointer passes the positions between, so a game may ignore those off the board.
pub fn move_pointer(game: &mut BallRun, grid: Grid, x: f64) -> Result<Rectangle2D, Objection> {
    let middle = FIELD.center();
    game.run.begin_scenario().set_claims_panics(true);
    let step_count = ((x - middle.x).abs().min(20.0) * 3.0).ceil().max(1.0);
    for index in 1..=step_count as u32 {
        let pointer_x = middle.x + (x - middle.x) * f64::from(index) / step_count;
        let pointer = grid.to_pixels(Rectangle2D::new(pointer_x, middle.y, 0.0, 0.0));
        game.run.move_mouse(pointer.x, pointer.y);
    }
    game.run.inspect()?;
    game.run.set_claims_panics(false);
    wait(game, FOLLOW_SECONDS)?;
    Ok(game.paddle()?.bounds)
}
