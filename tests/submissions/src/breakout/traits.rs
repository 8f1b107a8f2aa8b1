//! One game's choice of sizes, speeds and ways of doing things.

use super::faults::Bug;
use super::kinds::*;
use crate::bricks::{Quirk, Quirks};
use breakout_framework::engine::Random;
use breakout_framework::{Color, Rectangle2D};

#[derive(Clone, Debug)]
pub struct Traits {
    pub quirks: Quirks,
    pub window: [u32; 2],
    pub tick_rate: u32,
    pub board: Rectangle2D,
    pub columns: usize,
    pub block: [f64; 2],
    pub gap: f64,
    pub grid_top: f64,
    pub pattern: Pattern,
    pub paddle: [f64; 2],
    pub paddle_lift: f64,
    pub stride: f64,
    pub stops_short: bool,
    pub ball: [f64; 2],
    pub is_round: bool,
    pub speed: f64,
    pub angle: f64,
    pub serves_at_random: bool,
    pub speeds_up: bool,
    pub steers: bool,
    pub order: Order,
    pub walls: Walls,
    pub bounce: Bounce,
    pub takes_all_it_touches: bool,
    pub keys: Keys,
    pub serve: Serve,
    pub floor: Floor,
    pub dead: Dead,
    pub dress: Dress,
    pub palette: Palette,
    pub background: Color,
    pub scenery: Scenery,
    pub has_score: bool,
    pub has_icons: bool,
    pub trail: usize,
    pub has_sparks: bool,
    pub ball_flashes: bool,
    pub rounds_positions: bool,
    pub draw_order: usize,
    pub ends_in_text: bool,
}

/// The usual choice, or now and then any of the others.
fn mostly<T: Clone>(random: &mut Random, usual: T, others: &[T]) -> T {
    if random.chance(0.45) {
        usual
    } else {
        random.pick(others)
    }
}

impl Traits {
    pub fn choose(seed: u64, quirks: Quirks, bug: Option<Bug>) -> Traits {
        let mut traits = Traits::correct(&mut Random::new(seed), quirks);
        if let Some(bug) = bug {
            traits.let_show(bug);
        }
        traits
    }

    fn correct(random: &mut Random, quirks: Quirks) -> Traits {
        let window = random.pick(&[
            [640, 480],
            [800, 600],
            [400, 600],
            [500, 500],
            [1024, 700],
            [600, 400],
            [480, 640],
        ]);
        let [left, top, right, bottom] = mostly(
            random,
            [0.0; 4],
            &[
                [0.0; 4],
                [0.0, 40.0, 0.0, 0.0],
                [8.0, 8.0, 8.0, 0.0],
                [20.0; 4],
                [0.0, 0.0, 120.0, 0.0],
                [5.0; 4],
            ],
        );
        let board = Rectangle2D::new(
            left,
            top,
            f64::from(window[0]) - left - right,
            f64::from(window[1]) - top - bottom,
        );
        let columns = random.pick(&[5, 6, 6, 10, 10, 15]);
        let gap = random.pick(&[0.0, 1.0, 2.0, 4.0, 5.0, 8.0]);
        let block_width =
            (board.width * random.pick(&[1.0, 1.0, 0.9, 0.75]) / columns as f64 - gap).floor();
        let block = [block_width, random.between(12.0, 24.0).round()];
        let size = random.between(7.0, 22.0).round();
        let tick_rate = random.pick(&[20, 20, 20, 30, 60]);
        let like_a_block = |random: &mut Random, usual| {
            if random.chance(0.06) && block[0] < 70.0 {
                block
            } else {
                usual
            }
        };
        let paddle = [
            random.between(50.0, 130.0).round(),
            random.between(8.0, 20.0).round(),
        ];
        let speed = random.between(4.0, 13.0) * if tick_rate == 60 { 0.5 } else { 1.0 };
        let delay = random.pick(&[0, 20, 40, 60]);
        Traits {
            quirks,
            window,
            tick_rate,
            board,
            columns,
            block,
            gap,
            grid_top: random.pick(&[0.0, 5.0, 20.0, 40.0, 60.0]),
            pattern: mostly(
                random,
                Pattern::Grid,
                &[
                    Pattern::Grid,
                    Pattern::Grid,
                    Pattern::Staggered,
                    Pattern::ByLot,
                ],
            ),
            paddle: like_a_block(random, paddle),
            paddle_lift: random.pick(&[5.0, 10.0, 20.0, 30.0, 50.0, 80.0]),
            stride: random.between(5.0, 35.0).round(),
            stops_short: random.chance(0.2),
            ball: if block[0] < 35.0 {
                like_a_block(random, [size; 2])
            } else {
                [size; 2]
            },
            is_round: random.chance(0.5),
            speed,
            angle: random.pick(&[200.0, 290.0])
                + random.pick(&[25.0, 25.0, 10.0, 40.0, 33.3, 17.0, 45.0, 5.0]),
            serves_at_random: random.chance(0.3),
            speeds_up: random.chance(0.2),
            steers: random.chance(0.25),
            order: mostly(
                random,
                Order::MoveThenBounce,
                &[Order::BounceThenMove, Order::AxisByAxis],
            ),
            walls: mostly(
                random,
                Walls::Classic,
                &[
                    Walls::Supplied,
                    Walls::Supplied,
                    Walls::Clamp,
                    Walls::Mirror,
                    Walls::AimInwards,
                ],
            ),
            bounce: mostly(
                random,
                Bounce::Classic,
                &[Bounce::PushOut, Bounce::AlwaysDy, Bounce::IfApproaching],
            ),
            takes_all_it_touches: random.chance(0.15),
            keys: mostly(
                random,
                Keys::AtThePress,
                &[
                    Keys::Queued,
                    Keys::UntilRelease,
                    Keys::Polled,
                    Keys::Inertia,
                    Keys::Latched,
                ],
            ),
            serve: mostly(
                random,
                Serve::AtOnce,
                &[
                    Serve::AtOnce,
                    Serve::Countdown,
                    Serve::Arrow,
                    Serve::Space,
                    Serve::Click,
                ],
            ),
            floor: mostly(
                random,
                Floor::Wall,
                &[
                    Floor::Wall,
                    Floor::Wall,
                    Floor::Vanishes(delay),
                    Floor::FallsOut(delay),
                ],
            ),
            dead: random.pick(&[
                Dead::Removed,
                Dead::Removed,
                Dead::SwapRemoved,
                Dead::Skipped,
                Dead::MovedAway,
                Dead::Shrunk,
                Dead::PaintedOver,
                Dead::BackgroundColor,
                Dead::Transparent,
                Dead::Fades,
            ]),
            dress: mostly(
                random,
                Dress::Plain,
                &[
                    Dress::Outlined,
                    Dress::OutlineOnly,
                    Dress::Shadowed,
                    Dress::Bordered,
                    Dress::Glossy,
                    Dress::Glowing,
                ],
            ),
            palette: random.pick(&[Palette::One, Palette::ByRow, Palette::Each, Palette::Close]),
            background: random.pick(&[
                Color::WHITE,
                Color::BLACK,
                Color::rgb(16, 20, 40),
                Color::rgb(235, 235, 225),
            ]),
            scenery: mostly(
                random,
                Scenery::None,
                &[
                    Scenery::Fill,
                    Scenery::Fill,
                    Scenery::Stripes,
                    Scenery::Stars,
                    Scenery::FallingStars,
                    Scenery::Tiles,
                ],
            ),
            has_score: random.chance(0.5),
            has_icons: random.chance(0.25),
            trail: if random.chance(0.12) {
                random.pick(&[3, 6])
            } else {
                0
            },
            has_sparks: random.chance(0.1),
            ball_flashes: random.chance(0.08),
            rounds_positions: random.chance(0.12),
            draw_order: random.index(4),
            ends_in_text: random.chance(0.3),
        }
        .with_quirks_applied()
        .made_consistent()
    }

    /// Takes out the combinations that would not be correct games.
    fn made_consistent(mut self) -> Traits {
        if matches!(self.dead, Dead::PaintedOver | Dead::BackgroundColor) {
            // Anything else would leave the dead blocks to be seen.
            self.scenery = if self.scenery == Scenery::None {
                Scenery::None
            } else {
                Scenery::Fill
            };
            self.draw_order = 0;
            if !matches!(self.dress, Dress::Plain | Dress::OutlineOnly) {
                self.dress = Dress::Plain;
            }
        }
        if self.bounce == Bounce::AlwaysDy || self.order == Order::AxisByAxis {
            self.takes_all_it_touches = false;
        }
        // A ball that misses must get below the paddle's top.
        self.paddle_lift = self
            .paddle_lift
            .max(self.top_speed() + 2.0 - self.paddle[1]);
        self
    }

    pub fn top_speed(&self) -> f64 {
        let speeds_up = self.speeds_up || self.quirks.has(Quirk::PaddleSpeedsUp);
        self.speed * if speeds_up { 1.5 } else { 1.0 }
    }

    /// Changes the traits that would make a mistake harmless, or turn it into another.
    fn let_show(&mut self, bug: Bug) {
        let window = Rectangle2D::new(0.0, 0.0, self.window[0].into(), self.window[1].into());
        match bug {
            Bug::TestThenMove
            | Bug::OvershootUndone
            | Bug::PaddleWidthForgotten
            | Bug::SticksAtEdge => {
                (self.keys, self.stops_short, self.board) = (Keys::AtThePress, false, window);
                // A stride that lands exactly on both edges hides an overshoot.
                while (window.width - self.paddle[0]) / 2.0 % self.stride < 2.0
                    || -(window.width - self.paddle[0]) / 2.0 % self.stride < 2.0 - self.stride
                {
                    self.stride += 1.0;
                }
            }
            Bug::BallSizeForgotten => self.board = window,
            Bug::NoFloor | Bug::NoWalls | Bug::OverAtTheFloor | Bug::BallWraps => {
                self.floor = Floor::Wall
            }
            Bug::BallOnlyVertical => {
                self.steers = false;
                self.quirks = self.quirks.without(&[Quirk::Jitter, Quirk::PaddleSpins]);
            }
            Bug::BallLikePaddle | Bug::BallLikeBlocks | Bug::PaddleLikeBlocks => {
                // These change the colour all the time, so that it is not the same.
                self.quirks = self
                    .quirks
                    .without(&[Quirk::RainbowBall, Quirk::ShimmeringBlocks]);
            }
            Bug::BallMovesOnKeysOnly => self.serve = Serve::AtOnce,
            Bug::DoubleHitsCancel => {
                (self.bounce, self.order, self.takes_all_it_touches) =
                    (Bounce::AlwaysDy, Order::MoveThenBounce, true);
                (self.gap, self.pattern) = (self.gap.min(2.0), Pattern::Grid);
            }
            // Axis by axis, the test on the other axis would bounce the ball after all.
            Bug::TopFaceNotSolid | Bug::LeftFaceNoTurn => {
                self.grid_top = 60.0;
                if self.order == Order::AxisByAxis {
                    self.order = Order::MoveThenBounce;
                }
            }
            Bug::RowsStacked
            | Bug::ColumnsOverlap
            | Bug::ColumnOffScreen
            | Bug::ExtraColumn
            | Bug::RightWallTooNear => self.pattern = Pattern::Grid,
            _ => {}
        }
    }
}
