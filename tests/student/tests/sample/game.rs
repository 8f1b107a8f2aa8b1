//! The sample's `src/lib.rs`. Each test gives `MISTAKE` a value.

use breakout_framework::*;
use std::hint::black_box;

const MISTAKE: &str = "";

#[derive(Default)]
pub struct Sample {
    x: f64,
    ticks: u32,
}

fn recurse(depth: u64) -> u64 {
    if black_box(true) {
        black_box(recurse(depth + 1))
    } else {
        depth
    }
}

impl BreakoutMvc for Sample {
    fn init(&mut self, _: &mut BreakoutFrame) {}

    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {}

    fn step(&mut self, _: &mut BreakoutFrame) {
        self.ticks += 1;
        match MISTAKE {
            "early panic" => panic!("too soon"),
            "vanishing" => {}
            "late panic" => {
                self.x += 0.01;
                panic!("late");
            }
            _ if self.ticks == 1 => {}
            "unwritten" => todo!("step 2: move the square"),
            "panic" => panic!("oh no"),
            "file" => std::fs::write("score.txt", "1").unwrap(),
            "thread" => drop(std::thread::spawn(|| ())),
            "memory" => loop {
                black_box(vec![1_u8; 1 << 20].leak());
            },
            "exit" => std::process::exit(0),
            "recursion" => drop(recurse(0)),
            "loop" => loop {
                println!("still here");
            },
            "still" => println!("x is {}\x1b[2J", self.x),
            _ => {
                print!("no new line");
                eprintln!("x is {}", self.x);
                self.x += 0.01;
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        if MISTAKE == "blank" {
            todo!("step 2: a later step");
        }
        if MISTAKE == "over" || MISTAKE == "vanishing" && self.ticks > 0 {
            return;
        }
        let size = if MISTAKE == "tiny" { 1.0 } else { 10.0 };
        g.fill(&Rectangle2D::new(self.x, 10.0, size, size));
    }

    fn is_game_over(&self) -> bool {
        MISTAKE == "over"
    }

    fn inspect(&self, state: &mut GameState) {
        match MISTAKE {
            "unlisted" => return,
            "inspect recursion" => drop(recurse(0)),
            "inspect panic" => panic!("no such index"),
            _ => while black_box(MISTAKE == "inspect loop") {},
        }
        state.add_entity(
            "square",
            Rectangle2D::new(self.x, 10.0, 10.0, 10.0),
            Color::RED,
        );
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        if MISTAKE != "ignored edit" {
            self.x = edit.x;
        }
    }
}
