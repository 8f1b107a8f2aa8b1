//! Does sums with `Vector2D`.

use game::Vector2D;

/// `numbers` are two vectors.
pub fn answer(question: &str, numbers: &[f64]) -> Vec<f64> {
    let a = Vector2D::new(numbers[0], numbers[1]);
    let b = Vector2D::new(numbers[2], numbers[3]);
    let result = match question {
        "dot" => return vec![a.dot(b)],
        "length" => return vec![a.length()],
        "unit" => a.unit(),
        "unit of zero" => Vector2D::ZERO.unit(),
        "add" => a + b,
        "subtract" => a - b,
        "scale" => a * b.x,
        _ => -a,
    };
    vec![result.x, result.y]
}
