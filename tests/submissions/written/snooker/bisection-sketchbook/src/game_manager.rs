//! The rules. They know no physics: only what was hit and what dropped.

use crate::view::{Outcome, Scoreboard};
use crate::{BallOn, Kind, Player, Position};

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
            reds_left: position.balls.iter().filter(|ball| ball.kind == Kind::Red).count(),
            ..GameManager::default()
        }
    }

    /// What the scoreboard should show.
    pub fn scoreboard(&self) -> Scoreboard {
        let players = self.players.each_ref();
        Scoreboard {
            scores: players.map(Player::score),
            breaks: players.map(Player::current_break),
            highest_breaks: players.map(Player::highest_break),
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
        let mut remaining: Vec<Kind> = Kind::COLOURS.into_iter().rev().collect();
        let mut is_clearing = false;
        let allowed = match self.ball_on {
            BallOn::Red => vec![Kind::Red],
            BallOn::AnyColour => remaining.clone(),
            BallOn::InOrder(lowest) => {
                remaining.retain(|&kind| kind >= lowest);
                is_clearing = true;
                vec![lowest]
            }
        };
        let legal_hit = shot.first_hit.filter(|kind| allowed.contains(kind));
        let is_foul =
            legal_hit.is_none() || shot.potted.iter().any(|&kind| Some(kind) != legal_hit);
        let mut is_decided = false;
        let mut is_colour_next = false;
        self.message.clear();
        if is_foul {
            let mut candidates = vec![Kind::Brown];
            candidates.extend(&shot.potted);
            candidates.extend(shot.first_hit);
            if is_clearing {
                candidates.extend(&allowed);
            }
            candidates.sort();
            let penalty = candidates[candidates.len() - 1].value();
            self.players[1 - self.striker].add_penalty(penalty);
            self.message = format!("Foul: {penalty} to the opponent");
            is_decided = remaining.len() == 1;
        }
        if is_foul || shot.potted.is_empty() {
            self.players[self.striker].end_break();
            self.striker = 1 - self.striker;
        } else {
            for kind in &shot.potted {
                self.players[self.striker].add_pot(kind.value());
            }
            is_colour_next = legal_hit == Some(Kind::Red);
            if is_clearing {
                remaining.pop();
            }
        }
        for _ in shot.potted.iter().filter(|&&kind| kind == Kind::Red) {
            self.reds_left = self.reds_left.saturating_sub(1);
        }
        match remaining.last() {
            Some(&lowest) if !is_decided => {
                self.ball_on = if is_colour_next {
                    BallOn::AnyColour
                } else if self.reds_left > 0 && !is_clearing {
                    BallOn::Red
                } else {
                    BallOn::InOrder(lowest)
                }
            }
            _ => {
                let ordering = self.players[0].score().cmp(&self.players[1].score());
                self.outcome = Some(if ordering.is_eq() {
                    Outcome::Draw
                } else {
                    Outcome::Winner(usize::from(ordering.is_lt()))
                });
            }
        }
        remaining.retain(|kind| shot.potted.contains(kind));
        Ruling { respot: remaining, in_hand: shot.potted.contains(&Kind::Cue) }
    }
}
