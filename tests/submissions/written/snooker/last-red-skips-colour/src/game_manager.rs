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
    /// `None` until `nominate_colour` is called for this shot; the first hit is then the default.
    nomination: Option<Option<Kind>>,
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
            nominated: self.nomination.flatten(),
        }
    }

    /// Whether the frame has ended.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Scores a finished shot, and decides who plays next and at what.
    pub fn judge(&mut self, shot: &Shot) -> Ruling {
        let nomination =
            self.nomination.take().unwrap_or(shot.first_hit.filter(|kind| kind.is_colour()));
        let target = match self.ball_on {
            BallOn::AnyColour => nomination,
            BallOn::Red => Some(Kind::Red),
            BallOn::InOrder(kind) => Some(kind),
        };
        let (reds, others): (Vec<Kind>, Vec<Kind>) =
            shot.potted.iter().partition(|&&kind| kind == Kind::Red);
        self.reds_left = self.reds_left.saturating_sub(reds.len());
        let mut ruling = Ruling {
            in_hand: others.contains(&Kind::Cue),
            respot: others.into_iter().filter(|&kind| kind != Kind::Cue).collect(),
        };
        self.message.clear();
        match target {
            Some(kind)
                if shot.first_hit == target && shot.potted.iter().all(|&potted| potted == kind) =>
            {
                if shot.potted.is_empty() {
                    self.end_visit(0);
                } else {
                    self.players[self.striker].add_pot(kind.value() * shot.potted.len() as u32);
                    match self.ball_on {
                        BallOn::Red if self.reds_left > 0 => self.ball_on = BallOn::AnyColour,
                        BallOn::Red | BallOn::AnyColour => self.select_lowest_ball(),
                        BallOn::InOrder(_) => {
                            ruling.respot.clear();
                            match Kind::COLOURS
                                .into_iter()
                                .skip_while(|&colour| colour <= kind)
                                .next()
                            {
                                Some(next) => self.ball_on = BallOn::InOrder(next),
                                None => self.end_frame(),
                            }
                        }
                    }
                }
            }
            Some(kind) => self.end_visit(
                shot.potted
                    .iter()
                    .copied()
                    .chain(shot.first_hit)
                    .fold(kind.max(Kind::Brown), Kind::max)
                    .value(),
            ),
            None => self.end_visit(7),
        }
        ruling
    }

    /// Sets the ball on to `colour` for the next shot, if any colour is on.
    pub fn nominate_colour(&mut self, colour: Option<Kind>) {
        if self.ball_on == BallOn::AnyColour {
            self.nomination = Some(colour);
        }
    }

    fn select_lowest_ball(&mut self) {
        self.ball_on = if self.reds_left > 0 { BallOn::Red } else { BallOn::InOrder(Kind::Yellow) };
    }

    fn end_visit(&mut self, penalty: u32) {
        self.players[self.striker].end_break();
        self.striker = 1 - self.striker;
        self.players[self.striker].add_penalty(penalty);
        if penalty > 0 {
            self.message = format!("Foul, {penalty} away");
        }
        match self.ball_on {
            BallOn::InOrder(Kind::Black) if penalty > 0 => self.end_frame(),
            BallOn::InOrder(_) => {}
            _ => self.select_lowest_ball(),
        }
    }

    fn end_frame(&mut self) {
        self.outcome = Some(match self.players.each_ref().map(Player::score) {
            [a, b] if a > b => Outcome::Winner(0),
            [a, b] if a < b => Outcome::Winner(1),
            _ => Outcome::Draw,
        });
    }
}
