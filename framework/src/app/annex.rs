//! The second display in a run: its preview beside the game, and its sink.

use super::reporter::say;
use crate::display::{DisplaySink, Preview, Sampler};
use crate::engine::DrawCommand;
use crate::render::Scene;
use crate::{Rectangle2D, Settings};
use std::time::{Duration, Instant};

const STATUS_PERIOD: Duration = Duration::from_millis(250);

pub(super) struct Annex {
    sink: Box<dyn DisplaySink>,
    sampler: Sampler,
    preview: Preview,
    pub width: u32,
    /// Whether the real display is on. The preview always is.
    is_on: bool,
    /// When to ask for the status again, even if the game is paused.
    pub next_status: Option<Instant>,
    said: String,
}

impl Annex {
    /// There is none for a game that has no second display.
    pub fn open(
        mut sink: Box<dyn DisplaySink>,
        settings: &Settings,
        is_on: bool,
    ) -> Result<Option<Annex>, String> {
        let Some(display) = settings.display() else {
            let name = sink.switch().name;
            let error = format!(
                "--{name} has nothing to send, since the game's settings have no `with_display`"
            );
            return if is_on { Err(error) } else { Ok(None) };
        };
        if is_on {
            sink.switch_on()?;
        }
        let preview = Preview::new(display, sink.look());
        let width = preview.width_for(settings.height().into()) as u32;
        Ok(Some(Annex {
            sink,
            sampler: Sampler::new(display),
            preview,
            width,
            is_on,
            next_status: None,
            said: String::new(),
        }))
    }

    /// Adds the preview to a picture of the scene, and passes the same pixels to the sink.
    pub fn show(&mut self, scene: &Scene, picture: &mut Vec<DrawCommand>) {
        let pixels = self.sampler.pixels(&scene.display_commands);
        let status = self.sink.status();
        if self.is_on {
            self.sink.show(&pixels);
            self.next_status = Some(Instant::now() + STATUS_PERIOD);
            if status != self.said {
                say(&status);
                self.said.clone_from(&status);
            }
        }
        let game = scene.bounds();
        let area = Rectangle2D::new(game.width, 0.0, self.width.into(), game.height);
        picture.extend(self.preview.picture(&pixels, &area, &status));
    }
}
