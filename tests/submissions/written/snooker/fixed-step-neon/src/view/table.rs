//! Supplied: the empty table.

use super::{SCALE, blend, circle, to_window};
use crate::table::{self, BAULK_LINE, CUSHION_DEPTH, D_RADIUS, HALF_WIDTH, LENGTH, Table};
use crate::{Kind, Vector2D};
use breakout_framework::{Arc2D, Color, Graphics2D, Polygon2D, Rectangle2D, RoundRectangle2D};

const WOOD: Color = Color::rgb(70, 20, 120);
const BRASS: Color = Color::rgb(0, 240, 255);
const HOLE: Color = Color::rgb(8, 8, 10);
const CLOTH: Color = Color::rgb(10, 8, 34);
const LIT_CLOTH: Color = Color::rgb(22, 16, 58);
const CUSHION: Color = Color::rgb(30, 10, 70);
const CUSHION_EDGE: Color = Color::rgb(255, 60, 220);
const CHALK: Color = Color::rgba(255, 255, 255, 120);

/// From the face of a cushion to the outside of the wood, in millimetres.
const FRAME: f64 = 122.0;

/// Draws the wood, the cloth with its lines and spots, the pockets and the cushions.
pub fn draw_table(g: &mut Graphics2D, table: &Table) {
    for (margin, shade) in [(FRAME, 0.45), (FRAME - 7.0, 0.0), (FRAME - 52.0, 0.22)] {
        g.set_color(blend(WOOD, Color::BLACK, shade));
        g.fill(&RoundRectangle2D::new(area(margin), margin * SCALE * 0.7));
    }
    g.set_color(BRASS);
    for pocket in &table.pockets {
        g.fill(&circle(pocket.centre, pocket.radius + 13.0));
    }
    draw_cloth(g);
    draw_markings(g);
    g.set_color(HOLE);
    for pocket in &table.pockets {
        g.fill(&circle(pocket.centre, pocket.radius));
    }
    g.set_line_width(1.0);
    for outline in table::cushion_outlines() {
        let cushion = Polygon2D::new(&outline.map(to_window));
        g.set_color(CUSHION);
        g.fill(&cushion);
        g.set_color(CUSHION_EDGE);
        g.draw(&cushion);
    }
}

/// The playing area in the window, with a margin in millimetres.
fn area(margin: f64) -> Rectangle2D {
    let corner = to_window(Vector2D::new(0.0, -HALF_WIDTH));
    Rectangle2D::new(corner.x, corner.y, LENGTH * SCALE, 2.0 * HALF_WIDTH * SCALE)
        .grown(margin * SCALE)
}

/// The lamp lights the middle more than the edges.
fn draw_cloth(g: &mut Graphics2D) {
    g.set_color(CLOTH);
    g.fill(&area(CUSHION_DEPTH));
    for ring in 1..=6 {
        let share = f64::from(ring) / 6.0;
        g.set_color(blend(CLOTH, LIT_CLOTH, share));
        let lit = area(-share * share * 260.0);
        g.fill(&RoundRectangle2D::new(lit, 30.0 + 110.0 * share));
    }
}

fn draw_markings(g: &mut Graphics2D) {
    let top = to_window(Vector2D::new(BAULK_LINE, -HALF_WIDTH));
    let bottom = to_window(Vector2D::new(BAULK_LINE, HALF_WIDTH));
    g.set_color(CHALK);
    g.set_line_width(1.0);
    g.draw_line(top.x, top.y, bottom.x, bottom.y);
    let round_d = circle(Vector2D::new(BAULK_LINE, 0.0), D_RADIUS);
    g.draw(&Arc2D::new(round_d.bounds, 90.0, 180.0));
    for spot in Kind::COLOURS.into_iter().filter_map(table::spot) {
        g.fill(&circle(spot, 6.0));
    }
}
