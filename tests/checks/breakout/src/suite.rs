//! The rules, and the steps of the handout that test them.

use crate::rules::{
    ball_moves, block_bounce, block_removed, blocks, colors, game_over, id, paddle_bounce,
    paddle_moves, paddle_stays_inside, start, wall_bounce,
};
use crate::{advice, challenges, design};
use breakout_harness::{DESIGN, Probe, Rule, Step, Suite};

/// Breakout's rules and public checks.
pub static SUITE: Suite = Suite {
    id: "breakout",
    title: "Breakout",
    game_type: "Breakout",
    rules: &RULES,
    steps: &STEPS,
    challenges: challenges::ALL,
    probes: &[
        Probe {
            name: "shape",
            source: include_str!("../probes/shape.rs"),
        },
        Probe {
            name: "block",
            source: include_str!("../probes/block.rs"),
        },
        Probe {
            name: "paddle",
            source: include_str!("../probes/paddle.rs"),
        },
        Probe {
            name: "ball",
            source: include_str!("../probes/ball.rs"),
        },
        Probe {
            name: "model",
            source: include_str!("../probes/model.rs"),
        },
    ],
};

const RULES: [Rule; 11] = [
    //= {{ block_count }} blocks
    Rule::new(id::BLOCKS, "30 blocks stand in a grid at the top"),
    Rule::new(id::COLORS, "Blocks, ball and paddle differ in colour"),
    //= {{ key_names }} keys
    Rule::new(id::PADDLE_MOVES, "The arrow keys move the paddle"),
    Rule::new(id::PADDLE_STAYS_INSIDE, "The paddle never passes an edge"),
    Rule::new(id::BALL_MOVES, "The ball moves by itself"),
    //= {{ 'the sides and the top, and is lost at the floor' if has_lives else 'all four edges' }}
    Rule::new(id::WALL_BOUNCE, "The ball bounces off all four edges"),
    Rule::new(id::PADDLE_BOUNCE, "The ball bounces off the paddle"),
    Rule::new(id::BLOCK_BOUNCE, "The ball bounces off a block"),
    //= is hit{{ ' ' ~ hit_count|words ~ ' times' if hit_count > 1 }}
    Rule::new(id::BLOCK_REMOVED, "A block that is hit is removed"),
    //= no blocks{{ ' or lives' if has_lives }}
    Rule::new(id::GAME_OVER, "The game is over when no blocks are left"),
    Rule::new(
        DESIGN,
        "The required types work, and the game is made of them",
    ),
];

const GAME: &str = "src/breakout.rs";

const STEPS: [Step; 15] = [
    Step::new(
        "MovableShape",
        "src/movable_shape.rs",
        &[design::MOVABLE_SHAPE_WORKS],
    ),
    Step::new("Block", "src/block.rs", &[design::BLOCK_WORKS]),
    Step::new(
        "Make the grid",
        GAME,
        &[design::GAME_HAS_BLOCKS, blocks::GRID],
    ),
    Step::new("Paint the blocks", GAME, &[blocks::VISIBLE]),
    Step::new(
        "Paddle",
        "src/paddle.rs",
        &[design::PADDLE_WORKS, advice::PADDLE_LIMITS],
    ),
    Step::new(
        "Create the paddle",
        GAME,
        &[design::GAME_HAS_PADDLE, advice::PADDLE_POSITION],
    ),
    Step::new("Paint the paddle", GAME, &[paddle_moves::VISIBLE]),
    Step::new(
        //= {{ key_names }} keys
        "The arrow keys",
        GAME,
        &[paddle_moves::FOLLOWS_KEYS, paddle_stays_inside::STOPS],
    ),
    Step::new("Ball", "src/ball.rs", &[design::BALL_WORKS]),
    Step::new(
        "Create and paint the ball",
        GAME,
        &[
            design::GAME_HAS_BALL,
            ball_moves::VISIBLE,
            colors::DIFFER,
            advice::BALL_START,
        ],
    ),
    Step::new(
        "Move the ball",
        GAME,
        &[
            start::NO_TITLE_SCREEN,
            start::BALL_SETS_OFF,
            ball_moves::KEEPS_COURSE,
            ball_moves::AT_AN_ANGLE,
        ],
    ),
    Step::new(
        "Bounce off the walls",
        GAME,
        &[
            wall_bounce::WALLS_ARE_OUTSIDE,
            wall_bounce::WALLS_TURN,
            wall_bounce::FLOOR_TURNS,
        ],
    ),
    Step::new(
        "Bounce off the paddle",
        GAME,
        &[paddle_bounce::MISS_PASSES, paddle_bounce::TOP_IS_SOLID],
    ),
    Step::new(
        "Break the blocks",
        GAME,
        &[
            block_bounce::UNDERSIDE_TURNS,
            block_removed::GOES_AT_FIRST_HIT,
            block_bounce::REMOVED_BLOCK_IS_NOT_SOLID,
            block_bounce::EVERY_BLOCK_TURNS,
            block_removed::EVERY_BLOCK_GOES,
        ],
    ),
    Step::new(
        "Game over",
        GAME,
        &[
            start::NOT_OVER_AT_START,
            game_over::ENDS_WITH_LAST_BLOCK,
            //~ {% if has_lives %}
            //~ game_over::MISSES_COUNT,
            //~ {% endif %}
        ],
    ),
];
