//! Where a shot is heading.

use crate::physics::{time_to_cushion, time_to_reach};
use crate::table::BALL_DIAMETER;
use crate::{Kind, PlacedBall, Table, Vector2D, view};
use breakout_framework::{Color, Graphics2D};

const RING: Color = Color::rgba(255, 255, 255, 190);

/// How far the line of a ball that is hit full is shown, in millimetres.
const OBJECT_LINE: f64 = 330.0;

/// The cue ball's path as far as the first thing in its way.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    from: Vector2D,
    direction: Vector2D,
    distance: f64,
    /// The ball that it will hit, unless a cushion or a pocket comes first.
    pub ball: Option<PlacedBall>,
}

impl Aim {
    /// Follows the line from the cue ball through the pointer.
    pub fn new(from: Vector2D, pointer: Vector2D, standing: &[PlacedBall], table: &Table) -> Aim {
        // At a speed of 1, a time is a distance.
        let direction = (pointer - from).unit();
        let balls = (standing.iter().filter(|ball| ball.kind != Kind::Cue)).map(|ball| {
            let distance = time_to_reach(ball.place - from, direction, BALL_DIAMETER);
            (distance, Some(*ball))
        });
        let cushions = (table.cushions.iter())
            .map(|&cushion| (time_to_cushion(from, direction, cushion), None));
        let pockets = (table.pockets.iter()).map(|hole| {
            (
                time_to_reach(hole.centre - from, direction, hole.radius),
                None,
            )
        });
        let (distance, ball) = (balls.chain(cushions).chain(pockets))
            .filter_map(|(distance, ball)| Some((distance?, ball)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or((0.0, None));
        Aim {
            from,
            direction,
            distance,
            ball,
        }
    }

    /// Draws the path, the cue ball at its end, and the way that the ball it hits will go.
    pub fn draw(&self, g: &mut Graphics2D) {
        let end = self.from + self.direction * self.distance;
        view::draw_aim_line(g, self.from, end);
        view::draw_ring(g, end, RING);
        if let Some(ball) = self.ball {
            let onward = (ball.place - end).unit();
            let length = BALL_DIAMETER + OBJECT_LINE * onward.dot(self.direction);
            view::draw_aim_line(g, ball.place, ball.place + onward * length);
        }
    }
}
