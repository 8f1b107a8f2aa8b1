//! A beginner's slips: which get advice, and that none costs marks that it should not.

use breakout_checks::{SUITE, hidden};
use breakout_framework::*;
use breakout_harness::{
    ADVICE, DESIGN, Effort, Examiner, InProcessDriver, Objection, Status, judge, try_check,
};
use game::{Ball, Block, MovableShape, Paddle};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// How step 14 is written.
#[derive(Clone, Copy, Debug, PartialEq)]
enum BlockStep {
    Correct,
    Unwritten,
    MissingBreak,
    InclusiveRange,
    PanicsAtOnce,
    RemovesFirst,
}

#[derive(Clone)]
struct Game {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    block_step: BlockStep,
}

impl Default for Game {
    fn default() -> Game {
        let make_block = |index: u32| {
            let mut block = Block::new(56.0, 20.0, Color::RED);
            block.set_position(
                f64::from(12 + index % 10 * 62),
                f64::from(40 + index / 10 * 26),
            );
            block
        };
        let mut game = Game {
            blocks: (0..30).map(make_block).collect(),
            paddle: Paddle::new(100.0, 15.0, Color::BLUE),
            ball: Ball::new(15.0, Color::BLACK),
            block_step: BlockStep::Correct,
        };
        game.paddle.set_position(270.0, 430.0);
        game.ball.set_position(312.0, 400.0);
        game.ball.set_direction(305.0, 10.0);
        game
    }
}

impl BreakoutMvc for Game {
    fn init(&mut self, _: &mut BreakoutFrame) {}

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.ball.step();
        self.ball.bounce_within_frame(frame);
        self.ball.bounce_off_bounds(&self.paddle);
        let count = self.blocks.len();
        let indexes = match self.block_step {
            BlockStep::Unwritten => todo!("step 14"),
            BlockStep::InclusiveRange => 0..count + 1,
            BlockStep::PanicsAtOnce => count..count + 1,
            _ => 0..count,
        };
        for index in indexes {
            if self.ball.bounce_off_bounds(&self.blocks[index]) {
                self.blocks
                    .remove(if self.block_step == BlockStep::RemovesFirst {
                        0
                    } else {
                        index
                    });
                if self.block_step != BlockStep::MissingBreak {
                    break;
                }
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.blocks.iter().for_each(|block| block.paint(g));
        self.paddle.paint(g);
        self.ball.paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty()
    }

    fn inspect(&self, state: &mut GameState) {
        for block in &self.blocks {
            state.add_entity("block", block.bounds(), block.color());
        }
        state.add_entity("paddle", self.paddle.bounds(), self.paddle.color());
        (state.add_entity("ball", self.ball.bounds(), self.ball.color()))
            .set_velocity(self.ball.dx(), self.ball.dy());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        match edit.kind.as_str() {
            "block" => self.blocks[edit.index].set_position(edit.x, edit.y),
            "paddle" => self.paddle.set_position(edit.x, edit.y),
            _ => {
                self.ball.set_position(edit.x, edit.y);
                (self.ball)
                    .set_direction(edit.dy.atan2(edit.dx).to_degrees(), edit.dx.hypot(edit.dy));
            }
        }
    }
}

/// A driver for the game after `change`. Its probe says that `move_right` goes `overshoot` too far.
fn create_driver(overshoot: f64, change: impl FnOnce(&mut Game)) -> InProcessDriver {
    let mut game = Game::default();
    change(&mut game);
    InProcessDriver::new(move || game.clone())
        .with_answerer(Box::new(move |_, _, _| Ok(vec![0.0, overshoot])))
}

/// All the advice, each after the number of its step.
fn collect_advice(mut driver: InProcessDriver) -> String {
    let mut examiner = Examiner::new(&mut driver, Effort::PUBLIC);
    let mut advice = String::new();
    for (number, step) in (1..).zip(SUITE.steps) {
        for check in step.checks.iter().filter(|check| check.rule == ADVICE) {
            match try_check(check, &mut examiner) {
                Ok(()) => {}
                Err(Objection::Failed(evidence)) => {
                    advice += &format!("{number}: {}", evidence.happened)
                }
                Err(other) => panic!("{other}"),
            }
        }
    }
    advice
}

/// The behaviour rules that earn nothing.
fn list_lost_rules(mut driver: InProcessDriver) -> Vec<&'static str> {
    let rules = judge(&mut driver, &SUITE, hidden::CHECKS, 1)
        .rules
        .into_iter();
    let lost =
        rules.filter(|outcome| outcome.rule.id != DESIGN && outcome.status() != Status::Passed);
    lost.map(|outcome| outcome.rule.id).collect()
}

#[test]
fn each_slip_is_pointed_out_at_its_own_step() {
    let expect = |overshoot, change: fn(&mut Game), start| {
        let advice = collect_advice(create_driver(overshoot, change));
        assert!(advice.starts_with(start), "{advice:?}");
    };
    assert_eq!(collect_advice(create_driver(0.0, |_| {})), "");
    expect(19.0, |_| {}, "5: `move_right` took it 19");
    expect(
        0.0,
        |game| game.paddle.set_position(430.0, 270.0),
        "6: Its y is 270",
    );
    expect(
        0.0,
        |game| game.paddle.set_size(15.0, 100.0),
        "6: It is 15 wide",
    );
    expect(
        0.0,
        |game| game.ball.set_direction(10.0, 305.0),
        "10: Its step length",
    );
    expect(
        0.0,
        |game| game.ball.set_position(312.0, 425.0),
        "10: They overlap",
    );
}

#[test]
fn a_ball_that_starts_inside_the_paddle_costs_nothing() {
    let driver = create_driver(0.0, |game| game.ball.set_position(312.0, 425.0));
    assert_eq!(list_lost_rules(driver), [""; 0]);
}

proptest! {
    #![proptest_config(Config {
        cases: 8,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    /// So trying step 14 never scores less than leaving it.
    #[test]
    fn each_way_to_write_step_14_loses_the_same_rules_at_any_speed_and_angle(
        degrees in prop_oneof![195.0..260.0, 280.0..345.0],
        step_length in prop_oneof![0.25..2.0, 2.0..25.0],
    ) {
        let all_three = ["block-bounce", "block-removed", "game-over"];
        for (block_step, expected) in [
            (BlockStep::Correct, &[][..]),
            (BlockStep::Unwritten, &all_three),
            (BlockStep::PanicsAtOnce, &all_three),
            (BlockStep::MissingBreak, &["block-removed"]),
            (BlockStep::InclusiveRange, &["ball-moves"]),
            (BlockStep::RemovesFirst, &["block-removed"]),
        ] {
            let driver = create_driver(0.0, |game| {
                game.block_step = block_step;
                game.ball.set_direction(degrees, step_length);
            });
            prop_assert_eq!(list_lost_rules(driver), expected, "{:?}", block_step);
        }
    }
}
