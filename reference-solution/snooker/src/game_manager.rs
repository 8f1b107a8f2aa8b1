//! The rules. They know no physics: only what was hit and what dropped.

use crate::shot::Target;
use crate::view::{Outcome, Scoreboard};
use crate::{BallOn, Kind, Player, Position, Shot};

/// What must be done on the table after a shot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ruling {
    /// The colours to put back.
    pub respot: Vec<Kind>,
    /// Whether the next player places the cue ball in the D.
    pub in_hand: bool,
    /// Whether the shot was a foul.
    pub is_foul: bool,
    /// Whether the frame ended level, so that lots decide who plays at the re-spotted black.
    pub needs_lots: bool,
}

/// Keeps the scores, and says who plays next and at what.
#[derive(Clone, Debug, Default)]
pub struct GameManager {
    players: [Player; 2],
    striker: usize,
    ball_on: BallOn,
    reds_left: usize,
    nominated: Option<Kind>,
    has_free_ball: bool,
    follows_foul: bool,
    winner: Option<usize>,
    report: String,
}

impl GameManager {
    /// The manager of a frame that starts from this position.
    pub fn new(position: &Position) -> GameManager {
        let reds = position.balls.iter().filter(|ball| ball.kind == Kind::Red);
        GameManager {
            players: position.scores.map(Player::new),
            striker: position.striker,
            ball_on: position.ball_on,
            reds_left: reds.count(),
            ..GameManager::default()
        }
    }

    /// What the scoreboard should show.
    pub fn scoreboard(&self) -> Scoreboard {
        let both = |read: fn(&Player) -> u32| self.players.each_ref().map(read);
        Scoreboard {
            scores: both(Player::score),
            breaks: both(Player::current_break),
            highest_breaks: both(Player::highest_break),
            striker: self.striker,
            ball_on: self.ball_on,
            nominated: self.nominated,
            outcome: self.winner.map(Outcome::Winner),
            message: self.report.clone(),
        }
    }

    /// What the striker must hit.
    pub fn ball_on(&self) -> BallOn {
        self.ball_on
    }

    /// The kind of ball that is on, which after a red is the nominated colour.
    pub fn kind_on(&self) -> Option<Kind> {
        match self.ball_on {
            BallOn::Red => Some(Kind::Red),
            BallOn::AnyColour => self.nominated,
            BallOn::InOrder(colour) => Some(colour),
        }
    }

    /// Whether somebody has won.
    pub fn is_over(&self) -> bool {
        self.winner.is_some()
    }

    /// Whether the striker may nominate a free ball.
    pub fn has_free_ball(&self) -> bool {
        self.has_free_ball
    }

    /// Whether the striker may hand the table back to the player who has just fouled.
    pub fn may_ask_again(&self) -> bool {
        self.follows_foul
    }

    /// Chooses the colour after a red, or a free ball. Any other choice is no choice.
    pub fn nominate(&mut self, choice: Option<Kind>) {
        self.nominated = choice.filter(|&kind| match self.ball_on {
            BallOn::Red => self.has_free_ball && kind.is_colour(),
            BallOn::AnyColour => kind.is_colour(),
            BallOn::InOrder(lowest) => self.has_free_ball && kind > lowest,
        });
    }

    /// Gives the striker a free ball, because a foul has left them snookered.
    pub fn award_free_ball(&mut self) {
        self.has_free_ball = true;
    }

    /// Makes the player who has just fouled play again, without any free ball.
    pub fn ask_again(&mut self) {
        if self.follows_foul {
            self.striker = self.opponent();
            self.close_choices();
            self.report = format!("Player {} must play again.", self.striker + 1);
        }
    }

    /// Says who won the toss, and so plays first at a re-spotted black.
    pub fn draw_lots(&mut self, winner: usize) {
        self.striker = winner;
        self.report += &format!(" Player {} won the toss.", winner + 1);
    }

    /// Scores a finished shot, and decides who plays next and at what.
    pub fn judge(&mut self, shot: &Shot) -> Ruling {
        let was_on = self.ball_on;
        let foul = shot.worst_foul(Target {
            ball_on: self.kind_on(),
            free_ball: self.nominated.filter(|_| self.has_free_ball),
            may_snooker: was_on == BallOn::InOrder(Kind::Pink),
        });
        let reds_potted = shot.potted.iter().filter(|&&kind| kind == Kind::Red);
        self.reds_left = self.reds_left.saturating_sub(reds_potted.count());
        let mut ruling = Ruling {
            respot: shot.potted.clone(),
            in_hand: shot.potted.contains(&Kind::Cue),
            is_foul: foul.is_some(),
            needs_lots: false,
        };
        ruling.respot.retain(|kind| kind.is_colour());
        if let Some((foul, penalty)) = foul {
            self.pass_turn();
            self.players[self.striker].add_penalty(penalty);
            self.report = format!("Foul: {foul}. {penalty} to player {}.", self.striker + 1);
        } else if shot.potted.is_empty() {
            self.pass_turn();
            self.report.clear();
        } else {
            self.reward(&shot.potted, &mut ruling);
        }
        self.close_choices();
        if was_on == BallOn::InOrder(Kind::Black) && (ruling.is_foul || !shot.potted.is_empty()) {
            return self.end_frame(ruling);
        }
        self.end_if_out_of_reach();
        self.follows_foul = ruling.is_foul && !self.is_over();
        ruling
    }

    fn reward(&mut self, potted: &[Kind], ruling: &mut Ruling) {
        // A free ball is worth what the ball on is worth. Only reds count more than once.
        let points = match self.ball_on {
            BallOn::Red => potted.len() as u32,
            _ => self.kind_on().map_or(0, Kind::value),
        };
        self.players[self.striker].add_pot(points);
        self.report = format!("{points} to player {}.", self.striker + 1);
        self.ball_on = match self.ball_on {
            BallOn::Red => BallOn::AnyColour,
            BallOn::InOrder(colour) if potted.contains(&colour) => {
                ruling.respot.retain(|&kind| kind != colour);
                let next = Kind::COLOURS.into_iter().find(|&kind| kind > colour);
                BallOn::InOrder(next.unwrap_or(colour))
            }
            _ => self.first_ball_of_turn(),
        };
    }

    fn pass_turn(&mut self) {
        self.players[self.striker].end_break();
        self.striker = self.opponent();
        self.ball_on = self.first_ball_of_turn();
    }

    fn first_ball_of_turn(&self) -> BallOn {
        match self.ball_on {
            BallOn::InOrder(_) => self.ball_on,
            _ if self.reds_left > 0 => BallOn::Red,
            _ => BallOn::InOrder(Kind::Yellow),
        }
    }

    fn close_choices(&mut self) {
        self.nominated = None;
        self.has_free_ball = false;
        self.follows_foul = false;
    }

    fn end_frame(&mut self, ruling: Ruling) -> Ruling {
        let [first, second] = self.players.each_ref().map(Player::score);
        if first != second {
            self.winner = Some(usize::from(second > first));
            return Ruling {
                is_foul: ruling.is_foul,
                ..Ruling::default()
            };
        }
        self.players[self.striker].end_break();
        self.report += " The scores are level, so the black is re-spotted.";
        Ruling {
            respot: vec![Kind::Black],
            in_hand: true,
            needs_lots: true,
            ..ruling
        }
    }

    /// A striker who leads may play on for the break, but one who cannot catch up has lost.
    fn end_if_out_of_reach(&mut self) {
        let best_possible = self.players[self.striker].score() + Kind::Black.value();
        let is_behind = best_possible < self.players[self.opponent()].score();
        if self.ball_on == BallOn::InOrder(Kind::Black) && is_behind {
            self.winner = Some(self.opponent());
            self.report += " The black is not enough to catch up.";
        }
    }

    fn opponent(&self) -> usize {
        1 - self.striker
    }
}
