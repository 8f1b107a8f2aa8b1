//! How the game looks.

use super::board::Brick;
use super::bugs::Bug;
use super::game::{Game, Phase};
use super::traits::{Backdrop, Remains, Wording};
use crate::bricks::{Quirk, Stage};
use crate::finish::{Finish, oval};
use breakout_framework::{BreakoutMvc, Color, Graphics2D, Rectangle2D};

const SHADES: [Color; 5] = [
    Color::RED,
    Color::ORANGE,
    Color::GREEN,
    Color::BLUE,
    Color::MAGENTA,
];

/// How many ticks a broken block takes to fade, shrink or burst.
const LINGER: u64 = 24;

impl Brick {
    /// Its colour while it is whole.
    pub fn color(&self) -> Color {
        SHADES[self.shade % SHADES.len()]
    }
}

impl Game {
    /// The colour behind everything.
    pub fn background(&self) -> Color {
        if self.t.is_dark {
            Color::rgb(12, 14, 30)
        } else {
            Color::WHITE
        }
    }

    fn ink(&self) -> Color {
        if self.t.is_dark {
            Color::WHITE
        } else {
            Color::BLACK
        }
    }

    /// Paints the whole picture.
    pub fn paint_all(&self, g: &mut Graphics2D) {
        let t = self.t;
        if t.ends_with_text && self.is_game_over() && !t.has(Bug::OverAtOnce) {
            g.set_color(self.ink());
            return g.draw_string(
                &format!("Game over. You scored {}", self.score),
                60.0,
                200.0,
            );
        }
        if self.title.is_some() {
            g.set_color(self.ink());
            g.draw(&self.get_play_button());
            return g.draw_string("Block Breaker", 60.0, 200.0);
        }
        self.paint_backdrop(g);
        if t.ball_first {
            self.paint_ball(g);
        }
        for brick in self.bricks.iter().filter(|_| !t.has(Bug::BlocksNotDrawn)) {
            self.paint_brick(brick, g);
        }
        self.decor.paint_rubble(g);
        self.paint_paddle(g);
        if !t.ball_first {
            self.paint_ball(g);
        }
        self.decor.paint_in_front(&self.stage(), g);
        self.paint_status(g);
        if t.has_cursor {
            g.draw(&oval(
                Rectangle2D::new(self.pointer.0, self.pointer.1, 0.0, 0.0).grown(5.5),
                true,
            ));
        }
    }

    fn stage(&self) -> Stage {
        let mut ball = self.ball;
        if self.t.quirks.has(Quirk::RoundsToPixels) {
            (ball.x, ball.y) = (ball.x.round(), ball.y.round());
        }
        Stage {
            background: self.background(),
            ball,
            grid_top: self.t.grid_top,
            is_waiting: self.phase == Phase::Resting,
            share_left: self.alive().count() as f64 / self.bricks.len().max(1) as f64,
        }
    }

    fn paint_backdrop(&self, g: &mut Graphics2D) {
        let t = self.t;
        let tint = |amount: u8| {
            if t.is_dark {
                Color::rgb(20, 20, 40 + amount)
            } else {
                Color::rgb(235, 235, 250 - amount)
            }
        };
        g.set_color(tint(0));
        match t.backdrop {
            Backdrop::Nothing => {}
            Backdrop::Filled => g.fill(&Rectangle2D::new(0.0, 0.0, t.width, t.height)),
            Backdrop::Bands => (0..12).for_each(|band| {
                g.set_color(tint(3 * band));
                g.fill(&Rectangle2D::new(
                    0.0,
                    f64::from(band) * t.height / 12.0,
                    t.width,
                    t.height / 12.0,
                ));
            }),
            Backdrop::Tiles => (0..49).step_by(2).for_each(|tile| {
                let (width, height) = (t.width / 7.0, t.height / 7.0);
                g.fill(&Rectangle2D::new(
                    f64::from(tile % 7) * width,
                    f64::from(tile / 7) * height,
                    width,
                    height,
                ));
            }),
            Backdrop::Stars | Backdrop::FallingStars => (0..24).map(f64::from).for_each(|star| {
                let fall = if t.backdrop == Backdrop::Stars {
                    0.0
                } else {
                    self.ticks as f64 * 0.3
                };
                g.set_color(Color::GRAY);
                let area = Rectangle2D::new(
                    star * 137.0 % t.width,
                    (star * star * 53.0 + fall) % t.height,
                    3.0,
                    3.0,
                );
                g.fill(&oval(area, true));
            }),
        }
        self.decor.paint_sky(&self.stage(), g);
        self.decor.paint_behind(&self.stage(), g);
        g.set_color(Color::GRAY);
        for wall in [
            Rectangle2D::new(0.0, 0.0, t.width, t.ceiling),
            Rectangle2D::new(0.0, 0.0, t.side_wall, t.height),
            Rectangle2D::new(t.width - t.side_wall, 0.0, t.side_wall, t.height),
        ] {
            g.fill(&wall);
        }
    }

    fn paint_brick(&self, brick: &Brick, g: &mut Graphics2D) {
        let (t, area) = (self.t, self.decor.block_area(brick.area));
        let color = self.decor.block_color(area, brick.color());
        if t.remains == Remains::EmptySlot {
            g.set_color(Color::GRAY.with_alpha(40));
            g.draw(&area);
        }
        let Some(broken_at) = brick.broken_at else {
            let paint = |g: &mut Graphics2D| t.block_finish.paint(area, false, color, g);
            return self.decor.paint_block(area, color, g, paint);
        };
        let left = LINGER.saturating_sub(self.ticks - broken_at + 1) as f64 / LINGER as f64;
        match t.remains {
            Remains::BackgroundColored => Finish::Plain.paint(area, false, self.background(), g),
            Remains::PaintedOver => [color, self.background()]
                .into_iter()
                .for_each(|color| Finish::Plain.paint(area, false, color, g)),
            Remains::OffScreen => t
                .block_finish
                .paint(area.moved(-2000.0, 0.0), false, color, g),
            _ if left == 0.0 => {}
            Remains::Fades => {
                Finish::Plain.paint(area, false, color.with_alpha((255.0 * left) as u8), g)
            }
            Remains::Shrinks => Finish::Plain.paint(
                area.grown((left - 1.0) * area.height / 2.0),
                false,
                color,
                g,
            ),
            Remains::Bursts => {
                for (dx, dy) in [(-2.0, -2.0), (2.0, -2.0), (-2.0, 2.0), (2.0, 2.0)] {
                    let flown = (1.0 - left) * LINGER as f64;
                    let bit = Rectangle2D::new(
                        area.center().x + dx * flown,
                        area.y + dy * flown,
                        6.0,
                        6.0,
                    );
                    Finish::Plain.paint(bit, t.is_round, color, g);
                }
                g.draw_string(&format!("+{}", t.points), area.x, area.y + 20.0 * left);
            }
            Remains::Skipped | Remains::EmptySlot => {}
        }
    }

    fn paint_paddle(&self, g: &mut Graphics2D) {
        let color = self.decor.paddle_color(Color::rgb(0, 150, 170));
        if !self.t.has(Bug::PaddleNotDrawn) {
            let paint = |area, g: &mut Graphics2D| self.paint_zones(area, color, g);
            let mut area = self.paddle;
            if self.t.has(Bug::PaddleDrawnWide) {
                area.width = self.t.paddle_width;
            }
            self.decor.paint_paddle(area, color, g, paint);
        }
    }

    fn paint_zones(&self, paddle: Rectangle2D, color: Color, g: &mut Graphics2D) {
        let t = self.t;
        if !t.shows_zones {
            return t.paddle_finish.paint(paddle, false, color, g);
        }
        let end = paddle.width * t.end_zone;
        for (x, width, color) in [
            (paddle.x, end, Color::PINK),
            (paddle.x + end, paddle.width - 2.0 * end, color),
            (paddle.right() - end, end, Color::PINK),
        ] {
            t.paddle_finish
                .paint(Rectangle2D { x, width, ..paddle }, false, color, g);
        }
    }

    fn paint_ball(&self, g: &mut Graphics2D) {
        let t = self.t;
        if t.has(Bug::BallNotDrawn)
            || t.has(Bug::BallHiddenAfterMiss) && self.missed_at > 0
            || matches!(self.phase, Phase::Away(_))
        {
            return;
        }
        for (age, &area) in self.trail.iter().enumerate().rev() {
            Finish::Plain.paint(
                area,
                t.is_round,
                self.ink().with_alpha(150 - 22 * age as u8),
                g,
            );
        }
        let color = if t.palette == 1 && self.level > 1 {
            Color::ORANGE
        } else {
            self.ink()
        };
        let color = self.decor.ball_color(color);
        let paint = |area, g: &mut Graphics2D| t.ball_finish.paint(area, t.is_round, color, g);
        self.decor.paint_ball(&self.stage(), color, g, paint);
    }

    fn paint_status(&self, g: &mut Graphics2D) {
        let t = self.t;
        for life in (0..self.lives).filter(|_| t.has_icons) {
            let icon = Rectangle2D {
                x: t.width - 30.0 - 24.0 * f64::from(life),
                y: 4.0,
                ..self.ball
            };
            t.ball_finish.paint(icon, t.is_round, self.ink(), g);
        }
        g.set_color(self.ink());
        let y = match t.bug {
            Some(Bug::NoStatus) => return,
            Some(Bug::StatusOffScreen) => -24.0,
            _ if t.is_round => 16.0,
            _ => t.height - 22.0,
        };
        let score = if t.has(Bug::StaleScoreShown) {
            0
        } else if t.counts_score_up {
            self.shown_score
        } else {
            self.score
        };
        let lives = if t.has(Bug::StaleLivesShown) {
            3
        } else {
            self.lives
        };
        let level = match t.bug {
            Some(Bug::NoLevelShown) => String::new(),
            Some(Bug::LevelNotCounted) => "1".to_owned(),
            _ => self.level.to_string(),
        };
        let lines = match t.wording {
            Wording::OneLine => vec![format!("Score: {score}   Lives: {lives}   Level: {level}")],
            Wording::ThreeLines => vec![
                format!("Lives: {lives}"),
                format!("Level {level}/9"),
                format!("Score: {score}"),
            ],
            Wording::LabelsAbove => vec![
                format!("SCORE\n{score}"),
                format!("BALLS\n{lives}"),
                format!("STAGE\n{level}"),
            ],
            Wording::Padded => vec![format!("{score:06}"), format!("L{level} x{lives}")],
            Wording::NumberFirst => {
                let points = if score < 1000 {
                    score.to_string()
                } else {
                    format!("{},{:03}", score / 1000, score % 1000)
                };
                vec![
                    format!("{points} points"),
                    format!(
                        "{lives} {}, level {level}",
                        if lives == 1 { "life" } else { "lives" }
                    ),
                ]
            }
            Wording::German => vec![format!("Stufe {level} | Punkte {score} | Leben {lives}")],
        };
        for (index, line) in lines.iter().enumerate() {
            let middle = t.width * (index as f64 + 0.5) / lines.len() as f64;
            let x = middle - g.string_width(line) / 2.0;
            if t.quirks.has(Quirk::ShadowedText) {
                g.set_color(Color::DARK_GRAY);
                g.draw_string(line, x + 2.0, y + 2.0);
                g.set_color(self.ink());
            }
            g.draw_string(line, x, y);
        }
        if t.quirks.has(Quirk::BestScore) {
            g.draw_string(&format!("Best score: {score}"), 30.0, t.height * 0.55);
        }
        if t.quirks.has(Quirk::LevelBanner) && self.phase != Phase::Flying {
            g.draw_string(&format!("Level {level}"), t.width / 2.0, t.height * 0.5);
        }
        if t.has_more_numbers {
            let text = format!(
                "Time {}   Blocks {}",
                self.ticks / u64::from(t.tick_rate),
                self.alive().count()
            );
            g.draw_string(&text, 30.0, t.height * 0.62);
        }
        if self.phase == Phase::Resting {
            g.draw_string("Click to serve", t.width / 2.0 - 50.0, t.height * 0.7);
        }
    }
}
