//! The scenes that the benchmark times. It is built as one more program of a handout's crate.
//! `SCENE` chooses the scene; the rest of the command line is any game's.

use breakout_framework::engine::{Engine, Factory, Setup, factory};
use breakout_framework::render::{Canvas, Scene};
use breakout_framework::*;
use std::env;
use std::time::Instant;

type Painting = fn(f64, &mut Graphics2D);

fn main() {
    let scene = env::var("SCENE").expect("set SCENE");
    let painting: Painting = match scene.as_str() {
        "peers" => peers,
        "shapes" => shapes,
        "text" => text,
        "sprites" => paint_sprites,
        "rotated" => paint_rotated,
        "gradient" => paint_gradient,
        "tones" => peers,
        "tick-peers" => {
            return time_ticks(factory(|| Film {
                tick: 0.0,
                painting: peers,
            }));
        }
        "tick-breakout" => return time_ticks(factory(breakout::Breakout::default)),
        _ => panic!("there is no scene {scene}"),
    };
    BreakoutFrame::run(move || Film {
        tick: 0.0,
        painting,
    });
}

/// What the peers draw.
fn peers(tick: f64, g: &mut Graphics2D) {
    g.set_color(Color::RED);
    for block in 0..30 {
        let (x, y) = (10 + block % 10 * 78, 20 + block / 10 * 30);
        g.fill(&Rectangle2D::new(x.into(), y.into(), 70.0, 22.0));
    }
    g.set_color(Color::BLUE);
    g.fill(&Rectangle2D::new(350.0, 560.0, 100.0, 12.0));
    g.set_color(Color::BLACK);
    g.fill(&Rectangle2D::new(
        tick * 5.0 % 780.0 + 0.3,
        300.3,
        12.0,
        12.0,
    ));
}

/// 10,000 see-through circles and squares of eight sizes, all moving.
fn shapes(tick: f64, g: &mut Graphics2D) {
    for index in 0..10_000_u32 {
        let n = f64::from(index);
        let (x, y) = (
            (n * 7.31 + tick * 1.7) % 790.0,
            (n * 3.77 + tick * 2.3) % 590.0,
        );
        let size = f64::from(5 + index / 2 % 8);
        g.set_color(Color::rgba(index as u8, (index / 40) as u8, 160, 200));
        if index % 2 == 0 {
            g.fill(&Ellipse2D::new(x, y, size, size));
        } else {
            g.fill(&Rectangle2D::new(x, y, size, size));
        }
    }
}

/// A window full of text, about 6,000 letters, with every line changing on every tick.
fn text(tick: f64, g: &mut Graphics2D) {
    g.set_font_size(11.0);
    for row in 1..=46 {
        let line = format!(
            "{:8}: five big quacking zephyrs jolt my wax bed. ",
            tick * f64::from(row)
        );
        g.draw_string(&line.repeat(3), 4.0, f64::from(row * 13));
    }
}

fn spin_at(index: u32, tick: f64, g: &mut Graphics2D) {
    let n = f64::from(index);
    g.reset_transform();
    g.translate((n * 7.31 + tick * 1.7) % 800.0, (n * 3.77 + tick * 2.3) % 600.0);
    g.rotate(n + tick * 3.0);
}

fn paint_sprites(tick: f64, g: &mut Graphics2D) {
    let source = Rectangle2D::new(0.0, 0.0, 8.0, 4.0);
    let area = Rectangle2D::new(-16.0, -16.0, 32.0, 32.0);
    for index in 0..5000 {
        spin_at(index, tick, g);
        g.draw_image_region("half-clear.png", &source, &area);
    }
}

fn paint_rotated(tick: f64, g: &mut Graphics2D) {
    for index in 0..1020 {
        spin_at(index, tick, g);
        match index {
            ..1000 => g.fill(&Rectangle2D::new(-10.0, -5.0, 20.0, 10.0)),
            _ => g.draw_string("Five quacking zephyrs", 0.0, 0.0),
        }
    }
}

fn paint_gradient(tick: f64, g: &mut Graphics2D) {
    g.set_gradient(tick, 0.0, Color::RED, 800.0, 600.0, Color::BLUE);
    g.fill(&Rectangle2D::new(0.0, 0.0, 800.0, 600.0));
}

/// Prints the microseconds from `paint` to pixels, through the calls that the window makes.
fn time_ticks(new_game: Factory) {
    const GAMES: u32 = 25;
    const TICKS: u32 = 200;
    let mut canvas = Canvas::new(1, 1, 1.0);
    let mut seconds = 0.0;
    for seed in 0..GAMES {
        let mut engine = Engine::new(new_game.clone(), &Setup::seeded(seed.into()));
        for _ in 0..TICKS {
            engine.tick();
            let start = Instant::now();
            let scene = Scene::capture(&mut engine);
            canvas.resize(scene.width, scene.height, 1.0);
            canvas.draw(scene.background, &scene.picture(&[]));
            seconds += start.elapsed().as_secs_f64();
        }
    }
    println!("{:.1}", seconds * 1e6 / f64::from(GAMES * TICKS));
}

struct Film {
    tick: f64,
    painting: Painting,
}

impl BreakoutMvc for Film {
    fn settings(&self) -> Settings {
        Settings::new("Scene", 800, 600)
    }

    fn init(&mut self, _: &mut BreakoutFrame) {}

    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {}

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.tick += 1.0;
        if env::var("SCENE").is_ok_and(|scene| scene == "tones") {
            (0..32).for_each(|index| frame.play_tone(220.0 + f64::from(index), 0.1));
            frame.save_value("tick", &self.tick.to_string());
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        (self.painting)(self.tick, g);
    }

    fn is_game_over(&self) -> bool {
        false
    }
}
