//! What happened in one shot, and whether that is a foul.

use crate::Kind;
use std::fmt;

const LEAST_PENALTY: u32 = 4; //= {{ min_penalty }}

/// All that the rules need to know about a shot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shot {
    /// The first ball that the cue ball touched.
    pub first_hit: Option<Kind>,
    /// Any others that it touched at the same instant.
    pub also_hit: Vec<Kind>,
    /// The balls that dropped, the cue ball included.
    pub potted: Vec<Kind>,
    /// The ball that now hides the ball on from the cue ball, if one does.
    pub snookered_behind: Option<Kind>,
}

/// What a shot was meant to hit.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The ball on. It is `None` if a colour should have been nominated and was not.
    pub ball_on: Option<Kind>,
    /// The ball that stands in for it, after a foul has left a snooker.
    pub free_ball: Option<Kind>,
    /// Whether only the pink and the black are left, when a snooker behind a free ball is fair.
    pub may_snooker: bool,
}

/// One way of breaking the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foul {
    /// A colour was on, and none was chosen.
    NotNominated,
    /// The cue ball touched no ball.
    NothingHit,
    /// It touched this ball first, which was not on.
    WrongBallHit(Kind),
    /// It touched this ball, which was not on, at the same instant as another.
    HitTogether(Kind),
    /// This ball dropped, which was not on. It may be the cue ball.
    WrongBallPotted(Kind),
    /// The opponent is snookered behind the free ball.
    SnookerBehindFreeBall,
}

impl Shot {
    /// Notes the pairs of balls that met at one instant.
    pub fn note_contacts(&mut self, pairs: &[(Kind, Kind)]) {
        if self.first_hit.is_none() {
            let with_cue_ball = pairs.iter().filter(|(a, b)| *a.min(b) == Kind::Cue);
            let mut hit = with_cue_ball.map(|(a, b)| *a.max(b));
            self.first_hit = hit.next();
            self.also_hit = hit.collect();
        }
    }

    /// The dearest foul in the shot, and its penalty. A shot is punished only once.
    pub fn worst_foul(&self, target: Target) -> Option<(Foul, u32)> {
        let Some(ball_on) = target.ball_on else {
            return Some((Foul::NotNominated, Kind::Black.value()));
        };
        let mut fouls = self.contact_fouls(ball_on, target.free_ball);
        let is_wrong = |&&kind: &&Kind| kind != ball_on && Some(kind) != target.free_ball;
        let wrongly_potted = self.potted.iter().filter(is_wrong);
        fouls.extend(wrongly_potted.map(|&kind| Foul::WrongBallPotted(kind)));
        let hides = target.free_ball.is_some() && self.snookered_behind == target.free_ball;
        if hides && self.potted.is_empty() && !target.may_snooker {
            fouls.push(Foul::SnookerBehindFreeBall);
        }
        let penalty = |foul: Foul| foul.value().max(ball_on.value()).max(LEAST_PENALTY);
        // Reversed, so that the earliest of equally dear fouls is the one explained.
        let priced = fouls.into_iter().rev().map(|foul| (foul, penalty(foul)));
        priced.max_by_key(|&(_, points)| points)
    }

    fn contact_fouls(&self, ball_on: Kind, free_ball: Option<Kind>) -> Vec<Foul> {
        let Some(first) = self.first_hit else {
            return vec![Foul::NothingHit];
        };
        let must_hit = free_ball.unwrap_or(ball_on);
        let mut hit = vec![first];
        hit.extend(&self.also_hit);
        if hit.contains(&must_hit) {
            hit.retain(|&kind| kind != must_hit && kind != ball_on);
            hit.into_iter().map(Foul::HitTogether).collect()
        } else {
            hit.into_iter().map(Foul::WrongBallHit).collect()
        }
    }
}

impl Foul {
    /// The value of the ball that it concerns.
    fn value(self) -> u32 {
        match self {
            Foul::WrongBallHit(kind) | Foul::HitTogether(kind) | Foul::WrongBallPotted(kind) => {
                kind.value()
            }
            Foul::NotNominated | Foul::NothingHit | Foul::SnookerBehindFreeBall => 0,
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let the = |kind: &Kind| if *kind == Kind::Red { "a" } else { "the" };
        match self {
            Foul::NotNominated => write!(f, "no colour was nominated"),
            Foul::NothingHit => write!(f, "the cue ball hit nothing"),
            Foul::WrongBallHit(kind) => write!(f, "{} {kind} was hit first", the(kind)),
            Foul::HitTogether(kind) => {
                write!(f, "{} {kind} was hit together with the ball on", the(kind))
            }
            Foul::WrongBallPotted(kind) => write!(f, "{} {kind} was potted", the(kind)),
            Foul::SnookerBehindFreeBall => write!(f, "a snooker was laid behind the free ball"),
        }
    }
}
