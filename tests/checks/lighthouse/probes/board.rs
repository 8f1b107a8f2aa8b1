//! Tries `Board`.

use game::{Board, Level};

/// `question` is a level file, and `n` the columns and rows of the cells to remove. Gives
/// `is_cleared`, and for each cell whether it has a block and whether it has the right colour.
pub fn answer(question: &str, n: &[f64]) -> Vec<f64> {
    let level = Level::parse_all(question)
        .expect("the checks' levels can be read")
        .remove(0);
    let mut board = Board::new(&level);
    let (removed, _) = n.as_chunks::<2>();
    for [column, row] in removed {
        board.remove(*column as usize, *row as usize);
    }
    let mut answers = vec![board.is_cleared()];
    for (column, row) in (0..14).flat_map(|row| (0..14).map(move |column| (column, row))) {
        let is_removed = removed.contains(&[column as f64, row as f64]);
        let wanted = if is_removed {
            Default::default()
        } else {
            level.color_at(column, row)
        };
        answers.extend([
            board.has_block(column, row),
            board.color_at(column, row) == wanted,
        ]);
    }
    answers.into_iter().map(f64::from).collect()
}
