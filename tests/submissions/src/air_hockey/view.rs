//! How the game looks.

use super::bugs::Bug;
use super::game::Game;
use super::quirks::Quirk;
use super::traits::{GoalLook, Picture, Wording};
use crate::finish::Finish;
use breakout_framework::{Color, Ellipse2D, Graphics2D, Point2D, Polygon2D, Rectangle2D};
use std::f64::consts::TAU;

const PICTURE: &str = "rink.png";

impl Game {
    /// Paints the whole picture.
    pub fn paint_all(&self, g: &mut Graphics2D) {
        let t = self.t;
        self.paint_field(g);
        let goals = match t.bug {
            Some(Bug::NoGoals) => 0,
            Some(Bug::OneGoal) => 1,
            _ => 2,
        };
        for &goal in &self.goals[..goals] {
            self.paint_goal(goal, g);
        }
        if !t.has(Bug::NoPaddle) {
            self.paint_paddle(g);
        }
        let is_off = t.quirks.has(Quirk::BlinksWhileWaiting) && self.wait % 20 >= 10;
        let is_lost = t.has(Bug::BallHiddenAfterGoal) && self.scores != [0; 2];
        if !t.has(Bug::BallNotDrawn) && !is_off && !is_lost {
            self.paint_ball(g);
        }
        self.paint_scores(g);
        self.paint_extras(g);
    }

    /// The ticks since the paddle hit the ball, if it has only just done so.
    pub fn since_hit(&self) -> Option<u32> {
        let (tick, _) = self.last_hit?;
        Some(self.ticks - tick).filter(|&ticks| ticks < 10)
    }

    fn placed(&self, area: Rectangle2D) -> Rectangle2D {
        if self.t.quirks.has(Quirk::WholePixels) {
            Rectangle2D::new(area.x.round(), area.y.round(), area.width, area.height)
        } else {
            area
        }
    }

    fn paint_paddle(&self, g: &mut Graphics2D) {
        let (t, mut area) = (self.t, self.placed(self.paddle));
        let is_picture = t.quirks.has(Quirk::PaddleIsPicture);
        if t.has(Bug::PaddlePictureRed) || (is_picture && t.has(Bug::PaddleRed)) {
            return g.draw_image("red.png", &area);
        } else if is_picture {
            return g.draw_image("blue.png", &area);
        }
        let color = match self.since_hit() {
            _ if t.has(Bug::PaddleRed) => Color::RED,
            Some(_) if t.quirks.has(Quirk::PaddleFlashes) => Color::PINK,
            _ => t.blue,
        };
        let is_round = t.quirks.has(Quirk::OvalPaddle);
        if t.quirks.has(Quirk::BorderedPaddle) {
            Finish::Plain.paint(area, is_round, Color::BLACK, g);
            area = area.grown(-0.2 * area.width);
        }
        let (columns, rows) = if t.quirks.has(Quirk::PaddleInBands) {
            (1, 8)
        } else if t.quirks.has(Quirk::PaddleInStrips) {
            (4, 1)
        } else {
            return t.paddle_finish.paint(area, is_round, color, g);
        };
        let (width, height) = (
            area.width / f64::from(columns),
            area.height / f64::from(rows),
        );
        for part in 0..columns * rows {
            let (x, y) = (
                f64::from(part % columns) * width,
                f64::from(part / columns) * height,
            );
            g.set_color(match t.has(Bug::PaddleRed) {
                true => Color::rgb(220, 30 * part, 20 * part),
                false => Color::rgb(20 * part, 30 * part, 220),
            });
            g.fill(&Rectangle2D::new(area.x + x, area.y + y, width, height));
        }
    }

    fn paint_extras(&self, g: &mut Graphics2D) {
        let (quirks, field) = (self.t.quirks, self.field);
        g.set_color(self.t.ball_color);
        if let (Some(age), Some((_, ball))) = (self.since_hit(), self.last_hit)
            && quirks.has(Quirk::Sparks)
        {
            let (from, far) = (ball.center(), 4.0 * f64::from(age));
            for (sin, cos) in (0..6).map(|spark| f64::from(spark).sin_cos()) {
                g.fill(&Ellipse2D::circle(
                    from.x + far * cos,
                    from.y + far * sin,
                    2.0,
                ));
            }
        }
        for pip in (0..self.scores[0]).filter(|_| quirks.has(Quirk::ScorePips)) {
            g.fill(&Ellipse2D::circle(
                12.0 * f64::from(pip + 1),
                field.y - 4.0,
                3.0,
            ));
        }
        if quirks.has(Quirk::GoalBanner) && self.ticks < self.flash_until {
            g.set_color(Color::YELLOW.with_alpha(60));
            g.fill(&field);
            g.set_color(Color::RED);
            g.draw_string("GOAL!", field.center().x, field.center().y);
        }
    }

    fn paint_field(&self, g: &mut Graphics2D) {
        let (t, mut field) = (self.t, self.field);
        let name = if t.has(Bug::PictureMissing) {
            "Rink.PNG"
        } else {
            PICTURE
        };
        if t.has(Bug::PictureTooNarrow) {
            field.width *= 0.75;
        }
        match t.picture {
            _ if t.has(Bug::NoPicture) || (t.has(Bug::PictureOnlyOnce) && self.ticks > 0) => {}
            _ if t.has(Bug::PictureFlickers) && self.ticks.is_multiple_of(2) => {}
            Picture::Stretched | Picture::Tinted => g.draw_image(name, &field),
            Picture::UnderStrip => g.draw_image(
                name,
                &Rectangle2D::new(0.0, 0.0, field.width, field.bottom()),
            ),
            Picture::Tiled => (0..6).for_each(|tile| {
                let (width, height) = (field.width / 3.0, field.height / 2.0);
                let area = Rectangle2D::new(
                    f64::from(tile % 3) * width,
                    field.y + f64::from(tile / 3) * height,
                    width,
                    height,
                );
                g.draw_image(name, &area);
            }),
        }
        if t.picture == Picture::Tinted || t.has(Bug::PicturePaintedOver) {
            g.set_color(
                Color::rgb(220, 255, 230).with_alpha(if t.has(Bug::PicturePaintedOver) {
                    255
                } else {
                    50
                }),
            );
            g.fill(&field);
        }
        if t.picture != Picture::Stretched {
            g.set_color(Color::rgb(255, 240, 170));
            g.fill(&Rectangle2D::new(0.0, 0.0, self.field.width, field.y));
        }
        for dash in (0..8).filter(|_| t.quirks.has(Quirk::DashedLine)) {
            let y = field.y + field.height * f64::from(dash) / 8.0;
            g.set_color(t.blue);
            g.fill(&Rectangle2D::new(
                field.center().x - 3.0,
                y,
                6.0,
                field.height / 14.0,
            ));
        }
        if t.has_markings {
            let (middle, field) = (self.field.center(), self.field);
            g.set_color(Color::BLUE);
            g.set_line_width(3.0);
            g.draw_line(middle.x, field.y, middle.x, field.bottom());
            g.draw(&Ellipse2D::circle(middle.x, middle.y, 50.0));
            g.fill(&Ellipse2D::circle(middle.x, middle.y, 8.0));
            g.set_color(t.yellow.with_alpha(70));
            for x in [0.0, field.width] {
                g.fill(&Ellipse2D::circle(x, middle.y, self.goals[0].height * 0.6));
            }
            g.set_line_width(1.0);
        }
    }

    fn paint_goal(&self, mut goal: Rectangle2D, g: &mut Graphics2D) {
        let t = self.t;
        if t.has(Bug::GoalDrawnElsewhere) {
            goal.y -= goal.height / 2.0;
        }
        let is_picture = t.quirks.has(Quirk::GoalsArePictures);
        if t.has(Bug::GoalPictureRed) || (is_picture && t.has(Bug::GoalsRed)) {
            return g.draw_image("red.png", &goal);
        } else if is_picture {
            return g.draw_image("yellow.png", &goal);
        }
        let color = match t.bug {
            Some(Bug::GoalsRed) => Color::RED,
            _ if t.goal_flashes && self.ticks < self.flash_until => Color::WHITE,
            _ => t.yellow,
        };
        let (x, width) = match t.goal_look {
            GoalLook::Rectangle if t.quirks.has(Quirk::BorderedGoals) => {
                Finish::Plain.paint(goal, false, Color::BLACK, g);
                return Finish::Plain.paint(goal.grown(-0.2 * goal.width), false, color, g);
            }
            GoalLook::Rectangle => return t.goal_finish.paint(goal, false, color, g),
            GoalLook::Line => (goal.center().x, goal.width),
            GoalLook::LineOnEdge => (
                if goal.x > 0.0 { goal.right() } else { 0.0 },
                2.0 * goal.width,
            ),
        };
        g.set_color(color);
        g.set_line_width(width);
        g.draw_line(x, goal.y, x, goal.bottom());
        g.set_line_width(1.0);
    }

    fn paint_ball(&self, g: &mut Graphics2D) {
        let t = self.t;
        for (age, &area) in self.trail.iter().enumerate().rev() {
            let (area, color) = if t.has(Bug::BallRubsOut) {
                (area, Color::rgb(254, 254, 254))
            } else if t.quirks.has(Quirk::SolidTrail) {
                (
                    area.grown(-area.height * (age + 1) as f64 / 16.0),
                    t.ball_color,
                )
            } else {
                (area, t.ball_color.with_alpha(150 - 22 * age as u8))
            };
            Finish::Plain.paint(area, t.is_round, color, g);
        }
        let area = self.placed(self.ball);
        let color = match self.since_hit() {
            Some(_) if t.quirks.has(Quirk::BallFlashes) => Color::GREEN,
            _ if t.quirks.has(Quirk::RandomColor) => {
                Color::rgb(230, (self.luck * 120.0) as u8, 200)
            }
            _ => t.ball_color,
        };
        for ring in (1..4).map(f64::from).filter(|_| t.has_pulsing_halo) {
            let halo = area.grown(3.0 * ring + (0.05 * f64::from(self.ticks)).sin());
            Finish::Plain.paint(halo, t.is_round, color.with_alpha(40), g);
        }
        if t.has(Bug::BoundsAreTheCore) {
            let rim = (0.5 * area.height).max(6.0);
            Finish::Plain.paint(area.grown(rim), t.is_round, Color::DARK_GRAY, g);
        }
        if t.ball_is_picture {
            g.draw_image("red.png", &area);
        } else if t.quirks.has(Quirk::SpinningBall) {
            let corner = |index: u8| {
                let (sin, cos) =
                    (0.1 * f64::from(self.ticks) + f64::from(index) * TAU / 6.0).sin_cos();
                Point2D::new(
                    area.center().x + cos * area.width / 2.0,
                    area.center().y + sin * area.height / 2.0,
                )
            };
            g.set_color(color);
            g.fill(&Polygon2D::new(&[0, 1, 2, 3, 4, 5].map(corner)));
        } else if t.quirks.has(Quirk::RimmedBall) {
            Finish::Plain.paint(area, t.is_round, Color::DARK_GRAY, g);
            Finish::Plain.paint(area.grown(-0.18 * area.height), t.is_round, color, g);
        } else {
            t.ball_finish.paint(area, t.is_round, color, g);
        }
    }

    fn paint_scores(&self, g: &mut Graphics2D) {
        let (t, [mut mine, mut yours]) = (self.t, self.scores);
        if t.has(Bug::ScoreTextsSwapped) {
            (mine, yours) = (yours, mine);
        }
        let y = match t.bug {
            Some(Bug::NoScores) => return,
            Some(Bug::ScoresOffScreen) => -30.0,
            Some(Bug::ScoresInField) => t.strip + 90.0,
            _ => 15.0,
        };
        g.set_color(Color::BLACK);
        g.set_font_size(14.0);
        let (my_line, your_line) = (format!("My Score: {mine}"), format!("Your Score: {yours}"));
        let right = g.width() - 130.0;
        let texts = match t.wording {
            _ if t.has(Bug::OneScore) => vec![(my_line, 10.0)],
            Wording::Apart => vec![(my_line, 10.0), (your_line, right)],
            Wording::OneLine => vec![(format!("{your_line}  |  {my_line}"), 40.0)],
            Wording::Stacked => vec![(format!("{my_line}\n{your_line}"), 10.0)],
            Wording::NumbersApart => vec![
                ("My Score:".into(), 10.0),
                ("Your Score:".into(), right),
                (yours.to_string(), right + 90.0),
                (mine.to_string(), 95.0),
            ],
            Wording::Capitals => vec![
                (format!("MY SCORE {mine:02}"), 10.0),
                (format!("YOUR SCORE {yours:02}"), right),
            ],
        };
        for (text, x) in texts {
            if !t.quirks.has(Quirk::ScoresByLetter) || text.contains('\n') {
                g.draw_string(&text, x, y);
                continue;
            }
            for (index, letter) in text.char_indices() {
                g.draw_string(&letter.to_string(), x + g.string_width(&text[..index]), y);
            }
        }
        if t.shows_clock {
            g.draw_string(
                &format!("First to 10, {} s", self.ticks / t.tick_rate),
                130.0,
                33.0,
            );
        }
    }
}
