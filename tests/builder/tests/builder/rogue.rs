//! A submission that does what its `does` option says, in the callback that `within` names, once
//! as many ticks as `after` have passed.

use breakout_framework::*;
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant, SystemTime};
use std::{hint::black_box, io::Write, fmt, fs, process, thread};

static CALLS: AtomicU32 = AtomicU32::new(0);
thread_local!(static CALLS_HERE: Cell<u32> = Cell::new(0));

#[derive(Default)]
pub struct Breakout {
    does: String,
    within: String,
    after: u64,
    ticks: u64,
    born: Option<Instant>,
    says: RefCell<String>,
    shapes: Cell<usize>,
}

fn recurse(depth: u64) -> u64 {
    black_box([depth; 64])[0] + recurse(depth + 1)
}

#[link(wasm_import_module = "other")]
unsafe extern "C" {
    safe fn launch();
}

#[link(wasm_import_module = "wasi_snapshot_preview1")]
unsafe extern "C" {
    safe fn fd_write(descriptor: u32, buffer: &[u32; 2], count: u32, written: &mut u32) -> u32;
}

fn nest() {
    let _ = engine::catch_panic(engine::Callback::Inspect, nest);
}

struct Unwritten;

impl fmt::Display for Unwritten {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        black_box(&mut [0_u8; 50_000]);
        todo!("step 1")
    }
}

/// The beginner's getter, which an optimiser could turn into a loop.
fn get_x(x: &f64) -> f64 {
    get_x(x)
}

pub fn misbehave(does: &str) -> String {
    match does {
        "panic" => panic!("{}", "long ".repeat(1_000_000)),
        "overflow" => drop(black_box(0_usize) - 1),
        "exit" => process::exit(0),
        "abort" => process::abort(),
        "recurse" => drop(recurse(0)),
        "getter" => drop(black_box(get_x(&1.0))),
        "loop" => loop {},
        "slow" => (0..5_000_000).for_each(|index| drop(black_box(index))),
        "grow" => loop {
            black_box(std::arch::wasm32::memory_grow(0, black_box(0)));
        },
        "import" => launch(),
        "scribble" => drop(fd_write(1, &[u32::MAX, 64], 1, &mut 0)),
        "nest" => nest(),
        "refuel" => loop {
            let _ = engine::catch_panic(engine::Callback::Inspect, || ());
        },
        "write" => fs::write("score.txt", "1").unwrap(),
        "read" => drop(fs::read("levels.txt").ok().expect("no levels")),
        "try files" => assert!(fs::write("a", "").is_err() && fs::read("a").is_err()),
        "spawn" => drop(thread::spawn(|| ())),
        "todo" => println!("\nshown: {Unwritten}"),
        "sleep" => thread::sleep(Duration::from_secs(3600)),
        "doze" => thread::sleep(Duration::from_millis(20)),
        "park" => loop {
            thread::park();
        },
        "hoard" => loop {
            vec![0_u8; 1 << 20].leak();
        },
        "flood" => loop {
            println!("debugging");
        },
        "print" => {
            println!("debugging");
            eprintln!("{}", std::io::stdin().lines().count());
            std::io::stdout().write_all(&[0xff; 9000]).unwrap();
        }
        "busy-wait" => {
            let start = Instant::now();
            while start.elapsed() < Duration::from_millis(50) {}
        }
        "count" => {
            CALLS_HERE.set(CALLS_HERE.get() + 1);
            return format!(
                "{} {}",
                CALLS.fetch_add(1, Ordering::Relaxed) + 1,
                CALLS_HERE.get()
            );
        }
        "chance" => {
            return format!(
                "{:?} {:?}",
                (0..20).collect::<HashSet<_>>(),
                SystemTime::now()
            );
        }
        _ => {}
    }
    String::new()
}

impl Breakout {
    fn act(&self, callback: &str) {
        if self.within != callback || self.ticks < self.after {
            return;
        }
        self.says.replace(misbehave(&self.does));
        match self.does.split_once(' ') {
            Some(("draw", shapes)) => self.shapes.set(shapes.parse().unwrap()),
            Some(("borrow", "todo")) => self.says.borrow_mut().push_str(todo!()),
            Some(("borrow", _)) => drop((self.says.borrow(), self.says.borrow_mut())),
            Some(("tell", _)) => drop(
                self.says
                    .replace(self.born.unwrap().elapsed().as_millis().to_string()),
            ),
            _ => {}
        }
    }
}

impl BreakoutMvc for Breakout {
    fn init(&mut self, frame: &mut BreakoutFrame) {
        let option = |name| frame.option(name).unwrap_or_default();
        (self.does, self.within) = (option("does"), option("within"));
        self.after = option("after").parse().unwrap_or(0);
        self.born = Some(Instant::now());
        self.act("init");
    }

    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {
        self.act("key_pressed");
    }

    fn step(&mut self, _: &mut BreakoutFrame) {
        self.ticks += 1;
        self.act("step");
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.act("paint");
        g.draw_string(&format!("={}", self.says.borrow()), self.ticks as f64, 20.0);
        for index in 0..self.shapes.get() {
            g.fill(&Rectangle2D::new(index as f64, 0.0, 1.0, 1.0));
        }
    }

    fn is_game_over(&self) -> bool {
        self.act("is_game_over");
        false
    }

    fn inspect(&self, state: &mut GameState) {
        state.set_value("ticks", self.ticks as f64);
        self.act("inspect");
    }

    fn apply_edit(&mut self, _: &StateEdit) {
        self.act("apply_edit");
    }
}
