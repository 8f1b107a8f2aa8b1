//! Compares the game's fields with what its `inspect` lists.

use breakout_framework::engine::{Callback, catch_panic};
use breakout_framework::{BreakoutFrame, BreakoutMvc, GameState, Rectangle2D};
use game::{Breakout, MovableShape};

/// `blocks`, `paddle` and `ball` give three counts after `init`, of things that have an area: the
/// shapes from the method of that name, the entities of their kind, and those that are both.
pub fn answer(question: &str, _numbers: &[f64]) -> Vec<f64> {
    let mut game = Breakout::default();
    let mut frame = BreakoutFrame::new(&game.settings());
    let mut state = GameState::default();
    // What comes before a `todo!()` stands, and a panic is for the other checks to report.
    _ = catch_panic(Callback::Init, || game.init(&mut frame));
    _ = catch_panic(Callback::Inspect, || game.inspect(&mut state));
    let (kind, mut shapes): (&str, Vec<Rectangle2D>) = match question {
        "blocks" => (
            "block",
            game.blocks().iter().map(MovableShape::bounds).collect(),
        ),
        "paddle" => ("paddle", vec![MovableShape::bounds(game.paddle())]),
        _ => ("ball", vec![MovableShape::bounds(game.ball())]),
    };
    shapes.retain(|shape| !shape.is_empty());
    let entities = || {
        (state.entities().iter())
            .filter(|entity| *entity.kind == *kind && !entity.bounds.is_empty())
    };
    let is_listed = |shape: &&Rectangle2D| entities().any(|entity| entity.bounds.intersects(shape));
    let counts = [
        shapes.len(),
        entities().count(),
        shapes.iter().filter(is_listed).count(),
    ];
    counts.map(|count| count as f64).into()
}
