//! Breakout with all three challenges, and the recipes of "Going further":
//! `cargo run --example challenges`.

mod effects;
mod game;
mod patterns;
mod view;

use breakout_framework::BreakoutFrame;

fn main() {
    BreakoutFrame::run(game::Challenges::default);
}
