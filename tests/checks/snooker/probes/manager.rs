//! Runs the rules with no table under them.

use game::{GameManager, Kind, Position, Shot};

/// Answers 1 for yes and 0 for no.
pub fn answer(question: &str, _numbers: &[f64]) -> Vec<f64> {
    let mut position = Position::opening();
    position.scores = [12, 34];
    let mut manager = GameManager::new(&position);
    let before = manager.scoreboard();
    if question == "scores" {
        return vec![f64::from(before.scores == position.scores)];
    }
    let mut shot = Shot::default();
    shot.potted.push(Kind::Red);
    shot.first_hit = Some(Kind::Red);
    let _ = manager.judge(&shot);
    vec![f64::from(manager.scoreboard() != before)]
}
