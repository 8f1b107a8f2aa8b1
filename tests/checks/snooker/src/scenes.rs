//! The public scenes, grouped by the step that makes them work.

use crate::scene::{Scene, Shot, shot};
use crate::table::Ball::*;
use crate::table::at;

pub const MISS: Shot = shot(&[], &[]);
pub const HIT_RED: Shot = shot(&[Red], &[]);
pub const POT_RED: Shot = shot(&[Red], &[Red]);
pub const POT_YELLOW: Shot = shot(&[Yellow], &[Yellow]);
pub const POT_GREEN: Shot = shot(&[Green], &[Green]);
pub const POT_BROWN: Shot = shot(&[Brown], &[Brown]);
pub const POT_BLUE: Shot = shot(&[Blue], &[Blue]);
pub const POT_PINK: Shot = shot(&[Pink], &[Pink]);
pub const POT_BLACK: Shot = shot(&[Black], &[Black]);

pub const FIRST_SHOTS: &[Scene] = &[
    Scene::on(Red, &[POT_RED]).with_reds(1),
    Scene::on(Red, &[HIT_RED]).with_reds(1),
    Scene::on(Red, &[HIT_RED]).with_player_2(),
    Scene::on(Red, &[shot(&[Red], &[Red, Red])]).with_player_2(),
    Scene::on_a_colour(&[POT_PINK]),
];

pub const VISITS: &[Scene] = &[
    Scene::on(Red, &[POT_RED, POT_BLACK, HIT_RED]),
    Scene::on(Red, &[POT_RED, POT_YELLOW])
        .with_reds(1)
        .with_player_2(),
    Scene::on_a_colour(&[shot(&[Blue], &[])]),
    Scene::on(Green, &[POT_GREEN]),
];

/// A red stops on the blue's spot.
pub const COVERED_SPOT: Scene =
    Scene::on_a_colour(&[POT_BLUE.with_stops(&[(Red, at(1790.0, 10.0))])]);

pub const FOULS: &[Scene] = &[
    Scene::on(Red, &[MISS, HIT_RED]).with_reds(1),
    Scene::on(Red, &[shot(&[Blue], &[Red])]).with_reds(1),
    Scene::on(Red, &[shot(&[Red], &[Pink])])
        .with_reds(1)
        .with_player_2(),
    Scene::on(Red, &[shot(&[Red, Black], &[])]),
    Scene::on_a_colour(&[shot(&[Yellow], &[Cue])]),
    Scene::on(Green, &[shot(&[Green], &[Green, Brown])]),
];

pub const ALL: &[&[Scene]] = &[FIRST_SHOTS, VISITS, &[COVERED_SPOT], FOULS, ENDINGS];

pub const ENDINGS: &[Scene] = &[
    Scene::on(Black, &[POT_BLACK]),
    Scene::on(Black, &[MISS]).with_lead(5),
    Scene::on(Pink, &[shot(&[Pink], &[])]).with_lead(20),
    CLEARANCE,
];

/// The last red and every colour, in one visit.
pub const CLEARANCE: Scene = Scene::on(
    Red,
    &[
        POT_RED, POT_BLUE, POT_YELLOW, POT_GREEN, POT_BROWN, POT_BLUE, POT_PINK, POT_BLACK,
    ],
)
.with_reds(1)
.with_lead(-30);
