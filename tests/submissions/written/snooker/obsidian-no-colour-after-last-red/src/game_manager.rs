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
    nomination: Nomination,
    can_request_replay: bool,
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
            nominated: match self.nomination {
                Nomination::Key(colour) => Some(colour),
                Nomination::Aim(colour) => colour,
                Nomination::FirstHit => None,
            },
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
        let target = match (self.ball_on, std::mem::take(&mut self.nomination)) {
            (BallOn::Red, _) => Some(Kind::Red),
            (BallOn::InOrder(colour), _) => Some(colour),
            (_, Nomination::Key(colour)) => Some(colour),
            (_, Nomination::Aim(colour)) => colour,
            (_, Nomination::FirstHit) => shot.first_hit.filter(|kind| kind.is_colour()),
        };
        let is_fair = target.is_some()
            && shot.first_hit == target
            && shot.potted.iter().all(|&kind| Some(kind) == target);
        let has_scored = is_fair && !shot.potted.is_empty();
        self.can_request_replay = !is_fair;
        self.message.clear();
        if has_scored {
            self.players[self.striker]
                .add_pot(shot.potted.iter().map(|kind| kind.value()).sum::<u32>());
        } else {
            self.pass_turn();
        }
        if !is_fair {
            let points = shot
                .potted
                .iter()
                .chain(&shot.first_hit)
                .map(|kind| kind.value())
                .fold(target.map_or(7, Kind::value).max(4), u32::max);
            self.players[self.striker].add_penalty(points);
            self.message = format!("Foul, {points}. Key A returns the turn to the offender.");
        }
        if self.ball_on == BallOn::InOrder(Kind::Black) && (has_scored || !is_fair) {
            self.outcome = Some(self.compute_outcome());
            self.message.clear();
        }
        let respot = if has_scored && matches!(self.ball_on, BallOn::InOrder(_)) {
            Vec::new()
        } else {
            shot.potted
                .iter()
                .copied()
                .filter(|kind| kind.is_colour())
                .collect::<Vec<_>>()
        };
        self.ball_on = self.get_next_ball_on(has_scored);
        Ruling {
            respot,
            in_hand: shot.potted.contains(&Kind::Cue),
        }
    }

    fn get_next_ball_on(&self, has_scored: bool) -> BallOn {
        match self.ball_on {
            BallOn::Red if has_scored && self.reds_left > 0 => BallOn::AnyColour,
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

    /// Nominates `aimed_kind` if it is a colour, unless a key has nominated one.
    pub fn nominate_by_aim(&mut self, aimed_kind: Option<Kind>) {
        if self.ball_on == BallOn::AnyColour && !matches!(self.nomination, Nomination::Key(_)) {
            self.nomination = Nomination::Aim(aimed_kind.filter(|kind| kind.is_colour()));
        }
    }

    /// Nominates `colour` for the next shot.
    pub fn nominate_by_key(&mut self, colour: Kind) {
        if self.ball_on == BallOn::AnyColour {
            self.nomination = Nomination::Key(colour);
        }
    }

    /// Returns the turn to the offender if the last shot was a foul.
    pub fn request_replay(&mut self) {
        if std::mem::take(&mut self.can_request_replay) {
            self.pass_turn();
            self.message.clear();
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

#[derive(Clone, Copy, Debug, Default)]
enum Nomination {
    #[default]
    FirstHit,
    Aim(Option<Kind>),
    Key(Kind),
}
