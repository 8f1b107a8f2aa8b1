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
    offender: Option<usize>,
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
        let summary = Summary::new(self.ball_on, shot);
        self.reds_left = self.reds_left.saturating_sub(summary.red_count);
        self.offender = (summary.penalty > 0).then_some(self.striker);
        let in_order = if let BallOn::InOrder(kind) = self.ball_on { Some(kind) } else { None };
        let has_scored = summary.points > 0;
        self.message = if summary.penalty > 0 {
            format!("Foul {}. Press A to make the offender play again.", summary.penalty)
        } else {
            String::new()
        };
        for (index, player) in self.players.iter_mut().enumerate() {
            if index != self.striker {
                player.add_penalty(summary.penalty);
            } else if has_scored {
                player.add_pot(summary.points);
            } else {
                player.end_break();
            }
        }
        self.striker ^= usize::from(!has_scored);
        let lowest = in_order.map_or(2, |kind| kind.value() + u32::from(has_scored));
        if in_order == Some(Kind::Black) && summary.points + summary.penalty > 0 {
            let leader = usize::from(self.players[1].score() > self.players[0].score());
            self.outcome =
                Some(if self.players[leader].score() == self.players[1 - leader].score() {
                    Outcome::Draw
                } else {
                    Outcome::Winner(leader)
                });
            self.offender = None;
            self.message.clear();
        } else if has_scored && summary.red_count > 0 {
            self.ball_on = BallOn::AnyColour;
        } else if in_order.is_none() && self.reds_left > 0 {
            self.ball_on = BallOn::Red;
        } else {
            self.ball_on = BallOn::InOrder(Kind::COLOURS[lowest as usize - 2]);
        }
        Ruling {
            respot: shot.potted.iter().copied().filter(|kind| kind.value() >= lowest).collect(),
            in_hand: shot.potted.contains(&Kind::Cue),
        }
    }

    /// Returns the turn to the offender, if the previous shot was a foul.
    pub fn recall_offender(&mut self) {
        if let Some(offender) = self.offender.take() {
            self.striker = offender;
            self.message.clear();
        }
    }
}

struct Summary {
    points: u32,
    penalty: u32,
    red_count: usize,
}

impl Summary {
    fn new(ball_on: BallOn, shot: &Shot) -> Summary {
        let target = match ball_on {
            BallOn::Red => Kind::Red,
            BallOn::InOrder(kind) => kind,
            BallOn::AnyColour => shot.first_hit.unwrap_or(Kind::Yellow).max(Kind::Yellow),
        };
        let mut involved: std::collections::BTreeSet<Kind> = shot.potted.iter().copied().collect();
        involved.insert(target);
        involved.insert(shot.first_hit.unwrap_or(Kind::Cue));
        let red_count = shot.potted.iter().filter(|&&kind| kind == Kind::Red).count();
        if involved.len() == 1 {
            Summary { points: target.value() * shot.potted.len() as u32, penalty: 0, red_count }
        } else {
            Summary {
                points: 0,
                penalty: involved.last().map_or(4, |kind| kind.value().max(4)),
                red_count,
            }
        }
    }
}
