//! The hidden scenes.

use crate::scene::{Scene, shot};
use crate::scenes::*;
use crate::table::Ball::*;
use crate::table::at;

/// The public first shots are included, so that a rule can hold even if few of the rest load.
pub const SCENES: &[&[Scene]] = &[
    FIRST_SHOTS,
    FAIR_SHOTS,
    COVERED_SPOTS,
    MORE_FOULS,
    MORE_ENDINGS,
];

#[rustfmt::skip]
const FAIR_SHOTS: &[Scene] = &[
    Scene::on(Red, &[POT_RED, POT_BLUE, MISS, HIT_RED, POT_RED, MISS, POT_RED, POT_BLACK]).with_player_2(),
    Scene::on(Red, &[shot(&[Red], &[Red, Red]), POT_GREEN]).with_reds(2),
    Scene::on(Red, &[shot(&[Red, Pink], &[Red, Red, Red]), shot(&[Brown, Red], &[Brown])]).with_reds(15),
    Scene::on(Red, &[HIT_RED, shot(&[Pink], &[]), HIT_RED, MISS]).with_reds(1),
    Scene::on(Red, &[POT_RED, shot(&[Black], &[]), HIT_RED, POT_RED, shot(&[Pink], &[Red])]),
    Scene::on_a_colour(&[POT_GREEN, HIT_RED]),
    Scene::on_a_colour(&[POT_BLACK, POT_YELLOW]).with_reds(0),
    Scene::on_a_colour(&[shot(&[Black], &[])]).with_reds(0).with_player_2(),
    Scene::on(Yellow, &[POT_YELLOW, shot(&[Green, Black], &[])]),
];

#[rustfmt::skip]
const COVERED_SPOTS: &[Scene] = &[
    Scene::on_a_colour(&[POT_BLACK.with_stops(&[(Cue, at(3225.0, 30.0))])]),
    // This red is near the spot, and does not cover it.
    Scene::on_a_colour(&[POT_PINK.with_stops(&[(Red, at(2676.75, 68.0))])]),
    // Every spot is covered, and so are the places next to the black's.
    Scene::on_a_colour(&[POT_BLACK.with_stops(&[
        (Red, at(3245.0, 0.0)), (Red, at(3185.0, 0.0)), (Red, at(3305.0, 0.0)),
        (Pink, at(2676.75, 0.0)), (Blue, at(1784.5, 0.0)), (Brown, at(737.0, 0.0)),
        (Green, at(737.0, -292.0)), (Yellow, at(737.0, 292.0)),
    ])]),
    Scene::on(Red, &[shot(&[Red], &[Pink, Black]).with_stops(&[
        (Red, at(3245.0, 20.0)), (Yellow, at(2676.75, -20.0)),
    ])]),
];

#[rustfmt::skip]
const MORE_FOULS: &[Scene] = &[
    Scene::on(Red, &[shot(&[Yellow], &[])]).with_reds(1),
    Scene::on(Red, &[shot(&[Red], &[Brown])]).with_player_2(),
    Scene::on(Red, &[shot(&[Blue], &[Black])]),
    Scene::on(Red, &[shot(&[Black], &[Green])]).with_player_2(),
    Scene::on(Red, &[shot(&[Red], &[Red, Pink])]),
    Scene::on(Red, &[shot(&[Red], &[Black, Red, Blue])]),
    Scene::on(Red, &[shot(&[Red], &[Red, Cue])]).with_reds(1),
    Scene::on(Red, &[shot(&[Red], &[Cue, Pink])]),
    Scene::on(Red, &[shot(&[Pink], &[Cue]), POT_RED, POT_BLUE]).with_player_2(),
    Scene::on(Red, &[shot(&[Brown, Red], &[])]),
    Scene::on_a_colour(&[HIT_RED]),
    Scene::on_a_colour(&[POT_RED]).with_reds(1),
    Scene::on_a_colour(&[shot(&[Blue], &[Blue, Red])]),
    Scene::on_a_colour(&[shot(&[Yellow], &[Yellow, Black])]),
    Scene::on_a_colour(&[shot(&[Green], &[Pink])]).with_player_2(),
    Scene::on_a_colour(&[shot(&[Black], &[Cue])]).with_reds(0),
    Scene::on(Blue, &[shot(&[Blue], &[Blue, Cue])]),
    Scene::on(Pink, &[shot(&[Pink], &[Black])]).with_lead(2),
    Scene::on(Pink, &[MISS]).with_player_2(),
    Scene::on(Yellow, &[shot(&[Blue], &[])]),
    Scene::on(Green, &[shot(&[Brown], &[Green])]),
];

#[rustfmt::skip]
const MORE_ENDINGS: &[Scene] = &[
    CLEARANCE.with_player_2(),
    Scene::on(Black, &[shot(&[Black], &[]), POT_BLACK]),
    Scene::on(Black, &[POT_BLACK]).with_lead(-7),
    Scene::on(Black, &[POT_BLACK]).with_lead(-6).with_player_2(),
    Scene::on(Black, &[MISS]).with_lead(7).with_player_2(),
    Scene::on(Black, &[shot(&[Black], &[Cue])]).with_lead(6),
    Scene::on(Black, &[shot(&[Black], &[Black, Cue])]).with_lead(3).with_player_2(),
    Scene::on(Pink, &[POT_PINK, POT_BLACK]).with_lead(-20),
    Scene::on(Blue, &[shot(&[Blue], &[])]).with_lead(-25),
];
