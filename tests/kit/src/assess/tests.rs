use super::filming::compress_recording;
use crate::assessment::Film;
use breakout_framework::engine::Setup;
use breakout_framework::*;
use breakout_harness::{Evidence, InProcessDriver, Recording, RecordingFrame, Run, record_failure};

/// Draws a wall that loses a brick on each tick, and a ball that moves.
#[derive(Default)]
struct Crumble(u32);

impl BreakoutMvc for Crumble {
    fn init(&mut self, _: &mut BreakoutFrame) {}
    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {}
    fn step(&mut self, _: &mut BreakoutFrame) {
        self.0 += 1;
    }
    fn paint(&self, g: &mut Graphics2D) {
        for brick in (0..200).filter(|brick| brick * 37 % 200 >= self.0) {
            g.fill(&Rectangle2D::new(brick.into(), 0.0, 1.0, 5.0));
        }
        g.fill(&Ellipse2D::new(self.0.into(), 50.0, 8.0, 8.0));
    }
    fn is_game_over(&self) -> bool {
        false
    }
}

/// A failure at tick 100, of a scenario that began at tick 0, with its recording.
fn record_crumble() -> (Evidence, Recording) {
    let mut game = InProcessDriver::new(Crumble::default);
    let mut run = Run::start(&mut game, &Setup::default()).unwrap();
    let snapshot = run.skip(100).look().unwrap();
    let mut evidence = snapshot.fail("", "").mark(snapshot.bounds(), "here");
    evidence.snapshot.as_mut().unwrap().commands = snapshot.commands().to_vec();
    let recording = record_failure(&mut game, &evidence).unwrap();
    (evidence, recording)
}

#[test]
fn a_stored_film_has_every_frame_and_annotates_the_failure_frame() {
    let (evidence, recording) = record_crumble();
    let failure = evidence.snapshot.unwrap();
    let stored = serde_json::to_vec(&compress_recording(&failure, &recording)).unwrap();
    let film: Film = serde_json::from_slice(&stored).unwrap();

    assert_eq!(film.frames.len(), recording.frames.len());
    for (frame, expected) in film.frames.iter().zip(&recording.frames) {
        assert_eq!(frame.tick, expected.tick);
        assert!(film.commands(frame).eq(&expected.commands));
    }
    assert_eq!(film.drawn.len(), 200 + film.frames.len());
    assert_eq!(film.frames[film.get_failure_index()].tick, 100);
    assert_eq!(film.frames.last().unwrap().tick, 110);
    let annotations = failure.paint_annotations();
    assert_eq!(
        film.marked_picture(),
        [failure.commands, annotations].concat()
    );
    // The scenario is 5 seconds long.
    assert_eq!(film.count_last_seconds(), 6);
}

#[test]
fn an_oversized_film_still_spans_the_scenario() {
    let (evidence, mut recording) = record_crumble();
    for RecordingFrame { tick, commands } in &mut recording.frames {
        let mut g = Graphics2D::new(640.0, 480.0);
        (0..900).for_each(|x| g.fill(&Rectangle2D::new(x.into(), *tick as f64, 1.0, 1.0)));
        *commands = g.commands().to_vec();
    }
    let film = compress_recording(&evidence.snapshot.unwrap(), &recording);
    let ticks: Vec<u64> = film.frames.iter().map(|frame| frame.tick).collect();
    assert_eq!(ticks, [0, 4, 20, 36, 52, 68, 84, 100, 110]);
    assert_eq!(film.get_failure_index(), 7);
}

#[test]
fn a_version_1_film_has_its_failure_frame_last() {
    let (evidence, recording) = record_crumble();
    let film = compress_recording(&evidence.snapshot.unwrap(), &recording);
    let mut stored = serde_json::to_value(&film).unwrap();
    for field in ["aftermath_frame_count", "scenario_tick_count"] {
        stored.as_object_mut().unwrap().remove(field).unwrap();
    }
    let film: Film = serde_json::from_value(stored).unwrap();
    assert_eq!(film.get_failure_index(), film.frames.len() - 1);
    assert_eq!(film.count_last_seconds(), 5);
}
