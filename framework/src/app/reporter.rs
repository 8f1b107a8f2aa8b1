//! Telling the student what is wrong, once.

use super::simulation::Simulation;
use crate::engine::{BadValue, CallbackError, CallbackErrorKind, Origin};
use crate::render::{ImageError, Scene, ToDo};
use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

/// Writes a line for the user. Unlike `eprintln!`, it does not mind a closed pipe.
pub(super) fn say(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Writes what the user asked for.
pub(super) fn print(text: &str) {
    _ = writeln!(io::stdout(), "{text}");
}

/// What has been said in the terminal so far. Winding back and playing again repeats none of it.
#[derive(Default)]
pub(super) struct Reporter {
    pub to_dos: Vec<ToDo>,
    /// A warning that the window has not shown yet.
    pub fresh_warning: Option<String>,
    unwritten: Vec<CallbackError>,
    crashes: Vec<CallbackError>,
    ignored_panics: Vec<CallbackError>,
    bad_origins: Vec<Origin>,
    image_errors: Vec<ImageError>,
}

impl Reporter {
    pub fn review(&mut self, scene: &Scene, engine: &mut dyn Simulation) {
        self.review_unwritten(engine.unwritten());
        for panic in engine.take_ignored_panics() {
            self.review_ignored_panic(panic, scene.tick);
        }
        scene
            .bad_values
            .iter()
            .for_each(|bad| self.review_value(bad));
        if let Some(crash) = scene
            .crash
            .as_ref()
            .filter(|crash| !self.crashes.contains(crash))
        {
            say(&match crash.kind {
                CallbackErrorKind::Error => format!("error: {}", crash.message),
                _ => format!("error: on tick {}, {crash}", scene.tick),
            });
            self.crashes.push(crash.clone());
        }
    }

    pub fn review_images(&mut self, errors: &[ImageError]) {
        for error in errors {
            if !self.image_errors.contains(error) {
                say(&format!("error: {error}"));
                self.fresh_warning = Some(error.to_string());
                self.image_errors.push(error.clone());
            }
        }
    }

    pub fn has_image_errors(&self) -> bool {
        !self.image_errors.is_empty()
    }

    fn review_ignored_panic(&mut self, panic: CallbackError, tick: u64) {
        if !(self.ignored_panics.iter()).any(|known| known.has_origin_of(&panic)) {
            say(&format!("warning: on tick {tick}, {panic}"));
            self.fresh_warning = Some(panic.to_string());
            self.ignored_panics.push(panic);
        }
    }

    fn review_value(&mut self, bad: &BadValue) {
        if self
            .bad_origins
            .iter()
            .all(|origin| !origin.has_line_of(&bad.origin))
        {
            say(&format!("warning: {bad}"));
            self.fresh_warning = Some(bad.to_string());
            self.bad_origins.push(bad.origin);
        }
    }

    fn review_unwritten(&mut self, reached: &[CallbackError]) {
        let known = self.unwritten.len();
        for error in reached {
            if !self.unwritten.contains(error) {
                say(&format!("note: {error}"));
                self.unwritten.push(error.clone());
            }
        }
        if self.unwritten.len() == known {
            return;
        }
        let crate_folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        self.to_dos = ToDo::list(&self.unwritten, &crate_folder);
        if let Some(ToDo {
            step: Some(step),
            task,
            location: Some(location),
        }) = self.to_dos.first().filter(|_| known == 0)
        {
            say(&format!("Write next: step {step}, at {location}: {task}"));
        }
    }
}
