//! `colors`: blocks, ball and paddle differ in colour.

use super::{ball_moves, blocks, id, paddle_moves};
use crate::game::start_unfinished_game;
use crate::parameters::BLOCK_COUNT;
use breakout_framework::Color;
use breakout_harness::ball_game::{BALL, BLOCK, BallRun, PADDLE};
use breakout_harness::drawing::{Appearance, find_appearance};
use breakout_harness::{Check, Examiner, Objection, Verdict};

const EXPECTED: &str = "The ball, the paddle and the blocks differ in colour.";

/// Colours that flash or cycle may meet for a moment, so a match must last through these pauses.
const PAUSE_SECONDS: [f64; 3] = [0.0, 0.35, 0.8];

/// No two of the ball, the paddle and any block have the same red, green and blue.
pub const DIFFER: Check = Check::new(
    id::COLORS,
    "Blocks, ball and paddle differ in colour",
    check_colors,
)
.requires(&[blocks::VISIBLE, paddle_moves::VISIBLE, ball_moves::VISIBLE]);

/// Requires the colours of a new game to differ.
pub fn check_colors(examiner: &mut Examiner) -> Verdict {
    require_different_colors(&mut start_unfinished_game(examiner)?)
}

/// Requires the colours to differ now, or in a moment.
pub fn require_different_colors(game: &mut BallRun) -> Verdict {
    let mut verdict = Ok(());
    for seconds in PAUSE_SECONDS {
        game.park(game.run.ticks_in(seconds))?;
        verdict = compare_colors(game);
        if verdict.is_ok() {
            break;
        }
    }
    verdict
}

fn compare_colors(game: &mut BallRun) -> Verdict {
    let (ball, paddle) = (find_colors(game, BALL)?, find_colors(game, PADDLE)?);
    find_colors(game, BLOCK)?;
    require_different(game, &ball, &paddle)?;
    for block in game.blocks().iter().take(2 * BLOCK_COUNT) {
        let block = find_appearance(&mut game.run, block)?.unwrap_or(Appearance::from_model(block));
        require_different(game, &ball, &block)?;
        require_different(game, &paddle, &block)?;
    }
    Ok(())
}

/// An entity that is not drawn is its own rule's to report, and is compared by the model's colour.
fn find_colors(game: &mut BallRun, kind: &'static str) -> Result<Appearance, Objection> {
    let select = |game: &BallRun| match kind {
        BLOCK => game.blocks().pop(),
        _ => game.now().entity(kind),
    };
    let appearance = game.wait_for_appearance(select)?;
    let from_model = select(game).as_ref().map(Appearance::from_model);
    let explain_absence = || {
        game.now().fail(
            EXPECTED,
            format!("There is no {kind}, so it has no colour."),
        )
    };
    Ok(appearance.or(from_model).ok_or_else(explain_absence)?)
}

fn require_different(game: &BallRun, first: &Appearance, second: &Appearance) -> Verdict {
    let Some(Color {
        red, green, blue, ..
    }) = first.find_shared_color(second)
    else {
        return Ok(());
    };
    let (first, second) = (first.entity, second.entity);
    let happened = format!(
        "Both the {} and the {} are rgb({red}, {green}, {blue}).",
        first.kind, second.kind
    );
    Err((game.now().fail(EXPECTED, happened))
        .because("They were given the same colour, or one is painted without `set_color` and takes the other's.")
        .mark(game.now().entity(first.kind).unwrap_or(first).bounds, first.kind)
        .mark(second.bounds, second.kind).into())
}
