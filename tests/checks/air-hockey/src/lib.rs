//! The checks for Air Hockey.
//!
//! `game` holds the ball out of play between scenarios, `shot` sends it to an end, `game_end` scores
//! until one side wins, and `ball_start` reads a new ball. Each file in `rules` judges one rule. Its
//! scenarios take a started game, so that they also run after a resize and in a second game.

mod ball_start;
mod colors;
mod game;
mod game_end;
#[cfg(feature = "hidden")]
pub mod hidden;
mod rules;
mod shot;

use breakout_harness::{Rule, Step, Suite};
use rules::*;

/// The rules, and the handout's steps.
pub static SUITE: Suite = Suite {
    id: "air-hockey",
    title: "Air Hockey",
    game_type: "AirHockey",
    rules: &[
        Rule::new(id::FIELD, "A picture covers the field, under a strip"),
        Rule::new(id::GOALS, "A yellow goal is centred at each end"),
        Rule::new(id::PADDLE, "A blue paddle travels up and down the middle"),
        Rule::new(id::BALL_MOVES, "The ball sets off by itself"),
        Rule::new(id::EDGE_BOUNCE, "The ball bounces off the field's edges"),
        Rule::new(
            id::PADDLE_BOUNCE,
            "A hit by the paddle reverses the ball's dx",
        ),
        Rule::new(id::SCORES, "The strip shows both scores"),
        Rule::new(
            id::SCORING,
            "A goal counts when the whole ball is within it",
        ),
        //= {{ goals_to_win }}
        Rule::new(id::WINNER, "At 10 goals a message box names the winner"),
        Rule::new(id::NEW_GAME, "After the message, a new game begins"),
        Rule::new(
            id::RESIZE,
            "A resize restarts the animation at the new size",
        ),
        Rule::new(
            id::RANDOM_START,
            "The ball starts at a random place and velocity",
        ),
    ],
    steps: &[
        Step::new("The field", "src/rink.rs", &[field::BOUNDS, field::PICTURE]),
        Step::new("The goals", "src/rink.rs", &[goals::BOUNDS, goals::YELLOW]),
        Step::new(
            "The paddle",
            "src/paddle.rs",
            &[paddle::BOUNDS, paddle::BLUE, paddle::TRAVELS],
        ),
        Step::new(
            "The ball",
            "src/ball.rs",
            &[
                ball_moves::SETS_OFF,
                ball_moves::KEEPS_COURSE,
                ball_moves::VISIBLE,
                trail::FADES,
            ],
        ),
        Step::new("The edges", "src/ball.rs", &[edge_bounce::EDGES_TURN]),
        Step::new(
            "The paddle's hit",
            "src/ball.rs",
            &[paddle_bounce::FACES_TURN, paddle_bounce::MISS_PASSES],
        ),
        Step::new(
            "The scores",
            "src/scores.rs",
            &[scores::SHOWN, scores::START_AT_ZERO],
        ),
        Step::new(
            "Scoring",
            "src/air_hockey.rs",
            &[
                scoring::GOALS_COUNT,
                scoring::MISSES_DO_NOT,
                scoring::BOUNCES_DO_NOT,
                scoring::SHOWN_AFTER_GOALS,
            ],
        ),
        Step::new("The winner", "src/air_hockey.rs", &[winner::ANNOUNCED]),
        Step::new("A new game", "src/air_hockey.rs", &[new_game::BEGINS]),
        Step::new(
            "Resizing",
            "src/air_hockey.rs",
            &[resize::RESTARTS, resize::STEPS_HOLD],
        ),
        Step::new(
            "A random start",
            "src/ball.rs",
            &[random_start::AT_LAUNCH, random_start::ON_RESIZE],
        ),
    ],
    challenges: &[],
    probes: &[],
};
