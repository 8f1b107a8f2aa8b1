//! The hidden checks: the same rules, in situations that the public checks do not try.

mod physics;
mod scenes;

use crate::game::Stage;
use crate::rules::basics::{BALLS_LOAD, ROLLING, SHOT_GOES_ON, SHOT_STARTS};
use crate::rules::rulings::{STAGING, check_rulings, check_stage};
use crate::rules::{
    ball_on, breaks, collisions, cushions, fouls, frame_end, friction, guides, id, in_hand,
    penalties, pockets, respotting, scoring, shooting, solid_balls, time_based, turns,
};
use crate::table::Ball::{Blue, Cue, Red};
use crate::table::at;
use breakout_harness::{Check, Examiner, Verdict};
use scenes::SCENES;

const FRICTION: &[Check] = &[SHOT_GOES_ON, friction::BALLS_SLOW, friction::BALLS_STOP];

const GOES_ON_AFTER_POTS: Check = Check::new(
    id::FRICTION,
    "A shot goes on after a pot",
    physics::check_shot_goes_on_after_pots,
)
.waived_by(&[pockets::POCKETS_TAKE_BALLS]);

/// Run by the grader after the public checks.
#[rustfmt::skip]
pub static CHECKS: &[Check] = &[
    BALLS_LOAD,
    Check::new(id::POSITION, "Rolling balls are drawn", physics::check_rolling_balls_are_drawn).waived_by(ROLLING).from_step(5),
    Check::new(id::SHOOTING, "Shots in other directions follow the pointer", shooting::check_direction).requires(&[SHOT_STARTS]).from_step(5),
    Check::new(id::GUIDES, "Another aim is shown", guides::check_aim).waived_by(&[guides::AIM_IS_SHOWN]).from_step(5),
    Check::new(id::FRICTION, "A colour slows by decay", friction::check_decay).requires(ROLLING).from_step(7),
    Check::new(id::FRICTION, "A colour stops", friction::check_stop).requires(ROLLING).from_step(7),
    GOES_ON_AFTER_POTS.from_step(11),
    Check::new(id::TIME_BASED, "Charging and speed are the same at 30 and at 240 ticks a second", time_based::check_charge_and_speed).requires(ROLLING).waived_by(&[friction::BALLS_SLOW]).from_step(7),
    Check::new(id::TIME_BASED, "Friction is the same at 30 and at 240 ticks a second", time_based::check_friction).waived_by(FRICTION).from_step(7),
    Check::new(id::CUSHIONS, "Balls bounce at other angles", physics::check_other_rebounds).waived_by(FRICTION).from_step(8),
    Check::new(id::COLLISIONS, "Every kind of ball collides, thick or thin", physics::check_other_collisions).waived_by(FRICTION).from_step(9),
    Check::new(id::COLLISIONS, "Two reds collide", physics::check_reds_collide).waived_by(&[BALLS_LOAD, friction::BALLS_SLOW]).from_step(9),
    Check::new(id::SOLID_BALLS, "Hard shots hit thinly, and object balls hit too", check_other_hard_hits).waived_by(&[collisions::BALLS_COLLIDE]).from_step(10),
    Check::new(id::SOLID_BALLS, "Every cushion stops a fast red", |it| solid_balls::check_hard_rebounds(it, Red)).waived_by(&[cushions::BALLS_REBOUND]).from_step(10),
    Check::new(id::SOLID_BALLS, "A full break leaves the balls apart", solid_balls::check_break).waived_by(solid_balls::BREAK_LEAVES_BALLS_APART.waivers).from_step(10),
    Check::new(id::POCKETS, "Pockets take balls from other angles", physics::check_oblique_pots).requires(ROLLING).from_step(11),
    Check::new(id::POCKETS, "Pockets take the hardest shots", physics::check_hard_pots).waived_by(&[solid_balls::HARD_SHOTS_HIT, solid_balls::HARD_SHOTS_REBOUND]).from_step(11),
    Check::new(id::IN_HAND, "The edges of the D and of a ball are respected", check_placing_at_edges).requires(&[BALLS_LOAD, SHOT_STARTS]).from_step(6),
    Check::new(id::IN_HAND, "The cue ball is in hand each time that it drops", |it| in_hand::check_in_offs(it, 2)).requires(in_hand::AFTER_IN_OFF.prerequisites).from_step(14),
    Check::new(id::POSITION, "In other frames, each position loads", |it| check_stage(it, SCENES, Stage::Loading))
        .waived_by(STAGING),
    Check::new(id::SHOOTING, "In other frames, each shot can be played", |it| check_stage(it, SCENES, Stage::Shooting))
        .waived_by(&[BALLS_LOAD, SHOT_GOES_ON, in_hand::CLICK_PLACES]),
    Check::new(id::IN_HAND, "In other frames, each cue ball that stays on the table is played from there", |it| check_stage(it, SCENES, Stage::Placing))
        .waived_by(STAGING),
    Check::new(id::COLLISIONS, "In other frames, each contact happens", |it| check_stage(it, SCENES, Stage::Hitting))
        .waived_by(STAGING),
    Check::new(id::POCKETS, "In other frames, each pot drops", |it| check_stage(it, SCENES, Stage::Potting))
        .waived_by(&[GOES_ON_AFTER_POTS, SHOT_GOES_ON, pockets::POCKETS_TAKE_BALLS]),
    Check::new(id::SCORING, "Pots score through a whole frame", |it| check_rulings(it, SCENES, scoring::judge_score)).requires(fouls::FAIR_PLAY),
    Check::new(id::TURNS, "Turns pass through a whole frame", |it| check_rulings(it, SCENES, turns::judge_turn)).requires(fouls::FAIR_PLAY),
    Check::new(id::BREAKS, "Breaks are kept over several visits", |it| check_rulings(it, SCENES, breaks::judge_breaks)).requires(breaks::PREREQUISITES),
    Check::new(id::BALL_ON, "The ball on is right through a whole frame", |it| check_rulings(it, SCENES, ball_on::judge_ball_on)).requires(ball_on::PREREQUISITES),
    Check::new(id::RESPOTTING, "Every colour comes back when it should", |it| check_rulings(it, SCENES, respotting::judge_balls)).requires(fouls::FAIR_PLAY),
    Check::new(id::FOULS, "Fouls are called through a whole frame", |it| check_rulings(it, SCENES, fouls::judge_call)).requires(STAGING),
    Check::new(id::PENALTIES, "Several fouls in a shot cost the highest", |it| penalties::check_penalties(it, SCENES)).requires(penalties::PREREQUISITES),
    Check::new(id::FRAME_END, "Close frames end as they should", |it| check_rulings(it, SCENES, frame_end::judge_ending)).requires(fouls::FAIR_PLAY),
];

fn check_other_hard_hits(examiner: &mut Examiner) -> Verdict {
    solid_balls::check_hard_hits(examiner, [Cue, Red], 44.0)?;
    solid_balls::check_hard_hits(examiner, [Red, Blue], 0.0)
}

fn check_placing_at_edges(examiner: &mut Examiner) -> Verdict {
    for position in [
        at(460.0, 0.0),
        at(725.0, 270.0),
        in_hand::OBSTACLE + at(0.0, 64.0),
    ] {
        in_hand::check_placing(examiner, position)?;
    }
    let refused = [
        at(500.0, 250.0),
        at(752.0, -150.0),
        at(430.0, 0.0),
        in_hand::OBSTACLE + at(0.0, 42.0),
    ];
    in_hand::check_refusals(examiner, &refused)
}
