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
        let target = match (self.ball_on, shot.first_hit) {
            (BallOn::Red, _) => Kind::Red,
            (BallOn::InOrder(kind), _) => kind,
            (_, Some(kind)) if kind.is_colour() => kind,
            _ => Kind::Black,
        };
        let mut fouls: Vec<(u32, String)> = Vec::new();
        match shot.first_hit {
            None => fouls.push((4, "no contact".into())),
            Some(kind) if kind != target => fouls.push((kind.value(), format!("{kind} hit first"))),
            _ => {}
        }
        for &kind in &shot.potted {
            if kind != target {
                fouls.push((kind.value(), format!("{kind} potted")));
            }
            if kind == Kind::Red {
                self.reds_left = self.reds_left.saturating_sub(1);
            }
        }
        let mut respot: Vec<Kind> =
            shot.potted.iter().copied().filter(|kind| kind.is_colour()).collect();
        let is_final = self.ball_on == BallOn::InOrder(Kind::Black)
            && !(fouls.is_empty() && shot.potted.is_empty());
        let fallback = match self.ball_on {
            BallOn::InOrder(_) => self.ball_on,
            _ if self.reds_left == 0 => BallOn::InOrder(Kind::Yellow),
            _ => BallOn::Red,
        };
        self.message.clear();
        if fouls.is_empty() && !shot.potted.is_empty() {
            self.players[self.striker].add_pot(target.value() * shot.potted.len() as u32);
            self.ball_on = match self.ball_on {
                BallOn::Red => BallOn::AnyColour,
                BallOn::AnyColour => fallback,
                BallOn::InOrder(kind) => {
                    respot.clear();
                    BallOn::InOrder(
                        Kind::COLOURS.into_iter().find(|&next| next > kind).unwrap_or(kind),
                    )
                }
            };
        } else {
            self.players[self.striker].end_break();
            self.striker ^= 1;
            self.ball_on = fallback;
            if let Some((value, reason)) = fouls.into_iter().max() {
                self.players[self.striker].add_penalty(value.max(4).max(target.value()));
                self.message = format!("Foul: {reason}");
            }
        }
        if is_final {
            self.outcome = Some(match self.players[0].score().cmp(&self.players[1].score()) {
                std::cmp::Ordering::Greater => Outcome::Winner(0),
                std::cmp::Ordering::Less => Outcome::Winner(1),
                _ => Outcome::Draw,
            });
        }
        Ruling { respot, in_hand: shot.potted.contains(&Kind::Cue) }
    }
}
