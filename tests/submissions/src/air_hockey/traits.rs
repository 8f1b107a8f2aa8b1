//! The ways in which correct Air Hockeys differ.

use super::bugs::Bug;
use super::quirks::{Quirk, Quirks};
use crate::finish::Finish;
use breakout_framework::Color;
use breakout_framework::engine::Random;

/// How the picture covers the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Stretched,
    UnderStrip,
    Tiled,
    Tinted,
}

/// How a goal is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GoalLook {
    Rectangle,
    Line,
    LineOnEdge,
}

/// What an edge does to the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Aims,
    Clamps,
    Mirrors,
}

/// What the paddle does to the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    Reverses,
    OnlyIfComing,
    PushesOut,
    ByNearestSide,
}

/// How the scores are written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wording {
    Apart,
    OneLine,
    Stacked,
    NumbersApart,
    Capitals,
}

/// How a velocity is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Launch {
    SpeedAndSign,
    WholeNumbers,
    Angle,
    AnyButZero,
    Diagonal,
}

/// One game's choices.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub bug: Option<Bug>,
    pub quirks: Quirks,
    pub width: u32,
    pub height: u32,
    pub tick_rate: u32,
    pub strip: f64,
    pub scales: bool,
    pub picture: Picture,
    pub goal_look: GoalLook,
    pub goal_share: f64,
    pub goal_width: f64,
    pub turns_at_goal_front: bool,
    pub yellow: Color,
    pub blue: Color,
    pub ball_color: Color,
    pub ball_size: f64,
    pub paddle_width: f64,
    pub paddle_height: f64,
    pub paddle_speed: f64,
    pub paddle_sways: bool,
    pub speed: f64,
    pub launch: Launch,
    pub start_margin: f64,
    pub moves_first: bool,
    pub edge: Edge,
    pub hit: Hit,
    pub serves_after_goal: bool,
    pub wait: u32,
    pub resets_early: bool,
    pub resize_keeps_scores: bool,
    pub restarts_on_next_step: bool,
    pub wording: Wording,
    pub announcement: usize,
    pub goal_finish: Finish,
    pub paddle_finish: Finish,
    pub ball_finish: Finish,
    pub is_round: bool,
    pub ball_is_picture: bool,
    pub has_markings: bool,
    pub has_trail: bool,
    pub goal_flashes: bool,
    pub shows_clock: bool,
    pub has_pulsing_halo: bool,
}

impl Traits {
    /// The choices that belong to a seed.
    pub fn new(seed: u64, quirks: Quirks, bug: Option<Bug>) -> Traits {
        let r = &mut Random::new(seed);
        let (width, height) = r.pick(&[
            (800, 500),
            (640, 480),
            (900, 520),
            (600, 400),
            (1024, 600),
            (500, 500),
        ]);
        Traits {
            bug,
            quirks,
            width,
            height,
            tick_rate: r.pick(&[20, 30, 50, 60, 60, 120]),
            strip: r.pick(&[36.0, 40.0, 50.0, 60.0, 80.0]),
            scales: r.chance(0.4),
            picture: r.pick(&[
                Picture::Stretched,
                Picture::Stretched,
                Picture::Stretched,
                Picture::UnderStrip,
                Picture::Tiled,
                Picture::Tinted,
            ]),
            goal_look: r.pick(&[
                GoalLook::Rectangle,
                GoalLook::Rectangle,
                GoalLook::Line,
                GoalLook::LineOnEdge,
            ]),
            goal_share: r.pick(&[0.2, 0.25, 1.0 / 3.0, 0.4, 0.5]),
            goal_width: r.pick(&[4.0, 6.0, 10.0, 16.0, 24.0]),
            turns_at_goal_front: r.chance(0.2),
            yellow: r.pick(&[
                Color::YELLOW,
                Color::YELLOW,
                Color::rgb(255, 215, 0),
                Color::rgb(250, 204, 21),
                Color::rgb(255, 245, 140),
                Color::rgb(200, 190, 30),
            ]),
            blue: r.pick(&[
                Color::BLUE,
                Color::BLUE,
                Color::rgb(0, 0, 128),
                Color::rgb(30, 144, 255),
                Color::rgb(135, 206, 250),
                Color::rgb(70, 100, 180),
            ]),
            ball_color: r.pick(&[
                Color::RED,
                Color::BLACK,
                Color::WHITE,
                Color::ORANGE,
                Color::BLUE,
                Color::YELLOW,
            ]),
            ball_size: r.pick(&[10.0, 14.0, 16.0, 20.0, 24.0, 30.0]),
            paddle_width: r.pick(&[10.0, 12.0, 16.0, 20.0, 30.0]),
            paddle_height: r.pick(&[50.0, 70.0, 80.0, 100.0, 120.0]),
            paddle_speed: r.pick(&[1.0, 2.0, 2.5, 4.0, 7.0]),
            paddle_sways: r.chance(0.1),
            speed: r.pick(&[3.0, 4.0, 5.0, 7.0, 10.0]),
            launch: r.pick(&[
                Launch::SpeedAndSign,
                Launch::SpeedAndSign,
                Launch::WholeNumbers,
                Launch::Angle,
                Launch::AnyButZero,
                Launch::Diagonal,
            ]),
            start_margin: r.pick(&[0.0, 0.0, 10.0, 40.0]),
            moves_first: r.chance(0.7),
            edge: r.pick(&[Edge::Aims, Edge::Clamps, Edge::Mirrors]),
            hit: r.pick(&[
                Hit::Reverses,
                Hit::OnlyIfComing,
                Hit::PushesOut,
                Hit::ByNearestSide,
            ]),
            serves_after_goal: r.chance(0.4),
            wait: r.pick(&[0, 0, 0, 0, 20, 40]),
            resets_early: r.chance(0.2),
            resize_keeps_scores: r.chance(0.5),
            restarts_on_next_step: r.chance(0.1),
            wording: r.pick(&[
                Wording::Apart,
                Wording::Apart,
                Wording::OneLine,
                Wording::Stacked,
                Wording::NumbersApart,
                Wording::Capitals,
            ]),
            announcement: r.index(4),
            goal_finish: Finish::random(r),
            paddle_finish: Finish::random(r),
            ball_finish: Finish::random(r),
            is_round: r.chance(0.8),
            ball_is_picture: r.chance(0.07),
            has_markings: r.chance(0.4),
            has_trail: r.chance(0.2),
            goal_flashes: r.chance(0.2),
            shows_clock: r.chance(0.2),
            has_pulsing_halo: r.chance(0.15),
        }
        .suited_to_quirks()
        .made_sensible()
    }

    /// Whether this is the game's mistake.
    pub fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    /// Changes the choices that a quirk rests on.
    fn suited_to_quirks(mut self) -> Traits {
        let has = |quirk| self.quirks.has(quirk);
        if has(Quirk::Slow) {
            (self.tick_rate, self.speed, self.paddle_speed) = (200, 1.0, 0.5);
        } else if has(Quirk::Fast) {
            (self.tick_rate, self.speed) = (20, 16.0);
        }
        if has(Quirk::Boards) {
            // The boards stand in front of the goals.
            (self.turns_at_goal_front, self.goal_width) = (false, self.goal_width.min(16.0));
        }
        if has(Quirk::FliesIntoGoal) {
            self.edge = Edge::Aims;
        }
        let waits = [
            Quirk::WaitsAfterGoals,
            Quirk::AllWait,
            Quirk::BlinksWhileWaiting,
            Quirk::StillWhileWaiting,
        ];
        if has(Quirk::LongestWait) {
            self.wait = 3 * self.tick_rate;
        } else if waits.into_iter().any(has) {
            self.wait = self.tick_rate;
        }
        let serves = [
            Quirk::WaitsAfterGoals,
            Quirk::PaddleRestarts,
            Quirk::ServesFromCentre,
            Quirk::FliesIntoGoal,
            Quirk::Celebrates,
            Quirk::SinksAfterCount,
        ];
        self.serves_after_goal |= serves.into_iter().any(has);
        self
    }

    /// Changes the choices with which the mistake would be no mistake.
    fn made_sensible(mut self) -> Traits {
        match self.bug {
            // A ball that is mirrored back is never wholly outside on any tick.
            Some(Bug::BallWidthForgotten) if self.edge == Edge::Mirrors => self.edge = Edge::Aims,
            // The only whole number below a speed of 1 is 0, and that ball never moves at all.
            Some(Bug::MayBeZero) => {
                (self.launch, self.speed) = (Launch::WholeNumbers, self.speed.max(3.0))
            }
            Some(Bug::MayStartInStrip | Bug::MayStickOut) => self.start_margin = 0.0,
            Some(Bug::SameBallGoesOn) => self.serves_after_goal = false,
            Some(Bug::ResizeCancelsNewGame) => {
                (self.resize_keeps_scores, self.resets_early) = (true, false)
            }
            _ => {}
        }
        self
    }
}
