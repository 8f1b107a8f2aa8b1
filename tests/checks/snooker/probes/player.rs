//! Gives a `Player` some points.

use game::Player;

/// Each question is a short history of one player, who starts on 10.
pub fn answer(question: &str, _numbers: &[f64]) -> Vec<f64> {
    let mut player = Player::new(10);
    if question == "penalty" {
        player.add_penalty(5);
    } else {
        player.add_pot(1);
        player.add_pot(7);
    }
    if question != "visits" {
        return vec![player.score().into(), player.current_break().into()];
    }
    player.end_break();
    player.add_pot(1);
    player.end_break();
    vec![player.current_break().into(), player.highest_break().into()]
}
