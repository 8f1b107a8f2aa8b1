//! The ways in which correct Block Breakers differ.

use super::bugs::Bug;
use crate::bricks::Quirks;
use crate::finish::Finish;
use breakout_framework::Key;
use breakout_framework::engine::Random;

/// How the paddle gets to the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Follow {
    AtOnce,
    LeftEdgeAtOnce,
    OnNextStep,
    Glides,
    Eases,
}

/// When the ball moves, within a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    MoveFirst,
    BounceFirst,
    LookAhead,
}

/// What a wall does to the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wall {
    Aims,
    Clamps,
    Mirrors,
    UndoesStep,
}

/// Which part of the ball hits things.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Square,
    Circle,
    Centre,
}

/// What becomes of a broken block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remains {
    Skipped,
    BackgroundColored,
    PaintedOver,
    OffScreen,
    Fades,
    Shrinks,
    Bursts,
    EmptySlot,
}

/// What is behind the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Backdrop {
    Nothing,
    Filled,
    Bands,
    Stars,
    FallingStars,
    Tiles,
}

/// How the three numbers are written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wording {
    OneLine,
    ThreeLines,
    LabelsAbove,
    Padded,
    NumberFirst,
    German,
}

/// What dismisses a title screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Title {
    Click,
    Key(Key),
    Button,
}

/// One game's choices.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub bug: Option<Bug>,
    pub quirks: Quirks,
    pub is_part_one_only: bool,
    pub width: f64,
    pub height: f64,
    pub tick_rate: u32,
    pub ceiling: f64,
    pub side_wall: f64,
    pub rows: usize,
    pub columns: usize,
    pub grid_top: f64,
    pub grid_margin: f64,
    pub block_height: f64,
    pub gap: f64,
    pub ball_size: f64,
    pub rest_gap: f64,
    pub paddle_width: f64,
    pub paddle_height: f64,
    pub paddle_lift: f64,
    pub follow: Follow,
    pub paddle_stops: bool,
    pub serves_on_release: bool,
    pub serves_right: bool,
    pub order: Order,
    pub wall: Wall,
    pub touch: Touch,
    pub lifts_ball_out: bool,
    pub breaks_all_touched: bool,
    pub lost_below: f64,
    pub pause_after_miss: u32,
    pub recentres: bool,
    pub shows_messages: bool,
    pub points: u32,
    pub bonus: u32,
    pub end_zone: f64,
    pub zones_speed_up: bool,
    pub flies_on: bool,
    pub adds_rows: bool,
    pub lower_rows_stay: bool,
    pub is_dark: bool,
    pub palette: usize,
    pub block_finish: Finish,
    pub paddle_finish: Finish,
    pub ball_finish: Finish,
    pub is_round: bool,
    pub shows_zones: bool,
    pub remains: Remains,
    pub backdrop: Backdrop,
    pub wording: Wording,
    pub has_trail: bool,
    pub has_icons: bool,
    pub has_cursor: bool,
    pub has_more_numbers: bool,
    pub ball_first: bool,
    pub ends_with_text: bool,
    pub title: Option<Title>,
    pub freezes_at_hits: bool,
    pub rows_slide: bool,
    pub pauses_on_empty_board: bool,
    pub counts_score_up: bool,
}

impl Traits {
    /// The choices that belong to a seed.
    pub fn new(seed: u64, quirks: Quirks, bug: Option<Bug>) -> Traits {
        let r = &mut Random::new(seed);
        let (width, height) = r.pick(&[
            (640.0, 480.0),
            (800.0, 600.0),
            (480.0, 640.0),
            (500.0, 500.0),
            (400.0, 400.0),
            (960.0, 540.0),
            (720.0, 560.0),
        ]);
        let ceiling = r.pick(&[0.0, 0.0, 32.0, 44.0]);
        let ball_size = r.pick(&[8.0, 10.0, 12.0, 14.0, 15.0, 16.0, 20.0]);
        Traits {
            bug,
            quirks,
            is_part_one_only: false,
            width,
            height,
            tick_rate: r.pick(&[60, 100, 120, 120, 150, 200]),
            ceiling,
            side_wall: r.pick(&[0.0, 0.0, 0.0, 8.0, 20.0]),
            rows: 2 + r.index(if height < 480.0 { 4 } else { 6 }),
            columns: 3 + r.index(10),
            grid_top: ceiling + r.pick(&[0.0, 6.0, 30.0, 45.0, 60.0]),
            grid_margin: r.pick(&[0.0, 0.0, 5.0, 20.0, 50.0]),
            block_height: r.pick(&[12.0, 16.0, 18.0, 20.0, 24.0]),
            gap: r.pick(&[0.0, 1.0, 2.0, 4.0, 5.0, 8.0]),
            ball_size,
            rest_gap: r.pick(&[0.0, 0.0, 1.0, 3.0]),
            paddle_width: r.pick(&[60.0, 75.0, 80.0, 100.0, 120.0, 150.0]),
            paddle_height: r.pick(&[8.0, 10.0, 12.0, 16.0, 20.0]),
            paddle_lift: r.pick(&[0.0, 10.0, 20.0, 30.0, 50.0]),
            follow: r.pick(&[
                Follow::AtOnce,
                Follow::AtOnce,
                Follow::LeftEdgeAtOnce,
                Follow::OnNextStep,
                Follow::Glides,
                Follow::Eases,
            ]),
            paddle_stops: r.chance(0.8),
            serves_on_release: r.chance(0.15),
            serves_right: r.chance(0.5),
            order: r.pick(&[
                Order::MoveFirst,
                Order::MoveFirst,
                Order::BounceFirst,
                Order::LookAhead,
            ]),
            wall: r.pick(&[Wall::Aims, Wall::Clamps, Wall::Mirrors, Wall::UndoesStep]),
            touch: r.pick(&[
                Touch::Square,
                Touch::Square,
                Touch::Square,
                Touch::Circle,
                Touch::Centre,
            ]),
            lifts_ball_out: r.chance(0.4),
            breaks_all_touched: r.chance(0.4),
            lost_below: r.pick(&[0.0, 0.0, -ball_size / 2.0, -ball_size + 1.0, 40.0]),
            pause_after_miss: r.pick(&[0, 0, 0, 45]),
            recentres: r.chance(0.25),
            shows_messages: r.chance(0.15),
            points: r.pick(&[1, 3, 10, 50, 250]),
            bonus: r.pick(&[0, 0, 500]),
            end_zone: r.pick(&[0.2, 0.25, 1.0 / 3.0, 1.0 / 3.0, 0.4]),
            zones_speed_up: r.chance(0.5),
            flies_on: r.chance(0.2),
            adds_rows: r.chance(0.2),
            lower_rows_stay: r.chance(0.2),
            is_dark: r.chance(0.6),
            palette: r.index(3),
            block_finish: Finish::random(r),
            paddle_finish: Finish::random(r),
            ball_finish: Finish::random(r),
            is_round: r.chance(0.7),
            shows_zones: r.chance(0.4),
            remains: r.pick(&[
                Remains::Skipped,
                Remains::Skipped,
                Remains::Skipped,
                Remains::BackgroundColored,
                Remains::PaintedOver,
                Remains::OffScreen,
                Remains::Fades,
                Remains::Shrinks,
                Remains::Bursts,
                Remains::EmptySlot,
            ]),
            backdrop: r.pick(&[
                Backdrop::Nothing,
                Backdrop::Nothing,
                Backdrop::Filled,
                Backdrop::Bands,
                Backdrop::Stars,
                Backdrop::FallingStars,
                Backdrop::Tiles,
            ]),
            wording: r.pick(&[
                Wording::OneLine,
                Wording::ThreeLines,
                Wording::LabelsAbove,
                Wording::Padded,
                Wording::NumberFirst,
                Wording::German,
            ]),
            has_trail: r.chance(0.2),
            has_icons: r.chance(0.2),
            has_cursor: r.chance(0.1),
            has_more_numbers: r.chance(0.3),
            ball_first: r.chance(0.3),
            ends_with_text: r.chance(0.3),
            title: r.chance(0.15).then(|| {
                r.pick(&[
                    Title::Click,
                    Title::Key(Key::Space),
                    Title::Key(Key::Enter),
                    Title::Button,
                ])
            }),
            freezes_at_hits: r.chance(0.1),
            rows_slide: r.chance(0.1),
            pauses_on_empty_board: r.chance(0.1),
            counts_score_up: r.chance(0.1),
        }
        .with_quirks_applied()
        .made_sensible()
    }

    /// Whether this is the game's mistake.
    pub fn has(&self, bug: Bug) -> bool {
        let is_later_part = matches!(bug, Bug::NoZones | Bug::NoLevels | Bug::NoContinuous);
        self.bug == Some(bug) || (self.is_part_one_only && is_later_part)
    }

    /// Changes the choices that would spoil each other, or hide the mistake.
    fn made_sensible(mut self) -> Traits {
        if matches!(
            self.remains,
            Remains::BackgroundColored | Remains::PaintedOver
        ) {
            self.backdrop = Backdrop::Nothing;
            self.block_finish = Finish::Plain;
            self.ball_first = false;
        }
        if self.touch == Touch::Centre {
            // A centre could slip between two blocks, or be lost before it met the paddle.
            self.gap = self.gap.min(1.0);
            self.lost_below = 0.0;
            // Nor could it reach a thin top row that touches the ceiling.
            self.grid_top = self
                .grid_top
                .max(self.ceiling + self.ball_size / 2.0 + 4.0 - self.block_height);
        }
        if self.paddle_lift == 0.0 {
            self.lost_below = self.lost_below.max(0.0);
        }
        match self.bug {
            Some(Bug::SinkingBlockPanics) => {
                (self.lower_rows_stay, self.rows) = (false, self.rows.clamp(3, 4))
            }
            Some(Bug::OneRow) => self.rows = 1,
            Some(Bug::FloorBounces) => self.lost_below = 0.0,
            Some(Bug::NarrowMiddleZone) => self.end_zone = 0.47,
            Some(Bug::NarrowEndZones) => self.end_zone = 0.14,
            Some(Bug::PaddleStartsLeft | Bug::PaddleEdgeAtCenter) => self.follow = Follow::AtOnce,
            Some(Bug::BallWidthForgotten) => {
                // Behind a drawn wall the ball would stay in the window, which is no fault.
                self.side_wall = 0.0
            }
            // With no room above the blocks, a falling ball may never meet one.
            Some(Bug::BlockReversesDy | Bug::OnlyRisingBallHits) => {
                self.grid_top = self.ceiling + 60.0
            }
            _ => {}
        }
        self
    }
}
