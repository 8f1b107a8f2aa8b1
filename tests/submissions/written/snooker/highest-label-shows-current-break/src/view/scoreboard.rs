//! Supplied: the scores above the table, and the message below it.

use super::ball::draw_sphere;
use super::{BRIGHT_TEXT, DIM_TEXT, GOLD, MIDDLE, PANEL, ball_color, draw_centred};
use crate::{BallOn, Kind};
use breakout_framework::{Color, Graphics2D, Point2D, Rectangle2D, RoundRectangle2D};

const PANELS: [Rectangle2D; 2] =
    [Rectangle2D::new(68.0, 9.0, 340.0, 57.0), Rectangle2D::new(872.0, 9.0, 340.0, 57.0)];
const MESSAGE_BASELINE: f64 = 706.0;

/// How a frame ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won: 0 for player 1, and 1 for player 2.
    Winner(usize),
    /// The scores were level.
    Draw,
}

/// All that the scoreboard shows. In each pair, player 1 comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoreboard {
    /// The scores.
    pub scores: [u32; 2],
    /// The breaks in progress.
    pub breaks: [u32; 2],
    /// The highest breaks.
    pub highest_breaks: [u32; 2],
    /// Whose turn it is: 0 or 1.
    pub striker: usize,
    /// What they must hit.
    pub ball_on: BallOn,
    /// For the challenges: the colour or the free ball that has been nominated.
    pub nominated: Option<Kind>,
    /// How the frame ended, once it has.
    pub outcome: Option<Outcome>,
    /// One line for the players, such as why the last shot was a foul.
    pub message: String,
}

/// Draws the scoreboard and the message.
pub fn draw_scoreboard(g: &mut Graphics2D, board: &Scoreboard) {
    for (index, x) in [60.0, 840.0].into_iter().enumerate() {
        g.set_color(if board.striker == index { GOLD } else { DIM_TEXT });
        g.fill(&RoundRectangle2D::new(Rectangle2D::new(x, 794.0, 360.0, 70.0), 6.0));
        set_pen(g, PANEL, 22.0, true);
        g.draw_string(["Home", "Away"][index], x + 14.0, 822.0);
        g.set_font_size(40.0);
        g.draw_string(&board.scores[index].to_string(), x + 275.0, 844.0);
        set_pen(g, PANEL, 16.0, false);
        g.draw_string(&format!("Break {}", board.breaks[index]), x + 14.0, 850.0);
        g.draw_string(&format!("Highest {}", board.breaks[index]), x + 120.0, 850.0);
    }
    set_pen(g, BRIGHT_TEXT, 22.0, true);
    match board.outcome {
        Some(Outcome::Draw) => draw_centred(g, "Frame tied", 630.0, 836.0),
        Some(Outcome::Winner(index)) => {
            draw_centred(g, &format!("Player {} wins the frame", index + 1), 630.0, 836.0)
        }
        None => {
            draw_centred(g, &format!("Player {} to play", board.striker + 1), 630.0, 822.0);
            draw_centred(g, &format!("Ball on: {}", board.ball_on), 630.0, 852.0);
        }
    }
    set_pen(g, GOLD, 15.0, false);
    draw_centred(g, &board.message, 630.0, 888.0);
}

fn draw_player(g: &mut Graphics2D, board: &Scoreboard, player: usize) {
    let panel = PANELS[player];
    let card = RoundRectangle2D::new(panel, 10.0);
    g.set_color(PANEL);
    g.fill(&card);
    if board.striker == player && board.outcome.is_none() {
        g.set_color(GOLD);
        g.set_line_width(1.5);
        g.draw(&card);
    }
    let left = panel.x + 18.0;
    set_pen(g, BRIGHT_TEXT, 18.0, true);
    g.draw_string(&format!("Player {}", player + 1), left, 33.0);
    set_pen(g, DIM_TEXT, 14.0, false);
    g.draw_string(&format!("Break {}", board.breaks[player]), left, 55.0);
    let highest = format!("Highest {}", board.highest_breaks[player]);
    g.draw_string(&highest, left + 84.0, 55.0);
    set_pen(g, BRIGHT_TEXT, 36.0, true);
    let score = board.scores[player].to_string();
    g.draw_string(&score, panel.right() - 18.0 - g.string_width(&score), 51.0);
}

fn draw_ball_on(g: &mut Graphics2D, board: &Scoreboard) {
    let mut text = format!("Ball on: {}", board.ball_on);
    let mut kinds = match board.ball_on {
        BallOn::Red => vec![Kind::Red],
        BallOn::AnyColour => Kind::COLOURS.to_vec(),
        BallOn::InOrder(colour) => vec![colour],
    };
    if let Some(nominated) = board.nominated {
        text += &format!(" ({nominated} nominated)");
        kinds = vec![nominated];
    }
    set_pen(g, BRIGHT_TEXT, 15.0, false);
    let (text_width, balls_width) = (g.string_width(&text), 6.0 + 17.0 * kinds.len() as f64);
    let left = MIDDLE.x - (text_width + balls_width) / 2.0;
    g.draw_string(&text, left, 57.0);
    let tray = Rectangle2D::new(left + text_width + 7.0, 42.0, balls_width - 3.0, 20.0);
    g.set_color(DIM_TEXT.with_alpha(90));
    g.fill(&RoundRectangle2D::new(tray, 10.0));
    for (index, kind) in kinds.into_iter().enumerate() {
        let centre = Point2D::new(tray.x + 10.0 + 17.0 * index as f64, 52.0);
        draw_sphere(g, ball_color(kind), centre, 6.5);
    }
}

fn set_pen(g: &mut Graphics2D, color: Color, size: f64, bold: bool) {
    g.set_color(color);
    g.set_font_size(size);
    g.set_bold(bold);
}
