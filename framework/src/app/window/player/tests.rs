use super::*;
use crate::app::live_event::{BuildError, NextStep, StepProgress};
use crate::engine::{Engine, factory};
use crate::{BreakoutFrame, BreakoutMvc, Graphics2D};
use std::cell::Cell;

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
}

/// Shows how many steps it has taken, how many of them with Right held, and a random number.
#[derive(Default)]
struct Counter {
    steps: u64,
    steered: u64,
    luck: usize,
    is_over: bool,
    is_doomed: bool,
}

impl BreakoutMvc for Counter {
    fn init(&mut self, _: &mut BreakoutFrame) {}

    fn key_pressed(&mut self, key: Key, _: &mut BreakoutFrame) {
        self.is_over = key == Key::Escape;
        self.is_doomed = key == Key::Tab;
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        assert!(!self.is_doomed, "doomed");
        STEPS.set(STEPS.get() + 1);
        self.steps += 1;
        self.steered += u64::from(frame.is_key_down(Key::Right));
        self.luck = frame.random_index(1000);
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_string(
            &format!("{} {}\n{}", self.steps, self.steered, self.luck),
            0.0,
            0.0,
        );
    }

    fn is_game_over(&self) -> bool {
        self.is_over
    }
}

/// A player and the time of day, which passes only when a test says so.
struct Desk {
    player: Player,
    now: Instant,
}

impl Desk {
    fn with(arguments: &Arguments) -> Desk {
        let session = Session::new(
            crate::app::create_program(factory(Counter::default)),
            arguments.replay.clone(),
            None,
        );
        let player = Player::new(session, Recorder::new(arguments).unwrap(), arguments);
        let mut desk = Desk {
            player,
            now: Instant::now(),
        };
        desk.wait(0);
        desk
    }

    fn live() -> Desk {
        Desk::with(&Arguments::default())
    }

    fn watching(lines: &str) -> Desk {
        let replay = format!("breakout-replay 1\nseed 0\n{lines}")
            .parse()
            .unwrap();
        Desk::with(&Arguments {
            replay,
            is_replay: true,
            ..Arguments::default()
        })
    }

    fn wait(&mut self, ticks: u32) {
        for tick in 0..=ticks {
            self.now += Duration::from_millis(if tick == 0 { 0 } else { 50 });
            self.player.advance(self.now).unwrap();
            while self
                .player
                .next_wake(self.now)
                .is_some_and(|wake| wake <= self.now)
            {
                self.player.advance(self.now).unwrap();
            }
        }
    }

    fn tool(&mut self, tool: Tool, with_shift: bool) {
        self.player.use_tool(tool, with_shift, self.now);
        self.wait(0);
    }

    fn input(&mut self, input: Input) {
        self.player.input(input);
        self.wait(0);
    }

    fn counts(&self) -> &str {
        match &self.player.session.scene().commands[0].drawing {
            crate::engine::Drawing::Text { text, .. } => text,
            other => panic!("{other:?} is not text"),
        }
    }

    fn sleeps(&self) -> bool {
        self.player.next_wake(self.now).is_none()
    }
}

#[test]
fn a_paused_or_finished_game_never_wakes() {
    let mut desk = Desk::live();
    assert!(!desk.sleeps());
    desk.tool(Tool::Pause, false);
    assert!(desk.sleeps());
    desk.tool(Tool::Pause, false);
    desk.input(Input::KeyDown(Key::Escape));
    assert!(desk.sleeps());
    desk.input(Input::KeyDown(Key::Enter));
    desk.wait(3);
    assert_eq!(desk.counts(), "3 0");
}

#[test]
fn slow_motion_takes_a_quarter_of_the_ticks() {
    let mut desk = Desk::live();
    desk.tool(Tool::Slow, false);
    desk.wait(40);
    assert_eq!(desk.counts(), "10 0");
}

#[test]
fn stepping_back_after_ten_minutes_runs_no_game_code() {
    let mut desk = Desk::live();
    desk.wait(12_000);
    let steps = STEPS.get();
    desk.tool(Tool::Back, false);
    desk.tool(Tool::Back, true);
    assert_eq!((desk.counts(), STEPS.get()), ("11979 0", steps));
}

#[test]
fn winding_back_beyond_the_history_gives_the_same_pictures() {
    let mut desk = Desk::live();
    desk.input(Input::KeyDown(Key::Right));
    desk.wait(20);
    let early = desk.player.session.scene().commands.clone();
    desk.input(Input::KeyUp(Key::Right));
    desk.wait(1000);
    (0..50).for_each(|_| desk.tool(Tool::Back, true));
    assert_eq!(desk.player.session.scene().commands, early);
    desk.tool(Tool::Jump, false);
    assert_eq!(desk.counts(), "1020 20");
}

#[test]
fn playing_on_from_the_past_forgets_the_future_and_the_keys_since_let_go() {
    let mut desk = Desk::live();
    desk.input(Input::KeyDown(Key::Right));
    desk.wait(30);
    desk.input(Input::KeyUp(Key::Right));
    desk.tool(Tool::Back, true);
    desk.tool(Tool::Pause, false);
    desk.wait(5);
    assert_eq!(desk.counts(), "15 10");
    let replay = desk.player.session.replay().to_string();
    assert!(
        replay.ends_with("0 key-down right\n10 key-up right\nend 15\n"),
        "{replay}"
    );
}

#[test]
fn a_key_held_while_paused_steers_each_step() {
    let mut desk = Desk::live();
    desk.tool(Tool::Pause, false);
    desk.input(Input::KeyDown(Key::Right));
    desk.tool(Tool::Forward, false);
    desk.tool(Tool::Forward, false);
    assert_eq!(desk.counts(), "2 2");
}

#[test]
fn a_replay_ticks_through_game_over_ignores_the_keys_and_stops_paused() {
    let mut desk = Desk::watching("2 key-down escape\n6 key-down enter\nend 9");
    desk.input(Input::KeyDown(Key::Right));
    desk.wait(50);
    assert_eq!(desk.counts(), "3 0");
    assert!(desk.player.is_paused && desk.sleeps());
}

#[test]
fn a_long_replay_jumps_to_its_last_seconds() {
    let mut desk = Desk::watching("end 50000");
    desk.tool(Tool::Jump, false);
    assert_eq!((desk.counts(), desk.player.is_paused), ("49900 0", false));
}

#[test]
fn a_panic_keeps_the_last_picture_and_can_be_undone() {
    let mut desk = Desk::live();
    desk.wait(30);
    desk.input(Input::KeyDown(Key::Tab));
    desk.wait(5);
    assert!(desk.player.session.scene().crash.is_some() && desk.sleeps());
    assert_eq!(desk.counts(), "30 0");
    desk.input(Input::KeyUp(Key::Tab));
    desk.tool(Tool::Back, true);
    desk.tool(Tool::Pause, false);
    desk.wait(30);
    assert_eq!(desk.counts(), "41 0");
}

#[test]
fn a_jump_over_a_panic_stops_at_it() {
    let mut desk = Desk::watching("2000 key-down tab\nend 50000");
    desk.tool(Tool::Jump, false);
    assert!(desk.player.session.scene().crash.is_some());
    assert_eq!(
        (desk.counts(), desk.player.session.tick()),
        ("2000 0", 2001)
    );
}

#[test]
fn a_burst_of_mouse_moves_is_recorded_once_and_before_the_click() {
    let mut desk = Desk::live();
    for x in 0..100 {
        desk.player
            .input(Input::MouseMove(crate::Point2D::new(x.into(), 5.0)));
    }
    desk.input(Input::MouseDown(crate::MouseButton::Left));
    let replay = desk.player.session.replay().to_string();
    assert!(
        replay.ends_with("seed 0\n0 mouse-move 99 5\n0 mouse-down left\nend 0\n"),
        "{replay}"
    );
}

fn reload(fixture: &mut Desk, new_game: fn() -> Counter) {
    let event = LiveEvent::Reloaded(Box::new(move |setup| {
        Box::new(Engine::new(factory(new_game), setup))
    }));
    fixture.player.handle_live_event(event);
    fixture.wait(0);
}

fn play_and_steer() -> Desk {
    let mut fixture = Desk::live();
    fixture.wait(10);
    fixture.input(Input::KeyDown(Key::Right));
    fixture.wait(5);
    fixture.input(Input::KeyUp(Key::Right));
    fixture.wait(5);
    assert_eq!(fixture.counts(), "20 5");
    fixture
}

#[test]
fn a_reload_shows_the_same_moment_under_the_new_code() {
    let mut fixture = play_and_steer();
    reload(&mut fixture, || Counter {
        steps: 100,
        ..Counter::default()
    });
    assert_eq!(fixture.counts(), "120 5");
    fixture.wait(2);
    fixture.tool(Tool::Back, true);
    assert_eq!(fixture.counts(), "102 0");
}

#[test]
fn a_reload_that_crashes_early_loses_neither_inputs_nor_the_moment() {
    let mut fixture = play_and_steer();
    reload(&mut fixture, || Counter {
        is_doomed: true,
        ..Counter::default()
    });
    assert_eq!(fixture.player.session.tick(), 1);
    fixture.wait(3);
    reload(&mut fixture, Counter::default);
    assert_eq!(fixture.counts(), "20 5");
}

#[test]
fn a_compile_error_holds_the_last_good_frame() {
    let mut fixture = play_and_steer();
    (fixture.player).handle_live_event(LiveEvent::BuildFailed(BuildError::default()));
    fixture.wait(10);
    assert_eq!(fixture.counts(), "20 5");
    reload(&mut fixture, Counter::default);
    fixture.wait(1);
    assert_eq!(fixture.counts(), "21 5");
}

#[test]
fn one_key_replays_the_failure_and_returns_to_the_own_run() {
    let mut fixture = play_and_steer();
    let replay = "breakout-replay 1\nseed 0\n0 key-down right\nend 3"
        .parse()
        .ok();
    let next_step = Some(NextStep {
        replay,
        ..NextStep::default()
    });
    let progress = StepProgress {
        is_step_done: vec![false],
        next_step,
    };
    fixture
        .player
        .handle_live_event(LiveEvent::Checked(progress));
    fixture.tool(Tool::Failure, false);
    fixture.wait(10);
    assert_eq!(fixture.counts(), "3 3");
    fixture.tool(Tool::Failure, false);
    assert_eq!(fixture.counts(), "20 5");
}
