//! Move a square with the arrow keys, and collect coins.

mod game;

pub use game::MyGame;
