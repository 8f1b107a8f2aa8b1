//! The files that a run leaves behind: a GIF, a screenshot and a replay.

use super::arguments::Arguments;
use super::files;
use super::session::Session;
use crate::render::{Canvas, GifWriter};
use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

/// How long a GIF rests on a game that has ended, before it starts again.
const CLOSING_SECONDS: f64 = 1.5;

/// How a run went. Whatever failed has already been said.
pub(super) enum Ending {
    Fine,
    Failed,
}

pub(super) struct Recorder {
    screenshot: Option<PathBuf>,
    replay: Option<PathBuf>,
    gif_file: Option<PathBuf>,
    /// Opened with the first picture, which gives its size.
    gif: Option<Gif>,
    scale: f64,
    canvas: Canvas,
}

struct Gif {
    writer: GifWriter<BufWriter<File>>,
    width: f64,
    height: f64,
}

impl Recorder {
    pub fn new(arguments: &Arguments) -> Result<Recorder, String> {
        let paths = [
            &arguments.screenshot,
            &arguments.gif,
            &arguments.save_replay,
        ];
        paths
            .into_iter()
            .flatten()
            .try_for_each(|path| files::prepare(path))?;
        Ok(Recorder {
            screenshot: arguments.screenshot.clone(),
            replay: arguments.save_replay.clone(),
            gif_file: arguments.gif.clone(),
            gif: None,
            scale: arguments.scale.unwrap_or(1.0),
            canvas: Canvas::new(1, 1, 1.0),
        })
    }

    /// Adds the tick that is shown to the GIF, if one is wanted.
    pub fn add_tick(&mut self, session: &mut Session) -> Result<(), String> {
        let seconds = 1.0 / f64::from(session.tick_rate());
        self.add_to_gif(session, seconds)
    }

    pub fn finish(&mut self, session: &mut Session) -> Result<Ending, String> {
        let flush_result = session.flush_saved_values();
        if let Some(path) = &self.replay {
            files::write(path, session.replay().to_string().as_bytes())?;
        }
        if session.scene().is_over || session.scene().crash.is_some() {
            self.add_to_gif(session, CLOSING_SECONDS)?;
        }
        if let (Some(gif), Some(path)) = (self.gif.take(), &self.gif_file) {
            gif.writer
                .finish()
                .map_err(|error| files::cannot_write(path, &error))?;
        }
        // Drawn even if it is not saved, because that is what finds a missing image.
        self.draw(session, self.scale);
        session.reporter.review_images(self.canvas.image_errors());
        if let Some(path) = &self.screenshot {
            files::write(path, &self.canvas.png())?;
        }
        flush_result?;
        session.flush_sounds(false);
        let has_sound_errors = !session.sound_loader.finish();
        let has_failed = has_sound_errors
            || session.engine().crash().is_some()
            || session.reporter.has_image_errors();
        Ok(if has_failed {
            Ending::Failed
        } else {
            Ending::Fine
        })
    }

    fn add_to_gif(&mut self, session: &mut Session, seconds: f64) -> Result<(), String> {
        let Some(path) = self.gif_file.clone() else {
            return Ok(());
        };
        self.write_frame(&path, session, seconds)
            .map_err(|error| files::cannot_write(&path, &error))
    }

    fn write_frame(&mut self, path: &Path, session: &mut Session, seconds: f64) -> io::Result<()> {
        // A GIF cannot change its size, so a window that was resized is shrunk or grown to fit.
        let size = session.backdrop().bounds();
        let fit = self.gif.as_ref().map_or(1.0, |gif| {
            (gif.width / size.width).min(gif.height / size.height)
        });
        self.draw(session, self.scale * fit);
        let gif = match &mut self.gif {
            Some(gif) => gif,
            unopened => {
                let file = BufWriter::new(File::create(path)?);
                let writer = GifWriter::new(file, self.canvas.width(), self.canvas.height())?;
                unopened.insert(Gif {
                    writer,
                    width: size.width,
                    height: size.height,
                })
            }
        };
        gif.writer.add(&self.canvas, seconds)
    }

    fn draw(&mut self, session: &mut Session, scale: f64) {
        let picture = session.with_annex(session.scene().picture(&session.reporter.to_dos));
        let backdrop = session.backdrop();
        self.canvas.resize(backdrop.width, backdrop.height, scale);
        self.canvas.draw(backdrop.background, &picture);
    }
}
