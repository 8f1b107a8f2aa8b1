//! What held at launch still holds after some goals.

use crate::game::{GOALS_TO_WIN, Game, Scenario};

use crate::rules::{
    ball_moves, edge_bounce, field, goals, id, paddle, paddle_bounce, scoring, winner,
};
use breakout_harness::{Check, Examiner, Verdict};

pub const PICTURE: Check = build_check(id::FIELD, "The picture stays after goals", |examiner| {
    check_after_goals(examiner, &[field::check_picture])
});

pub const GOALS: Check = build_check(
    id::GOALS,
    "The goals stay after goals are scored",
    |examiner| check_after_goals(examiner, &[goals::check_bounds, goals::check_yellow]),
);

pub const PADDLE: Check = build_check(
    id::PADDLE,
    "The paddle travels on after goals",
    |examiner| check_after_goals(examiner, &[paddle::check_blue, paddle::check_travel]),
);

pub const BALL: Check = build_check(
    id::BALL_MOVES,
    "The ball can be seen after goals",
    |examiner| check_after_goals(examiner, &[ball_moves::check_visible]),
)
.requires(&[ball_moves::VISIBLE, field::PICTURE]);

pub const EDGES: Check = build_check(
    id::EDGE_BOUNCE,
    "The edges turn the ball after goals",
    |examiner| check_after_goals(examiner, &[edge_bounce::check_edges]),
);

pub const FACES: Check = build_check(
    id::PADDLE_BOUNCE,
    "The paddle turns the ball after goals",
    |examiner| check_after_goals(examiner, &[paddle_bounce::check_faces]),
)
.requires(&[paddle::TRAVELS]);

pub const MISSES: Check = build_check(
    id::SCORING,
    "A miss scores nothing after goals",
    |examiner| check_after_goals(examiner, &[scoring::check_misses]),
);

pub const EVERY_GOAL_COUNTS: Check = Check::new(
    id::SCORING,
    "Each of many goals in a row adds one",
    |examiner| {
        let mut game = Game::start(examiner)?;
        // A ball may have scored at launch, so this stops one goal short.
        (0..2).try_for_each(|end_index| {
            (2..GOALS_TO_WIN).try_for_each(|_| scoring::check_shot(&mut game, end_index, 0.0))
        })
    },
)
.waived_by(&[scoring::GOALS_COUNT, winner::ANNOUNCED]);

const fn build_check(
    rule: &'static str,
    title: &'static str,
    run: fn(&mut Examiner) -> Verdict,
) -> Check {
    Check::new(rule, title, run).waived_by(&[
        scoring::GOALS_COUNT,
        ball_moves::KEEPS_COURSE,
        field::BOUNDS,
    ])
}

fn check_after_goals(examiner: &mut Examiner, scenarios: &[Scenario]) -> Verdict {
    let mut game = Game::start(examiner)?;
    scoring::score_goals(&mut game)?;
    scenarios
        .iter()
        .try_for_each(|scenario| scenario(&mut game))
}
