//! The controller: messages, levels, lives and the mouse.

use super::faults::Bug;
use super::levels::{Grid, OWN_LEVELS, blocks, parse, spell};
use super::quirks::Quirk;
use super::round::Round;
use super::traits::{Click, Follow, Sky, Traits};
use super::{building, paint};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Point2D,
    Rectangle2D, Settings, StateEdit,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Shown until a click starts the first level.
    Message(&'static str),
    Playing,
    /// The pause after a lost ball.
    Missed,
    /// The pause after a level.
    Cleared,
    /// What a faulty game never leaves.
    Stuck,
}

pub struct Game {
    pub traits: Traits,
    pub round: Round,
    pub stage: Stage,
    pub lives: u32,
    pub seconds: f64,
    /// When the stage began, and when the board did.
    since: f64,
    pub board_since: f64,
    pub pointer: Point2D,
    pub trail: Vec<Point2D>,
    pub twinkle: f64,
    levels: Vec<Grid>,
    pub index: usize,
    was_down: bool,
}

impl Game {
    pub fn new(traits: Traits) -> Game {
        Game {
            traits,
            round: Round::new(traits, Grid::default()),
            stage: Stage::Stuck,
            lives: traits.flow.lives,
            seconds: 0.0,
            since: 0.0,
            board_since: 0.0,
            pointer: traits.looks.board.center(),
            trail: Vec::new(),
            twinkle: 0.0,
            levels: Vec::new(),
            index: 0,
            was_down: false,
        }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.since) = (stage, self.seconds);
        self.trail.clear();
    }

    fn load(&mut self, grid: Grid, stage: Stage) {
        (self.round, self.board_since) = (Round::new(self.traits, grid), self.seconds);
        self.enter(stage);
    }

    fn show(&mut self, words: &'static str, missing: Bug, frame: &mut BreakoutFrame) {
        if self.traits.has(missing) {
            return self.start_again(frame);
        }
        let grid = match self.traits.bug {
            Some(Bug::MessagesAsText) => Grid::default(),
            Some(Bug::MessagesSwapped) if words == "YOU WIN" => spell("GAME OVER"),
            Some(Bug::MessagesSwapped) if words == "GAME OVER" => spell("YOU WIN"),
            _ => spell(words),
        };
        self.load(grid, Stage::Message(words));
    }

    fn start_again(&mut self, frame: &mut BreakoutFrame) {
        let is_spent = self.traits.has(Bug::LivesNotRestored) && self.lives == 0;
        self.lives = if is_spent { 1 } else { self.traits.flow.lives };
        let is_stale = self.traits.has(Bug::RestartsSameLevel) && self.index < self.levels.len();
        self.play(if is_stale { self.index } else { 0 }, frame);
    }

    fn play(&mut self, index: usize, frame: &mut BreakoutFrame) {
        self.index = index;
        self.load(self.levels[index], Stage::Playing);
        if self.traits.flow.refills {
            self.lives = self.traits.flow.lives;
        }
        if self.traits.has(Bug::ServesItself) || self.traits.has(Bug::NextLevelFlies) && index > 0 {
            self.round.serve(frame);
        }
    }

    fn click(&mut self, frame: &mut BreakoutFrame) {
        let is_early = self
            .traits
            .flow
            .message_lasts
            .is_some_and(|seconds| self.seconds - self.since < seconds);
        if self.traits.has(Bug::ClickIgnoredOnMessage) && self.stage != Stage::Playing && is_early {
            return;
        }
        match self.stage {
            Stage::Message(words) if self.traits.has(Bug::EndingStays) && words != "LET GO" => {}
            Stage::Message("GAME OVER" | "YOU WIN")
                if self.traits.quirks.has(Quirk::BackToTitle) =>
            {
                self.show("LET GO", Bug::NoTitle, frame)
            }
            Stage::Message(_) => self.start_again(frame),
            Stage::Playing
                if self.traits.quirks.has(Quirk::PausesOnNewLevel)
                    && self.seconds - self.board_since < 5.0 => {}
            Stage::Playing => self.round.serve(frame),
            _ => {}
        }
    }

    fn follow_pointer(&mut self, seconds: f64, frame: &BreakoutFrame) {
        let (board, follow) = (self.traits.looks.board, self.traits.motion.follow);
        let x = if follow == Follow::Polled {
            frame.mouse().x
        } else {
            self.pointer.x
        };
        let share = if follow == Follow::Proportional {
            x / frame.width()
        } else {
            (x - board.x) / board.width
        };
        let target = match self.traits.bug {
            Some(Bug::PaddleMirrored) => 28.0 * (1.0 - share),
            Some(Bug::PaddleHalfScale) => 14.0 * share.min(1.0),
            Some(Bug::PixelsTakenForWindows) => x,
            _ if self.traits.quirks.has(Quirk::HeldByLeftEnd) => {
                28.0 * share + self.round.paddle.width / 2.0
            }
            _ => 28.0 * share,
        };
        let now = self.round.paddle.center().x;
        self.round.put_paddle(match follow {
            Follow::Eased => target + (now - target) * (-12.0 * seconds).exp(),
            Follow::Limited => target.clamp(now - 32.0 * seconds, now + 32.0 * seconds),
            _ => target,
        });
    }

    fn play_on(&mut self, seconds: f64, frame: &mut BreakoutFrame) {
        if self.round.is_flying {
            self.trail.insert(0, self.round.ball);
            self.trail.truncate(6);
        }
        let gain = f64::from(self.traits.quirks.has(Quirk::FasterEachLevel)) * self.index as f64;
        self.round.advance(seconds * (1.0 + 0.15 * gain), frame);
        if self.round.is_won() && !self.traits.has(Bug::NeverAdvances) {
            self.enter(Stage::Cleared);
            if self.traits.flow.announces_levels && self.index + 1 < self.levels.len() {
                self.load(spell("NEXT ONE"), Stage::Cleared);
            }
        } else if self.round.is_lost() {
            assert!(
                !self.traits.has(Bug::PanicsAtBottom),
                "index out of bounds: 14"
            );
            self.lives -= u32::from(!self.traits.has(Bug::EndlessLives));
            self.enter(if self.traits.has(Bug::BallGoneForGood) {
                Stage::Stuck
            } else {
                Stage::Missed
            });
        }
    }

    fn after_miss(&mut self, frame: &mut BreakoutFrame) {
        if self.lives == 0 {
            return self.show("GAME OVER", Bug::NoGameOver, frame);
        }
        self.enter(Stage::Playing);
        self.round.new_ball();
        match self.traits.bug {
            Some(Bug::BlocksComeBack) => self.round.grid = self.round.level,
            Some(Bug::NewBallFlies | Bug::ServesItself) => self.round.serve(frame),
            _ => {}
        }
    }

    fn after_level(&mut self, frame: &mut BreakoutFrame) {
        let next = match self.traits.bug {
            Some(Bug::SameLevelAgain) => self.index,
            Some(Bug::SkipsALevel) if self.levels.len() > 2 => self.index + 2,
            _ => self.index + 1,
        };
        if next < self.levels.len() || self.traits.has(Bug::PanicsAfterLast) {
            self.play(next, frame);
        } else if self.traits.has(Bug::StopsAfterLast) {
            self.enter(Stage::Stuck);
        } else {
            self.index = next;
            self.show("YOU WIN", Bug::NoYouWin, frame);
        }
    }
}

impl BreakoutMvc for Game {
    fn settings(&self) -> Settings {
        let (width, height) = self.traits.looks.window;
        let height = if self.traits.has(Bug::BoardTooBig) {
            height * 3 / 5
        } else {
            height
        };
        Settings::new("Lighthouse", width, height)
            .with_background(self.traits.looks.background)
            .with_tick_rate(self.traits.flow.tick_rate)
            .with_file_option("level", "")
            .with_option("text", "")
            .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let file = frame.option("level").map(|file| parse(&file));
        let given = file.or(frame.option("text").map(|text| vec![spell(&text)]));
        let given = given.filter(|_| !self.traits.has(Bug::LevelOptionIgnored));
        let skips_title = given.is_some() && self.traits.flow.skips_title;
        self.levels = given.unwrap_or_else(|| parse(OWN_LEVELS));
        if skips_title {
            self.start_again(frame);
        } else {
            self.show("LET GO", Bug::NoTitle, frame);
        }
    }

    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, y: f64, frame: &mut BreakoutFrame) {
        self.pointer = Point2D::new(x, y);
        if self.traits.quirks.has(Quirk::MovesOnEvents) {
            self.follow_pointer(f64::INFINITY, frame);
        }
    }

    fn mouse_pressed(&mut self, _: MouseButton, frame: &mut BreakoutFrame) {
        if self.traits.flow.click == Click::Press {
            self.click(frame);
        }
    }

    fn mouse_released(&mut self, _: MouseButton, frame: &mut BreakoutFrame) {
        if self.traits.flow.click == Click::Release {
            self.click(frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let (seconds, flow) = (frame.seconds_per_tick(), self.traits.flow);
        self.seconds += seconds;
        if self.traits.looks.sky == Sky::Twinkling {
            self.twinkle = frame.random_between(0.0, 1.0);
        }
        let is_down = frame.is_mouse_down(MouseButton::Left);
        if !std::mem::replace(&mut self.was_down, is_down) && is_down && flow.click == Click::Polled
        {
            self.click(frame);
        }
        if !self.traits.quirks.has(Quirk::MovesOnEvents) {
            self.follow_pointer(seconds, frame);
        }
        self.round.age(seconds);
        if self.stage == Stage::Playing {
            self.play_on(seconds, frame);
        }
        let waited = self.seconds - self.since;
        let level_pause = flow.pause_after_level.max(f64::from(flow.announces_levels));
        match self.stage {
            Stage::Message(_) if flow.message_lasts.is_some_and(|most| waited >= most) => {
                self.click(frame)
            }
            Stage::Message("GAME OVER")
                if self.traits.has(Bug::MessageTooBrief) && waited >= 0.4 =>
            {
                self.click(frame)
            }
            Stage::Missed if waited >= flow.pause_after_miss => self.after_miss(frame),
            Stage::Cleared if waited >= level_pause => self.after_level(frame),
            _ => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        paint::window(self, g);
    }

    fn paint_display(&self, g: &mut Graphics2D) {
        building::paint(self, g);
    }

    fn is_game_over(&self) -> bool {
        false
    }

    fn inspect(&self, state: &mut GameState) {
        let round = &self.round;
        for (column, row, color) in blocks(&round.grid) {
            let bounds = Rectangle2D::new(2.0 * column as f64, row as f64, 2.0, 1.0);
            state.add_entity("block", bounds, color);
        }
        state.add_entity("paddle", round.paddle, Color::WHITE);
        state
            .add_entity("ball", round.ball_bounds(), Color::WHITE)
            .set_velocity(round.velocity.x, round.velocity.y);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let size = self.round.ball_bounds();
        self.round.ball = Point2D::new(edit.x + size.width / 2.0, edit.y + size.height / 2.0);
        self.round.velocity = Point2D::new(edit.dx, edit.dy);
    }
}
