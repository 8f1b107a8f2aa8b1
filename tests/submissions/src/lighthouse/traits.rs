//! The ways in which correct games differ.

use super::choice::{flow, looks, motion};
use super::faults::Bug;
use super::quirks::{Quirk, Quirks};
use breakout_framework::engine::Random;
use breakout_framework::{Color, Rectangle2D};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlockStyle {
    Plain,
    Inset,
    Outlined,
    OutlineOnly,
    Shadowed,
    Glossy,
    Round,
    TwoWindows,
    Neon,
    ShapeByColor,
    Pulsing,
    PalerByRow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Empties {
    Skipped,
    Black,
    Checkered,
    Ruled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    AtOnce,
    Fades,
    Shrinks,
    Flashes,
    Sparks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sky {
    Bare,
    Stars,
    Twinkling,
    Bubbles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BallStyle {
    Round,
    Square,
    Glowing,
    Shadowed,
    Spinning,
    Rainbow,
    Ring,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trail {
    Bare,
    Fading,
    Copies,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PaddleStyle {
    Plain,
    Capsule,
    Segments,
    Glowing,
    Flashing,
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stepping {
    Whole,
    Sliced,
    Accumulated(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collision {
    Middle,
    NearerFace,
    AxisByAxis,
    VerticalOnly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    Mirror,
    Angle,
    Across,
    Jitter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Serve {
    Fixed,
    RandomAngle,
    RandomSpeed,
    Upright,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Follow {
    AtOnce,
    Eased,
    Limited,
    Proportional,
    Polled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Click {
    Press,
    Release,
    Polled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waiting {
    Rides,
    Fixed,
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lamps {
    Whole,
    Shared,
    ByCell,
    Dimmed,
    Decorated,
}

/// How a game draws. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Looks {
    pub window: (u32, u32),
    pub board: Rectangle2D,
    pub background: Color,
    pub whole_pixels: bool,
    pub blocks: BlockStyle,
    pub empties: Empties,
    pub exit: Exit,
    pub sky: Sky,
    pub ball: BallStyle,
    pub ball_color: Color,
    pub trail: Trail,
    pub paddle: PaddleStyle,
    pub paddle_color: Color,
    pub spare_balls: bool,
    pub progress_bar: bool,
    pub small_map: bool,
    pub pointer: bool,
    pub rows_appear: bool,
    pub lamps: Lamps,
}

/// How a game moves. Lengths are in windows.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub ball_size: f64,
    pub rows_a_second: f64,
    /// Windows across for each row up, at the serve.
    pub slant: f64,
    pub speed_up: f64,
    pub serve: Serve,
    pub waiting: Waiting,
    pub stepping: Stepping,
    pub collision: Collision,
    pub walls_clamp: bool,
    pub steering: Steering,
    pub follow: Follow,
    pub paddle: Rectangle2D,
    /// The ball is lost when its middle is this low.
    pub lost_at: f64,
}

/// How a game goes from level to level. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Flow {
    pub tick_rate: u32,
    pub click: Click,
    pub lives: u32,
    pub refills: bool,
    pub skips_title: bool,
    pub message_lasts: Option<f64>,
    pub pause_after_miss: f64,
    pub pause_after_level: f64,
    pub announces_levels: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub quirks: Quirks,
    pub looks: Looks,
    pub motion: Motion,
    pub flow: Flow,
    pub bug: Option<Bug>,
}

impl Traits {
    pub fn choose(seed: u64, quirks: Quirks, bug: Option<Bug>) -> Traits {
        let random = &mut Random::new(seed);
        let mut traits = Traits {
            quirks,
            looks: looks(random),
            motion: motion(random),
            flow: flow(random),
            bug,
        };
        traits.suit_the_quirks();
        traits.let_the_bug_show();
        traits
    }

    pub fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn suit_the_quirks(&mut self) {
        let Traits {
            quirks,
            looks,
            motion,
            ..
        } = self;
        if quirks.has(Quirk::CellSizedBall) {
            // Spare balls of that size would be blocks where the level has none.
            (motion.ball_size, looks.spare_balls) = (1.0, false);
        }
        // Rounding would undo each small step of a paddle that glides.
        if quirks.has(Quirk::PaddleByWindows)
            && matches!(motion.follow, Follow::Eased | Follow::Limited)
        {
            motion.follow = Follow::AtOnce;
        }
        if quirks.has(Quirk::FlatServe) {
            (motion.slant, motion.rows_a_second) = (3.5, motion.rows_a_second.min(10.0));
        }
        if quirks.has(Quirk::LostEarly) {
            motion.lost_at = 14.0 - motion.ball_size / 2.0;
        }
    }

    /// Some mistakes do no harm beside some traits, and would make a game that is correct.
    fn let_the_bug_show(&mut self) {
        let Traits { motion, flow, .. } = self;
        match self.bug {
            Some(Bug::OnlyVertical) => {
                (motion.serve, motion.steering) = (Serve::Upright, Steering::Mirror)
            }
            Some(Bug::NewBallFlies | Bug::BlocksComeBack) => flow.lives = flow.lives.max(2),
            Some(Bug::ClickIgnoredOnMessage) => flow.message_lasts = Some(3.0),
            Some(Bug::LivesNotRestored) => (flow.lives, flow.refills) = (flow.lives.max(2), false),
            Some(Bug::WaitingBallUnlit) if motion.waiting == Waiting::Hidden => {
                motion.waiting = Waiting::Rides
            }
            // A ball that is tested by its middle never touches two blocks.
            Some(Bug::DoubleFlip) => motion.collision = Collision::VerticalOnly,
            Some(Bug::AcrossPerTick) if motion.serve == Serve::Upright => {
                motion.serve = Serve::Fixed
            }
            Some(
                Bug::NoPaddleLimits
                | Bug::PaddleWidthForgotten
                | Bug::MiddleClamped
                | Bug::PaddleHalfScale,
            ) => {
                motion.paddle.width = motion.paddle.width.clamp(3.0, 9.0);
            }
            _ => {}
        }
        if self.has(Bug::AcrossPerTick) {
            self.motion.stepping = Stepping::Whole;
        }
    }
}
