//! The reds and the colours.

use crate::{Ball, Body, Kind, Vector2D, table, view};
use breakout_framework::Graphics2D;

/// A ball that scores.
#[derive(Clone, Debug)]
pub struct ColouredBall {
    kind: Kind,
    body: Body,
}

impl ColouredBall {
    /// A red or a colour at rest.
    pub fn new(kind: Kind, position: Vector2D) -> ColouredBall {
        ColouredBall {
            kind,
            body: Body::at(position),
        }
    }
}

impl Ball for ColouredBall {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn draw(&self, g: &mut Graphics2D) {
        if !self.body.is_potted {
            view::draw_ball(g, self.kind(), self.body.position);
        }
    }

    /// A red has no spot, so it stays where it is.
    fn reset(&mut self) {
        if let Some(spot) = table::spot(self.kind) {
            self.body = Body::at(spot);
        }
    }
}
