//! Tries `Ball`.

use breakout_framework::{BreakoutFrame, BreakoutMvc, Color};
use game::{Ball, Block, Breakout, MovableShape};

/// Takes a size, a colour's red part, a direction and a step length. `new` gives the ball's width,
/// height and red. `step` gives `dx`, `dy` and how far a step took it in x and y. `bounce` gives
/// `dy` after the ceiling, then what `bounce_off_bounds` says of a far block and of a near one.
pub fn answer(question: &str, n: &[f64]) -> Vec<f64> {
    let mut ball = Ball::new(n[0], Color::rgb(n[1] as u8, 0, 0));
    if question == "new" {
        let bounds = MovableShape::bounds(&ball);
        return vec![bounds.width, bounds.height, ball.color().red.into()];
    }
    let frame = BreakoutFrame::new(&Breakout::default().settings());
    let middle = frame.bounds().center();
    ball.set_position(middle.x, middle.y);
    ball.set_direction(n[2], n[3]);
    if question == "step" {
        let (dx, dy) = (ball.dx(), ball.dy());
        ball.step();
        return vec![
            dx,
            dy,
            ball.bounds().x - middle.x,
            ball.bounds().y - middle.y,
        ];
    }
    ball.set_position(middle.x, -1.0);
    ball.bounce_within_frame(&frame);
    let dy = ball.dy();
    let mut block = Block::new(60.0, 20.0, Color::RED);
    block.set_position(middle.x - 20.0, middle.y + n[0] - 2.0);
    let far = ball.bounce_off_bounds(&block);
    ball.set_position(middle.x, middle.y);
    let near = ball.bounce_off_bounds(&block);
    vec![dy, far.into(), near.into()]
}
