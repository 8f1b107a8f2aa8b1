//! The rules. They know no physics: only what was hit and what dropped.

use crate::view::{Outcome, Scoreboard};
use crate::{BallOn, Kind, Player, Position};
use std::cmp::Ordering;

/// All that the rules need to know about a shot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shot {
    /// The first ball that the cue ball touched.
    pub first_hit: Option<Kind>,
    /// The balls that dropped, the cue ball included.
    pub potted: Vec<Kind>,
}

/// What must be done on the table after a shot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ruling {
    /// The colours to put back.
    pub respot: Vec<Kind>,
    /// Whether the next player places the cue ball in the D.
    pub in_hand: bool,
}

/// Keeps the scores, and says who plays next and at what.
#[derive(Clone, Debug, Default)]
pub struct GameManager {
    players: [Player; 2],
    /// Whose turn it is: 0 or 1.
    striker: usize,
    ball_on: BallOn,
    reds_left: usize,
    outcome: Option<Outcome>,
    /// A line for the players, such as why the last shot was a foul.
    message: String,
}

impl GameManager {
    /// The manager of a frame that starts from this position.
    pub fn new(position: &Position) -> GameManager {
        GameManager {
            players: position.scores.map(Player::new),
            striker: position.striker,
            ball_on: position.ball_on,
            reds_left: position
                .balls
                .iter()
                .filter(|ball| ball.kind == Kind::Red)
                .count(),
            ..GameManager::default()
        }
    }

    /// What the scoreboard should show.
    pub fn scoreboard(&self) -> Scoreboard {
        Scoreboard {
            scores: self.players.each_ref().map(Player::score),
            breaks: self.players.each_ref().map(Player::current_break),
            highest_breaks: self.players.each_ref().map(Player::highest_break),
            striker: self.striker,
            ball_on: self.ball_on,
            outcome: self.outcome,
            message: self.message.clone(),
            ..Scoreboard::default()
        }
    }

    /// Whether the frame has ended.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Scores a finished shot, and decides who plays next and at what.
    pub fn judge(&mut self, shot: &Shot) -> Ruling {
        todo!("step 12")
    }

    /// What is on next, given whether the striker has just potted fairly.
    fn next_ball_on(&self, has_scored: bool) -> BallOn {
        todo!("step 13")
    }

    /// The penalty for this shot, or `None` if it was fair.
    fn penalty(&self, shot: &Shot) -> Option<u32> {
        todo!("step 14")
    }

    /// The one kind that is on. There is none if a colour was wanted and none was hit first.
    fn target(&self, shot: &Shot) -> Option<Kind> {
        match self.ball_on {
            BallOn::Red => Some(Kind::Red),
            BallOn::AnyColour => shot.first_hit.filter(|kind| kind.is_colour()),
            BallOn::InOrder(colour) => Some(colour),
        }
    }

    /// Why the shot was a foul, if it was.
    fn fault(&self, shot: &Shot) -> Option<String> {
        let on = self.target(shot);
        let Some(hit) = shot.first_hit else {
            return Some("nothing was hit".to_owned());
        };
        if Some(hit) != on {
            return Some(format!("the {hit} was hit first"));
        }
        let wrong = shot.potted.iter().find(|&&kind| Some(kind) != on)?;
        Some(format!("the {wrong} was potted"))
    }

    /// Who has won, now that the last black has been potted or fouled.
    fn result(&self) -> Outcome {
        todo!("step 15")
    }
}
