//! The rules, and the handout's steps.

use crate::rules::*;
use breakout_harness::{Rule, Step, Suite};

/// The rules and public checks.
pub static SUITE: Suite = Suite {
    id: "block-breaker",
    title: "Block Breaker",
    game_type: "BlockBreaker",
    rules: &[
        Rule::new(id::BLOCKS, "There is a grid of blocks"),
        Rule::new(
            id::PADDLE,
            "The paddle starts at the bottom centre and follows the mouse",
        ),
        Rule::new(
            id::SERVE,
            "The ball rests on the paddle until a click serves it",
        ),
        Rule::new(
            id::BALL_SPEED,
            "The ball moves 2 pixels a tick on each axis",
        ),
        Rule::new(id::WALL_BOUNCE, "The sides and the top turn the ball back"),
        Rule::new(id::PADDLE_BOUNCE, "The paddle sends the ball up"),
        Rule::new(id::BLOCK_REMOVED, "A block that is hit is removed"),
        Rule::new(id::BLOCK_BOUNCE, "A block that is hit sends the ball down"),
        Rule::new(id::STATUS, "The score, the lives and the level are shown"),
        Rule::new(id::SCORE, "Blocks score points, and higher rows more"),
        Rule::new(id::LIVES, "A lost ball costs a life"),
        Rule::new(
            id::GAME_OVER,
            "The game ends when the lives or the blocks are gone",
        ),
        Rule::new(id::ZONES, "The paddle's three zones steer the ball"),
        Rule::new(
            id::LEVELS,
            "Each level has a faster ball and a narrower paddle",
        ),
        Rule::new(
            id::CONTINUOUS,
            "In continuous mode, a cleared row brings in a new one",
        ),
    ],
    steps: &[
        Step::new(
            "The blocks",
            "src/board.rs",
            &[blocks::GRID, blocks::VISIBLE],
        ),
        Step::new(
            "The paddle",
            "src/paddle.rs",
            &[paddle::STARTS_AT_CENTER, paddle::VISIBLE, paddle::FOLLOWS],
        ),
        Step::new(
            "The serve",
            "src/ball.rs",
            &[
                start::BALL_SETS_OFF,
                serve::WAITS_FOR_CLICK,
                serve::VISIBLE,
                serve::IGNORES_MOUSE,
                paddle::FOLLOWS_IN_FLIGHT,
            ],
        ),
        Step::new(
            "The ball's speed",
            "src/ball.rs",
            &[ball_speed::SERVE_SPEED],
        ),
        Step::new("The walls", "src/ball.rs", &[wall_bounce::WALLS_TURN]),
        Step::new(
            "The paddle's bounce",
            "src/ball.rs",
            &[paddle_bounce::TOP_TURNS, paddle_bounce::MISS_PASSES],
        ),
        Step::new(
            "Breaking blocks",
            "src/board.rs",
            &[
                block_removed::GOES_AT_FIRST_HIT,
                block_removed::EVERY_BLOCK_GOES,
                block_bounce::SENDS_DOWN,
                block_bounce::OTHER_FACES,
            ],
        ),
        Step::new(
            "The status line",
            "src/status.rs",
            &[status::SHOWN_AT_START],
        ),
        Step::new(
            "The score",
            "src/board.rs",
            &[
                score::BLOCKS_SCORE,
                score::NOTHING_ELSE_SCORES,
                status::SCORE_IS_CURRENT,
            ],
        ),
        Step::new(
            "Lives",
            "src/block_breaker.rs",
            &[
                lives::MISS_COSTS_ONE,
                lives::NEXT_BALL_WAITS,
                status::LIVES_ARE_CURRENT,
                ball_speed::AFTER_MISS,
            ],
        ),
        Step::new(
            "The end",
            "src/block_breaker.rs",
            &[
                start::NOT_OVER_AT_START,
                game_over::OUT_OF_LIVES,
                game_over::OUT_OF_BLOCKS,
            ],
        ),
        Step::new("Zones", "src/paddle.rs", &[zones::ZONES_STEER]),
        Step::new(
            "Levels",
            "src/block_breaker.rs",
            &[
                levels::LEVEL_OPTION,
                levels::NEXT_LEVEL,
                levels::LEVEL_IS_SHOWN,
            ],
        ),
        Step::new(
            "Continuous mode",
            "src/board.rs",
            &[continuous::NEEDS_OPTION, continuous::ROWS_SHIFT],
        ),
    ],
    challenges: &[],
    probes: &[],
};
