//! Scoring goals until a game ends.

use crate::game::{GOALS_TO_WIN, Game, Scores, TIMEOUT_SECONDS, get_scores, list_words};
use crate::shot::Pace;
use breakout_harness::ball_game::BALL;
use breakout_harness::{Entity, Objection, Snapshot, Vector};

/// The words for the two sides, in the order of the scores.
pub const SIDE_NAMES: [&str; 2] = ["me", "you"];

/// A game that has not ended at this score never will.
const MAX_SCORE: i64 = GOALS_TO_WIN + 2;

/// The result that a check plays for.
#[derive(Clone, Copy)]
pub struct Plan {
    pub winner_index: usize,
    pub loser_score: i64,
    pub pace: Pace,
}

/// How a game ended, or failed to.
pub struct GameEnd {
    /// The scores before the last goal, and the tick of its shot.
    pub scores_before: Scores,
    pub shot_tick: u64,
    /// The scores that the last goal should have given.
    pub final_scores: Scores,
    /// The message boxes after it, apart from those that also open during a game.
    pub announcements: Vec<Snapshot>,
    /// The first moment at which a score had been enough to win for three seconds with no announcement.
    pub overdue: Option<Snapshot>,
    /// The ball just before the boxes were closed.
    pub last_ball: Option<Entity>,
    /// Whether the game had replaced the ball of the last goal by then.
    pub is_ball_replaced: bool,
    /// Whether the check has moved the ball since that goal.
    pub was_parked: bool,
}

impl Game<'_> {
    /// Plays to the end of a game, and closes its message boxes. It gives `None` if the winner's
    /// goals are not counted.
    pub fn play_to_end(&mut self, mut plan: Plan) -> Result<Option<GameEnd>, Objection> {
        let (winner, loser) = (plan.winner_index, 1 - plan.winner_index);
        // These follow the game's own counting, so that a bug in it costs only `scoring`.
        let (mut end_indices, mut points_per_goal) = ([0, 1], 1);
        let mut overdue = None;
        for _ in 0..4 * MAX_SCORE {
            self.wait_for_flight()?;
            let before = get_scores(self.now())?;
            let is_loser_due =
                before[loser] + points_per_goal <= plan.loser_score.min(before[winner]);
            let scorer = if is_loser_due { loser } else { winner };
            let mut expected = before;
            expected[scorer] += points_per_goal;
            let mut end = self.score_goal(end_indices[scorer], expected, plan.pace)?;
            let after = get_scores(self.now())?;
            let is_due = expected[winner] >= GOALS_TO_WIN;
            let is_announced = is_due && end.announcements.iter().any(names_a_side);
            if is_due && end.announcements.is_empty() {
                overdue.get_or_insert(self.now().clone());
            }
            if is_announced || has_dropped(before, after) || after[winner] >= MAX_SCORE {
                end.overdue = overdue;
                return Ok(Some(end));
            } else if after[scorer] > before[scorer] {
                points_per_goal = after[scorer] - before[scorer];
            } else if after != before {
                end_indices.reverse();
            } else if is_loser_due {
                plan.loser_score = 0;
            } else if is_due {
                end.overdue = overdue;
                return Ok(Some(end));
            } else {
                break;
            }
        }
        Ok(None)
    }

    /// Shoots into a goal, and waits for the point and, for a winning one, for the announcement.
    fn score_goal(
        &mut self,
        end_index: usize,
        final_scores: Scores,
        pace: Pace,
    ) -> Result<GameEnd, Objection> {
        let routine: Vec<_> = self.messages.iter().map(list_words).collect();
        let shot = self.shoot(end_index, 0.0, pace)?;
        let mut end = GameEnd {
            scores_before: get_scores(&shot.start)?,
            shot_tick: shot.start.tick(),
            final_scores,
            announcements: Vec::new(),
            overdue: None,
            last_ball: None,
            is_ball_replaced: shot.is_ball_replaced,
            was_parked: false,
        };
        let is_due = final_scores.iter().any(|score| *score >= GOALS_TO_WIN);
        let mut deadline = self.now().tick() + self.ball_run.run.ticks_in(TIMEOUT_SECONDS) as u64;
        let mut is_counted = false;
        loop {
            end.last_ball = self.now().entity(BALL);
            let parked_center = Vector::from(self.ball_run.layout.open_area.center());
            let is_elsewhere = |ball: Entity| {
                (ball.center() - parked_center).length() > 2.0 * self.ball_run.step().length()
            };
            end.is_ball_replaced |= end.was_parked && end.last_ball.is_none_or(is_elsewhere);
            self.close_messages()?;
            let new_messages = self.messages[routine.len()..].iter();
            end.announcements = new_messages
                .filter(|it| !routine.contains(&list_words(it)))
                .cloned()
                .collect();
            let scores = get_scores(self.now())?;
            if !is_counted && scores != end.scores_before {
                is_counted = true;
                deadline = self.now().tick() + self.ball_run.run.ticks_in(TIMEOUT_SECONDS) as u64;
            }
            let has_restarted =
                !end.announcements.is_empty() && has_dropped(end.scores_before, scores);
            let is_done = match is_due {
                true => has_restarted || end.announcements.iter().any(names_a_side),
                false => is_counted,
            };
            if is_done || self.now().tick() >= deadline {
                // The next game's announcement may be the same, and must not pass for routine.
                if is_due || has_restarted {
                    self.messages.truncate(routine.len());
                }
                return Ok(end);
            }
            self.ball_run.queue_parked_tick().inspect()?;
            end.was_parked = true;
        }
    }
}

fn has_dropped(before: Scores, after: Scores) -> bool {
    after[0] < before[0] || after[1] < before[1]
}

fn names_a_side(snapshot: &Snapshot) -> bool {
    list_words(snapshot)
        .iter()
        .any(|word| SIDE_NAMES.contains(&word.as_str()))
}
