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
        let mut counts = [0u32; 8];
        for kind in &shot.potted {
            counts[kind.value() as usize] += 1;
        }
        self.reds_left = self.reds_left.saturating_sub(counts[1] as usize);
        let hit = shot.first_hit.map_or(0, Kind::value);
        let mut order_value =
            if let BallOn::InOrder(kind) = self.ball_on { kind.value() } else { 0 };
        let on_value = if self.ball_on == BallOn::Red {
            1
        } else if order_value > 0 {
            order_value
        } else if hit > 1 {
            hit
        } else {
            4
        };
        let mut penalty = 0;
        for value in 0..8 {
            if value != on_value && (value == hit || counts[value as usize] > 0) {
                penalty = value.max(on_value).max(4);
            }
        }
        let points = if penalty == 0 { on_value * counts[on_value as usize] } else { 0 };
        let is_black_decided = order_value == 7 && points + penalty > 0;
        self.players[self.striker].add_pot(points);
        self.players[1 - self.striker].add_penalty(penalty);
        self.message = if penalty > 0 { "foul".into() } else { String::new() };
        if points == 0 {
            self.players[self.striker].end_break();
            self.striker = 1 - self.striker;
        } else if order_value > 0 {
            counts[order_value as usize] = 0;
            order_value = (order_value + 1).min(7);
        }
        self.ball_on = if order_value > 0 {
            BallOn::InOrder(Kind::COLOURS[order_value as usize - 2])
        } else if points > 0 && on_value == 1 {
            BallOn::AnyColour
        } else if self.reds_left > 0 {
            BallOn::Red
        } else {
            BallOn::InOrder(Kind::Yellow)
        };
        let (first, second) = (self.players[0].score(), self.players[1].score());
        if is_black_decided || (order_value >= 6 && first.abs_diff(second) > 7) {
            self.outcome = Some(if first > second {
                Outcome::Winner(0)
            } else if second > first {
                Outcome::Winner(1)
            } else {
                Outcome::Draw
            });
        }
        Ruling {
            respot: Kind::COLOURS
                .into_iter()
                .filter(|kind| counts[kind.value() as usize] > 0)
                .collect(),
            in_hand: counts[0] > 0,
        }
    }
}
