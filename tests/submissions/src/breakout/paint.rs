//! What the game looks like.

use super::faults::Bug;
use super::game::{Brick, Flight, Game};
use super::kinds::{Dead, Dress, Palette, Scenery};
use crate::bricks::{Quirk, Stage};
use breakout_framework::engine::Random;
use breakout_framework::*;

const INK: Color = Color::rgb(110, 110, 120);
const FADE_TICKS: u64 = 8;

impl Game {
    pub fn paint_everything(&self, g: &mut Graphics2D) {
        self.paint_scenery(g);
        if self.traits.ends_in_text && self.is_game_over() {
            g.set_color(INK);
            return g.draw_string("Game over", g.width() / 2.0 - 40.0, g.height() / 2.0);
        }
        if self.does(Quirk::TitleScreen) && !self.has_begun {
            g.set_color(INK);
            return g.draw_string("Press Space", g.width() / 2.0 - 40.0, g.height() / 2.0);
        }
        self.decor.paint_behind(&self.stage(), g);
        let mut parts = [
            Game::paint_bricks,
            Game::paint_paddle,
            Game::paint_ball,
            Game::paint_score,
        ];
        parts.rotate_left(self.traits.draw_order);
        parts.iter().for_each(|paint| paint(self, g));
        self.decor.paint_in_front(&self.stage(), g);
    }

    fn stage(&self) -> Stage {
        Stage {
            background: self.traits.background,
            ball: self.shaken(self.ball),
            grid_top: self.traits.board.y + self.traits.grid_top,
            is_waiting: matches!(self.flight, Flight::Waiting(_)),
            share_left: self.standing() as f64 / self.total as f64,
        }
    }

    /// Where a thing is drawn while the screen shakes.
    fn shaken(&self, area: Rectangle2D) -> Rectangle2D {
        match self.last_break {
            Some((at, _)) if self.does(Quirk::Shake) && self.tick - at < 4 => {
                let mut random = Random::new(self.tick);
                area.moved(random.between(-3.0, 3.0), random.between(-3.0, 3.0))
            }
            _ => area,
        }
    }

    fn paint_scenery(&self, g: &mut Graphics2D) {
        let (width, height, background) = (g.width(), g.height(), self.traits.background);
        let tint = |amount: u8| {
            Color::rgb(
                background.red ^ amount,
                background.green ^ amount,
                background.blue ^ (2 * amount),
            )
        };
        let mut sky = Random::new(5);
        match self.traits.scenery {
            Scenery::None => {}
            Scenery::Fill => fill(g, background, &Rectangle2D::new(0.0, 0.0, width, height)),
            Scenery::Stripes => (0..30).for_each(|row| {
                fill(
                    g,
                    tint(row),
                    &Rectangle2D::new(0.0, f64::from(row) * height / 30.0, width, height / 30.0),
                )
            }),
            Scenery::Tiles => (0..30).for_each(|tile| {
                let (x, y) = (
                    f64::from(tile % 6) * width / 6.0,
                    f64::from(tile / 6) * height / 5.0,
                );
                fill(
                    g,
                    tint(4 + 4 * ((tile % 6 + tile / 6) % 2)),
                    &Rectangle2D::new(x, y, width / 6.0, height / 5.0),
                );
            }),
            Scenery::Stars | Scenery::FallingStars => (0..30).for_each(|_| {
                let fallen = if self.traits.scenery == Scenery::Stars {
                    0.0
                } else {
                    self.tick as f64 * sky.between(0.5, 3.0)
                };
                let (x, y) = (
                    sky.between(0.0, width),
                    (sky.between(0.0, height) + fallen) % height,
                );
                fill(g, INK, &Ellipse2D::circle(x, y, sky.pick(&[1.0, 1.5, 2.0])));
            }),
        }
        self.decor.paint_sky(&self.stage(), g);
        if self.traits.board != Rectangle2D::new(0.0, 0.0, width, height) {
            g.set_color(INK);
            g.draw(&self.traits.board);
        }
    }

    fn paint_score(&self, g: &mut Graphics2D) {
        g.set_color(INK);
        if self.traits.has_score {
            g.draw_string(
                &format!("Score: {}", self.total - self.standing()),
                10.0,
                g.height() - 6.0,
            );
        }
        if self.traits.has_icons {
            let [width, height] = self.traits.ball;
            for icon in 0..3 - self.misses % 3 {
                let area = Rectangle2D::new(
                    g.width() - f64::from(icon + 1) * (width + 6.0),
                    g.height() / 2.0,
                    width,
                    height,
                );
                fill(g, self.ball_color(), &self.ball_figure(area));
            }
        }
    }

    fn paint_bricks(&self, g: &mut Graphics2D) {
        for brick in self
            .bricks
            .iter()
            .filter(|_| !self.has(Bug::BlocksNotPainted))
        {
            let mut area = self.decor.block_area(self.shaken(brick.bounds));
            let mut color = self.decor.block_color(area, self.brick_color(brick));
            if self.does(Quirk::SlidesIn) && !self.does(Quirk::TitleScreen) {
                let seconds = self.tick as f64 / f64::from(self.traits.tick_rate);
                area.y -= 250.0 * (1.0 - seconds).max(0.0);
            }
            let age = brick.broken_at.map(|at| self.tick - at);
            match (age, self.traits.dead) {
                (None, _) | (_, Dead::PaintedOver) => {}
                (_, Dead::MovedAway) => area.x = -1000.0,
                (_, Dead::Shrunk) => (area.width, area.height) = (0.0, 0.0),
                (_, Dead::BackgroundColor) => color = self.traits.background,
                (_, Dead::Transparent) => color.alpha = 0,
                (Some(age @ ..FADE_TICKS), Dead::Fades) => {
                    color.alpha = (220 - 220 * age / FADE_TICKS) as u8
                }
                _ => continue,
            }
            let paint = |g: &mut Graphics2D| self.dress(g, area, color, |area| area.figure());
            if age.is_none() {
                self.decor.paint_block(area, color, g, paint);
            } else if !area.is_empty() {
                paint(g);
            }
            if age.is_some() && self.traits.dead == Dead::PaintedOver {
                fill(
                    g,
                    self.traits.background,
                    &area.grown(if self.traits.gap >= 2.0 { 1.0 } else { 0.0 }),
                );
            }
        }
        self.decor.paint_rubble(g);
        if let Some((at, place)) = self
            .last_break
            .filter(|(at, _)| self.traits.has_sparks && self.tick - at < 10)
        {
            for spark in 0..8 {
                let (sin, cos) = f64::from(spark).sin_cos();
                let flown = 4.0 * (self.tick - at) as f64;
                fill(
                    g,
                    Color::ORANGE,
                    &Rectangle2D::new(place.x + cos * flown, place.y + sin * flown, 3.0, 3.0),
                );
            }
        }
    }

    fn paint_paddle(&self, g: &mut Graphics2D) {
        if !self.has(Bug::PaddleNotPainted) {
            let color = self.decor.paddle_color(self.paddle_color());
            self.decor
                .paint_paddle(self.shaken(self.paddle), color, g, |area, g| {
                    let count = if self.does(Quirk::SegmentedPaddle) {
                        3
                    } else {
                        1
                    };
                    let width = area.width / f64::from(count);
                    for segment in 0..count {
                        let x = area.x + f64::from(segment) * width;
                        let color = if segment == 1 { color.darker() } else { color };
                        self.dress(g, Rectangle2D { x, width, ..area }, color, |area| {
                            area.figure()
                        });
                    }
                });
        }
    }

    fn paint_ball(&self, g: &mut Graphics2D) {
        if self.has(Bug::BallNotPainted) || matches!(self.flight, Flight::Away(_)) {
            return;
        }
        for (age, ghost) in self.trail.iter().enumerate().rev() {
            fill(
                g,
                self.ball_color().with_alpha(150 - 20 * age as u8),
                &self.ball_figure(*ghost),
            );
        }
        let is_flashing =
            self.traits.ball_flashes && self.last_break.is_some_and(|(at, _)| self.tick - at < 4);
        let color = if is_flashing {
            Color::MAGENTA
        } else {
            self.decor.ball_color(self.ball_color())
        };
        self.decor
            .paint_ball(&self.stage(), color, g, |mut area, g| {
                if self.traits.rounds_positions {
                    (area.x, area.y) = (area.x.round(), area.y.round());
                }
                self.dress(g, area, color, |area| self.ball_figure(area));
            });
    }

    fn ball_figure(&self, bounds: Rectangle2D) -> Figure {
        if self.traits.is_round {
            Ellipse2D { bounds }.figure()
        } else {
            bounds.figure()
        }
    }

    /// Paints one object as however many commands the game's style takes.
    fn dress(
        &self,
        g: &mut Graphics2D,
        area: Rectangle2D,
        color: Color,
        figure: impl Fn(Rectangle2D) -> Figure,
    ) {
        let ink = INK.with_alpha(color.alpha);
        match self.traits.dress {
            Dress::Shadowed => fill(g, ink, &figure(area.moved(3.0, 3.0))),
            Dress::Bordered => fill(g, ink, &figure(area)),
            Dress::Neon => fill(g, Color::BLACK, &figure(area)),
            Dress::Glowing => fill(
                g,
                color.with_alpha(color.alpha / 5),
                &figure(area.grown(4.0)),
            ),
            _ => {}
        }
        g.set_color(color);
        match self.traits.dress {
            Dress::OutlineOnly | Dress::Neon => g.draw(&figure(area)),
            Dress::Bordered => g.fill(&figure(area.grown(-1.5))),
            _ => g.fill(&figure(area)),
        }
        g.set_color(ink);
        match self.traits.dress {
            Dress::Outlined => g.draw(&figure(area)),
            Dress::Glossy => fill(
                g,
                Color::WHITE.with_alpha(color.alpha),
                &figure(Rectangle2D::new(
                    area.x + 2.0,
                    area.y + 2.0,
                    area.width - 4.0,
                    area.height / 4.0,
                )),
            ),
            _ => {}
        }
    }

    pub fn brick_color(&self, brick: &Brick) -> Color {
        let color = match self.traits.palette {
            Palette::One | Palette::Close => Color::rgb(200, 60, 60),
            Palette::ByRow => Color::rgb(200, 60 + 25 * (brick.row % 7) as u8, 60),
            Palette::Each => Color::rgb(200, 60 + 5 * (brick.number % 36) as u8, 60),
        };
        if brick.hits > 0 && self.has(Bug::TwoHitsNeeded) {
            color.darker()
        } else {
            color
        }
    }

    pub fn ball_color(&self) -> Color {
        match self.bug {
            Some(Bug::BallLikePaddle) => self.paddle_color(),
            Some(Bug::BallLikeBlocks) => Color::rgb(200, 60, 60),
            _ if self.traits.palette == Palette::Close => Color::rgb(200, 60, 61),
            _ => Color::rgb(40, 170, 90),
        }
    }

    pub fn paddle_color(&self) -> Color {
        match self.bug {
            Some(Bug::PaddleLikeBlocks) => Color::rgb(200, 60, 60),
            _ if self.traits.palette == Palette::Close => Color::rgb(201, 60, 60),
            _ => Color::rgb(60, 110, 230),
        }
    }
}

fn fill(g: &mut Graphics2D, color: Color, shape: &impl Shape) {
    g.set_color(color);
    g.fill(shape);
}
