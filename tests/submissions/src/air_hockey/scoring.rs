//! Goals, the end of a game, and the message boxes.

use super::bugs::Bug;
use super::game::Game;
use super::quirks::Quirk;
use breakout_framework::BreakoutFrame;

/// Why a message box is open.
#[derive(Clone, Copy)]
pub enum Occasion {
    /// Nothing follows from it.
    Remark,
    /// A goal at this end is yet to be counted.
    Uncounted(usize),
    /// This side has scored, and may have won.
    Scored(usize),
    Won,
}

impl Game {
    /// The ball has got to the left end, 0, or the right, 1.
    pub fn reach_end(&mut self, end: usize, frame: &mut BreakoutFrame) {
        let (t, ball, goal) = (self.t, self.ball, self.goals[end]);
        let is_goal = match t.bug {
            Some(Bug::NeverScores) => false,
            Some(Bug::OnlyRightScores) if end == 0 => false,
            Some(Bug::WholeEndScores) => true,
            Some(Bug::TouchingScores) => ball.bottom() > goal.y && ball.y < goal.bottom(),
            Some(Bug::CentreScores) => (goal.y..goal.bottom()).contains(&ball.center().y),
            Some(Bug::CoreScores) => {
                let rim = 0.225 * ball.height;
                ball.y + rim >= goal.y && ball.bottom() - rim <= goal.bottom()
            }
            Some(Bug::TopOnlyTested) => (goal.y..goal.bottom()).contains(&ball.y),
            _ => ball.y >= goal.y && ball.bottom() <= goal.bottom(),
        };
        if is_goal && t.quirks.has(Quirk::FliesIntoGoal) {
            (self.entered, self.dx) = (Some(end), -self.dx);
        } else if is_goal {
            self.count_goal(end, frame);
        }
    }

    /// Opens a box that changes nothing, if the game has this quirk.
    pub fn remark(&mut self, quirk: Quirk, text: &str, frame: &mut BreakoutFrame) {
        if self.t.quirks.has(quirk) {
            self.open(Occasion::Remark, text, frame);
        }
    }

    fn open(&mut self, occasion: Occasion, text: &str, frame: &mut BreakoutFrame) {
        self.occasion = occasion;
        frame.show_message(text);
    }

    /// Goes on from the box that has been closed.
    pub fn after_box(&mut self, frame: &mut BreakoutFrame) {
        match std::mem::replace(&mut self.occasion, Occasion::Remark) {
            Occasion::Remark => {}
            Occasion::Uncounted(end) => self.add_point(end, frame),
            Occasion::Scored(scorer) => self.look_for_winner(scorer, frame),
            Occasion::Won => {
                if !self.t.resets_early {
                    self.new_game(frame);
                }
                self.remark(Quirk::RestartBox, "Are you ready for another?", frame);
            }
        }
    }

    /// A goal has been scored at one end.
    pub fn count_goal(&mut self, end: usize, frame: &mut BreakoutFrame) {
        if self.t.quirks.has(Quirk::LateCount) {
            self.open(Occasion::Uncounted(end), "It is in!", frame);
        } else {
            self.add_point(end, frame);
        }
    }

    /// Adds the point, and goes on to whatever follows it.
    fn add_point(&mut self, end: usize, frame: &mut BreakoutFrame) {
        let t = self.t;
        let scorer = if t.has(Bug::SidesSwapped) {
            1 - end
        } else {
            end
        };
        self.scores[scorer] += if t.has(Bug::CountsTwice) { 2 } else { 1 };
        self.flash_until = self.ticks + 15;
        if t.quirks.has(Quirk::Celebrates) {
            (self.pending_scorer, self.freeze_ticks) = (Some(scorer), t.tick_rate);
        } else if t.quirks.has(Quirk::SinksAfterCount) {
            (self.pending_scorer, self.dx) = (Some(scorer), t.speed.copysign(end as f64 - 0.5));
        } else {
            self.finish_goal(scorer, frame);
        }
    }

    /// Goes on from a goal that has been counted.
    pub fn finish_goal(&mut self, scorer: usize, frame: &mut BreakoutFrame) {
        let t = self.t;
        self.pending_scorer = None;
        if t.serves_after_goal {
            self.serve_after_goal(frame);
        }
        if t.quirks.has(Quirk::NamedGoalBox) {
            let ([mine, yours], name) = (self.scores, ["me", "you"][scorer]);
            let text = format!("A goal for {name}: {mine} to {yours}");
            return self.open(Occasion::Scored(scorer), &text, frame);
        }
        self.remark(Quirk::GoalBox, "Goal!", frame);
        self.look_for_winner(scorer, frame);
    }

    fn look_for_winner(&mut self, scorer: usize, frame: &mut BreakoutFrame) {
        let (t, [mine, yours]) = (self.t, self.scores);
        let has_won = match t.bug {
            Some(Bug::NoMessage) => false,
            Some(Bug::WinsAtFive) => self.scores[scorer] >= 5,
            Some(Bug::WinsAtEleven) => self.scores[scorer] > 10,
            Some(Bug::NeedsLeadOfTwo) => self.scores[scorer] >= 10 && mine.abs_diff(yours) >= 2,
            Some(Bug::AnnouncesOnce) if self.finished_game_count > 0 => false,
            Some(Bug::TotalOfTen) => mine + yours >= 10,
            _ => self.scores[scorer] >= 10,
        };
        if !has_won {
            return;
        }
        let name = match t.bug {
            Some(Bug::WrongWinner) => ["you", "me"][scorer],
            Some(Bug::AlwaysYou) => "you",
            Some(Bug::WinnerNotNamed) => "decided",
            _ => ["me", "you"][scorer],
        };
        self.occasion = Occasion::Won;
        frame.show_message(&match t.announcement {
            0 => format!("The winner is {name}!"),
            1 => format!("Game over\nWINNER: {}", name.to_uppercase()),
            2 => format!("Victory for \"{name}\" (My Score: {mine}, Your Score: {yours})"),
            _ => format!("Winner: {name}. Press Enter when you are ready."),
        });
        if t.resets_early {
            self.new_game(frame);
        }
    }

    fn new_game(&mut self, frame: &mut BreakoutFrame) {
        match self.t.bug {
            Some(Bug::ScoresNotReset) => {}
            Some(Bug::OneScoreReset) => self.scores[0] = 0,
            _ => self.scores = [0; 2],
        }
        self.is_over = self.t.has(Bug::EndsForGood);
        if !self.t.has(Bug::SameBallGoesOn) {
            self.serve(frame);
        }
        if self.t.has(Bug::NewGameFromCentre) {
            (self.ball.x, self.ball.y) = (self.field.width / 4.0, self.field.center().y);
        }
        self.finished_game_count += 1;
    }
}
