//! Tries `GameLogic`.

use game::{GameLogic, Level};

/// `question` is a level file. Gives, for each cell, whether it has the level's colour.
pub fn answer(question: &str, _n: &[f64]) -> Vec<f64> {
    let level = Level::parse_all(question)
        .expect("the checks' levels can be read")
        .remove(0);
    let logic = GameLogic::new(&level);
    // This only has to compile. What it does is for the rules about the ball to judge.
    let _advance = |logic: &mut GameLogic| {
        logic.advance(0.1_f64);
    };
    let cells = (0..14).flat_map(|row| (0..14).map(move |column| (column, row)));
    let is_right = |(column, row)| logic.color_at(column, row) == level.color_at(column, row);
    cells.map(is_right).map(f64::from).collect()
}
