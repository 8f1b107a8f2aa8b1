//! Snooker for two players: vectors, physics, rules and a state machine.

mod aim;
mod ball;
mod coloured_ball;
mod cue_ball;
mod game_manager;
mod kind;
pub mod physics;
mod player;
mod position;
pub mod referee;
mod shot;
mod snooker;
mod snookered;
mod spotting;
pub mod table;
mod vector;
pub mod view;

pub use ball::{Ball, Body};
pub use coloured_ball::ColouredBall;
pub use cue_ball::CueBall;
pub use game_manager::{GameManager, Ruling};
pub use kind::{BallOn, Kind};
pub use player::Player;
pub use position::{PlacedBall, Position, PositionError};
pub use shot::Shot;
pub use snooker::Snooker;
pub use table::Table;
pub use vector::Vector2D;
