//! The rules that depend on where the balls have stopped.

use crate::snookered::{is_snookered_in_hand, snookering_ball};
use crate::spotting::spot_colours;
use crate::{GameManager, Kind, PlacedBall, Shot};

/// How the table is made ready for the next shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    /// The colours that go back, and where.
    pub spotted: Vec<PlacedBall>,
    /// Whether the next player places the cue ball in the D.
    pub in_hand: bool,
}

/// Has a shot judged, given the balls that are still on the table. `toss` says which player would
/// win the toss for a re-spotted black.
pub fn settle(
    manager: &mut GameManager,
    mut shot: Shot,
    mut standing: Vec<PlacedBall>,
    toss: usize,
) -> Arrangement {
    shot.snookered_behind = manager
        .kind_on()
        .and_then(|ball_on| snookering_ball(&standing, ball_on));
    let ruling = manager.judge(&shot);
    if ruling.needs_lots {
        manager.draw_lots(toss);
    }
    standing.retain(|ball| {
        let is_lifted = ruling.in_hand && ball.kind == Kind::Cue;
        !is_lifted && !ruling.respot.contains(&ball.kind)
    });
    let spotted = spot_colours(&ruling.respot, &standing);
    standing.extend(&spotted);
    let is_snookered = |ball_on| {
        if ruling.in_hand {
            is_snookered_in_hand(&standing, ball_on)
        } else {
            snookering_ball(&standing, ball_on).is_some()
        }
    };
    if ruling.is_foul && manager.kind_on().is_some_and(is_snookered) {
        manager.award_free_ball();
    }
    Arrangement {
        spotted,
        in_hand: ruling.in_hand,
    }
}
