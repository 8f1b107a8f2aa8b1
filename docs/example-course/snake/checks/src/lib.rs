//! Snake's rules, and the public checks of each step.

mod game;
mod rules;

use breakout_harness::{Rule, Step, Suite};
use rules::*;

const FILE: &str = "src/snake.rs";

/// Snake's rules and public checks.
pub static SUITE: Suite = Suite {
    id: "snake",
    title: "Snake",
    game_type: "Snake",
    rules: &[
        Rule::new("start", "Three segments start in a row"),
        Rule::new("drawn", "The snake and the food are drawn"),
        Rule::new("moves", "The snake moves a cell at a time"),
        Rule::new("steering", "The arrow keys steer"),
        Rule::new("reversing", "The snake never turns straight back"),
        Rule::new("growth", "Food adds one segment"),
        Rule::new("score", "Food scores 10"), //= scores {{ food_points }}
        Rule::new("food", "Food appears on a random free cell"),
        Rule::new("walls", "A wall ends the game"),
        Rule::new("tail", "Its own body ends the game"),
    ],
    steps: &[
        Step::new("The start", FILE, &[START]),
        Step::new("Paint", FILE, &[DRAWN]),
        Step::new("Move", FILE, &[MOVES]),
        Step::new("Steer", FILE, &[STEERING, REVERSING]),
        Step::new("Eat", FILE, &[GROWTH, SCORE, FOOD]),
        Step::new("Game over", FILE, &[WALLS, TAIL]),
    ],
    challenges: &[],
    probes: &[],
};
