//! The quirks that are lively effects: things that blink, squash, drift or drop.

use super::{Decor, GHOST, Rubble, fill};
use crate::bricks::Quirk::*;
use breakout_framework::engine::Random;
use breakout_framework::*;

/// How long anything that a block leaves can be seen.
pub const LONGEST_SECONDS: f64 = 3.0;

impl Decor {
    /// From 1 down to 0 in the moments after the paddle was hit.
    fn jolt(&self) -> f64 {
        (self.returned_at).map_or(0.0, |at| (1.0 - self.seconds_since(at) / 0.25).max(0.0))
    }

    /// Faint discs that bounce about behind the game.
    pub(super) fn paint_orbs(&self, g: &mut Graphics2D) {
        for orb in (1..3).map(f64::from).filter(|_| self.quirks.has(Orbs)) {
            let (flown, size) = (self.seconds_since(0) * 50.0 * orb, 20.0 + 14.0 * orb);
            let x = reflect_position(190.0 * orb + flown, g.width() - size);
            let y = reflect_position(130.0 * orb + 0.7 * flown, g.height() - size);
            fill(g, GHOST, &Ellipse2D::new(x, y, size, size));
        }
    }

    /// How a block takes its leave.
    pub(super) fn paint_farewell(&self, rubble: &Rubble, age: f64, g: &mut Graphics2D) {
        let Rubble { area, color, .. } = *rubble;
        let progress = age / 0.5;
        if progress < 1.0 {
            if self.quirks.has(BlinkingBlock) && ((5.0 * progress) as u8).is_multiple_of(2) {
                fill(g, color, &area);
            } else if self.quirks.has(SwellingBlock) {
                let fading = color.with_alpha((255.0 * (1.0 - progress)) as u8);
                fill(g, fading, &area.grown(8.0 * progress));
            } else if self.quirks.has(ShrinkingBlock) {
                let (width, lost) = (area.width * (1.0 - progress), area.width * progress);
                fill(
                    g,
                    color,
                    &Rectangle2D { width, ..area }.moved(lost / 2.0, 0.0),
                );
            }
        }
        if self.quirks.has(Coins) {
            let Point2D { x, y } = area.center();
            fill(
                g,
                Color::rgb(240, 190, 20),
                &Ellipse2D::circle(x, y + 140.0 * age, 6.0),
            );
        }
    }

    pub(super) fn paint_screen_flash(&self, g: &mut Graphics2D) {
        let is_fresh = |rubble: &Rubble| self.seconds_since(rubble.broken_at) < 0.1;
        if self.quirks.has(ScreenFlash) && self.rubble.last().is_some_and(is_fresh) {
            let window = Rectangle2D::new(0.0, 0.0, g.width(), g.height());
            fill(g, Color::WHITE.with_alpha(70), &window);
        }
    }

    pub(super) fn recoiled(&self, paddle: Rectangle2D) -> Rectangle2D {
        let dip = if self.quirks.has(RecoilingPaddle) {
            6.0
        } else {
            0.0
        };
        paddle.moved(0.0, dip * self.jolt())
    }

    /// An outline that spreads from the paddle when it is hit.
    pub(super) fn paint_paddle_echo(&self, paddle: Rectangle2D, color: Color, g: &mut Graphics2D) {
        if self.quirks.has(PaddleEcho) && self.jolt() > 0.0 {
            g.set_color(color.with_alpha((255.0 * self.jolt()) as u8));
            g.draw(&paddle.grown(10.0 * (1.0 - self.jolt())));
        }
    }

    /// The colour of a ball that takes another at each return.
    pub(super) fn mood(&self, color: Color) -> Color {
        let moods = [color, Color::rgb(250, 140, 200), Color::rgb(150, 90, 250)];
        moods[if self.quirks.has(MoodyBall) {
            self.returns % moods.len()
        } else {
            0
        }]
    }

    pub(super) fn squashed(&self, ball: Rectangle2D) -> Rectangle2D {
        if !self.quirks.has(SquashingBall) {
            return ball;
        }
        let by = 0.3 * ball.height * self.jolt();
        Rectangle2D::new(
            ball.x - by / 2.0,
            ball.y + by / 2.0,
            ball.width + by,
            ball.height - by,
        )
    }

    /// What goes with the ball, beneath it.
    pub(super) fn paint_round_ball(&self, ball: Rectangle2D, color: Color, g: &mut Graphics2D) {
        if self.quirks.has(Halo) {
            let bounds = ball.grown(5.0 + 3.0 * self.wave(0.0));
            fill(g, color.with_alpha(90), &Ellipse2D { bounds });
        }
        let mut random = Random::new(self.tick);
        for place in self.path.iter().filter(|_| self.quirks.has(Glitter)) {
            let [x, y] =
                [place.center().x, place.center().y].map(|at| at + random.between(-8.0, 8.0));
            fill(g, color, &Ellipse2D::circle(x, y, random.between(1.0, 3.5)));
        }
        if self.quirks.has(LandingMark) && !self.path.is_empty() {
            let bounds = Rectangle2D {
                y: g.height() - ball.height - 2.0,
                ..ball
            };
            g.set_color(color);
            g.draw(&Ellipse2D { bounds });
        }
    }
}

/// Where something that bounces between 0 and `limit` is, when it would otherwise be at `position`.
fn reflect_position(position: f64, limit: f64) -> f64 {
    limit - (position.rem_euclid(2.0 * limit) - limit).abs()
}
