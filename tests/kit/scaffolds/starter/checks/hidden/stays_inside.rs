//! A hidden check with a rule of its own. Students do not get this directory.

use breakout_framework::Key;
use breakout_harness::{Check, Examiner, Objection, Verdict};

pub const POINTS: f64 = 10.0;
pub const CHECKS: &[Check] = &[Check::new("inside", "The player stays inside", check_edges)];

fn check_edges(examiner: &mut Examiner) -> Verdict {
    let mut run = examiner.start()?;
    let mut has_moved = false;
    for key in [Key::Left, Key::Right] {
        for _ in 0..500 {
            let before = run.now().require_entity("player")?.bounds;
            let now = run.press(key).tick()?;
            let player = now.require_entity("player")?.bounds;
            has_moved |= player != before;
            if player.x < 0.0 || player.right() > now.bounds().right() {
                let evidence = now.fail("The player stays inside.", "It passed an edge.");
                return Err(evidence.mark(player, "player").into());
            }
        }
        run.release(key);
    }
    // A player that cannot move has not been seen to stop.
    match has_moved {
        true => Ok(()),
        false => Err(Objection::blocked("keys", "The player does not move.")),
    }
}
