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
        // Bit n of a mask represents the kind with value n.
        let hit_mask = 1_u32 << shot.first_hit.map_or(0, Kind::value);
        let potted_mask = shot
            .potted
            .iter()
            .fold(0_u32, |mask, kind| mask | 1 << kind.value());
        let target_mask = match self.ball_on {
            BallOn::Red => 0b10,
            BallOn::AnyColour => hit_mask & !0b11,
            BallOn::InOrder(colour) => 1 << colour.value(),
        };
        let is_foul = (hit_mask | potted_mask) & !target_mask != 0;
        let has_scored = !is_foul && potted_mask != 0;
        self.message = if is_foul {
            "Foul shot".into()
        } else {
            String::new()
        };
        if is_foul {
            self.players[self.striker ^ 1]
                .add_penalty((hit_mask | potted_mask | target_mask).ilog2().max(4));
        }
        if has_scored {
            for kind in &shot.potted {
                self.players[self.striker].add_pot(kind.value());
            }
        } else {
            self.pass_turn();
        }
        let respot_mask = if has_scored && matches!(self.ball_on, BallOn::InOrder(_)) {
            0
        } else {
            potted_mask
        };
        if self.ball_on == BallOn::InOrder(Kind::Black) && (is_foul || has_scored) {
            self.outcome = Some(self.compute_outcome());
        }
        self.ball_on = self.get_next_ball_on(has_scored);
        Ruling {
            respot: Kind::COLOURS
                .into_iter()
                .filter(|kind| respot_mask & (1 << kind.value()) != 0)
                .collect(),
            in_hand: potted_mask & 1 != 0,
        }
    }

    fn get_next_ball_on(&self, has_scored: bool) -> BallOn {
        match self.ball_on {
            BallOn::Red if has_scored => BallOn::AnyColour,
            BallOn::InOrder(colour) if has_scored => BallOn::InOrder(
                Kind::COLOURS
                    .into_iter()
                    .find(|&next| next > colour)
                    .unwrap_or(colour),
            ),
            BallOn::InOrder(_) => self.ball_on,
            _ if self.reds_left > 0 => BallOn::Red,
            _ => BallOn::InOrder(Kind::Yellow),
        }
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
