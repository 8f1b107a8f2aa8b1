//! Losing one ball after another.

use super::fall::{Fall, adopt_zone_speed, fall_at, fall_from, is_at_floor, move_paddle};
use super::flight::{Flight, measure_flight, require_waiting, serve_again};
use crate::game::{LIVES, PAUSE_SECONDS, is_on_paddle, start_game};
use breakout_harness::ball_game::{BALL, BallRun};
use breakout_harness::{Examiner, Objection, Snapshot, Vector, Verdict};
use std::rc::Rc;

/// The lives that a game starts with.
pub const LIFE_COUNT: usize = 3; //= {{ life_count }}

/// A game that starts with the wrong number of lives is followed for at most so many.
const MAX_MISS_COUNT: usize = 10;

/// One ball that was sent past the paddle.
pub struct Miss {
    /// The game before the fall.
    pub before: Snapshot,
    /// How the fall ended.
    pub fall: Fall,
    /// Whether the ball was lost while it was still above the paddle's underside and the floor.
    pub is_early: bool,
    /// The game once it was over, or had the ball on the paddle, or had paused for too long.
    pub after: Snapshot,
}

/// A [`Miss`], and the next ball.
pub struct Turn {
    /// The miss.
    pub miss: Miss,
    /// Whether the next ball waited for a click.
    pub waiting: Verdict,
    /// The next ball's flight, if it could be served.
    pub flight: Option<Flight>,
}

/// Sends the ball past the paddle, and waits for what follows.
pub fn lose_ball(game: &mut BallRun) -> Result<Miss, Objection> {
    let (paddle, area) = (move_paddle(game, 0.15)?, game.layout.play_area);
    let x = match paddle.center().x < area.center().x {
        true => paddle
            .bounds
            .right()
            .midpoint(area.right())
            .max(paddle.bounds.right() + 30.0),
        false => paddle.bounds.x.midpoint(area.x).min(paddle.bounds.x - 30.0),
    };
    let before = game.now().clone();
    let mut fall = fall_at(game, x, game.heading.x)?;
    // A paddle that is solid beyond its ends is another rule's bug.
    if let Fall::Bounced(ball) = fall
        && !is_at_floor(game, &ball)
    {
        let below = Vector::new(x, paddle.bounds.bottom() + ball.bounds.height / 2.0 + 1.0);
        fall = fall_from(game, below, game.heading.x)?;
    }
    let is_early = matches!(fall, Fall::Lost(ball)
        if !is_at_floor(game, &ball) && ball.bounds.y + 2.0 * game.step().y < paddle.bounds.bottom());
    if !matches!(fall, Fall::Bounced(_)) {
        for _ in 0..game.run.ticks_in(PAUSE_SECONDS) {
            let now = game.now();
            // A real game gets no tick after its end, so it need not cope with one.
            let is_settled = match now.value(LIVES).is_some_and(|lives| lives <= 0.0) {
                true => now.is_over(),
                false => {
                    is_on_paddle(now) && now.value(LIVES) != before.value(LIVES)
                        || now.is_over() && !before.is_over()
                }
            };
            if is_settled {
                break;
            }
            game.advance()?;
        }
    }
    Ok(Miss {
        before,
        fall,
        is_early,
        after: game.now().clone(),
    })
}

/// Loses a ball, and serves the next. Returns whether that is in flight.
pub fn lose_and_serve(game: &mut BallRun) -> Result<bool, Objection> {
    let miss = lose_ball(game)?;
    Ok(!matches!(miss.fall, Fall::Bounced(_)) && serve_again(game)?)
}

/// Breaks a block, and then loses fast balls until the game is over, or should have been.
pub fn lose_every_ball(examiner: &mut Examiner) -> Result<Rc<Vec<Turn>>, Objection> {
    examiner.once(|examiner| {
        let mut game = start_game(examiner)?;
        let miss_count =
            (game.now().require_value(LIVES)? as usize).clamp(LIFE_COUNT, MAX_MISS_COUNT);
        if let Ok(shot) = game.aim_at_lowest_block() {
            game.hit_block(shot)?;
        }
        let mut turns: Vec<Turn> = Vec::new();
        while turns.len() < miss_count && turns.last().is_none_or(|turn| turn.flight.is_some()) {
            adopt_zone_speed(&mut game)?;
            game.run.set_claims_panics(true);
            let miss = lose_ball(&mut game)?;
            game.run.set_claims_panics(false);
            let is_last = turns.len() + 1 == miss_count
                || miss.after.is_over() && miss.after.require_value(LIVES)? <= 0.0;
            let (waiting, flight) = if is_last {
                (Ok(()), None)
            } else {
                watch_next_ball(&mut game)?
            };
            turns.push(Turn {
                miss,
                waiting,
                flight,
            });
        }
        Ok(turns)
    })
}

fn watch_next_ball(game: &mut BallRun) -> Result<(Verdict, Option<Flight>), Objection> {
    let start = game.now().clone();
    let waiting = require_waiting(
        game,
        "After a lost ball, the next one waits on the paddle for a click.",
        "The state does not go back to `Serving`, or the ball is not put on the paddle.",
    );
    if waiting.is_err() && start.entity(BALL).is_some() {
        // A ball that set off by itself may have been lost by now.
        game.run.rewind(&start)?;
    }
    let flight = serve_again(game)?.then(|| measure_flight(game));
    Ok((waiting, flight.transpose()?))
}
