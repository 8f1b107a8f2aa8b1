//! The scenarios of steps 1 to 8, for the rules that say they hold again after a restart.

use super::{ball_moves, edge_bounce, field, goals, paddle, paddle_bounce, scores, scoring};
use crate::game::{Game, Scenario};
use breakout_harness::{Check, Examiner, Objection, Verdict, try_check};

/// Each scenario, with the checks whose bugs can show in it.
const SCENARIOS: [(Scenario, &[Check]); 14] = [
    (field::check_bounds, &[field::BOUNDS]),
    (field::check_picture, &[field::PICTURE]),
    (goals::check_bounds, &[goals::BOUNDS]),
    (goals::check_yellow, &[goals::YELLOW, goals::BOUNDS]),
    (
        scores::check_shown,
        &[scores::SHOWN, scoring::SHOWN_AFTER_GOALS],
    ),
    (paddle::check_blue, &[paddle::BLUE, paddle::TRAVELS]),
    (ball_moves::check_visible, &[ball_moves::VISIBLE]),
    (paddle::check_travel, &[paddle::TRAVELS]),
    (ball_moves::check_course, &[ball_moves::KEEPS_COURSE]),
    (
        edge_bounce::check_edges,
        &[edge_bounce::EDGES_TURN, ball_moves::KEEPS_COURSE],
    ),
    (
        paddle_bounce::check_faces,
        &[
            paddle_bounce::FACES_TURN,
            paddle::TRAVELS,
            ball_moves::KEEPS_COURSE,
        ],
    ),
    (
        paddle_bounce::check_misses,
        &[
            paddle_bounce::MISS_PASSES,
            paddle::TRAVELS,
            ball_moves::KEEPS_COURSE,
        ],
    ),
    (scoring::check_misses, SCORING_CHECKS),
    (scoring::check_goals, SCORING_CHECKS),
];

const SCORING_CHECKS: &[Check] = &[
    scoring::GOALS_COUNT,
    scoring::MISSES_DO_NOT,
    scoring::BOUNCES_DO_NOT,
    goals::BOUNDS,
    edge_bounce::EDGES_TURN,
    ball_moves::KEEPS_COURSE,
];

/// Runs each scenario after `restart`. A failure is left out if it is an earlier rule's own bug:
/// one of its checks fails, or the scenario also fails after `baseline`, which does not restart.
pub fn check_earlier_steps(
    examiner: &mut Examiner,
    baseline: Scenario,
    restart: impl Fn(&mut Game) -> Verdict,
) -> Verdict {
    let mut remaining = &SCENARIOS[..];
    while !remaining.is_empty() {
        let mut game = Game::start(examiner)?;
        restart(&mut game)?;
        game.prepare()?;
        let mut failures = (remaining.iter().enumerate())
            .filter_map(|(index, (scenario, _))| Some((index, scenario(&mut game).err()?)));
        let Some((index, objection)) = failures.next() else {
            break;
        };
        let (scenario, checks) = remaining[index];
        if matches!(objection, Objection::Undecided(_) | Objection::Broken(_)) {
            return Err(objection);
        } else if checks
            .iter()
            .all(|check| try_check(check, examiner).is_ok())
        {
            let mut game = Game::start(examiner)?;
            if baseline(&mut game)
                .and_then(|()| scenario(&mut game))
                .is_ok()
            {
                return Err(objection);
            }
        }
        remaining = &remaining[index + 1..];
    }
    Ok(())
}
