//! The browser tests' game, which replaces a Breakout handout's `src/lib.rs`. Each of some keys
//! causes a fault, or uses one feature.

use breakout_framework::*;
use std::collections::HashSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Breakout {
    lines: Vec<String>,
    x: f64,
    is_over: bool,
}

fn recurse(depth: u64) -> u64 {
    if black_box(true) { recurse(depth + 1) + 1 } else { depth }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("<b>Test</b> game", 400, 300)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        println!("Printing must not disturb the game.");
        self.lines.push(format!("random {}", frame.random_between(0.0, 1.0)));
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Right => self.x += 20.0,
            Key::Char('h') => while black_box(true) {},
            Key::Char('g') => loop {
                black_box(vec![1_u8; 1 << 20].leak());
            },
            Key::Char('r') => self.x = recurse(0) as f64,
            Key::Char('e') => std::process::exit(0),
            Key::Char('p') => panic!("on <i>purpose</i>"),
            Key::Char('t') => todo!("write the T key"),
            Key::Char('m') => frame.show_message("Hello"),
            Key::Char('n') => frame.play_tone(440.0, 0.25),
            Key::Char('w') => frame.play_sound("hit.wav"),
            Key::Char('o') => self.is_over = true,
            Key::Char('s') => {
                let count = format!("{}I", frame.load_value("count").unwrap_or_default());
                frame.save_value("count", &count);
            }
            Key::Char('c') => {
                let start = Instant::now();
                std::thread::sleep(Duration::from_secs(1));
                let order: HashSet<u8> = (0..8).collect();
                self.lines.push(format!("{:?} {order:?}", start.elapsed()));
            }
            _ => {}
        }
    }

    fn step(&mut self, _: &mut BreakoutFrame) {
        self.x = (self.x + 1.0) % 400.0;
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::RED);
        g.fill(&Rectangle2D::new(self.x, 280.0, 20.0, 20.0));
        for (index, line) in self.lines.iter().enumerate() {
            g.draw_string(line, 10.0, 20.0 + 20.0 * index as f64);
        }
    }

    fn is_game_over(&self) -> bool {
        self.is_over
    }
}
