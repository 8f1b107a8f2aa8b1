//! The rules, and the steps of the handout that test them.

use crate::game::Stage;
use crate::rules::rulings::{STAGING, check_stage};
use crate::rules::{
    ball_on, basics, breaks, collisions, cushions, fouls, frame_end, friction, guides, id, in_hand,
    penalties, pockets, position, respotting, scoring, shooting, solid_balls, time_based, turns,
};
use crate::{challenges, design, scenes};
use breakout_harness::{Check, DESIGN, Rule, Step, Suite};

/// Snooker's rules and public checks.
pub static SUITE: Suite = Suite {
    id: "snooker",
    title: "Snooker",
    game_type: "Snooker",
    rules: RULES,
    steps: STEPS,
    challenges: challenges::ALL,
    probes: design::PROBES,
};

const RULES: &[Rule] = &[
    Rule::new(
        id::POSITION,
        "The game shows the position that it starts from",
    ),
    Rule::new(id::SHOOTING, "The mouse aims, charges and plays a shot"),
    Rule::new(id::GUIDES, "The aim and the power are shown"),
    Rule::new(id::FRICTION, "A ball slows by exponential decay, and stops"),
    Rule::new(id::TIME_BASED, "Shots are the same at any tick rate"),
    Rule::new(id::CUSHIONS, "Balls bounce off the cushions and the jaws"),
    Rule::new(id::COLLISIONS, "Balls collide as equal masses"),
    Rule::new(
        id::SOLID_BALLS,
        "No ball passes through or rests inside anything",
    ),
    Rule::new(id::POCKETS, "A ball that reaches a pocket leaves the table"),
    Rule::new(id::IN_HAND, "The cue ball in hand is placed in the D"),
    Rule::new(id::SCORING, "A fair shot scores what it pots"),
    Rule::new(id::TURNS, "The turn passes unless the striker scores"),
    Rule::new(id::BREAKS, "Breaks and highest breaks are kept"),
    Rule::new(id::BALL_ON, "Red, then a colour, then the colours in order"),
    Rule::new(
        id::RESPOTTING,
        "Colours come back to their spots, and reds stay down",
    ),
    Rule::new(id::FOULS, "The four fouls are called, and nothing else is"),
    Rule::new(
        id::PENALTIES,
        //= {{ min_penalty }}
        "A foul costs the highest value in it, and at least 4",
    ),
    Rule::new(
        id::FRAME_END,
        "The last black ends the frame, and the higher score wins",
    ),
    Rule::new(DESIGN, "The parts work alone, and are what the game uses"),
];

#[rustfmt::skip]
const STEPS: &[Step] = &[
    Step::new("Vectors", "src/vector.rs", &[
        Check::new(DESIGN, "Vectors add, subtract, scale and measure", design::check_vectors),
    ]),
    Step::new("Balls", "src/ball.rs", &[
        Check::new(DESIGN, "All balls share their motion", design::check_shared_motion),
        Check::new(DESIGN, "Each ball draws and resets itself", design::check_draw_and_reset),
    ]),
    Step::new("Players", "src/player.rs", &[
        Check::new(DESIGN, "A player keeps a score and breaks", design::check_players),
    ]),
    Step::new("Set the table", "src/snooker.rs", &[
        basics::BALLS_LOAD, position::BALLS_ARE_DRAWN, position::KINDS_DIFFER,
        position::SCOREBOARD_IS_DRAWN,
        Check::new(DESIGN, "The game is made of its parts", design::check_composition),
    ]),
    Step::new("Aim and shoot", "src/snooker.rs", &[
        basics::SHOT_STARTS, shooting::FOLLOWS_POINTER, shooting::FOLLOWS_HOLD,
        shooting::IGNORES_MOUSE, guides::AIM_IS_SHOWN, guides::POWER_IS_SHOWN,
        Check::new(DESIGN, "The engine moves any ball, with no game", design::check_engine)
            .requires(basics::ROLLING),
    ]),
    Step::new("Place the cue ball", "src/snooker.rs", &[
        in_hand::CLICK_PLACES, in_hand::ONLY_FREE_POSITIONS,
    ]),
    Step::new("Friction", "src/physics.rs", &[
        basics::SHOT_GOES_ON, friction::BALLS_SLOW, friction::BALLS_STOP,
        time_based::CHARGE_AND_SPEED, time_based::FRICTION,
        shooting::NEXT_SHOT, shooting::WAITS_FOR_EVERY_BALL,
    ]),
    Step::new("Cushions", "src/physics.rs", &[cushions::BALLS_REBOUND, cushions::JAWS_ARE_SOLID]),
    Step::new("Collisions", "src/physics.rs", &[collisions::BALLS_COLLIDE]),
    Step::new("Any power", "src/physics.rs", &[
        solid_balls::HARD_SHOTS_HIT, solid_balls::HARD_SHOTS_REBOUND,
        solid_balls::BREAK_LEAVES_BALLS_APART,
    ]),
    Step::new("Pockets", "src/physics.rs", &[
        pockets::POCKETS_TAKE_BALLS, pockets::NONE_DROPS_EARLY, pockets::POTTED_BALLS_ARE_GONE,
        pockets::POTTED_BALLS_ARE_HIDDEN,
    ]),
    Step::new("Scores and turns", "src/game_manager.rs", &[
        Check::new(DESIGN, "The manager judges a shot, with no table", design::check_manager),
        fouls::FAIR_SHOTS_STAND, scoring::POTS_SCORE, turns::POTS_KEEP_TURN,
        breaks::POTS_START_BREAK,
    ]),
    Step::new("The ball on", "src/game_manager.rs", &[
        ball_on::AFTER_FAIR_SHOTS, respotting::AFTER_FAIR_SHOTS, scoring::VISITS_SCORE,
        breaks::BREAKS_GROW_AND_END, breaks::BREAKS_ARE_DRAWN,
    ]),
    Step::new("Fouls", "src/game_manager.rs", &[
        fouls::FOULS_ARE_CALLED, penalties::FOULS_COST_THEIR_VALUE, turns::FOULS_PASS_TURN,
        breaks::PENALTIES_ARE_LEFT_OUT, ball_on::AFTER_FOULS, respotting::AFTER_FOULS,
        in_hand::AFTER_IN_OFF,
    ]),
    Step::new("The end of the frame", "src/game_manager.rs", &[
        frame_end::LAST_BLACK_ENDS_FRAME,
        Check::new(id::POSITION, "Through a frame, each position loads", |it| check_stage(it, scenes::ALL, Stage::Loading))
            .waived_by(STAGING),
        Check::new(id::SHOOTING, "Through a frame, each shot can be played", |it| check_stage(it, scenes::ALL, Stage::Shooting))
            .waived_by(STAGING),
        Check::new(id::IN_HAND, "Through a frame, each cue ball that stays on the table is played from there", |it| check_stage(it, scenes::ALL, Stage::Placing))
            .waived_by(STAGING),
        Check::new(id::COLLISIONS, "Through a frame, each contact happens", |it| check_stage(it, scenes::ALL, Stage::Hitting))
            .waived_by(STAGING),
        Check::new(id::POCKETS, "Through a frame, each pot drops", |it| check_stage(it, scenes::ALL, Stage::Potting))
            .waived_by(STAGING),
    ]),
];
