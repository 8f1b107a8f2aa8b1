//! Drawing a game's traits by lot.

use super::traits::*;
use breakout_framework::engine::Random;
use breakout_framework::{Color, Rectangle2D};

pub fn looks(random: &mut Random) -> Looks {
    use BlockStyle::*;
    let (across, down) = random.pick(&[
        (40.0, 20.0),
        (40.0, 20.0),
        (60.0, 30.0),
        (36.0, 36.0),
        (45.7, 34.3),
        (24.0, 12.0),
        (70.0, 24.0),
        (30.0, 40.0),
    ]);
    let [left, top, right, bottom] = [
        [0.0, 0.0, 16.0, 90.0],
        [0.0, 0.0, 30.0, 64.0],
        [0.0, 0.0, 16.0, 200.0],
        [0.0, 0.0, 12.0, 50.0],
    ]
    .map(|margins| random.pick(&margins));
    let board = Rectangle2D::new(left, top, 14.0 * across, 14.0 * down);
    let ball_color = random.pick(&[
        Color::WHITE,
        Color::WHITE,
        Color::YELLOW,
        Color::CYAN,
        Color::rgb(250, 60, 60),
    ]);
    Looks {
        window: (
            (board.right() + right).ceil() as u32,
            (board.bottom() + bottom).ceil() as u32,
        ),
        board,
        background: random.pick(&[
            Color::BLACK,
            Color::BLACK,
            Color::rgb(20, 30, 70),
            Color::DARK_GRAY,
            Color::rgb(235, 230, 215),
        ]),
        whole_pixels: random.chance(0.2),
        blocks: random.pick(&[
            Plain,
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
        ]),
        empties: random.pick(&[
            Empties::Skipped,
            Empties::Black,
            Empties::Black,
            Empties::Checkered,
            Empties::Ruled,
        ]),
        exit: random.pick(&[
            Exit::AtOnce,
            Exit::AtOnce,
            Exit::AtOnce,
            Exit::Fades,
            Exit::Shrinks,
            Exit::Flashes,
            Exit::Sparks,
        ]),
        sky: random.pick(&[
            Sky::Bare,
            Sky::Bare,
            Sky::Stars,
            Sky::Twinkling,
            Sky::Bubbles,
        ]),
        ball: random.pick(&[
            BallStyle::Round,
            BallStyle::Round,
            BallStyle::Square,
            BallStyle::Glowing,
            BallStyle::Shadowed,
            BallStyle::Spinning,
            BallStyle::Rainbow,
            BallStyle::Ring,
        ]),
        ball_color,
        trail: random.pick(&[
            Trail::Bare,
            Trail::Bare,
            Trail::Bare,
            Trail::Fading,
            Trail::Copies,
        ]),
        paddle: random.pick(&[
            PaddleStyle::Plain,
            PaddleStyle::Plain,
            PaddleStyle::Capsule,
            PaddleStyle::Segments,
            PaddleStyle::Glowing,
            PaddleStyle::Flashing,
            PaddleStyle::Line,
        ]),
        paddle_color: random.pick(&[
            ball_color,
            Color::ORANGE,
            Color::GRAY,
            Color::rgb(70, 120, 250),
        ]),
        spare_balls: random.chance(0.5),
        progress_bar: random.chance(0.2),
        small_map: random.chance(0.1),
        pointer: random.chance(0.1),
        rows_appear: random.chance(0.1),
        lamps: random.pick(&[
            Lamps::Whole,
            Lamps::Whole,
            Lamps::Shared,
            Lamps::ByCell,
            Lamps::Dimmed,
            Lamps::Decorated,
        ]),
    }
}

pub fn motion(random: &mut Random) -> Motion {
    let steering = random.pick(&[
        Steering::Mirror,
        Steering::Mirror,
        Steering::Angle,
        Steering::Across,
        Steering::Jitter,
    ]);
    let steers = matches!(steering, Steering::Angle | Steering::Across);
    let last_serve = if steers { Serve::Upright } else { Serve::Fixed };
    let (width, (top, height)) = (
        random.pick(&[2.0, 3.0, 4.0, 4.0, 5.0, 6.0, 8.0, 14.0]),
        random.pick(&[(13.0, 1.0), (13.0, 0.5), (13.3, 0.4), (13.5, 0.5)]),
    );
    let (slowest, fastest) = random.pick(&[
        (2.0, 5.0),
        (5.0, 14.0),
        (5.0, 14.0),
        (5.0, 14.0),
        (14.0, 32.0),
    ]);
    Motion {
        ball_size: random.pick(&[0.4, 0.6, 0.8, 1.0, 1.0]),
        rows_a_second: random.between(slowest, fastest),
        slant: random.pick(&[1.0, 1.0, -1.0, 0.3, 0.6, -0.75, 2.0]),
        speed_up: random.pick(&[1.0, 1.0, 1.02, 1.06]),
        serve: random.pick(&[
            Serve::Fixed,
            Serve::RandomAngle,
            Serve::RandomSpeed,
            last_serve,
        ]),
        waiting: random.pick(&[
            Waiting::Rides,
            Waiting::Rides,
            Waiting::Fixed,
            Waiting::Hidden,
        ]),
        stepping: random.pick(&[
            Stepping::Whole,
            Stepping::Whole,
            Stepping::Sliced,
            Stepping::Accumulated(100.0),
            Stepping::Accumulated(50.0),
        ]),
        collision: random.pick(&[
            Collision::Middle,
            Collision::NearerFace,
            Collision::AxisByAxis,
            Collision::VerticalOnly,
        ]),
        walls_clamp: random.chance(0.5),
        steering,
        follow: random.pick(&[
            Follow::AtOnce,
            Follow::AtOnce,
            Follow::AtOnce,
            Follow::Eased,
            Follow::Limited,
            Follow::Proportional,
            Follow::Polled,
        ]),
        paddle: Rectangle2D::new(14.0 - width / 2.0, top, width, height),
        lost_at: random.pick(&[13.9, 14.0, 14.5, 16.0]),
    }
}

pub fn flow(random: &mut Random) -> Flow {
    Flow {
        tick_rate: random.pick(&[60, 60, 60, 30, 120]),
        click: random.pick(&[Click::Press, Click::Press, Click::Release, Click::Polled]),
        lives: random.pick(&[1, 2, 3, 3, 3, 5, 9, 20]),
        refills: random.chance(0.5),
        skips_title: random.chance(0.4),
        message_lasts: random.pick(&[None, None, None, Some(1.0), Some(3.0), Some(10.0)]),
        pause_after_miss: random.pick(&[0.0, 0.0, 0.0, 0.7, 2.0, 5.0]),
        pause_after_level: random.pick(&[0.0, 0.0, 0.0, 1.0, 5.0]),
        announces_levels: random.chance(0.15),
    }
}
