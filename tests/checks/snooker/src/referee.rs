//! The handout's rules of snooker, applied to one shot.

use crate::state::{Board, SnookerState};
use crate::table::{Ball, BallOn, KINDS};
use breakout_harness::{Objection, Snapshot};
use std::ops::RangeInclusive;

pub const MIN_PENALTY: i64 = 4; //= {{ min_penalty }}

/// One shot, with the game's state before and after it.
#[derive(Clone)]
pub struct Play {
    pub first_hit: Option<Ball>,
    /// How many balls the cue ball hit.
    pub contact_count: usize,
    pub potted: &'static [Ball],
    pub before: Board,
    pub after: Board,
    /// Before the shot was played.
    pub start: Snapshot,
    /// Where the balls stopped, before the shot was judged.
    pub rest: Snapshot,
    /// After it was judged, with the picture.
    pub end: Snapshot,
}

impl Play {
    pub fn get_striker(&self) -> usize {
        self.before.striker % 2
    }

    /// The ball that had to be hit. After a red, that is whichever colour was.
    fn get_target(&self) -> Option<Ball> {
        match self.before.ball_on {
            BallOn::Only(ball) => Some(ball),
            BallOn::AnyColour => self.first_hit.filter(|&ball| ball > Ball::Red),
        }
    }

    /// The balls that were hit first or potted, and should not have been.
    fn list_wrong_balls(&self) -> impl Iterator<Item = Ball> {
        let involved = self.first_hit.iter().chain(self.potted).copied();
        involved.filter(|&ball| Some(ball) != self.get_target())
    }

    pub fn is_single_foul(&self) -> bool {
        self.count_fouls() == 1 && self.contact_count <= 1
    }

    fn count_fouls(&self) -> usize {
        usize::from(self.first_hit.is_none()) + self.list_wrong_balls().count()
    }

    pub fn is_foul(&self) -> bool {
        self.count_fouls() > 0
    }

    /// What a foul may cost.
    pub fn get_penalty(&self) -> RangeInclusive<i64> {
        let values = self
            .list_wrong_balls()
            .chain(self.get_target())
            .map(Ball::value);
        let minimum = values.fold(MIN_PENALTY, i64::max);
        minimum..=self.get_target().map_or(Ball::Black.value(), |_| minimum)
    }

    /// What the striker should score.
    pub fn get_points(&self) -> i64 {
        let fair_pots = self.potted.iter().filter(|_| !self.is_foul());
        fair_pots.map(|ball| ball.value()).sum()
    }

    pub fn get_next_striker(&self) -> usize {
        (self.get_striker() + usize::from(self.get_points() == 0)) % 2
    }

    /// How many balls of a kind should now be on the table.
    pub fn count_remaining(&self, ball: Ball) -> usize {
        let stays_down =
            ball == Ball::Red || (self.before.ball_on == BallOn::Only(ball) && !self.is_foul());
        let down = self
            .potted
            .iter()
            .filter(|&&potted| stays_down && potted == ball);
        self.start.count(ball).saturating_sub(down.count())
    }

    pub fn get_next_ball_on(&self) -> BallOn {
        if self.before.ball_on == BallOn::Only(Ball::Red) && self.get_points() > 0 {
            return BallOn::AnyColour;
        }
        let lowest = KINDS[1..]
            .iter()
            .find(|&&ball| self.count_remaining(ball) > 0);
        BallOn::Only(lowest.copied().unwrap_or(Ball::Black))
    }

    /// Whether this shot was the pot or the foul on the last black.
    pub fn is_last(&self) -> bool {
        self.before.ball_on == BallOn::Only(Ball::Black)
            && (self.is_foul() || self.get_points() > 0)
    }

    /// Whether the frame should have ended with this shot, or did.
    pub fn ends_frame(&self) -> bool {
        self.is_last() || (self.end.is_over() && !self.start.is_over())
    }

    /// How the striker's score changed, and how the opponent's did.
    pub fn get_gains(&self) -> [i64; 2] {
        [self.get_striker(), 1 - self.get_striker()]
            .map(|player| self.after.scores[player].saturating_sub(self.before.scores[player]))
    }

    /// Whether the game called a foul if and only if there was one. Points that merely go to the
    /// wrong player, who does not get the table, are no call of foul.
    pub fn is_called_correctly(&self) -> bool {
        let [own, opponents] = self.get_gains();
        match self.is_foul() {
            true => opponents > 0 && own == 0,
            false => opponents < MIN_PENALTY || self.after.striker == self.before.striker,
        }
    }

    /// Whether the frame goes on, and the shot was called correctly.
    pub fn is_regular(&self) -> bool {
        !self.ends_frame() && self.is_called_correctly()
    }

    pub fn has_expected_balls(&self) -> bool {
        KINDS[1..]
            .iter()
            .all(|&ball| self.end.count(ball) == self.count_remaining(ball))
    }

    /// Whether the game is where the next shot of a scene expects it to be.
    pub fn can_continue(&self) -> bool {
        self.is_regular()
            && self.after.ball_on == self.get_next_ball_on()
            && self.has_expected_balls()
    }

    pub fn describe_scores(&self) -> String {
        let [old, new] = [self.before.scores, self.after.scores].map(|[a, b]| format!("{a}-{b}"));
        format!("The score went from {old} to {new}.")
    }

    /// A failure whose text tells the shot, and whose recording starts before it.
    pub fn fail(
        &self,
        expected: impl AsRef<str>,
        happened: impl Into<String>,
        cause: &str,
    ) -> Objection {
        let (player, ball_on) = (self.get_striker() + 1, self.before.ball_on);
        let hit = self
            .first_hit
            .map_or("nothing".to_owned(), |ball| format!("{ball} first"));
        let potted = match self.potted {
            [] => "nothing".to_owned(),
            [Ball::Red, Ball::Red] => "two reds".to_owned(),
            balls => balls
                .iter()
                .map(Ball::to_string)
                .collect::<Vec<_>>()
                .join(" and "),
        };
        let is_before_colours = matches!(ball_on, BallOn::AnyColour | BallOn::Only(Ball::Red));
        let reds = if is_before_colours && self.count_remaining(Ball::Red) == 0 {
            " No red is left."
        } else {
            ""
        };
        let expected = format!(
            "Player {player} was on {ball_on}, hit {hit} and potted {potted}.{reds} {}",
            expected.as_ref()
        );
        self.end
            .fail(expected, happened)
            .since(self.start.tick())
            .because(cause)
            .into()
    }
}
