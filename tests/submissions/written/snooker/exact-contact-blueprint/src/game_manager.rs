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
        let verdict = self.classify_shot(shot);
        let previous = self.ball_on;
        self.reds_left = self
            .reds_left
            .saturating_sub(shot.potted.iter().filter(|kind| kind.value() == 1).count());
        self.message = match verdict {
            Verdict::Foul(points) => format!("Foul, {points}"),
            _ => String::new(),
        };
        match verdict {
            Verdict::Pot(points) => self.players[self.striker].add_pot(points),
            Verdict::Safety => self.pass_turn(),
            Verdict::Foul(points) => {
                self.pass_turn();
                self.players[self.striker].add_penalty(points);
            }
        }
        match (previous, verdict) {
            (BallOn::InOrder(Kind::Black), Verdict::Pot(_) | Verdict::Foul(_)) => {
                let winner = (0..2)
                    .find(|&index| self.players[index].score() > self.players[1 - index].score());
                self.outcome = Some(winner.map_or(Outcome::Draw, Outcome::Winner));
            }
            (BallOn::InOrder(kind), Verdict::Pot(_)) => {
                self.ball_on = BallOn::InOrder(Kind::COLOURS[kind as usize - 1])
            }
            (BallOn::InOrder(_), _) => {}
            (BallOn::Red, Verdict::Pot(_)) => self.ball_on = BallOn::AnyColour,
            _ => {
                self.ball_on =
                    if self.reds_left == 0 { BallOn::InOrder(Kind::Yellow) } else { BallOn::Red }
            }
        }
        let is_permanent = matches!((previous, verdict), (BallOn::InOrder(_), Verdict::Pot(_)));
        Ruling {
            respot: Kind::COLOURS
                .into_iter()
                .filter(|kind| !is_permanent && shot.potted.contains(kind))
                .collect(),
            in_hand: shot.potted.contains(&Kind::Cue),
        }
    }

    fn pass_turn(&mut self) {
        self.players[self.striker].end_break();
        self.striker = (self.striker + 1) % 2;
    }

    fn classify_shot(&self, shot: &Shot) -> Verdict {
        let first_value = shot.first_hit.map_or(0, Kind::value);
        let expected = match self.ball_on {
            BallOn::Red => 1,
            BallOn::AnyColour => first_value.max(2),
            BallOn::InOrder(kind) => kind.value(),
        };
        let values = shot.potted.iter().map(|kind| kind.value());
        if first_value != expected || values.clone().any(|value| value != expected) {
            Verdict::Foul(values.chain([expected, first_value]).fold(4, u32::max))
        } else if shot.potted.is_empty() {
            Verdict::Safety
        } else {
            Verdict::Pot(values.sum())
        }
    }
}

#[derive(Clone, Copy)]
enum Verdict {
    Pot(u32),
    Safety,
    Foul(u32),
}
