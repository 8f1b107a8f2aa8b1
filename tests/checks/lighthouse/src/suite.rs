//! The rules, causes before their effects, and the steps of the handout that test them.

use crate::rules::{
    block_bounce, block_removed, board, building, id, levels, lives, messages, paddle_bounce,
    paddle_moves, paddle_stays_inside, serve, steady_speed, wall_bounce,
};
use crate::{challenges, design};
use breakout_harness::{DESIGN, Probe, Rule, Step, Suite};

/// The rules, the steps and their public checks.
pub static SUITE: Suite = Suite {
    id: "lighthouse",
    title: "Lighthouse Breakout",
    game_type: "Lighthouse",
    rules: RULES,
    steps: STEPS,
    challenges: &challenges::ALL,
    probes: &[
        Probe {
            name: "block",
            source: include_str!("../probes/block.rs"),
        },
        Probe {
            name: "board",
            source: include_str!("../probes/board.rs"),
        },
        Probe {
            name: "logic",
            source: include_str!("../probes/logic.rs"),
        },
    ],
};

const RULES: &[Rule] = &[
    Rule::new(
        id::BOARD,
        "The window shows each block of the level in its cell",
    ),
    Rule::new(id::PADDLE_MOVES, "The paddle follows the pointer"),
    Rule::new(
        id::PADDLE_STAYS_INSIDE,
        "The paddle never passes a side wall",
    ),
    Rule::new(id::SERVE, "The ball waits until a click serves it"),
    Rule::new(
        id::STEADY_SPEED,
        "The ball's speed is the same at any tick rate",
    ),
    Rule::new(
        id::WALL_BOUNCE,
        "The ball bounces off the left, right and top walls",
    ),
    Rule::new(id::PADDLE_BOUNCE, "The ball bounces off the paddle"),
    Rule::new(id::BLOCK_BOUNCE, "The ball bounces off blocks"),
    Rule::new(
        id::BLOCK_REMOVED,
        "A block goes when it is hit, and only then",
    ),
    Rule::new(id::BUILDING, "The building shows what the window shows"),
    Rule::new(
        id::LEVELS,
        "A cleared level leads to the next, and the last to the first",
    ),
    Rule::new(
        id::LIVES,
        "A missed ball costs a life, and the last life the game",
    ),
    Rule::new(
        id::MESSAGES,
        "The title, GAME OVER and YOU WIN are spelt in blocks",
    ),
    Rule::new(DESIGN, "GameLogic is the only way into the model"),
];

const LOGIC: &str = "src/game_logic.rs";
const CONTROLLER: &str = "src/lighthouse.rs";

const STEPS: &[Step] = &[
    Step::new("Block", "src/block.rs", &[design::BLOCK]),
    Step::new("Board", "src/board.rs", &[design::BOARD]),
    Step::new("GameLogic", LOGIC, &[design::GAME_LOGIC]),
    Step::new(
        "The window's view",
        "src/window_view.rs",
        &[board::LEVEL_IS_LOADED, board::BLOCKS_ARE_DRAWN],
    ),
    Step::new(
        "The paddle",
        LOGIC,
        &[
            paddle_moves::REACHES_WALLS,
            paddle_moves::FOLLOWS_POINTER,
            paddle_moves::IS_DRAWN,
            paddle_stays_inside::MOVES_AT_ALL,
            paddle_stays_inside::STOPS_AT_WALLS,
        ],
    ),
    Step::new(
        "The ball, and time",
        LOGIC,
        &[
            serve::BALL_FLIES,
            serve::BALL_WAITS,
            serve::CLICK_SERVES,
            serve::BALL_IS_DRAWN,
            serve::IGNORES_LATER_CLICKS,
            steady_speed::SAME_AT_ANY_RATE,
            steady_speed::SERVE_SPEED,
        ],
    ),
    Step::new("Walls", LOGIC, &[wall_bounce::WALLS_TURN]),
    Step::new(
        "Off the paddle",
        LOGIC,
        &[paddle_bounce::PADDLE_TURNS, paddle_bounce::BALL_SLANTS],
    ),
    Step::new(
        "Off the blocks",
        LOGIC,
        &[
            block_bounce::HIT_DOES_NOT_PANIC,
            block_bounce::BLOCKS_TURN,
            block_bounce::SEAM_TURNS,
            block_removed::BLOCKS_GO,
            block_removed::NEIGHBOURS_STAY,
            block_removed::EMPTIED_CELL_IS_OPEN,
            block_removed::REMOVAL_IS_DRAWN,
        ],
    ),
    Step::new(
        "The building's view",
        "src/building_view.rs",
        &[
            building::BLOCKS_ARE_LIT,
            building::PADDLE_IS_LIT,
            building::BALL_IS_LIT,
            building::WAITING_BALL_IS_LIT,
            building::REMOVAL_IS_SHOWN,
        ],
    ),
    Step::new(
        "The next level",
        CONTROLLER,
        &[levels::LEVELS_FOLLOW, levels::LASTS_UNTIL_CLEARED],
    ),
    Step::new(
        "Lives",
        LOGIC,
        &[lives::LIVES_RUN_OUT, lives::NEW_BALL_WAITS],
    ),
    Step::new(
        "Messages",
        CONTROLLER,
        &[
            messages::TITLE,
            messages::GAME_OVER,
            messages::YOU_WIN,
            messages::ARE_DRAWN,
            messages::ARE_LIT,
        ],
    ),
    Step::new(
        "Keep the model closed",
        LOGIC,
        &[
            design::COMPOSITION,
            design::PRIVATE_FIELDS,
            design::SINGLE_ENTRY_POINT,
        ],
    ),
];
