//! The rules, and the public checks of each step. Students get this directory.

use breakout_framework::Key;
use breakout_harness::drawing::find_appearance;
use breakout_harness::{Check, Examiner, Rule, Step, Suite, Vector, Verdict};

/// All that the kit and a student's `cargo test` know of the assignment.
pub static SUITE: Suite = Suite {
    id: "my-game",
    title: "My Game",
    game_type: "MyGame",
    rules: &[
        Rule::new("drawn", "The player and the coin are drawn"),
        Rule::new("keys", "The arrow keys move the player"),
        Rule::new("coin", "A coin that is touched counts once"),
    ],
    steps: &[
        Step::new("Paint", "src/game.rs", &[DRAWN]),
        Step::new("The keys", "src/game.rs", &[KEYS]),
        Step::new("The coin", "src/game.rs", &[COIN]),
    ],
    challenges: &[],
    probes: &[],
};

const DRAWN: Check = Check::new("drawn", "Both can be seen", check_drawn);
const KEYS: Check = Check::new("keys", "Each key moves the player its way", check_keys);
const COIN: Check = Check::new("coin", "A coin adds one to the score", check_coin);

fn check_drawn(examiner: &mut Examiner) -> Verdict {
    let mut run = examiner.start()?;
    for kind in ["player", "coin"] {
        let entity = run.now().require_entity(kind)?;
        // This moves the entity between two paintings, so any way of drawing it passes.
        if find_appearance(&mut run, &entity)?.is_none() {
            let expected = format!("The {kind} is drawn at its bounds.");
            let evidence = run.now().fail(expected, "It cannot be seen there.");
            return Err(evidence.mark(entity.bounds, kind).into());
        }
    }
    Ok(())
}

fn check_keys(examiner: &mut Examiner) -> Verdict {
    let mut run = examiner.start()?;
    for (key, sign) in [(Key::Left, -1.0), (Key::Right, 1.0)] {
        let before = run.now().require_entity("player")?.bounds;
        // The key is held, so that a game which reads `is_key_down` in `step` passes too.
        let after = run.press(key).skip(3).release(key).inspect()?;
        let distance = after.require_entity("player")?.bounds.x - before.x;
        if distance * sign <= 0.0 {
            let expected = format!("The {key:?} key moves the player that way.");
            let evidence = after.fail(expected, format!("Its x changed by {distance:.0}."));
            return Err(evidence.because("`x` grows to the right.").into());
        }
    }
    Ok(())
}

fn check_coin(examiner: &mut Examiner) -> Verdict {
    let mut run = examiner.start()?;
    let start = run.now().clone();
    // Arrange: put the coin on the player. Act: wait. Assert: read the score.
    let center = start.require_entity("player")?.center();
    run.place(&start.require_entity("coin")?, center, Vector::ZERO)?;
    let after = run.skip(run.ticks_in(1.0)).inspect()?;
    let gain = after.require_value("score")? - start.require_value("score")?;
    if gain == 1.0 {
        return Ok(());
    }
    let happened = format!("It changed by {gain}.");
    Err(after.fail("The score goes up by one.", happened).into())
}
