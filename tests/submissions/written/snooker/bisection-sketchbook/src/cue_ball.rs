//! The white ball.

use crate::{Ball, Body, Kind, Vector2D, table, view};
use breakout_framework::Graphics2D;

/// The ball that the players strike.
#[derive(Clone, Debug)]
pub struct CueBall {
    body: Body,
}

impl CueBall {
    /// A cue ball at rest.
    pub fn new(position: Vector2D) -> CueBall {
        CueBall { body: Body::at(position) }
    }
}

impl Ball for CueBall {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn kind(&self) -> Kind {
        Kind::Cue
    }

    fn draw(&self, g: &mut Graphics2D) {
        if !self.body.is_potted {
            view::draw_ball(g, Kind::Cue, self.body.position);
        }
    }

    fn reset(&mut self) {
        self.body = Body::at(table::CUE_BALL_START);
    }
}
