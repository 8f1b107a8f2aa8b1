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
        let is_on = |kind: Kind| match self.ball_on {
            BallOn::Red => kind == Kind::Red,
            BallOn::AnyColour => kind.is_colour() && shot.first_hit == Some(kind),
            BallOn::InOrder(colour) => kind == colour,
        };
        let is_fair = shot.first_hit.is_some_and(is_on) && shot.potted.iter().copied().all(is_on);
        let has_scored = is_fair && !shot.potted.is_empty();
        let minimum_penalty = match self.ball_on {
            BallOn::InOrder(kind) => kind.value().max(4),
            BallOn::AnyColour if !shot.first_hit.is_some_and(Kind::is_colour) => 7,
            _ => 4,
        };
        let mut respot = shot.potted.clone();
        respot.retain(|&kind| {
            kind.is_colour() && !(is_fair && self.ball_on == BallOn::InOrder(kind))
        });
        self.reds_left -=
            shot.potted.iter().filter(|&&kind| kind == Kind::Red).count().min(self.reds_left);
        let [first, second] = &mut self.players;
        let (striker, opponent) = if self.striker == 0 { (first, second) } else { (second, first) };
        if has_scored {
            shot.potted.iter().for_each(|kind| striker.add_pot(kind.value()));
            self.message = "NICE SHOT!".into();
        } else {
            striker.end_break();
            self.striker = 1 - self.striker;
            self.message.clear();
        }
        if !is_fair {
            opponent.add_penalty(
                shot.first_hit
                    .iter()
                    .chain(&shot.potted)
                    .map(|kind| kind.value())
                    .fold(minimum_penalty, u32::max),
            );
            self.message = "FOUL!".into();
        }
        use BallOn::*;
        use Kind::{Black, Blue, Brown, Green, Pink, Yellow};
        self.ball_on = match (self.ball_on, has_scored) {
            (Red, true) => AnyColour,
            (Red | AnyColour, _) if self.reds_left > 0 => Red,
            (Red | AnyColour, _) => InOrder(Yellow),
            (InOrder(Yellow), true) => InOrder(Green),
            (InOrder(Green), true) => InOrder(Brown),
            (InOrder(Brown), true) => InOrder(Blue),
            (InOrder(Blue), true) => InOrder(Pink),
            (InOrder(Pink), true) => InOrder(Black),
            (InOrder(Black), _) if has_scored || !is_fair => {
                let scores = self.scoreboard().scores;
                self.outcome = Some(if scores[0] == scores[1] {
                    Outcome::Draw
                } else {
                    Outcome::Winner((scores[0] < scores[1]).into())
                });
                InOrder(Black)
            }
            (unchanged, _) => unchanged,
        };
        Ruling { respot, in_hand: shot.potted.contains(&Kind::Cue) }
    }
}
