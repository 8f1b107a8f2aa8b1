//! The scenarios that all games with a ball share: serving, walls, the paddle, blocks and play.
//!
//! A [`BallRun`] starts and serves through real input, and then edits only the ball. It sends the
//! ball at the game's own speed and angle, with signs of its choice, and times each contact to be
//! shallow, so that a verdict does not depend on the ball's speed.

mod ball_run;
mod blocks;
mod checkpoint;
mod controls;
mod layout;
mod paddle;
mod play;
mod serve;
mod walls;

pub use ball_run::{BALL, BLOCK, BallRun, Motion, PADDLE};
pub use blocks::{BlockShot, Hit, list_removed_blocks};
pub use checkpoint::Checkpoint;
pub use controls::{Controls, StartInput};
pub use layout::Layout;
pub use paddle::BallDrop;
pub use play::Playthrough;
pub use walls::{WALLS_TURN_THE_BALL, WallOutcome, WallShot};
