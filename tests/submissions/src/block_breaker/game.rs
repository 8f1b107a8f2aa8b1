//! The game's state, and all its rules but the ball's flight.

use super::board::Brick;
use super::bugs::Bug;
use super::traits::{Follow, Title, Traits};
use crate::bricks::{Decor, Quirk};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Rectangle2D,
    Settings, StateEdit,
};

/// What the ball is doing.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    #[default]
    Resting,
    Flying,
    Away(u32),
}

/// The whole game.
pub struct Game {
    pub t: Traits,
    pub bricks: Vec<Brick>,
    pub paddle: Rectangle2D,
    pub ball: Rectangle2D,
    pub dx: f64,
    pub dy: f64,
    pub phase: Phase,
    pub trail: Vec<Rectangle2D>,
    pub pointer: (f64, f64),
    pub score: u32,
    pub lives: i32,
    pub level: i32,
    pub pace: f64,
    pub ticks: u64,
    pub decor: Decor,
    pub is_continuous: bool,
    pub is_won: bool,
    pub missed_at: u64,
    pub title: Option<Title>,
    pub frozen_tick_count: u32,
    /// The ticks until the next level, while the board stands empty.
    pub level_delay: Option<u32>,
    pub shown_score: u32,
}

impl Game {
    /// The game before `init`.
    pub fn new(t: Traits) -> Game {
        Game {
            t,
            bricks: Vec::new(),
            paddle: Rectangle2D::default(),
            ball: Rectangle2D::new(0.0, 0.0, t.ball_size, t.ball_size),
            dx: 0.0,
            dy: 0.0,
            phase: Phase::Resting,
            trail: Vec::new(),
            pointer: (t.width / 2.0, t.height / 2.0),
            score: 0,
            lives: if t.has(Bug::FiveLives) { 5 } else { 3 },
            level: 1,
            pace: 1.0,
            ticks: 0,
            decor: Decor::new(t.quirks, t.tick_rate),
            is_continuous: false,
            is_won: false,
            missed_at: 0,
            title: t.title,
            frozen_tick_count: 0,
            level_delay: None,
            shown_score: 0,
        }
    }

    /// The blocks that are not broken.
    pub fn alive(&self) -> impl Iterator<Item = &Brick> {
        self.bricks.iter().filter(|brick| brick.broken_at.is_none())
    }

    fn start_level(&mut self, level: i32) {
        let t = self.t;
        self.level = level;
        let growth: f64 = match t.bug {
            Some(Bug::NoSpeedUp) => 1.0,
            Some(Bug::SpeedUpTwenty) => 1.2,
            _ => 1.1,
        };
        self.pace = match t.bug {
            Some(Bug::LinearSpeedUp) => 1.0 + 0.1 * f64::from(level - 1),
            _ => growth.powi(level - 1),
        };
        let shrink: f64 = if t.has(Bug::NoShrink) { 1.0 } else { 0.95 };
        self.paddle.width = t.paddle_width * shrink.powi(level - 1);
        if t.quirks.has(Quirk::RoundsToPixels) {
            self.paddle.width = self.paddle.width.round();
        }
        if t.quirks.has(Quirk::LevelRecentres) {
            self.paddle.x = (t.width - self.paddle.width) / 2.0;
        }
        self.fill_board();
    }

    /// Goes on from a cleared board.
    pub fn next_level(&mut self, frame: &mut BreakoutFrame) {
        let t = self.t;
        if t.has(Bug::EmptyBoardGoesOn) || t.has(Bug::SecondBoardNeverEnds) && self.level == 2 {
            return;
        }
        let last_level = if t.has(Bug::EndsAfterLevelThree) {
            3
        } else {
            9
        };
        if t.has(Bug::NoLevels) || self.level == last_level {
            self.is_won = true;
            return;
        }
        self.score = if t.has(Bug::LevelResetsScore) {
            0
        } else {
            self.score + t.bonus
        };
        if t.has(Bug::LevelRefillsLives) {
            self.lives = 3;
        }
        self.start_level(self.level + 1);
        self.rest();
        if t.quirks.has(Quirk::LevelBanner) {
            self.phase = Phase::Away(2 * t.tick_rate);
        } else if t.flies_on {
            self.serve(frame);
        } else if t.shows_messages {
            frame.show_message("Well done!");
        }
    }

    fn rest(&mut self) {
        self.phase = Phase::Resting;
        self.trail.clear();
        self.ball.x = self.paddle.center().x - self.ball.width / 2.0;
        let gap = if self.t.has(Bug::BallWaitsInMidAir) {
            90.0
        } else {
            self.t.rest_gap
        };
        self.ball.y = self.paddle.y - self.ball.height - gap;
    }

    fn serve(&mut self, frame: &mut BreakoutFrame) {
        let (across, up) = match self.t.bug {
            Some(Bug::SpeedThree) => (3.0, 3.0),
            Some(Bug::SteppedTwice) => (4.0, 4.0),
            Some(Bug::UnequalSpeeds) => (2.0, 3.0),
            Some(Bug::DxNotReset) if self.missed_at > 0 => (self.dx.abs() / self.pace, 2.0),
            Some(Bug::OnlyDyFaster) => (2.0 / self.pace, 2.0),
            _ => (2.0, 2.0),
        };
        let sign = if self.t.serves_right || frame.random_bool() {
            1.0
        } else {
            -1.0
        };
        (self.dx, self.dy) = (sign * across * self.pace, -up * self.pace);
        self.phase = Phase::Flying;
    }

    fn click(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if let Some(title) = self.title {
            let is_on_button = self
                .get_play_button()
                .contains(self.pointer.0, self.pointer.1);
            self.title
                .take_if(|_| title == Title::Click || title == Title::Button && is_on_button);
            return;
        }
        let may_serve = self.phase == Phase::Resting
            || (self.phase == Phase::Flying && self.t.has(Bug::ClickServesAgain));
        if may_serve && button == MouseButton::Left && !self.t.has(Bug::ClickIgnored) {
            self.serve(frame);
        }
    }

    /// The button on a title screen.
    pub fn get_play_button(&self) -> Rectangle2D {
        Rectangle2D::new(self.t.width / 2.0 - 60.0, 0.7 * self.t.height, 120.0, 36.0)
    }

    fn move_paddle(&mut self) {
        let t = self.t;
        let pointer = match t.bug {
            _ if self.title.is_some() => return,
            Some(Bug::MouseIgnored) => return,
            Some(Bug::PaddleFrozenInFlight) if self.phase == Phase::Flying => return,
            Some(Bug::MouseMirrored) => t.width - self.pointer.0,
            Some(Bug::MouseUsesY) => self.pointer.1,
            _ => self.pointer.0,
        };
        let way = pointer - self.paddle.center().x;
        let stride = 2.0 * t.width / f64::from(t.tick_rate);
        self.paddle.x += match t.follow {
            Follow::AtOnce | Follow::OnNextStep => way,
            Follow::LeftEdgeAtOnce => pointer - self.paddle.x,
            Follow::Glides => way.clamp(-stride, stride),
            Follow::Eases => way * 0.2,
        };
        if t.paddle_stops {
            self.paddle.x = self
                .paddle
                .x
                .clamp(t.side_wall, t.width - t.side_wall - self.paddle.width);
        }
        if self.phase == Phase::Resting && !t.has(Bug::BallLeftBehind) {
            self.rest();
        }
    }

    fn miss(&mut self, frame: &mut BreakoutFrame) {
        let t = self.t;
        self.lives -= i32::from(!t.has(Bug::MissCostsNothing));
        match t.bug {
            Some(Bug::MissRefillsBoard) => self.fill_board(),
            Some(Bug::MissWipesScore) => self.score = 0,
            Some(Bug::MissResetsLevel) => self.level = 1,
            Some(Bug::MissResetsSpeed) => self.pace = 1.0,
            Some(Bug::ServeFasterAfterMiss) => self.pace *= 1.25,
            Some(Bug::MissCostsTwo) => self.lives = (self.lives - 1).max(0),
            _ => {}
        }
        self.missed_at = self.ticks;
        if t.recentres {
            self.paddle.x = (t.width - self.paddle.width) / 2.0;
        }
        if t.shows_messages {
            frame.show_message("Missed!");
        }
        self.phase = Phase::Away(if t.has(Bug::BallNeverReturns) {
            u32::MAX
        } else {
            t.pause_after_miss
        });
    }
}

impl BreakoutMvc for Game {
    fn settings(&self) -> Settings {
        Settings::new("Block Breaker", self.t.width as u32, self.t.height as u32)
            .with_background(self.background())
            .with_tick_rate(self.t.tick_rate)
            .with_option("level", "")
            .with_option("mode", "")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let t = self.t;
        let is_asked = frame.option("mode").as_deref() == Some("continuous");
        self.is_continuous =
            (is_asked && !t.has(Bug::NoContinuous)) || t.has(Bug::AlwaysContinuous);
        let is_read = !t.has(Bug::LevelOptionIgnored) && !t.has(Bug::NoLevels);
        let level = frame
            .option("level")
            .filter(|_| is_read)
            .and_then(|text| text.parse().ok());
        self.start_level(level.unwrap_or(1));
        self.paddle.x = if t.has(Bug::PaddleStartsLeft) {
            t.side_wall
        } else if t.has(Bug::PaddleEdgeAtCenter) {
            t.width / 2.0
        } else {
            (t.width - self.paddle.width) / 2.0
        };
        self.paddle.y = t.height - t.paddle_lift - t.paddle_height;
        self.paddle.height = t.paddle_height;
        self.rest();
        if t.quirks.has(Quirk::Greeting) {
            frame.show_message("Click to serve. Good luck!");
        }
        if t.has(Bug::BallDoesNotWait) {
            self.serve(frame);
        }
    }

    fn key_pressed(&mut self, key: Key, _: &mut BreakoutFrame) {
        self.title.take_if(|title| *title == Title::Key(key));
    }

    fn mouse_moved(&mut self, x: f64, y: f64, _: &mut BreakoutFrame) {
        self.pointer = (x, y);
        if self.t.has(Bug::PaddleFollowsY) {
            self.paddle.y = y;
        }
        if self.t.has(Bug::MouseDragsBall) && self.phase == Phase::Flying {
            self.ball.x = x;
        }
        if matches!(self.t.follow, Follow::AtOnce | Follow::LeftEdgeAtOnce) {
            self.move_paddle();
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if !self.t.serves_on_release {
            self.click(button, frame);
        }
    }

    fn mouse_released(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if self.t.serves_on_release {
            self.click(button, frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if self.title.is_some() {
            return;
        }
        self.ticks += 1;
        self.shown_score = self.score - self.score.saturating_sub(self.shown_score) * 4 / 5;
        self.slide_rows();
        if self.t.has(Bug::BlocksCreep) {
            self.bricks
                .iter_mut()
                .for_each(|brick| brick.area.y += 0.6 / f64::from(self.t.tick_rate));
        }
        self.decor
            .step((self.phase == Phase::Flying).then_some(self.ball));
        if !matches!(self.t.follow, Follow::AtOnce | Follow::LeftEdgeAtOnce) {
            self.move_paddle();
        }
        if let Some(delay) = self.level_delay {
            self.level_delay = delay.checked_sub(1);
            if delay == 0 {
                self.next_level(frame);
            }
        } else if self.frozen_tick_count > 0 {
            self.frozen_tick_count -= 1;
        } else if self.phase == Phase::Flying {
            self.fly(frame);
            if self.ball.y > self.t.height + self.t.lost_below {
                self.miss(frame);
            }
        }
        match self.phase {
            Phase::Away(0) => {
                self.rest();
                if self.t.has(Bug::ServesItselfAfterMiss) {
                    self.serve(frame);
                }
            }
            Phase::Away(ticks) => self.phase = Phase::Away(ticks - 1),
            _ => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.paint_all(g);
    }

    fn inspect(&self, state: &mut GameState) {
        if self.title.is_some() && !self.t.is_dark {
            return;
        }
        for brick in self.alive() {
            state.add_entity("block", brick.area, brick.color());
        }
        state.add_entity("paddle", self.paddle, Color::WHITE);
        if !matches!(self.phase, Phase::Away(_)) || self.t.is_round {
            state
                .add_entity("ball", self.ball, Color::WHITE)
                .set_velocity(self.dx, self.dy);
        }
        state.set_value("score", self.score.into());
        state.set_value("lives", self.lives.into());
        state.set_value("level", self.level.into());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let mut alive = self
            .bricks
            .iter_mut()
            .filter(|brick| brick.broken_at.is_none());
        let bounds = match edit.kind.as_str() {
            "block" => {
                &mut alive
                    .nth(edit.index)
                    .expect("`inspect` listed this index")
                    .area
            }
            "paddle" => &mut self.paddle,
            _ => {
                (self.dx, self.dy) = (edit.dx, edit.dy);
                &mut self.ball
            }
        };
        (bounds.x, bounds.y) = (edit.x, edit.y);
    }

    fn is_game_over(&self) -> bool {
        self.is_won
            || match self.t.bug {
                Some(Bug::OverAtOnce) => true,
                Some(Bug::NeverOver) => false,
                Some(Bug::FourthLife) => self.lives < 0,
                Some(Bug::OverOnLastLife) => self.lives <= 1,
                _ if self.t.quirks.has(Quirk::LateEnd) => {
                    self.lives == 0 && self.ticks > self.missed_at + u64::from(self.t.tick_rate)
                }
                _ => self.lives == 0,
            }
    }
}
