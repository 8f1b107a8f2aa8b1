//! A run in a real window.

mod audio;
mod clock;
mod events;
mod hands;
mod inspector;
mod keyboard;
mod live_panel;
mod overlay;
mod player;
mod screen;
mod startup;
mod state_panel;
mod tool;

use super::arguments::Arguments;
use super::live_event::LiveStarter;
use super::recorder::{Ending, Recorder};
use super::session::Session;
use events::App;
use live_panel::LiveStatus;
use player::Player;
use std::thread;

pub(super) fn play(
    session: Session,
    recorder: Recorder,
    arguments: &Arguments,
    live_starter: Option<LiveStarter>,
) -> Result<Ending, String> {
    let event_loop = startup::event_loop()?;
    let mut player = Player::new(session, recorder, arguments);
    player.session.sound_loader.open_sink = Some(audio::open_sink);
    if let Some(start) = live_starter {
        let events = start();
        player.live_status = Some(LiveStatus::default());
        let proxy = event_loop.create_proxy();
        thread::spawn(move || events.iter().all(|event| proxy.send_event(event).is_ok()));
    }
    let mut app = App::new(player);
    let outcome = event_loop.run_app(&mut app);
    outcome.map_err(|error| startup::no_window(&format!("the display was lost ({error})")))?;
    app.ending
}
