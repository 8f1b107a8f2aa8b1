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
        // Bit n of each mask represents the kind with value n.
        let hit_mask: u32 = shot.first_hit.map_or(0, |kind| 1 << kind.value());
        let pot_mask = shot.potted.iter().fold(0u32, |mask, kind| mask | 1 << kind.value());
        let on_mask: u32 = match self.ball_on {
            BallOn::Red => 2,
            BallOn::AnyColour => hit_mask & 0xfc,
            BallOn::InOrder(kind) => 1 << kind.value(),
        };
        let is_foul = hit_mask & on_mask == 0 || pot_mask & !on_mask != 0;
        let has_scored = !is_foul && pot_mask != 0;
        let is_in_order = matches!(self.ball_on, BallOn::InOrder(_));
        for kind in &shot.potted {
            self.reds_left = self.reds_left.saturating_sub(usize::from(*kind == Kind::Red));
            if has_scored {
                self.players[self.striker].add_pot(kind.value());
            }
        }
        if !has_scored {
            self.players[self.striker].end_break();
            self.striker = 1 - self.striker;
        }
        if is_foul {
            self.players[self.striker].add_penalty((hit_mask | pot_mask | on_mask | 16).ilog2());
        }
        self.message = if is_foul { "FOUL!" } else { "" }.to_owned();
        if is_in_order && on_mask == 128 && (is_foul || has_scored) {
            let lead = i64::from(self.players[0].score()) - i64::from(self.players[1].score());
            self.outcome = Some(match lead {
                0 => Outcome::Draw,
                1.. => Outcome::Winner(0),
                _ => Outcome::Winner(1),
            });
        } else if is_in_order {
            self.ball_on = BallOn::InOrder(
                Kind::COLOURS[on_mask.ilog2() as usize - 2 + usize::from(has_scored)],
            );
        } else if has_scored && on_mask == 2 {
            self.ball_on = BallOn::AnyColour;
        } else if self.reds_left > 0 {
            self.ball_on = BallOn::Red;
        } else {
            self.ball_on = BallOn::InOrder(Kind::Yellow);
        }
        let respot_mask = if is_in_order && has_scored { 0 } else { pot_mask };
        Ruling {
            respot: Kind::COLOURS
                .into_iter()
                .filter(|kind| respot_mask >> kind.value() & 1 == 1)
                .collect(),
            in_hand: pot_mask & 1 == 1,
        }
    }
}
