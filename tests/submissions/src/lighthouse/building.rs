//! The view for the building.

use super::faults::Bug;
use super::game::{Game, Stage};
use super::levels::blocks;
use super::traits::Lamps;
use breakout_framework::{Color, Ellipse2D, Graphics2D, Point2D, Rectangle2D};

pub fn paint(game: &Game, g: &mut Graphics2D) {
    match game.traits.bug {
        Some(Bug::BuildingDark) => return,
        Some(Bug::MessagesUnlit) if matches!(game.stage, Stage::Message(_)) => return,
        Some(Bug::BuildingBackground) => fill(g, Color::rgb(20, 30, 110), 0.0, 0.0, 28.0, 14.0),
        _ => {}
    }
    paint_blocks(game, g);
    if matches!(game.stage, Stage::Message(_)) {
        return;
    }
    if game.traits.looks.lamps == Lamps::Decorated {
        fill(g, Color::PINK, 0.0, 0.0, game.lives.into(), 1.0);
        for past in &game.trail {
            fill(
                g,
                Color::DARK_GRAY,
                past.x.floor(),
                past.y.floor(),
                1.0,
                1.0,
            );
        }
    }
    paint_paddle(game, g);
    paint_ball(game, g);
}

fn fill(g: &mut Graphics2D, color: Color, x: f64, y: f64, width: f64, height: f64) {
    g.set_color(color);
    g.fill(&Rectangle2D::new(x, y, width, height));
}

fn paint_blocks(game: &Game, g: &mut Graphics2D) {
    let is_stale = game.traits.has(Bug::BuildingShowsLevel);
    for (column, row, color) in blocks(if is_stale {
        &game.round.level
    } else {
        &game.round.grid
    }) {
        let (x, y) = (2.0 * column as f64, row as f64);
        match game.traits.bug {
            Some(Bug::CellsOneWide) => fill(g, color, x / 2.0, y, 1.0, 1.0),
            Some(Bug::BuildingUpsideDown) => fill(g, color, x, 13.0 - y, 2.0, 1.0),
            Some(Bug::BuildingAllWhite) => fill(g, Color::WHITE, x, y, 2.0, 1.0),
            _ if game.traits.looks.lamps == Lamps::Dimmed => {
                fill(g, color.darker(), x, y, 1.0, 1.0);
                fill(g, color.darker().darker(), x + 1.0, y, 1.0, 1.0);
            }
            _ => fill(g, color, x, y, 2.0, 1.0),
        }
    }
}

fn paint_paddle(game: &Game, g: &mut Graphics2D) {
    let (looks, mut paddle) = (game.traits.looks, game.round.paddle);
    match game.traits.bug {
        Some(Bug::NoPaddleOnBuilding) => return,
        Some(Bug::PaddleFrozenOnBuilding) => paddle.x = 0.0,
        _ => {}
    }
    match looks.lamps {
        Lamps::Shared => fill(
            g,
            looks.paddle_color,
            paddle.x,
            paddle.y,
            paddle.width,
            paddle.height,
        ),
        Lamps::ByCell => fill(
            g,
            looks.paddle_color,
            2.0 * (paddle.x / 2.0).round(),
            13.0,
            paddle.width,
            1.0,
        ),
        _ => fill(
            g,
            looks.paddle_color,
            paddle.x.floor(),
            13.0,
            paddle.width,
            1.0,
        ),
    }
}

fn paint_ball(game: &Game, g: &mut Graphics2D) {
    let (looks, Point2D { x, y }) = (game.traits.looks, game.round.ball);
    match (game.traits.bug, looks.lamps) {
        (Some(Bug::NoBallOnBuilding), _) => {}
        (Some(Bug::WaitingBallUnlit), _) if !game.round.is_flying => {}
        (Some(Bug::BallInCellsOnBuilding), _) => {
            fill(g, looks.ball_color, (x / 2.0).floor(), y.floor(), 1.0, 1.0)
        }
        (_, Lamps::Shared) => {
            g.set_color(looks.ball_color);
            g.fill(&Ellipse2D {
                bounds: game.round.ball_bounds(),
            });
        }
        (_, Lamps::ByCell) => fill(
            g,
            looks.ball_color,
            2.0 * (x / 2.0).floor(),
            y.floor(),
            2.0,
            1.0,
        ),
        _ => fill(g, looks.ball_color, x.round(), y.round(), 1.0, 1.0),
    }
}
