//! Tries `Block`.

use breakout_framework::Color;
use game::Block;

/// Makes the empty block, or one of the colour in `n`. Gives its colour, whether it is empty, and
/// how many bytes it holds beside a colour.
pub fn answer(question: &str, n: &[f64]) -> Vec<f64> {
    let block = match question {
        "empty" => Block::empty(),
        _ => Block::new(Color::rgb(n[0] as u8, n[1] as u8, n[2] as u8)),
    };
    let color: Color = block.color();
    let spare = size_of::<Block>() as f64 - size_of::<Color>() as f64;
    let parts = [color.red, color.green, color.blue, block.is_empty().into()];
    parts.into_iter().map(f64::from).chain([spare]).collect()
}
