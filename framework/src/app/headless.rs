//! A run with no window, as fast as the game can go.

use super::arguments::Arguments;
use super::recorder::{Ending, Recorder};
use super::session::Session;

pub(super) fn play(
    mut session: Session,
    mut recorder: Recorder,
    arguments: &Arguments,
) -> Result<Ending, String> {
    session.go_to(arguments.first_tick(session.tick_rate()));
    recorder.add_tick(&mut session)?;
    while session.tick() < arguments.last_tick() && session.scene().crash.is_none() {
        session.flush_sounds(false);
        session.go_to(session.tick() + 1);
        recorder.add_tick(&mut session)?;
    }
    recorder.finish(&mut session)
}
