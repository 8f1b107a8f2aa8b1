//! Lighthouse Breakout: one game, seen in a window and on the front of a high-rise.

// The stubs do not use their parameters yet. Delete this when you have finished step 14.
#![allow(unused_variables, unused_imports, dead_code)]

mod block;
mod board;
mod building_view;
mod game_logic;
mod lighthouse;
pub mod supplied;
mod window_view;

pub use block::Block;
pub use board::Board;
pub use game_logic::{GameLogic, Outcome};
pub use lighthouse::Lighthouse;
pub use supplied::Level;
