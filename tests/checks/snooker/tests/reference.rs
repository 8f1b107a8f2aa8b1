//! The checks, tried on the reference solution.

#[path = "../probes/ball.rs"]
mod ball;
#[path = "../probes/engine.rs"]
mod engine;
#[path = "../probes/manager.rs"]
mod manager;
#[path = "../probes/player.rs"]
mod player;
#[path = "../probes/vector.rs"]
mod vector;

use breakout_framework::{
    BreakoutFrame, BreakoutMvc, GameState, Graphics2D, Key, MouseButton, Settings, StateEdit,
};
use breakout_harness::{InProcessDriver, Status, judge};
use snooker_checks::{SUITE, hidden};

fn reference() -> InProcessDriver {
    with_probes(InProcessDriver::new(game::Snooker::default))
}

fn with_probes(driver: InProcessDriver) -> InProcessDriver {
    driver
        .with_probe("vector", vector::answer)
        .with_probe("ball", ball::answer)
        .with_probe("player", player::answer)
        .with_probe("engine", engine::answer)
        .with_probe("manager", manager::answer)
}

#[test]
fn the_reference_passes_every_check_and_meets_every_challenge() {
    for seed in 0..8 {
        let suite_result = judge(&mut reference(), &SUITE, hidden::CHECKS, seed);
        for outcome in suite_result.rules.iter().flat_map(|rule| &rule.checks) {
            assert!(
                outcome.verdict.is_ok(),
                "seed {seed}: {:?}",
                outcome.verdict.as_ref().map_err(ToString::to_string)
            );
        }
        assert_eq!(
            suite_result.challenges.len(),
            SUITE.challenges.len(),
            "{:?}",
            suite_result.challenges
        );
    }
}

#[test]
fn a_part_that_gives_wrong_answers_fails_the_design_alone() {
    for probe in SUITE.probes {
        let mut driver = reference().with_probe(probe.name, |_, _| vec![0.0]);
        for outcome in judge(&mut driver, &SUITE, &[], 0).rules {
            let is_design = outcome.rule.id == breakout_harness::DESIGN;
            assert_eq!(
                outcome.status() == Status::Failed,
                is_design,
                "{}",
                probe.name
            );
        }
    }
}

#[test]
fn the_handout_has_every_challenge() {
    let handout = include_str!("../../../../docs/assignments/snooker.md");
    for challenge in SUITE.challenges {
        let row = format!("| `{}` |", challenge.id);
        assert!(handout.contains(&row), "{row}");
    }
}

/// The reference, stepped `RATE` times a second whatever the tick rate.
#[derive(Default)]
struct FixedSlices<const RATE: u32> {
    game: game::Snooker,
    spare_seconds: f64,
}

impl<const RATE: u32> BreakoutMvc for FixedSlices<RATE> {
    fn settings(&self) -> Settings {
        self.game.settings()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.game.init(frame);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        self.game.key_pressed(key, frame);
    }

    fn mouse_moved(&mut self, x: f64, y: f64, frame: &mut BreakoutFrame) {
        self.game.mouse_moved(x, y, frame);
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        self.game.mouse_pressed(button, frame);
    }

    fn mouse_released(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        self.game.mouse_released(button, frame);
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let mut slice = BreakoutFrame::new(&Settings::default().with_tick_rate(RATE));
        self.spare_seconds += frame.seconds_per_tick();
        while self.spare_seconds >= slice.seconds_per_tick() {
            self.spare_seconds -= slice.seconds_per_tick();
            self.game.step(&mut slice);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.game.paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.game.is_game_over()
    }

    fn inspect(&self, state: &mut GameState) {
        self.game.inspect(state);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        self.game.apply_edit(edit);
    }
}

#[test]
fn a_game_that_carries_spare_time_over_passes_every_rule() {
    for driver in [
        InProcessDriver::new(FixedSlices::<60>::default),
        InProcessDriver::new(FixedSlices::<100>::default),
        InProcessDriver::new(FixedSlices::<120>::default),
        InProcessDriver::new(FixedSlices::<200>::default),
        InProcessDriver::new(FixedSlices::<240>::default),
        InProcessDriver::new(FixedSlices::<1000>::default),
    ] {
        for outcome in judge(&mut with_probes(driver), &SUITE, hidden::CHECKS, 0).rules {
            let verdict = outcome
                .deciding_check()
                .map(|it| it.verdict.as_ref().map_err(ToString::to_string));
            assert_eq!(
                outcome.status(),
                Status::Passed,
                "{}: {verdict:?}",
                outcome.rule.id
            );
        }
    }
}
