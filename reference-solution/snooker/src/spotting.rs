//! Where a colour goes when it comes back.

use crate::table::{self, BALL_DIAMETER, BALL_RADIUS};
use crate::{Kind, PlacedBall, Vector2D};

/// Balls that are nearer than this many millimetres count as touching.
const TOUCHING: f64 = 0.05;

/// Whether a ball could stand at `place` without touching any of these.
pub fn is_free(place: Vector2D, standing: &[PlacedBall]) -> bool {
    let is_clear = |ball: &PlacedBall| (ball.place - place).length() > BALL_DIAMETER + TOUCHING;
    standing.iter().all(is_clear)
}

/// Finds places for these colours: first those whose own spots are free, and then the others,
/// highest first.
pub fn spot_colours(colours: &[Kind], standing: &[PlacedBall]) -> Vec<PlacedBall> {
    let is_covered = |kind| table::spot(kind).is_some_and(|spot| !is_free(spot, standing));
    let mut colours = colours.to_vec();
    colours.sort_by_key(|&kind| (is_covered(kind), std::cmp::Reverse(kind)));
    let mut all = standing.to_vec();
    for kind in colours {
        if let Some(place) = table::spot(kind).and_then(|own| best_place(own, &all)) {
            all.push(PlacedBall { kind, place });
        }
    }
    all.split_off(standing.len())
}

fn best_place(own_spot: Vector2D, standing: &[PlacedBall]) -> Option<Vector2D> {
    let highest_first = Kind::COLOURS.into_iter().rev().filter_map(table::spot);
    std::iter::once(own_spot)
        .chain(highest_first)
        .chain(places_in_line(own_spot, 1.0))
        .chain(places_in_line(own_spot, -1.0))
        .find(|&place| is_free(place, standing))
}

/// Places ever further from a spot, towards the top cushion (1) or the baulk cushion (-1).
fn places_in_line(spot: Vector2D, direction: f64) -> impl Iterator<Item = Vector2D> {
    (1..)
        .map(move |step| spot + Vector2D::new(direction * f64::from(step) * 0.25, 0.0))
        .take_while(|&place| table::distance_inside(place) >= BALL_RADIUS)
}
