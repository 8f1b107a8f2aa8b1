//! The supplied drawing, or one made from scratch, with or without extra decoration.

use super::faults::Bug::*;
use super::game::{Game, Phase};
use super::ghosts;
use super::quirks::Quirk;
use ::snooker::table::{BALL_RADIUS, CUE_BALL_START, HALF_WIDTH, LENGTH};
use ::snooker::view::{self, Outcome};
use ::snooker::{Kind, Vector2D};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Point2D, Rectangle2D, Settings};

/// The room round a table that is drawn from scratch, in pixels.
const MARGIN: f64 = 110.0;

const PLAIN_COLORS: [Color; 8] = [
    Color::WHITE,
    Color::RED,
    Color::YELLOW,
    Color::GREEN,
    Color::rgb(120, 70, 20),
    Color::BLUE,
    Color::PINK,
    Color::BLACK,
];

pub struct Painter<'a>(pub &'a Game);

impl Painter<'_> {
    fn own_scale(&self) -> Option<f64> {
        self.0.traits.look.own_scale
    }

    pub fn settings(&self) -> Settings {
        let Some(scale) = self.own_scale() else {
            return view::settings();
        };
        let side = |length: f64| (length * scale + 2.0 * MARGIN) as u32;
        (Settings::new("My snooker", side(LENGTH), side(2.0 * HALF_WIDTH)).with_tick_rate(60))
            .with_file_option("position", "A position")
    }

    pub fn place_under(&self, point: Point2D) -> Vector2D {
        self.own_scale().map_or(view::to_table(point), |scale| {
            Vector2D::new(
                (point.x - MARGIN) / scale,
                (point.y - MARGIN) / scale - HALF_WIDTH,
            )
        })
    }

    fn pixel(&self, place: Vector2D) -> Point2D {
        self.own_scale().map_or(view::to_window(place), |scale| {
            Point2D::new(
                MARGIN + place.x * scale,
                MARGIN + (place.y + HALF_WIDTH) * scale,
            )
        })
    }

    pub fn get_table_area(&self) -> Rectangle2D {
        let from = self.pixel(Vector2D::new(0.0, -HALF_WIDTH));
        let to = self.pixel(Vector2D::new(LENGTH, HALF_WIDTH));
        Rectangle2D::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    fn disc(&self, place: Vector2D, radius: f64) -> Ellipse2D {
        let (centre, edge) = (
            self.pixel(place),
            self.pixel(place + Vector2D::new(radius, 0.0)),
        );
        Ellipse2D::circle(centre.x, centre.y, edge.x - centre.x)
    }

    pub fn paint(&self, g: &mut Graphics2D) {
        let game = self.0;
        if game.shows_title {
            return g.draw_string("Press Space to play", 100.0, 100.0);
        }
        let power = if game.traits.has(PowerBarEmpty) {
            0.0
        } else {
            game.power()
        };
        self.remarks(g);
        if self.own_scale().is_some() {
            self.plain_table(g, power);
            self.plain_scores(g);
        } else {
            view::draw_table(g, &game.table);
            view::draw_scoreboard(g, &game.umpire.board);
            view::draw_power_bar(g, power);
        }
        for (kind, place) in ghosts::under(game) {
            self.ball(g, kind, place);
        }
        self.balls(g);
        for (kind, place) in ghosts::over(game) {
            self.ball(g, kind, place);
        }
        let is_shy = game.traits.quirks.has(Quirk::AimOnlyWhileCharging) && !game.is_charging;
        if game.phase == Phase::Aiming && !game.traits.has(NoAimLine) && !is_shy {
            self.aim(g);
        }
    }

    fn remarks(&self, g: &mut Graphics2D) {
        let (quirks, umpire) = (self.0.traits.quirks, &self.0.umpire);
        g.set_color(Color::GRAY);
        if quirks.has(Quirk::ExplainsFouls) && umpire.was_foul {
            let reason = format!("Foul (ball on: {})", umpire.was_on);
            g.draw_string(&reason, 4.0, g.height() - 24.0);
        }
        if quirks.has(Quirk::ShowsStatistics) {
            let standing = self.0.balls.iter().filter(|ball| !ball.is_down);
            let left: u32 = standing.map(|ball| ball.kind.value()).sum();
            let ([first, second], [a, b]) = (umpire.board.scores, umpire.board.highest_breaks);
            let (lead, best) = (first.abs_diff(second), a.max(b));
            let line = format!("Lead {lead}, {left} left, best break {best}");
            g.draw_string(&line, g.width() - 260.0, g.height() - 24.0);
        }
    }

    fn plain_table(&self, g: &mut Graphics2D, power: f64) {
        let (width, height) = (g.width() - 2.0 * MARGIN, g.height() - 2.0 * MARGIN);
        g.set_color(Color::rgb(30, 70, 160));
        g.fill(&Rectangle2D::new(MARGIN, MARGIN, width, height));
        g.fill(&Rectangle2D::new(
            MARGIN,
            g.height() - 20.0,
            200.0 * power,
            12.0,
        ));
        g.set_color(Color::BLACK);
        for pocket in &self.0.table.pockets {
            g.fill(&self.disc(pocket.centre, pocket.radius));
        }
    }

    fn plain_scores(&self, g: &mut Graphics2D) {
        let (board, look) = (&self.0.umpire.board, self.0.traits.look);
        let status = match board.outcome {
            Some(Outcome::Winner(player)) => format!("PLAYER {} WINS!", player + 1),
            Some(Outcome::Draw) => "It's a draw".to_owned(),
            None => format!(
                "Player {} to play. Ball on: {}",
                board.striker + 1,
                board.ball_on
            ),
        };
        g.draw_string(&status, MARGIN, 66.0);
        if board.outcome.is_some() && look.hides_scores_at_end {
            return;
        }
        if look.has_one_line_scores {
            g.draw_string(
                &format!("{} - {}", board.scores[0], board.scores[1]),
                20.0,
                20.0,
            );
        }
        for (player, y) in [(0, 20.0), (1, 42.0)] {
            let score = format!("has {} points", board.scores[player]);
            let score = if look.has_one_line_scores { "" } else { &score };
            let (made, highest) = (board.breaks[player], board.highest_breaks[player]);
            let line = format!(
                "Player {} {score} (break {made}, highest {highest})",
                player + 1
            );
            g.draw_string(&line, MARGIN + 10.0 * f64::from(board.striker == player), y);
        }
        g.draw_string(&board.message, 400.0, g.height() - 8.0);
    }

    fn balls(&self, g: &mut Graphics2D) {
        let (game, traits) = (self.0, self.0.traits);
        let mut in_tray = Vector2D::new(1500.0, HALF_WIDTH + 160.0);
        for ball in &game.balls {
            if ball.kind == Kind::Cue && traits.has(CueBallNotDrawn) {
                continue;
            } else if ball.kind == Kind::Cue && game.phase == Phase::InHand {
                if traits.controls.carries_cue_ball {
                    self.ball(g, Kind::Cue, game.held_place());
                } else if traits.quirks.has(Quirk::WaitsInD) {
                    self.ball(g, Kind::Cue, CUE_BALL_START);
                }
            } else if !ball.is_down || traits.has(PottedStillDrawn) {
                if traits.look.has_trails && ball.rolls() {
                    g.set_color(view::ball_color(ball.kind).with_alpha(70));
                    g.fill(&self.disc(ball.at - ball.velocity * 0.02, BALL_RADIUS));
                }
                self.ball(g, ball.kind, ball.at);
            } else if traits.quirks.has(Quirk::BallsSink) && game.since_pot < 0.5 {
                g.set_color(PLAIN_COLORS[ball.kind.value() as usize]);
                g.fill(&self.disc(ball.at, BALL_RADIUS * (1.0 - 2.0 * game.since_pot)));
            } else if traits.look.has_tray {
                self.ball(g, ball.kind, in_tray);
                in_tray.x += 60.0;
            }
        }
    }

    fn ball(&self, g: &mut Graphics2D, kind: Kind, place: Vector2D) {
        if self.0.traits.quirks.has(Quirk::OutlinedBalls) {
            g.set_color(Color::BLACK);
            g.fill(&self.disc(place, BALL_RADIUS + 3.0));
        }
        if self.own_scale().is_none() {
            return view::draw_ball(g, kind, place);
        }
        g.set_color(Color::DARK_GRAY);
        g.fill(&self.disc(place + Vector2D::new(3.0, 3.0), BALL_RADIUS));
        g.set_color(PLAIN_COLORS[kind.value() as usize]);
        g.fill(&self.disc(place, BALL_RADIUS));
        g.set_color(Color::WHITE);
        g.fill(&self.disc(place - Vector2D::new(8.0, 8.0), 5.0));
    }

    fn aim(&self, g: &mut Graphics2D) {
        let (from, to) = (self.0.balls[0].at, self.0.pointer);
        g.set_color(Color::WHITE);
        if self.0.traits.look.has_dotted_aim {
            for dot in 2..12 {
                g.fill(&self.disc(from + (to - from).unit() * (50.0 * f64::from(dot)), 5.0));
            }
        } else if self.own_scale().is_some() {
            let (from, to) = (self.pixel(from), self.pixel(to));
            g.draw_line(from.x, from.y, to.x, to.y);
        } else {
            view::draw_aim_line(g, from, to);
            view::draw_cue(g, from, to, self.0.power());
        }
    }
}
