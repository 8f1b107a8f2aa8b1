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
        let players = self.players.each_ref();
        Scoreboard {
            scores: players.map(Player::score),
            breaks: players.map(Player::current_break),
            highest_breaks: players.map(Player::highest_break),
            striker: self.striker,
            ball_on: self.ball_on,
            outcome: self.outcome,
            message: self.message.clone(),
            nominated: None,
        }
    }

    /// Whether the frame has ended.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Scores a finished shot, and decides who plays next and at what.
    pub fn judge(&mut self, shot: &Shot) -> Ruling {
        self.reds_left = self.reds_left.saturating_sub(
            shot.potted
                .iter()
                .filter(|&&kind| kind == Kind::Red)
                .count(),
        );
        let hit_value = shot.first_hit.map_or(0, Kind::value);
        let target_value = match self.ball_on {
            BallOn::Red => 1,
            BallOn::AnyColour => hit_value.max(2),
            BallOn::InOrder(colour) => colour.value(),
        };
        let mut ruling = Ruling::default();
        let mut is_foul = hit_value != target_value;
        let mut max_value = hit_value.max(target_value);
        let mut points = 0;
        for &kind in &shot.potted {
            is_foul |= kind.value() != target_value;
            max_value = max_value.max(kind.value());
            points += kind.value();
            ruling.in_hand |= kind == Kind::Cue;
            if kind.is_colour() {
                ruling.respot.push(kind);
            }
        }
        let (is_last_black, is_in_order) = (
            self.ball_on == BallOn::InOrder(Kind::Black),
            matches!(self.ball_on, BallOn::InOrder(_)),
        );
        self.message = if is_foul { "foul" } else { "" }.to_owned();
        if !is_in_order {
            self.ball_on = if self.reds_left == 0 {
                BallOn::InOrder(Kind::Yellow)
            } else {
                BallOn::Red
            };
        }
        if is_foul || points == 0 {
            self.pass_turn();
            if is_foul {
                self.players[self.striker].add_penalty(max_value.max(4));
            }
        } else {
            self.players[self.striker].add_pot(points);
            if target_value == 1 {
                self.ball_on = BallOn::AnyColour;
            } else if is_in_order {
                ruling.respot.clear();
                self.ball_on = BallOn::InOrder(Kind::COLOURS[(target_value as usize - 1).min(5)]);
            }
        }
        if is_last_black && (is_foul || points > 0) {
            self.outcome = Some(self.compute_outcome());
        }
        ruling
    }

    fn compute_outcome(&self) -> Outcome {
        match self.players[0].score().cmp(&self.players[1].score()) {
            std::cmp::Ordering::Greater => Outcome::Winner(0),
            std::cmp::Ordering::Less => Outcome::Winner(1),
            std::cmp::Ordering::Equal => Outcome::Draw,
        }
    }

    fn pass_turn(&mut self) {
        self.players[self.striker].end_break();
        self.striker = 1 - self.striker;
    }
}
