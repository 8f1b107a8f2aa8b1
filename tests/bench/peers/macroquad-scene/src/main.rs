//! The Breakout scene (30 blocks, paddle, ball; 800x600) in macroquad: shows N ticks at about 20 Hz.

use macroquad::prelude::*;
use std::{env, thread, time::Duration};

const SPEED: f32 = 5.0;

#[macroquad::main("macroquad scene")]
async fn main() {
    let ticks: u32 = env::args()
        .nth(1)
        .and_then(|n| n.parse().ok())
        .expect("give a number of ticks");
    for tick in 0..=ticks {
        clear_background(WHITE);
        for i in 0..30 {
            draw_rectangle(
                10.0 + (i % 10) as f32 * 78.0,
                20.0 + (i / 10) as f32 * 30.0,
                70.0,
                22.0,
                RED,
            );
        }
        draw_rectangle(350.0, 560.0, 100.0, 12.0, BLUE);
        draw_rectangle(tick as f32 * SPEED % 780.0, 300.0, 12.0, 12.0, BLACK);
        next_frame().await;
        if tick < ticks {
            thread::sleep(Duration::from_millis(47));
        }
    }
}
