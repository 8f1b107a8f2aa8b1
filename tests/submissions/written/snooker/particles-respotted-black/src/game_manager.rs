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
    toss_winner: usize,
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
        let mut ruling = Ruling::default();
        for &kind in &shot.potted {
            match kind {
                Kind::Cue => ruling.in_hand = true,
                Kind::Red => self.reds_left = self.reds_left.saturating_sub(1),
                _ => ruling.respot.push(kind),
            }
        }
        let result = self.score_shot(shot);
        let has_scored = matches!(result, Ok(1..));
        self.message.clear();
        match result {
            Ok(points) => self.players[self.striker].add_pot(points),
            Err(points) => {
                self.players[1 - self.striker].add_penalty(points);
                self.message = format!("Foul! The opponent receives {points} points.");
            }
        }
        if !has_scored {
            self.players[self.striker].end_break();
            self.striker = 1 - self.striker;
        }
        if let BallOn::InOrder(colour) = self.ball_on {
            if has_scored {
                ruling.respot.clear();
            }
            if colour == Kind::Black && result != Ok(0) {
                let (first, second) = (self.players[0].score(), self.players[1].score());
                if first == second {
                    self.players.iter_mut().for_each(Player::end_break);
                    self.striker = self.toss_winner;
                    self.message = "Scores level: respotted black".into();
                    return Ruling { respot: vec![Kind::Black], in_hand: true };
                }
                self.outcome = Some(Outcome::Winner(if first > second { 0 } else { 1 }));
            } else if has_scored
                && let Some([_, next]) =
                    Kind::COLOURS.array_windows().find(|[current, _]| *current == colour)
            {
                self.ball_on = BallOn::InOrder(*next);
            }
        } else {
            self.ball_on = match (has_scored && self.ball_on == BallOn::Red, self.reds_left) {
                (true, _) => BallOn::AnyColour,
                (false, 0) => BallOn::InOrder(Kind::Yellow),
                _ => BallOn::Red,
            };
        }
        ruling
    }

    /// Sets the index of the player who plays first at a respotted black.
    pub fn set_toss_winner(&mut self, player_index: usize) {
        self.toss_winner = player_index;
    }

    /// Returns the points scored by `shot`, or its penalty as the error.
    fn score_shot(&self, shot: &Shot) -> Result<u32, u32> {
        let expected = match self.ball_on {
            BallOn::InOrder(kind) => kind,
            BallOn::Red => Kind::Red,
            BallOn::AnyColour => {
                shot.first_hit.filter(|&kind| kind != Kind::Red).unwrap_or(Kind::Blue)
            }
        };
        let highest_wrong = shot
            .potted
            .iter()
            .copied()
            .chain([shot.first_hit.unwrap_or(Kind::Cue)])
            .filter(|&kind| kind != expected)
            .max();
        match highest_wrong {
            Some(kind) => Err(kind.max(expected).value().max(4)),
            None => Ok(shot.potted.iter().map(|kind| kind.value()).sum()),
        }
    }
}
