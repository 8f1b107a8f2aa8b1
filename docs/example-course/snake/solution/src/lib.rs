//! Snake: eat, grow, and keep off the walls and your own tail.

mod cell;
mod snake;

pub use snake::Snake;
