//! The `design` rule: the three types of the model work, and `GameLogic` is the only way to them.

mod encapsulation;
mod outline;
mod types;

use breakout_harness::{Check, DESIGN};

pub const BLOCK: Check = Check::new(
    DESIGN,
    "A block holds its colour, and the empty one is black",
    types::check_block,
);
pub const BOARD: Check = Check::new(
    DESIGN,
    "A board holds a level's blocks until they are removed",
    types::check_board,
);
pub const GAME_LOGIC: Check = Check::new(
    DESIGN,
    "GameLogic answers for its board",
    types::check_game_logic,
);
pub const COMPOSITION: Check = Check::new(
    DESIGN,
    "The game is made of GameLogic, Board and Block",
    encapsulation::check_composition,
);
pub const PRIVATE_FIELDS: Check = Check::new(
    DESIGN,
    "The model's fields are private",
    encapsulation::check_private_fields,
);
pub const SINGLE_ENTRY_POINT: Check = Check::new(
    DESIGN,
    "There is no way round GameLogic",
    encapsulation::check_single_entry_point,
);
