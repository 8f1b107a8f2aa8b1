//! The finer rules, which are reported and never marked.

use crate::referee::MIN_PENALTY;
use crate::scene::{Scene, Shot, load_scene, play_scene, shot};
use crate::scenes::{COVERED_SPOT, MISS, POT_BLACK};
use crate::table::Ball::{self, *};
use crate::table::at;
use breakout_framework::Key;
use breakout_harness::{Challenge, Examiner, Objection, Snapshot};

pub const ALL: &[Challenge] = &[
    Challenge {
        id: "nomination",
        title: "A colour is nominated after a red",
        is_met: |examiner| has_nomination(examiner) == Ok(true),
    },
    Challenge {
        id: "covered-spots",
        title: "A colour whose spot is covered goes on the highest free spot",
        is_met: |examiner| has_covered_spots(examiner) == Ok(true),
    },
    Challenge {
        id: "respotted-black",
        title: "Level scores are decided on a re-spotted black",
        is_met: |examiner| has_respotted_black(examiner) == Ok(true),
    },
    Challenge {
        id: "play-again",
        title: "After a foul, the offender can be made to play again",
        is_met: |examiner| has_play_again(examiner) == Ok(true),
    },
    Challenge {
        id: "free-ball",
        title: "A snooker after a foul earns a free ball",
        is_met: |examiner| has_free_ball(examiner) == Ok(true),
    },
];

/// Naming the pink and hitting the green costs 6.
fn has_nomination(examiner: &mut Examiner) -> Result<bool, Objection> {
    let mut game = load_scene(examiner, &Scene::on_a_colour(&[]))?;
    Ok(game
        .play_shot(&shot(&[Green], &[]).with_key('6'))?
        .get_gains()
        == [0, 6])
}

fn has_covered_spots(examiner: &mut Examiner) -> Result<bool, Objection> {
    let result = play_scene(examiner, &COVERED_SPOT);
    Ok(result
        .plays
        .iter()
        .any(|play| is_on_black_spot(&play.end, Blue)))
}

fn has_respotted_black(examiner: &mut Examiner) -> Result<bool, Objection> {
    let play = load_scene(examiner, &Scene::on(Black, &[]).with_lead(-7))?.play_shot(&POT_BLACK)?;
    Ok(play.get_gains() == [7, 0] && !play.end.is_over() && is_on_black_spot(&play.end, Black))
}

fn has_play_again(examiner: &mut Examiner) -> Result<bool, Objection> {
    let mut game = load_scene(examiner, &Scene::on(Red, &[]))?;
    let play = game.play_shot(&MISS)?;
    game.run
        .press(Key::Char('a'))
        .skip(1)
        .release(Key::Char('a'));
    Ok(play.after.striker == 1 && game.wait(0.1)?.value("striker") == Some(1.0))
}

/// A miss leaves the only red behind the blue, which may then be hit.
fn has_free_ball(examiner: &mut Examiner) -> Result<bool, Objection> {
    const SNOOKER: Shot = MISS.with_stops(&[
        (Cue, at(2400.0, 300.0)),
        (Blue, at(2500.0, 300.0)),
        (Red, at(2900.0, 300.0)),
    ]);
    let mut game = load_scene(examiner, &Scene::on(Red, &[]).with_reds(1))?;
    let is_foul = game.play_shot(&SNOOKER)?.get_gains() == [0, MIN_PENALTY];
    let free_shot = const { shot(&[Blue], &[Blue]).with_key('5') };
    Ok(is_foul && game.play_shot(&free_shot)?.get_gains() == [1, 0])
}

fn is_on_black_spot(snapshot: &Snapshot, ball: Ball) -> bool {
    let found = snapshot.entity(ball.name()).zip(Black.spot());
    found.is_some_and(|(entity, spot)| (entity.center() - spot).length() < 1.0)
}
