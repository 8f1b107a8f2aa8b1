//! The optional extras.

use crate::game::{get_key, start_unfinished_game};
use breakout_framework::Rectangle2D;
use breakout_harness::ball_game::{BLOCK, PADDLE};
use breakout_harness::{Challenge, Examiner, Objection, Side};

pub const ALL: &[Challenge] = &[
    //~ {% if not has_lives %}
    Challenge {
        id: "new-ball",
        title: "A ball that reaches the floor vanishes, and a new one comes",
        is_met: |examiner| has_new_ball(examiner) == Ok(true),
    },
    //~ {% endif %}
    Challenge {
        id: "smooth-paddle",
        title: "The paddle glides from key press to key release",
        is_met: |examiner| has_smooth_paddle(examiner) == Ok(true),
    },
    Challenge {
        id: "patterns",
        title: "The blocks start in different patterns",
        is_met: |examiner| has_patterns(examiner) == Ok(true),
    },
];

//~ {% if not has_lives %}
fn has_new_ball(examiner: &mut Examiner) -> Result<bool, Objection> {
    use crate::game::start_game;
    use crate::rules::wall_bounce::{FloorOutcome, send_to_floor};
    Ok(send_to_floor(&mut start_game(examiner)?, Side::Left)? == FloorOutcome::Replaced)
}

//~ {% endif %}
/// One press, with no repeat, moves the paddle on several ticks.
fn has_smooth_paddle(examiner: &mut Examiner) -> Result<bool, Objection> {
    let mut game = start_unfinished_game(examiner)?;
    let key = if game.paddle()?.center().x < game.now().bounds().center().x {
        get_key(Side::Right)
    } else {
        get_key(Side::Left)
    };
    game.run.press(key);
    let held = game.park(3)?;
    let positions: Vec<f64> = held
        .iter()
        .filter_map(|snapshot| Some(snapshot.entity(PADDLE)?.bounds.x))
        .collect();
    Ok(positions.len() == 3 && positions.array_windows().all(|[from, to]| from != to))
}

fn has_patterns(examiner: &mut Examiner) -> Result<bool, Objection> {
    let mut list_bounds = || -> Result<Vec<Rectangle2D>, Objection> {
        Ok(examiner
            .start()?
            .now()
            .entities(BLOCK)
            .map(|block| block.bounds)
            .collect())
    };
    let first = list_bounds()?;
    for _ in 0..8 {
        if list_bounds()?.iter().any(|bounds| !first.contains(bounds)) {
            return Ok(true);
        }
    }
    Ok(false)
}
